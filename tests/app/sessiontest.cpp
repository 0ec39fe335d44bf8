#include "dialogs/recoverydialog.h"
#include "pictures.h"
#include "run/playback.h"
#include "sessionfixture.h"
#include "testregistry.h"

#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTableView>

using namespace lifewright;

class SessionTest : public QObject
{
    Q_OBJECT

    static QStringList titlesIn(const FileFixture &app)
    {
        QStringList titles;
        const auto &tabs = app.child<QTabBar>("documentTabs");
        for (int tab = 0; tab < tabs.count(); ++tab)
            titles += tabs.tabText(tab);
        return titles;
    }

    static void openGlider(const SessionFixture &app, const QString &name)
    {
        app->write(app.path(name), "x = 3, y = 3\nbo$2bo$3o!\n");
        app->open(app.path(name));
    }

private slots:
    /// One of the tasks to measure: it takes no steps.
    void comeBackNextDayToTheSameTabsHistoryBookmarksAndLabels()
    {
        SessionFixture app;
        openGlider(app, "a.rle");
        openGlider(app, "b.rle");
        app->trigger("file.new");
        app->drawBlock();
        app->child<QTabBar>("documentTabs").moveTab(2, 1);
        app->model().playback().runTo(30);
        app->model().addBookmark();
        app->waitIdle();
        app->trigger("tools.label");
        app->clickCell({3, 4});
        app->awaitDialog<QInputDialog>().setTextValue("to do");
        app->awaitDialog<QInputDialog>().accept();
        app->dragCells({-5, -5}, {-1, -2});
        app->drawBlock({0, 0});
        app->model().undo();
        app->document().setSelection(Selection::rectangle({1, 2, 3, 4}));
        app->canvas().zoomTo(2);
        app->canvas().centreOnCell({500, -70});
        const ViewPlace place = app->canvas().camera().place();
        app.quit();

        app.launch();
        QCOMPARE(app->steps, 0);
        QVERIFY(!app->shownDialog<QDialog>());
        QCOMPARE(titlesIn(*app), (QStringList{"a.rle", "Untitled •", "b.rle"}));
        QCOMPARE(app->model().history().bookmarks().at(0).name, "Generation 30");
        QCOMPARE(app->document().selection().box, (CellRect{1, 2, 3, 4}));
        QVERIFY(app->canvas().camera().place() == place);
        QVERIFY(app->model().universe().annotations.labels
                == Labels({{{3, 4}, "to do"}, {{-5, -5}, "", CellPos{-1, -2}}}));
        app->trigger("edit.redo");
        QCOMPARE(app->cells().population(), BigInt(8));
        app->model().goToHistoryRow(0);
        QVERIFY(app->cells().isEmpty());
    }

    void aRunComesBackWhereQuittingStoppedIt()
    {
        SessionFixture app;
        openGlider(app, "a.rle");
        app->model().playback().play();
        QTRY_VERIFY(app->model().frame().generation > 0);
        app.quit();
        app.launch(FileFixture::Settings::Kept, {app.path("a.rle")});
        QCOMPARE(titlesIn(*app), QStringList{"a.rle"});
        QVERIFY(app->model().universe().generation > 0);
        QCOMPARE(app->document().design().cells, glider());
    }

    void paintedCellsAndAChosenRuleComeBack()
    {
        SessionFixture app;
        const Pattern painted = Pattern::filled({-4, -4, 6, 6});
        const Universe highLife{.rule = *Rule::parse("B36/S23")};
        app->document().setUnknownCells(painted);
        openGlider(app, "a.rle");
        app->document().setUnknownCells(painted);
        app->workspace.open(highLife);
        app.quit();
        app.launch();
        QVERIFY(app->document().universe() == highLife);
        const QList<Document *> tabs = app->workspace.documents();
        QCOMPARE(tabs.size(), 3);
        QCOMPARE(tabs[0]->unknownCells(), painted);
        const Document &opened = *tabs[1];
        QCOMPARE(opened.unknownCells(), painted);
        QVERIFY(opened.title() == "a.rle" && !opened.isModified());
        app->workspace.setCurrent(*tabs[1]);
        QVERIFY(!app->canvas().decoration("unknown").isEmpty());
    }

