#include "dialogs/picturedialog.h"
#include "filefixture.h"
#include "patternformat.h"
#include "pictures.h"
#include "run/playback.h"
#include "testregistry.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QSemaphore>
#include <QSpinBox>

#include <csignal>
#include <sys/resource.h>

using namespace lifewright;

class SavingTest : public QObject
{
    Q_OBJECT

    static void openGlider(FileFixture &app)
    {
        app.write("a.rle", "x = 3, y = 3\nbo$2bo$3o!\n");
        app.open("a.rle");
    }

private slots:
    void theFirstSaveAsksForANameAndLaterOnesDoNot()
    {
        FileFixture app(universeOf(glider({-7, 3})));
        app.press("Ctrl+S");
        app.chooseFile("mine", "Macrocell, gzipped");
        QCOMPARE(app.document().title(), "mine.mc.gz");
        app.drawBlock();
        QVERIFY(app.document().isModified());
        app.press("Ctrl+S");
        app.waitIdle();
        QVERIFY(!app.document().isModified());
        QVERIFY(app.contents("mine.mc.gz").startsWith("\x1f\x8b"));
        QCOMPARE(app.patternIn("mine.mc.gz").cells, app.cells());
    }

    void everyFormatExportsAndLeavesTheDocumentUnsaved()
    {
        FileFixture app;
        app.drawBlock({0, 0});
        for (const FormatInfo &info : patternFormats()) {
            app.trigger("file.export");
            app.chooseFile(info.id, info.name + " (");
            if (app.shownDialog<QMessageBox>())
                app.answer("cannot hold", QMessageBox::Save);
            QCOMPARE(app.patternIn(info.id + '.' + info.extensions.first()).cells, app.cells());
        }
        QVERIFY(app.document().isModified() && app.document().filePath().isEmpty());
    }

    void aSelectionExportsAlone()
    {
        FileFixture app(universeOf(glider()));
        app.drawBlock();
        app.document().setSelection(Selection::rectangle({-1, -1, 5, 5}));
        app.trigger("file.exportSelection");
        app.chooseFile("part.rle");
        QCOMPARE(app.patternIn("part.rle").cells, glider());
    }

    void aFormatWarnsBeforeItDropsAnythingNew()
    {
        FileFixture app(universeOf(glider(), {}, Topology::torus(60, 60)));
        app.trigger("file.saveAs");
        app.chooseFile("torus.cells");
        app.answer("the 60×60 torus", QMessageBox::Cancel);
        QVERIFY(!QFile::exists(app.path("torus.cells")));
        app.trigger("file.saveAs");
        app.chooseFile("torus.cells");
        app.answer("the 60×60 torus", QMessageBox::Save);

        app.drawBlock();
        app.trigger("file.save");
        app.waitIdle();
        QCOMPARE(app.patternIn("torus.cells").cells.population(), BigInt(9));
        app.model().apply(Edit::instant("Rule", [](Universe &u) { u.rule = *Rule::parse("B2"); }));
        app.trigger("file.save");
        app.answer("B2/S", QMessageBox::Cancel);
        QVERIFY(app.document().isModified());
    }

    void aNameThatExistsOnceItHasItsExtensionIsAskedAbout()
    {
        FileFixture app(universeOf(glider()));
        app.write("taken.rle", "precious");
        app.trigger("file.saveAs");
        app.chooseFile("taken");
        app.answer("“taken.rle” already exists", QMessageBox::Cancel);
        QCOMPARE(app.contents("taken.rle"), "precious");
    }

    void aFileChangedOnDiskIsAskedAbout()
    {
        FileFixture app;
        openGlider(app);
        app.drawBlock();
        const QByteArray sameLength = app.contents("a.rle").replace("3o", "2o");
        app.write("a.rle", sameLength);
        app.trigger("file.save");
        app.answer("Another program", QMessageBox::Cancel);
        QCOMPARE(app.contents("a.rle"), sameLength);
        app.trigger("file.save");
        app.answer("Another program", QMessageBox::Save);
        QCOMPARE(app.patternIn("a.rle").cells, app.cells());
    }

    void aFileThatWasReadInPartIsAskedAboutOnce()
    {
        FileFixture app;
        app.write("wide.rle", "x = 9, y = 1, rule = B3/S23:T4,4\n9o!\n");
        app.open("wide.rle");
        app.trigger("file.save");
        app.answer("beyond the 4×4 torus", QMessageBox::Save);
        QVERIFY(app.contents("wide.rle").contains("4o!"));
        app.trigger("file.save");
        app.waitIdle();
        QVERIFY(!app.shownDialog<QMessageBox>());
    }

