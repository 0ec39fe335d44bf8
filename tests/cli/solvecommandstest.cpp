#include "knownobjects.h"
#include "patternio.h"
#include "shellsession.h"
#include "testfiles.h"
#include "testregistry.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace lifewright;

class SolveCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void knownTasksHaveTheirAnswers_data()
    {
        QTest::addColumn<QStringList>("fields");
        const QString table =
            QString::fromUtf8(fileContents(sourcePath("tests/find/solve/solve.tsv")));
        for (const QString &row : table.split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(row.section('\t', 0, 0))) << row.split('\t');
    }

    void knownTasksHaveTheirAnswers()
    {
        QFETCH(QStringList, fields);
        const QStringList words = fields[0].split(' ');
        const bool isParent = words[1] == "parent";
        const QJsonObject answer = solve(fields[0]);
        QCOMPARE(answer["result"].toString(), fields[1]);
        if (fields[1] != "found")
            return;
        const auto valueOf = [&](const char *option, int fallback) {
            return words.contains(option) ? words[words.indexOf(option) + 1].toInt() : fallback;
        };
        const Pattern cells =
            readPattern(answer["rle"].toString().toStdString())->universe.cells.occupied();
        QCOMPARE(cells.population(), answer["population"].toInt());
        if (isParent) {
            const Pattern target =
                readPattern(bytesOf(fileContents(sourcePath("tests/find/solve/" + words[2]))))
                    ->universe.cells.occupied();
            const Pattern child = lifeAfter(cells, valueOf("-g", 1));
            QCOMPARE(words.contains("free") ? clipped(child, target.bounds()) : child, target);
            if (words[2].startsWith("soup"))
                QVERIFY(cells.population() * 10 <= target.population() * 14);
            return;
        }
        QCOMPARE(lifeAfter(cells, valueOf("--period", 1)),
                 translated(cells, {0, valueOf("--dy", 0)}));
        QCOMPARE(answer["proved_least"].toBool(), words[1] == "still");
        if (words[1] == "still")
            QCOMPARE(cells.population(), fields[2].toInt());
    }

    void anInterruptedSolveWritesItsBestAnswer()
    {
        // Lone cells far apart are soon made still, but the least way to do so is hard to prove.
        const ShellSession shell;
        QCOMPARE(shell
                     .run("echo 'o5bo5bo5bo6$o5bo5bo5bo6$o5bo5bo5bo!' | lifewright-cli show - "
                          "| tr . '?' >a.cells")
                     .status,
                 0);
        const ShellOutcome stopped =
            shell.runAndInterrupt("lifewright-cli solve still a.cells --margin 2 --threads 1");
        QCOMPARE(stopped.status, 130);
        QVERIFY2(stopped.out.contains("there may be better"), qPrintable(stopped.out));
        const Pattern best = readPattern(stopped.out.toStdString())->universe.cells.occupied();
        QVERIFY(best.population() >= 12);
        QCOMPARE(lifeAfter(best, 1), best);
    }

    void runningOutOfTimeIsNotAProof()
    {
        const QJsonObject answer = solve("solve parent eden-10x10.txt --outside free --seconds 0");
        QCOMPARE(answer["result"].toString(), "unknown");
        QVERIFY(answer["rle"].isNull());
    }

    void anAnswerStandsInTheInputsCoordinates()
    {
        const ShellOutcome outcome = ShellSession().run(
            R"(printf '!Why?\r\n....\r\n.X?.\r\n.??.\r\n' | lifewright-cli solve still - --json)");
        const QString rle = QJsonDocument::fromJson(outcome.out.toUtf8())["rle"].toString();
        QVERIFY2(rle.startsWith("#CXRLE Pos=1,1"), qPrintable(outcome.out + outcome.err));
        QCOMPARE(readPattern(rle.toStdString())->universe.cells.occupied(), blockAt({1, 1}));
    }

private:
    static QJsonObject solve(const QString &arguments)
    {
        const ShellOutcome outcome = ShellSession().run(
            "cd \"$CASES/../find/solve\" && lifewright-cli " + arguments + " --json");
        return outcome.status == 0 ? QJsonDocument::fromJson(outcome.out.toUtf8()).object()
                                   : QJsonObject{{"result", outcome.err}};
    }
};

LIFEWRIGHT_TEST(SolveCommandsTest)
#include "solvecommandstest.moc"
