#include "shellsession.h"
#include "testregistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace lifewright;

class CircuitCommandsTest : public QObject
{
    Q_OBJECT

    ShellSession m_shell;

    [[nodiscard]] QJsonObject jsonOf(const QString &script) const
    {
        return QJsonDocument::fromJson(m_shell.run(script).out.toUtf8()).object();
    }

private slots:
    void traceGivesOutputsStateAndRepeatTime()
    {
        const QJsonObject snark = jsonOf("lifewright-cli trace lib:snark --json");
        QCOMPARE(snark["repeat_time"], 43);
        QCOMPARE(snark["intact"], true);
        QCOMPARE(snark["outputs"][0]["signal"], "glider");
        const QJsonArray herschel{QJsonObject{
            {"signal", "Herschel"}, {"generation", 77}, {"x", 26}, {"y", 3}, {"heading", "east"}}};
        QCOMPARE(jsonOf("lifewright-cli trace lib:fx77 --json")["outputs"].toArray(), herschel);
        const QJsonObject broken = jsonOf("lifewright-cli trace lib:glider-to-block --json");
        QVERIFY(broken["intact"] == false && broken["repeat_time"].isNull()
                && broken["fault"].isObject());
    }

    void routeKeepsTheCoordinatesOfItsInput()
    {
        const QJsonObject route =
            jsonOf("printf '#CXRLE Pos=100,50\\no$obo$3o$2bo!' >a.rle;"
                   "printf '#CXRLE Pos=165,49\\n2bo$3o$obo$o!' >b.rle;"
                   "lifewright-cli route a.rle --to b.rle --time 194 --json -o track.rle");
        QCOMPARE(route["time"], 194);
        QCOMPARE(route["parts"].toArray().size(), 2);
        const QJsonObject trace =
            jsonOf("lifewright-cli trace --json - <<'END'\n" + route["rle"].toString() + "\nEND");
        QVERIFY(trace["inputs"][0]["x"] == 100 && trace["inputs"][0]["y"] == 50);
        QVERIFY(trace["outputs"][0]["x"] == 165 && trace["outputs"][0]["y"] == 49);
        QCOMPARE(jsonOf("lifewright-cli trace --json track.rle"), trace);
    }

    void buildPrintsWhatIdentifyWould()
    {
        const QJsonObject built = jsonOf("lifewright-cli build gun --period 101 --json -o gun.rle");
        QVERIFY(built["kind"] == "gun" && built["period"] == 101);
        QCOMPARE(jsonOf("lifewright-cli identify --json gun.rle"), built);
        QCOMPARE(jsonOf("lifewright-cli build oscillator --period 1e8 --json")["period"],
                 100'000'000);
    }

    void mistakesNameTheirCause()
    {
        for (const auto &[arguments, cause] :
             {std::pair("trace lib:block", "no signal"),
              {"route lib:herschel --to lib:block", "no Herschel"},
              {"route lib:block --to lib:herschel", "no Herschel to start"},
              {"build gun --period 13", "no gun of period 13"}}) {
            const ShellOutcome outcome = m_shell.run(QString("lifewright-cli ") + arguments);
            QCOMPARE(outcome.status, 1);
            QVERIFY2(outcome.err.contains(cause) && outcome.out.isEmpty(), qPrintable(outcome.err));
        }
    }
};

LIFEWRIGHT_TEST(CircuitCommandsTest)
#include "circuitcommandstest.moc"