    void quickSavesEndWithTheLastAndAskNothing()
    {
        FileFixture app;
        openGlider(app);
        for (const Coord x : {10, 20, 30}) {
            app.drawBlock({x, 0});
            app.trigger("file.save");
        }
        app.waitIdle();
        QVERIFY(!app.shownDialog<QMessageBox>() && !app.document().isModified());
        QCOMPARE(app.patternIn("a.rle").cells, app.cells());
    }

    void aFullDiskLeavesTheOldFileWholeAndTheTabOpen()
    {
        FileFixture app;
        openGlider(app);
        app.model().apply(Edit::paste("Fill", testSoup({0, 0, 199, 199}, 1)));
        app.waitIdle();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        app.trigger("file.close");
        app.awaitDialog<QMessageBox>().button(QMessageBox::Save)->click();
        app.waitIdle();
        setrlimit(RLIMIT_FSIZE, &usual);

        app.answer("“a.rle” was not saved", QMessageBox::Cancel);
        QCOMPARE(app.patternIn("a.rle").cells, glider());
        QVERIFY(app.document().isModified());
        QCOMPARE(QDir(app.path("")).entryList(QDir::Files), QStringList{"a.rle"});
    }

    void closingARunningTabLeavesItsFileAlone()
    {
        FileFixture app;
        openGlider(app);
        const QByteArray before = app.contents("a.rle");
        app.model().playback().play();
        QTRY_VERIFY(app.model().frame().generation > 0);
        QVERIFY(!app.document().isModified());
        app.press("Ctrl+W");
        QTRY_VERIFY(app.document().filePath().isEmpty());
        QCOMPARE(app.contents("a.rle"), before);
    }

    void withTabsNotKeptQuittingAsksAboutEachUnsavedOne()
    {
        FileFixture app;
        app.workspace.setKeepsTabs(false);
        emit app.window->launched({});
        openGlider(app);
        app.drawBlock();
        app.trigger("file.new");
        app.drawBlock();
        app.press("Ctrl+Q");
        app.answer("“a.rle”", QMessageBox::Discard);
        app.answer("“Untitled”", QMessageBox::Cancel);
        QVERIFY(app.window->isVisible());
        QCOMPARE(app.workspace.documents().size(), 2);

        app.press("Ctrl+Q");
        app.answer("“a.rle”", QMessageBox::Discard);
        app.answer("“Untitled”", QMessageBox::Save);
        app.chooseFile("b");
        QTRY_VERIFY(!app.window->isVisible());
        QCOMPARE(app.patternIn("a.rle").cells, glider());
        QCOMPARE(app.patternIn("b.rle").cells, picture("XX/XX", {20, 20}));
    }

    void withTabsNotKeptQuittingCanDiscardAllAtOnce()
    {
        FileFixture app;
        app.workspace.setKeepsTabs(false);
        emit app.window->launched({});
        openGlider(app);
        app.drawBlock();
        app.trigger("file.new");
        app.drawBlock();
        app.press("Ctrl+Q");
        app.answer("“a.rle”", QMessageBox::NoToAll);
        QTRY_VERIFY(!app.window->isVisible());
        QCOMPARE(app.patternIn("a.rle").cells, glider());
    }

    void aBlinkerExportsAsATwoFrameGif()
    {
        FileFixture app(universeOf(picture("XXX")));
        app.trigger("file.exportPicture");
        auto &dialog = app.awaitDialog<PictureDialog>();
        dialog.findChild<QComboBox *>("format")->setCurrentText("Looping GIF");
        dialog.findChild<QSpinBox *>("cellSize")->setValue(10);
        QTRY_VERIFY(dialog.findChild<QLabel *>("summary")->text().startsWith("50 × 30 pixels"));
        dialog.accept();
        app.chooseFile("blinker");
        const QImageReader gif(app.path("blinker.gif"));
        QCOMPARE(gif.size(), QSize(50, 50));
        QCOMPARE(gif.imageCount(), 2);
    }

    void aCancelledSaveLeavesTheOldFileAndTheTabOpen()
    {
        FileFixture app;
        openGlider(app);
        app.drawBlock();
        const QByteArray before = app.contents("a.rle");
        {
            // With the pool's one thread taken, the save cannot end before it is cancelled.
            const auto gate = std::make_shared<QSemaphore>();
            const QSemaphoreReleaser opener(gate.get());
            QThreadPool &pool = app.jobs.pool(Jobs::Pool::Long);
            pool.setMaxThreadCount(1);
            pool.start([gate] { gate->acquire(); });
            app.trigger("file.save");
            app.trigger("file.close");
            QCOMPARE(app.jobs.titled().size(), 1);
            app.trigger("run.stop");
        }
        app.waitIdle();
        QCOMPARE(app.contents("a.rle"), before);
        QCOMPARE(app.document().title(), "a.rle");
        QVERIFY(app.document().isModified());
    }
};

LIFEWRIGHT_TEST(SavingTest)
#include "savingtest.moc"
