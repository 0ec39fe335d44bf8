#include "catalogue/builtinpatterns.h"
#include "shellsession.h"
#include "testregistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace lifewright;

class LabCommandsTest : public QObject
{
    Q_OBJECT

    static QJsonObject jsonOf(const QString &script)
    {
        return QJsonDocument::fromJson(ShellSession().run(script).out.toUtf8()).object();
    }

private slots:
    void identifyPrintsEveryFieldWithNullWhereItDoesNotApply()
    {
        const QJsonObject glider = jsonOf("lifewright-cli identify lib:glider --json");
        for (const char *field :
             {"volatility", "strict_volatility", "lifespan", "final_population"})
            QVERIFY2(glider[field].isNull(), field);
        QCOMPARE(glider["kind"].toString(), "spaceship");
        QCOMPARE(glider["period"].toInt(), 4);
        QCOMPARE(std::abs(glider["dx"].toInt() * glider["dy"].toInt()), 1);
        QCOMPARE(glider["speed"].toString(), "c/4 diagonal");
        QCOMPARE(glider["mod"].toInt(), 2);
        QCOMPARE(glider["heat"].toDouble(), 4.0);
        QCOMPARE(glider["apgcode"].toString(), "xq4_153");
        QCOMPARE(glider["name"].toString(), "Glider");

        const QJsonObject diehard = jsonOf("lifewright-cli identify lib:diehard --json");
        QCOMPARE(diehard["kind"].toString(), "dies");
        QCOMPARE(diehard["lifespan"].toInt(), 130);
        QVERIFY(diehard["period"].isNull() && diehard["apgcode"].isNull());
        QCOMPARE(jsonOf("lifewright-cli identify lib:diehard --max-generations 20 --json")["kind"]
                     .toString(),
                 "unknown");
    }

    void aCensusCountsFromTheFilesGeneration()
    {
        const QJsonObject census = jsonOf(
            "lifewright-cli run lib:r-pentomino -g 100 -o - | lifewright-cli census - --json");
        QCOMPARE(census["generation"].toInt(), 1103);
        QCOMPARE(census["objects"][0].toObject(),
                 QJsonObject({{"apgcode", "xs4_33"}, {"name", "Block"}, {"count", 8}}));
    }

    void theFiftyCommonestObjectsHaveNames()
    {
        // The top of `search --soups 200000`, which is too long to run here.
        const QString commonest =
            "xs4_33 xp2_7 xs6_696 xq4_153 xs7_2596 xs5_253 xs6_356 xs4_252 xs8_6996 xs7_25ac "
            "xp2_7e xs12_g8o653z11 xp2_318c xs6_25a4 xs14_g88m952z121 xs8_69ic xs7_178c xq4_6frc "
            "xs8_25ak8 xs6_39c xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 xs14_69bqic "
            "xq4_27dee6 xs8_35ac xs6_bd xs9_31ego xs10_g8o652z01 xs8_3pm xs14_g88b96z123 "
            "xs16_g88m996z1221 xs9_4aar xs11_g8o652z11 xs9_178ko xs8_178k8 xs10_35ako xq4_27deee6 "
            "xs9_25ako xs12_raar xs18_rhe0ehr xs8_312ko xs16_j1u0696z11 xs14_j1u066z11 "
            "xp15_4r4z4r4 xs10_178kk8 xs10_32qr xs15_354cgc453 xp2_2a54 xs11_ggm952z1 xs14_6970796 "
            "xs7_3lo";
        for (const QString &apgcode : commonest.split(' '))
            QVERIFY2(!lifewright::objectName({}, apgcode.toStdString()).empty(),
                     qPrintable(apgcode));
    }

    void theManualsSlurmScriptSharesOutOneRun()
    {
        const ShellOutcome outcome =
            ShellSession().run("sed -n '/^#!.bin.bash/,/^```/p' '" + sourcePath("docs/lab.md")
                               + "' | sed '$d; s/^size=.*/size=40/' > job.sh"
                                 " && for i in 2 0 1; do SLURM_ARRAY_TASK_ID=$i "
                                 "SLURM_CPUS_PER_TASK=2 bash job.sh; done"
                                 " && cmp <(lifewright-cli merge part-*.json --json)"
                                 "        <(lifewright-cli search --soups 120 --seed 7 --json)");
        QVERIFY2(outcome.status == 0, qPrintable(outcome.err));
    }

    void anInterruptedSearchKeepsItsResults()
    {
        const ShellSession shell;
        const ShellOutcome stopped =
            shell.runAndInterrupt("lifewright-cli search --soups 1e12 --threads 1 -o kept.json");
        QCOMPARE(stopped.status, 130);
        const ShellOutcome kept = shell.run("lifewright-cli merge kept.json --json");
        QVERIFY(QJsonDocument::fromJson(kept.out.toUtf8())["soups"].toInt() > 0);
    }

    void mistakesAreNamed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char *arguments, int status, const char *reason) {
            QTest::newRow(arguments)
                << QString("lifewright-cli ") + arguments << status << QString(reason);
        };
        add("search", 2, "--soups");
        add("search --soups 1 --symmetry D3", 2, "D8_4");
        add("search --soups 1 --rule B3/S23:T20,20", 2, "plane");
        add("search --soups 1 --rule B03/S23", 1, "B0");
        add("search --soups 2^62 --first 5", 1, "2^62");
        add("search --soups 1 -o missing/out.json", 1, "missing/out.json");
        add("search --soups 3 -o a.json && lifewright-cli merge a.json a.json", 1, "overlap");
        add("merge \"$CASES/crlf.rle\"", 1, "crlf.rle:1:");
        add("merge absent.json", 1, "absent.json");
        add("census lib:glider --rule B03/S23", 1, "B0");
        add("census \"$CASES/macrocell-huge.mc\" --csv --json", 2, "not both");
        add("census lib:ggg", 0, "not settled");
    }
    void mistakesAreNamed()
    {
        QFETCH(QString, script);
        QFETCH(int, status);
        QFETCH(QString, reason);
        const ShellOutcome outcome = ShellSession().run(script);
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.err.contains(reason), qPrintable(outcome.err));
    }
};

LIFEWRIGHT_TEST(LabCommandsTest)
#include "labcommandstest.moc"