    void theLabsResultsComeBack()
    {
        SessionFixture app;
        openGlider(app, "a.rle");
        const auto results = [&app] {
            app->window->showDock("lab");
            app->waitIdle();
            return QStringList{
                app->child<QLabel>("identityName").text(),
                app->child<QLabel>("censusStatus").text(),
                QString::number(app->child<QTableView>("finds").model()->rowCount())};
        };
        for (const char *command : {"lab.identify", "lab.census", "lab.search"})
            app->trigger(command);
        app->child<QSpinBox>("searchSoups").setValue(20);
        app->child<QPushButton>("startSearch").click();
        const QStringList before = results();
        QVERIFY(before[0].contains("lider") && before[1].contains("Objects: 1")
                && before[2] != "0");
        app.kill();
        app.launch();
        QCOMPARE(results(), before);
        QCOMPARE(app->child<QPushButton>("startSearch").text(), "Search More");
    }

    void theCollisionTableComesBack()
    {
        SessionFixture app;
        app->drawBlock();
        const auto summary = [&app] {
            app->window->showDock("collisionTable");
            app->waitIdle();
            return app->child<QLabel>("collisionSummary").text();
        };
        app->trigger("design.collide");
        const QString before = summary();
        QVERIFY2(before.contains("collisions. Click"), qPrintable(before));
        app.quit();
        app.launch();
        QCOMPARE(summary(), before);
    }

    void aTabWhoseFileHasGoneCountsAsUnsaved()
    {
        SessionFixture app;
        openGlider(app, "a.rle");
        app.quit();
        QVERIFY(QFile::remove(app.path("a.rle")));
        app.launch();
        QVERIFY(app->bannerText().contains("“a.rle” has changed on disk, or has gone"));
        QVERIFY(app->document().isModified());
        QCOMPARE(app->cells(), glider());
    }

    void aDamagedFileIsReportedAndLeftInPlace()
    {
        SessionFixture app;
        app->drawBlock();
        app.quit();
        const QDir folder(RecoveryStore::defaultFolder());
        QFile file(folder.filePath(folder.entryList({"*.recovery"}).value(0)));
        QVERIFY(file.resize(file.size() - 1));
        app.launch();
        QVERIFY(app->bannerText().contains("damaged") && app->cells().isEmpty());
        QVERIFY(app->shownDialog<RecoveryDialog>() && file.exists());
    }

    void quittingAsksWhenTheTabsCannotBeKept()
    {
        SessionFixture app;
        QVERIFY(QDir().mkpath(QFileInfo(Session::filePath()).path()));
        app->write(RecoveryStore::defaultFolder(), "in the way");
        const auto cleanUp = qScopeGuard([] { QFile::remove(RecoveryStore::defaultFolder()); });
        app->drawBlock();
        app->trigger("file.quit");
        app->answer("Save the changes", QMessageBox::Cancel);
        QVERIFY(app->window->isVisible() && app->bannerText().contains("Autosave is not working"));
    }

    void aPreferenceTurnsItOff()
    {
        SessionFixture app;
        openGlider(app, "a.rle");
        QTRY_VERIFY(app->child<Session>().isUpToDate());
        app->trigger("edit.preferences");
        app->child<QCheckBox>("keepsTabs").setChecked(false);
        app->awaitDialog<QDialog>().accept();
        app.quit();
        QVERIFY(QDir(RecoveryStore::defaultFolder()).isEmpty());
        QVERIFY(!QFile::exists(Session::filePath()));
        app.launch();
        QVERIFY(app->cells().isEmpty() && !app->shownDialog<QDialog>());
    }
};

LIFEWRIGHT_TEST(SessionTest)
#include "sessiontest.moc"
