#include "filefixture.h"
#include "pictures.h"
#include "run/playback.h"
#include "testregistry.h"
#include "widgets/timelineslider.h"

using namespace lifewright;

class AsDrawnTest : public QObject
{
    Q_OBJECT

    static void runTo(const FileFixture &app, const BigInt &generation)
    {
        app.model().playback().runTo(generation);
        app.waitIdle();
    }

    static BigInt reset(FileFixture &app)
    {
        app.press("Ctrl+R");
        app.waitIdle();
        return app.model().universe().generation;
    }

    static void save(FileFixture &app)
    {
        app.trigger("file.save");
        app.waitIdle();
    }

    static void openGlider(FileFixture &app)
    {
        app.write("a.rle", "x = 3, y = 3\nbo$2bo$3o!\n");
        app.open("a.rle");
    }

private slots:
    void resetGoesBackAnEditAtATimeAndLosesNone()
    {
        FileFixture app;
        runTo(app, 10);
        app.drawBlock();
        runTo(app, 25);
        app.trigger("run.bookmark");
        runTo(app, 30);
        const auto &slider = app.child<TimelineSlider>();
        QCOMPARE(slider.edits(), std::vector<BigInt>{10});
        QCOMPARE(slider.bookmarks(), std::vector<BigInt>{25});
        app.window->focusCanvas();
        QCOMPARE(reset(app), BigInt(10));
        QCOMPARE(app.cells().population(), BigInt(4));
        QCOMPARE(reset(app), BigInt(0));
        runTo(app, 50);
        QVERIFY(app.cells().isEmpty() && app.document().isModified());
        app.press("Ctrl+W");
        app.answer("Save the changes", QMessageBox::Save);
        app.chooseFile("block.rle");
        app.answer("last drawn, at generation 10", QMessageBox::Save);
        QCOMPARE(app.patternIn("block.rle").cells.population(), BigInt(4));
    }

    void saveAsksOnceAndWritesAsDrawnByDefault()
    {
        FileFixture app;
        openGlider(app);
        runTo(app, 40);
        QVERIFY(!app.document().isModified());
        app.trigger("file.save");
        QTest::keyClick(&app.awaitDialog<QMessageBox>(), Qt::Key_Return);
        app.waitIdle();
        QVERIFY(app.contents("a.rle").contains("B3/S23"));
        runTo(app, 80);
        save(app);
        QVERIFY(!app.shownDialog<QMessageBox>());
        QCOMPARE(app.patternIn("a.rle").cells, glider());
        app.trigger("file.export");
        app.chooseFile("shown.rle");
        QCOMPARE(app.patternIn("shown.rle").cells, glider({20, 20}));
    }

    void asShownIsAskedAgainWhereItWouldDropAnEdit()
    {
        FileFixture app;
        openGlider(app);
        runTo(app, 4);
        save(app);
        app.answer("as it is shown, at generation 4", QMessageBox::Yes);
        runTo(app, 8);
        save(app);
        QCOMPARE(app.patternIn("a.rle").cells, glider({2, 2}));
        app.drawBlock();
        QCOMPARE(reset(app), BigInt(0));
        save(app);
        app.answer("last drawn, at generation 8", QMessageBox::Cancel);
        QVERIFY(app.document().isModified());
    }

    void aNewNameOrEnvelopeDoesNotMakeTheAshTheDesign()
    {
        FileFixture app(universeOf(glider()));
        app.trigger("view.envelope");
        runTo(app, 40);
        app.trigger("view.envelope");
        app.model().apply(Edit::instant("Name", [](Universe &u) { u.setDescription({"New"}); }));
        app.waitIdle();
        QCOMPARE(app.document().design().cells, glider());
        QCOMPARE(app.document().design().description->name, "New");
    }

    void makeThisTheStart()
    {
        FileFixture app;
        openGlider(app);
        runTo(app, 40);
        app.trigger("run.makeStart");
        runTo(app, 7);
        QCOMPARE(reset(app), BigInt(0));
        QVERIFY(app.document().isModified());
        save(app);
        QVERIFY(app.patternIn("a.rle") == universeOf(glider({10, 10})));
    }

    void anOddGenerationOfAFlashingRuleCannotBeTheStart()
    {
        FileFixture app(universeOf(glider(), *LifeRule::parse("B03/S23")));
        runTo(app, 1);
        app.trigger("run.makeStart");
        QVERIFY(app.bannerText().contains("even generation"));
        QCOMPARE(app.model().universe().generation, BigInt(1));
    }

    void aBookmarkThatNoFileHoldsIsAskedAbout()
    {
        FileFixture app;
        openGlider(app);
        runTo(app, 40);
        app.trigger("run.bookmark");
        app.trigger("file.close");
        app.answer("bookmarks", QMessageBox::Cancel);
        QCOMPARE(app.model().history().bookmarks().size(), 1);
        app.model().removeBookmark(0);
        QVERIFY(!app.document().holdsUnsavedEdits());
    }

    void anUndoneEditIsAskedAboutAndAProjectKeepsIt()
    {
        FileFixture app;
        openGlider(app);
        app.drawBlock();
        app.trigger("edit.undo");
        app.trigger("run.bookmark");
        app.canvas().centreOnCell({900, 900});
        const ViewPlace place = app.canvas().camera().place();
        app.trigger("file.close");
        app.answer("never saved", QMessageBox::Save);
        app.chooseFile("a");
        QTRY_VERIFY(app.cells().isEmpty());

        app.open("a.lifewright");
        QVERIFY(!app.document().holdsUnsavedEdits() && app.canvas().camera().place() == place);
        app.model().renameBookmark(0, "Clean");
        QVERIFY(app.document().isModified());
        app.trigger("edit.redo");
        QCOMPARE(app.cells().population(), BigInt(9));
        runTo(app, 12);
        save(app);
        QVERIFY(!app.shownDialog<QMessageBox>() && !app.document().holdsUnsavedEdits());
    }
};

LIFEWRIGHT_TEST(AsDrawnTest)
#include "asdrawntest.moc"
