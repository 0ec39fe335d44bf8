#include "canvas/canvas.h"
#include "filefixture.h"
#include "knownobjects.h"
#include "librarysettings.h"
#include "pictures.h"
#include "run/playback.h"
#include "scripts/scriptcanvas.h"
#include "scripts/scriptrunner.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QApplication>
#include <QClipboard>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QStatusBar>
#include <QTabBar>
#include <QTest>

using namespace lifewright;

namespace {

constexpr int scriptTimeout = 60'000;

/// The real window, with a glider at the origin and a block beside it, and the scripts folder.
class ScriptFixture : public FileFixture
{
public:
    explicit ScriptFixture(Settings settings = Settings::Fresh) : FileFixture({start()}, settings)
    {}

    [[nodiscard]] static Pattern block() { return picture("XX/XX", {20, 20}); }
    [[nodiscard]] static Pattern start() { return glider() | block(); }
    [[nodiscard]] static QString folder()
    {
        return LibraryPlaces::standard().dataFolder + "/scripts";
    }

    /// Saves it, and opens the menu as far as to have it listed.
    void install(const QString &name, const QByteArray &source) const
    {
        QVERIFY(QDir().mkpath(folder()));
        write(folder() + '/' + name + ".py",
              "import golly as g\nimport lifewright as lw\n" + source + '\n');
        emit window->commands().menu(Menu::Scripts).aboutToShow();
    }

    void launch(const QByteArray &source)
    {
        install("trial", source);
        trigger("scripts.user.trial");
    }

    void finish() const
    {
        QTRY_VERIFY_WITH_TIMEOUT(!child<ScriptRunner>().isBusy(), scriptTimeout);
        waitIdle();
    }

    void run(const QByteArray &source)
    {
        launch(source);
        finish();
    }

    void awaitMessage(const QString &text) const
    {
        const auto message = [this] {
            auto *shown = window->findChild<ScriptCanvas *>();
            return shown ? shown->canvas().hint() : window->statusBar()->currentMessage();
        };
        QTRY_COMPARE_WITH_TIMEOUT(message(), text, scriptTimeout);
    }

    void awaitOutput(const QString &text) const
    {
        const auto output = [this] {
            const auto *view = window->findChild<QPlainTextEdit *>("consoleOutput");
            return view ? view->toPlainText() : QString();
        };
        QTRY_VERIFY2_WITH_TIMEOUT(output().contains(text), qPrintable(output()), scriptTimeout);
    }

    void enter(const QString &line)
    {
        type(line);
        press("Return");
        finish();
    }

    [[nodiscard]] bool isUntouched() const
    {
        return cells() == start() && model().history().rowCount() == 1
               && document().selection().isEmpty() && workspace.documents().size() == 1
               && !window->findChild<ScriptCanvas *>();
    }
};

} // namespace

class ScriptsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QDir(ScriptFixture::folder()).removeRecursively(); }

    void aGollyScriptChangesTheSelectionAsOneUndoEntry()
    {
        ScriptFixture app;
        const Selection before = Selection::rectangle({0, 0, 2, 2});
        app.document().setSelection(before);
        app.run("x, y, w, h = g.getselrect()\n"
                "cells = g.getcells([x, y, w, h])\n"
                "g.clear(0)\n"
                "for i in (1, 2):\n"
                "    g.putcells(g.evolve(cells, 4), 0, 5 * i)\n"
                "    g.update()\n"
                "g.select([0, 5, 5, 10])");
        QCOMPARE(app.cells(), ScriptFixture::block() | translated(glider(), {1, 6})
                                  | translated(glider(), {1, 11}));
        QVERIFY(app.document().selection() == Selection::rectangle({0, 5, 4, 14}));
        QCOMPARE(app.model().history().rowCount(), 2);
        QCOMPARE(app.model().history().nameAt(1), "trial.py");

        app.press("Ctrl+Z");
        app.waitIdle();
        QCOMPARE(app.cells(), ScriptFixture::start());
        QVERIFY(app.document().selection() == before);
    }

    void theClipboardRunsAsAScript()
    {
        ScriptFixture app;
        const auto runClipboard = [&app](const QString &text) {
            QApplication::clipboard()->setText(text);
            app.trigger("scripts.runClipboard");
            app.finish();
        };
        runClipboard(" \n");
        QVERIFY(app.child<QLabel>("bannerText").text().contains("no text"));
        runClipboard("import golly as g\ng.setcell(9, 9, 1)\nmisspelt()\n");
        app.awaitOutput("    misspelt()");
        QVERIFY(app.isUntouched());

        runClipboard("import golly as g\n"
                     "g.setcell(int(g.getpop()), -9, 1)\n"
                     "open('kept.txt', 'w').write('é')");
        QApplication::clipboard()->clear();
        app.trigger("scripts.runAgain");
        app.finish();
        QCOMPARE(app.cells(), ScriptFixture::start() | picture("XX", {9, -9}));
        QCOMPARE(app.model().history().nameAt(1), "Clipboard");
        QVERIFY(QFile::exists(ScriptFixture::folder() + "/kept.txt"));
    }

    void escapeEndsAnEndlessScriptAndLeavesTheDocument()
    {
        ScriptFixture app;
        app.launch("g.select([0, 0, 30, 30]); g.clear(0); g.addlayer(); g.setcell(1, 1, 1)\n"
                   "g.update(); lw.editor.progress(0.5, 'Half way'); g.show('looping')\n"
                   "while True:\n"
                   "    try:\n"
                   "        while True: print('noise')\n"
                   "    except BaseException: pass");
        app.awaitMessage("looping");
        QVERIFY(app.child<ScriptCanvas>().isVisible());
        QCOMPARE(app.jobs.titled().last()->title(), "Half way");
        QTRY_COMPARE(app.jobs.titled().last()->fraction(), 0.5);
        app.press("Esc");
        app.finish();
        QVERIFY(app.isUntouched());
    }

    void resetGoesBackToBeforeTheUsersOwnRun()
    {
        ScriptFixture app;
        app.model().playback().step(8);
        app.waitIdle();
        app.run("before = g.getgen(); g.reset(); g.run(4); g.update(); g.show(before)");
        QCOMPARE(app.cells(), ScriptFixture::block() | glider({1, 1}));
        QCOMPARE(app.window->statusBar()->currentMessage(), "8");
    }

    void whatAScriptRunsCanBeWoundBack_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::newRow("in the tab") << QByteArray("g.new('')");
        QTest::newRow("in a new tab") << QByteArray("g.addlayer()");
    }

    void whatAScriptRunsCanBeWoundBack()
    {
        QFETCH(QByteArray, opening);
        ScriptFixture app;
        app.run(opening
                + "\ng.putcells(g.parse('b2o$2o$bo!'))\ng.run(10)\ng.run(10)\n"
                  "g.putcells(g.parse('2o$2o!'), 50, 50)\ng.run(10)");
        const Pattern start = picture(".XX/XX./.X.");
        const Pattern edited = lifeAfter(start, 20) | picture("XX/XX", {50, 50});
        QCOMPARE(app.cells(), lifeAfter(edited, 10));
        QCOMPARE(app.model().history().rowCount(), 2);
        for (const auto &[key, cells] :
             {std::pair("Ctrl+R", edited), std::pair("B", lifeAfter(start, 19)),
              std::pair("Ctrl+R", start)}) {
            app.press(key);
            app.waitIdle();
            QCOMPARE(app.cells(), cells);
        }
    }

    void aLongScriptsTimelineHasNoGap()
    {
        ScriptFixture app;
        app.run(
            "for i in range(40):\n    g.putcells(g.parse('2o$2o!'), 5 * i, -20)\n    g.run(10)");
        QCOMPARE(app.model().history().current().timeline.firstGeneration(), BigInt(80));
        app.model().playback().seek(85);
        app.waitIdle();
        QCOMPARE(app.cells().population(), lifeAfter(ScriptFixture::start(), 85).population() + 36);
    }

    void anotherPatternIsNotSavedOverTheTabsFile()
    {
        ScriptFixture app;
        app.write("mine.rle", "3o!");
        app.write("other.rle", "2o$2o!");
        const QByteArray other = app.path("other.rle").toUtf8();
        for (const QByteArray &source :
             {QByteArray("g.new('')"), QByteArray("g.open(r'" + other + "')")}) {
            app.open("mine.rle");
            app.run("g.setcell(9, 9, 1)");
            QCOMPARE(app.document().filePath(), app.path("mine.rle"));
            app.run(source);
            QCOMPARE(app.document().filePath(), "");
            QVERIFY(app.document().isModified());
        }
    }

    void aFileThatAScriptLeavesOpenIsWritten()
    {
        ScriptFixture app;
        app.run("log = open('log.txt', 'w'); log.write('kept')");
        QCOMPARE(app.contents(ScriptFixture::folder() + "/log.txt"), "kept");
    }

    void anErrorShowsItsTracebackAndChangesNothing()
    {
        ScriptFixture app;
        app.run("g.setcell(9, 9, 1)\ndef inner(): return 1 / 0\ninner()");
        app.awaitOutput("trial.py\", line 4, in inner");
        QVERIFY2(app.bannerText().contains("ZeroDivisionError"), qPrintable(app.bannerText()));
        QVERIFY(app.isUntouched());
        app.run("pass");
        QCOMPARE(app.bannerText(), "");
    }

    void aCrashCannotHurtTheWindow()
    {
        ScriptFixture app;
        app.run("import os\ng.setcell(9, 9, 1)\nos.kill(os.getpid(), 9)");
        QVERIFY2(app.bannerText().contains("crashed"), qPrintable(app.bannerText()));
        QVERIFY(app.isUntouched());
    }

    void aMissingInterpreterIsNamed()
    {
        ScriptFixture app;
        qputenv("LIFEWRIGHT_PYTHON", qPrintable(app.path("no-python")));
        app.run("pass");
        qunsetenv("LIFEWRIGHT_PYTHON");
        QVERIFY2(app.bannerText().contains("no-python"), qPrintable(app.bannerText()));
    }

    void questionsArePlainTextAndCancelEndsTheScript()
    {
        ScriptFixture app;
        const QByteArray source = "g.setcell(int(g.getstring('<b>Column</b>?', '7')), -5, 1)\n"
                                  "g.note('<i>Done</i>')";
        for (const auto button : {QMessageBox::Cancel, QMessageBox::Ok}) {
            app.launch(source);
            auto &dialog = app.awaitDialog<QInputDialog>();
            QCOMPARE(dialog.findChild<QLabel *>()->textFormat(), Qt::PlainText);
            QCOMPARE(dialog.textValue(), "7");
            dialog.setTextValue("12");
            dialog.accept();
            app.answer("<i>Done</i>", button);
            app.finish();
            QCOMPARE(app.isUntouched(), button == QMessageBox::Cancel);
        }
        QCOMPARE(app.cells(), ScriptFixture::start() | picture("X", {12, -5}));
    }

    void aScriptGetsClicksAndKeysInPlaceOfTheEditor()
    {
        ScriptFixture app;
        app.launch("events = [g.getevent()]\ng.show('listening')\n"
                   "while events[-1] != 'key space none':\n"
                   "    events += filter(None, [g.getevent()])\n"
                   "g.setclipstr('|'.join(events))");
        app.awaitMessage("listening");
        Canvas &canvas = app.child<ScriptCanvas>().canvas();
        QTest::mouseClick(canvas.viewport(), Qt::LeftButton, Qt::ShiftModifier,
                          canvas.pointOf({7, 3}));
        app.press("Space");
        app.finish();
        QCOMPARE(QApplication::clipboard()->text(),
                 "|click 7 3 left shift|mup left|key space none");
        QVERIFY(app.isUntouched());
    }

    void layersAreTabsAndTheViewFollows()
    {
        ScriptFixture app;
        Document *first = &app.document();
        app.run("g.addlayer(); g.dellayer()\n"
                "g.duplicate(); g.setname('Later'); g.run(4); g.setpos('100', '-7'); g.setmag(2)\n"
                "g.movelayer(1, 0)");
        QCOMPARE(app.workspace.documents(), (QList<Document *>{&app.document(), first}));
        QCOMPARE(app.document().title(), "Later");
        QVERIFY(app.document().isModified());
        QCOMPARE(app.cells(), ScriptFixture::block() | translated(glider(), {1, 1}));
        QCOMPARE(app.canvas().camera().zoom(), 2);
        QCOMPARE(app.canvas().camera().cellAt(app.canvas().camera().middle()), (CellPos{100, -7}));
        QCOMPARE(first->model().history().rowCount(), 1);
    }

    void anEditMadeMeanwhileIsOneUndoAway()
    {
        ScriptFixture app;
        app.launch("g.setcell(9, 9, 1)\ng.note('wait')");
        app.awaitDialog<QMessageBox>();
        app.drawBlock({40, 40});
        app.answer("wait", QMessageBox::Ok);
        app.finish();
        QVERIFY2(app.bannerText().contains("Undo"), qPrintable(app.bannerText()));
        app.model().undo();
        app.waitIdle();
        QCOMPARE(app.cells(), ScriptFixture::start() | picture("XX/XX", {40, 40}));
    }

    void aScriptKeepsItsKeyForTheNextLaunch()
    {
        {
            const ScriptFixture app;
            app.install("R&D", "g.setcell(9, 9, 1)");
            app.install("_helper", "");
            Commands &commands = app.window->commands();
            QVERIFY(!commands.action("scripts.user._helper"));
            QCOMPARE(commands.menu(Menu::Scripts).actions().last()->text(), "R&&D");
            commands.setKeys(commands.action("scripts.user.R&D"), {QKeySequence("Ctrl+Alt+9")});
        }
        ScriptFixture app(ScriptFixture::Settings::Kept);
        app.press("Ctrl+Alt+9");
        app.finish();
        QVERIFY(app.cells().isAlive({9, 9}));
    }

    void theConsoleKeepsItsVariablesThroughAnInterruption()
    {
        ScriptFixture app;
        app.document().setSelection(Selection::rectangle({0, 0, 2, 2}));
        app.trigger("scripts.console");
        app.enter("ship = selected");
        app.enter("ship.identify().name, pattern.population");
        app.awaitOutput("('Glider', 9)");
        QCOMPARE(app.model().history().rowCount(), 1);

        app.enter("while True:");
        app.enter("pattern = lw.Pattern(); editor.show('looping')");
        app.press("Return");
        app.awaitMessage("looping");
        app.press("Esc");
        app.finish();
        QCOMPARE(app.cells(), ScriptFixture::start());

        app.enter("pattern = ship[4]");
        QCOMPARE(app.cells(), translated(glider(), {1, 1}));
        QCOMPARE(app.model().history().rowCount(), 2);
    }

    void openingAScriptAsAPatternDoesNotRunIt()
    {
        ScriptFixture app;
        app.write("trap.py", "open(r'" + app.path("ran").toUtf8() + "', 'w')\n");
        app.open("trap.py");
        QVERIFY(!app.bannerText().isEmpty());
        QVERIFY(!app.child<ScriptRunner>().isBusy());
        QVERIFY(!QFile::exists(app.path("ran")));
    }
};

LIFEWRIGHT_TEST(ScriptsTest)
#include "scriptstest.moc"
