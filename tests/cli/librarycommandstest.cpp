#include "shellsession.h"
#include "testregistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace lifewright;

class LibraryCommandsTest : public QObject
{
    Q_OBJECT

    ShellSession m_shell;

    ShellOutcome cli(const QString &arguments) const
    {
        return m_shell.run("XDG_DATA_HOME=$PWD lifewright-cli " + arguments);
    }

private slots:
    void listGivesEveryFieldAsJson()
    {
        const QJsonDocument glider = QJsonDocument::fromJson(
            R"([{"name": "Glider", "kind": "spaceship", "rule": "B3/S23", "period": 4, "dx": 1,
                 "dy": 1, "population": 5, "apgcode": "xq4_153", "discoverer": "Richard Guy",
                 "year": 1970, "aliases": ["featherweight spaceship"], "tags": ["classic"],
                 "part": null}])");
        const QJsonDocument diehard = QJsonDocument::fromJson(
            R"([{"name": "Diehard", "kind": "dies", "rule": "B3/S23", "period": null, "dx": null,
                 "dy": null, "population": 7, "apgcode": null, "discoverer": null, "year": null,
                 "aliases": [], "tags": ["classic"], "part": null}])");
        const auto listed = [this](const QString &query) {
            return QJsonDocument::fromJson(cli("library list --json " + query).out.toUtf8());
        };
        QCOMPARE(listed("xq4_153"), glider);
        QCOMPARE(listed("diehard cells=7 kind:dies"), diehard);
        QCOMPARE(
            listed("snark")[0]["part"].toObject(),
            QJsonDocument::fromJson(
                R"({"role": "reflector", "inputs": ["glider"], "outputs": ["glider"], "turn": 90,
                         "delay": null, "repeat_time": 43, "period": 1, "strays": 0})")
                .object());
        QCOMPARE(listed("zzzzzz"), QJsonDocument(QJsonArray()));
        QVERIFY(listed("").array().size() >= 600);
        QCOMPARE(listed("p30 gun")[0]["name"].toString(), "Gosper glider gun");
    }

    void aSenselessQueryIsWrongUsage()
    {
        const ShellOutcome outcome = cli("library list 'cells<few'");
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.out.isEmpty() && outcome.err.contains("not a number"));
    }

    void getAndLibTakeNamesAndAliases()
    {
        QCOMPARE(cli("library get FISHHOOK --format text").out, "XX..\nX...\n.XXX\n...X\n");
        QCOMPARE(cli("show lib:Blinker -g 1").out, "X\nX\nX\n");
        const ShellOutcome unknown = cli("library get pulsr");
        QCOMPARE(unknown.status, 1);
        QVERIFY(unknown.out.isEmpty() && unknown.err.contains("Pulsar"));
    }

    void theUsersOwnPatternsAreServedToo()
    {
        m_shell.run("mkdir -p lifewright/patterns; echo 'obo!' > lifewright/patterns/two-dots.rle");
        QCOMPARE(cli("show 'lib:two dots'").out, "X.X\n");
        QVERIFY(cli("library list two dots").out.contains("two-dots"));
        QVERIFY(!cli("library list --built-in").out.contains("two-dots"));
    }
};

LIFEWRIGHT_TEST(LibraryCommandsTest)
#include "librarycommandstest.moc"
