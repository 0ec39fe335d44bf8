#include "shellsession.h"
#include "testfiles.h"
#include "testregistry.h"

#include <QDir>
#include <QTest>

#include <csignal>

using namespace lifewright;

namespace {

void interruptProcess(const QProcess &process)
{
    kill(static_cast<pid_t>(process.processId()), SIGINT);
}

} // namespace

/// Drives the real program, as a script would.
class PatternCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void printsExactly_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("output");
        const auto row = [](const char *name, const char *script, const char *output) {
            QTest::newRow(name) << script << output;
        };
        row("integers beyond 64 bits", "lifewright-cli run xq4_456 -g 2^70 --json",
            "{\"generation\": 1180591620717411303424, \"population\": 5, \"rule\": \"B3/S23\", "
            "\"bounds\": {\"x\": "
            "295147905179352825856, \"y\": 295147905179352825856, \"width\": 3, \"height\": 3}}\n");
        row("empty", "echo 'o$o!' | lifewright-cli run - -g 1e1 --json",
            "{\"generation\": 10, \"population\": 0, \"rule\": \"B3/S23\", \"bounds\": null}\n");
        row("pipe",
            "lifewright-cli run xq4_456 -g 4 -o - | gzip | lifewright-cli run - -g4 --format RLE",
            "#CXRLE Pos=2,2 Gen=8\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
        row("in place, gzipped",
            "echo 3o! > a.mc.gz; lifewright-cli run a.mc.gz -g 1 -o a.mc.gz >/dev/null; zcat "
            "a.mc.gz | head -3",
            "[M2] (Lifewright)\n#R B3/S23\n#G 1\n");
        row("a file wins over an apgcode", "echo XXX > xs4_33; lifewright-cli show xs4_33",
            "XXX\n");
        row("all generations", "lifewright-cli show xp2_111 -g 2 --all", "XXX\n\nX\nX\nX\n\nXXX\n");
        row("window", "lifewright-cli show xq4_456 -g 4 --size 5x5",
            ".....\n.....\n...X.\n....X\n..XXX\n");
        row("grid whole", "lifewright-cli show xs4_33 --rule B3/S23:T4,4",
            "....\n....\n..XX\n..XX\n");
        row("tube", "lifewright-cli show xs4_33 --rule B3/S23:T0,4", "..\n..\nXX\nXX\n");
        row("centred to fit", "lifewright-cli show xq4_456 --rule B3/S23:T3,3 2>&1",
            "xq4_456: warning: the pattern was moved to the middle of the grid "
            "T3,3\n.X.\n..X\nXXX\n");
        row("full soup", "lifewright-cli soup --size 3x2 --density 100% --format text",
            "XXX\nXXX\n");
        row("soup fills its torus",
            "lifewright-cli soup --size 3x2 --density 100 --rule B3/S23:T3,2 | lifewright-cli show "
            "-",
            "XXX\nXXX\n");
        row("seeds",
            "for s in 1 1 18446744073709551615; do lifewright-cli soup --size 16x16 --seed $s "
            "--format text | cksum; done | uniq | wc -l",
            "2\n");
        row("symmetric soup",
            "lifewright-cli soup --size 9x9 --seed 1 --symmetry d4 --format text > a; diff a <(tac "
            "a) && diff a <(rev a) && wc -l < a",
            "9\n");
        row("dropped details", "lifewright-cli run $CASES/torus.rle -o a.cells 2>&1 >/dev/null",
            "a.cells: warning: the cells format cannot hold the 23×14 torus, the position\n");
        row("play", "lifewright-cli play xp2_111 --size 3x1 --frames 2 --fps 1000",
            "\x1B[?25l\x1B[2J\x1B[H\x1B[7m  \x1B[0m\x1B[7m  \x1B[0m\x1B[7m  \x1B[0m\ngeneration 0, "
            "population 3\x1B[K\n"
            "\x1B[H  \x1B[7m  \x1B[0m  \ngeneration 1, population 3\x1B[K\n\x1B[0m\x1B[?25h");
        row("play a torus",
            "lifewright-cli play --frames 1 --density 100 | grep -o 'population [0-9]*'",
            "population 900\n");
    }

    void printsExactly()
    {
        QFETCH(QString, script);
        QFETCH(QString, output);
        const ShellOutcome outcome = ShellSession().run(script);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.out, output);
        QCOMPARE(outcome.status, 0);
    }

    void failsInOneLine_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *arguments, int status, const char *cause) {
            QTest::newRow(cause) << arguments << status << cause;
        };
        row("", 2, "a command is missing");
        row("walk", 2, "unknown command 'walk'");
        row("run", 2, "FILE is missing");
        row("run a b", 2, "unexpected argument 'b'");
        row("run a --fast", 2, "unknown option 'fast'");
        row("run a -g", 2, "missing value");
        row("run a -g -1", 2, "--generations: expected a count");
        row("run a --engine quick", 2, "one of auto, tiles, hashlife");
        row("run a --threads 0", 2, "--threads: expected a whole number from 1");
        row("run a --rule B9/S", 2, "--rule: ");
        row("run a -o a.png", 2, "names no pattern format");
        row("run a -o - --json", 2, "cannot both go to standard output");
        row("soup --size 5x5 -o a.json", 2, "'a.json' names no pattern format");
        row("soup", 2, "--size WxH is missing");
        row("soup --size 0x5", 2, "--size: expected a size");
        row("soup --size 5x5 --density nan", 2, "--density: expected a number from 0 to 100");
        row("soup --size 5x5 --rule B3/S23:T4,4", 1, "larger than the grid");
        row("run xs4_33 --rule JvN29", 1, "JvN29");
        row("run nothing.rle", 1, "nothing.rle: cannot read the file: no such file");
        row("run .", 1, "it is a folder");
        row("run - <<< $'x = 1, y = 1\\n2o\\e!'", 1,
            "<stdin>:2:3: expected a cell, a count, '$' or '!', not U+001B");
        row("show $CASES/macrocell-huge.mc", 1, "too many to print");
        row("run xs4_33 -o no/a.rle", 1, "no/a.rle: cannot write the file");
        row("run xs4_33 > /dev/full", 1, "cannot write to standard output: no space left");
    }

    void failsInOneLine()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, cause);
        const ShellOutcome outcome = ShellSession().run("lifewright-cli " + arguments);
        QCOMPARE(outcome.out, "");
        QVERIFY2(outcome.err.contains(cause) && outcome.err.count('\n') == 1,
                 qPrintable(outcome.err));
        QCOMPARE(outcome.status, status);
    }

    void noRoomLeavesTheOldFile_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::newRow("one write") << "soup --size 60x60";
        QTest::newRow("many writes") << "soup --size 900x900";
        QTest::newRow("no pattern") << "search --soups 50";
    }

    void noRoomLeavesTheOldFile()
    {
        QFETCH(QString, arguments);
        const ShellSession shell;
        const ShellOutcome outcome =
            shell.run("echo old > a.rle; ulimit -f 1; lifewright-cli " + arguments + " -o a.rle");
        QCOMPARE(outcome.err, "a.rle: cannot write the file: file too large\n");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(shell.run("ls -A; cat a.rle").out, "a.rle\nold\n");
    }

    void killInMidWriteLeavesTheOldFile()
    {
        const ShellSession shell;
        QVERIFY(putFileContents(shell.path("a.life"), "old"));
        QProcess process;
        shell.start(process, "exec lifewright-cli soup --size 6000x6000 -o a.life");
        // The new file has no name until it is whole, so look among the process's open files.
        const auto isWriting = [&] {
            const QFileInfoList files =
                QDir(QString("/proc/%1/fd").arg(process.processId())).entryInfoList(QDir::Files);
            return std::ranges::any_of(files, [](const QFileInfo &file) {
                return file.symLinkTarget().endsWith("(deleted)") && file.size() > 0;
            });
        };
        QVERIFY(QTest::qWaitFor(isWriting, 60'000));
        process.kill();
        QCOMPARE(ShellSession::finish(process).status, -1);
        QCOMPARE(shell.run("ls -A; head -c 9 a.life").out, "a.life\nold");
    }

    void interruptEndsARunAndWritesNothing()
    {
        const ShellSession shell;
        QProcess process;
        // The warning that the pattern was moved shows that the program has started.
        shell.start(process, "exec lifewright-cli run xq4_y9456 --rule B3/S23:T9,9999 -g 2^60 -o "
                             "a.rle --engine tiles");
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(60'000));
        interruptProcess(process);
        const ShellOutcome outcome = ShellSession::finish(process);
        QCOMPARE(outcome.status, 130);
        QVERIFY(outcome.err.endsWith("lifewright-cli: interrupted\n"));
        QCOMPARE(shell.run("ls -A").out, "");
    }

    void interruptRestoresTheTerminal()
    {
        const ShellSession shell;
        QProcess process;
        shell.start(process, "exec lifewright-cli play");
        QVERIFY(process.waitForReadyRead(60'000));
        interruptProcess(process);
        const ShellOutcome outcome = ShellSession::finish(process);
        QCOMPARE(outcome.status, 130);
        QVERIFY(outcome.out.endsWith("\x1B[0m\x1B[?25h"));
    }
};

LIFEWRIGHT_TEST(PatternCommandsTest)
#include "patterncommandstest.moc"
