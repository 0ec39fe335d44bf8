#include "filefixture.h"
#include "pictures.h"
#include "testregistry.h"
#include "zipbytes.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>

using namespace lifewright;

class OpeningTest : public QObject
{
    Q_OBJECT

    static constexpr char gliderFile[] = "x = 3, y = 3\nbo$2bo$3o!\n";

    static void drop(const FileFixture &app, const QMimeData &mime)
    {
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction | Qt::MoveAction, &mime, {}, {});
        QCoreApplication::sendEvent(app.window.get(), &enter);
        QDropEvent release({5, 5}, Qt::CopyAction | Qt::MoveAction, &mime, {}, Qt::ShiftModifier);
        QCoreApplication::sendEvent(app.window.get(), &release);
        QVERIFY(release.isAccepted() && release.dropAction() == Qt::CopyAction);
        app.waitIdle();
    }

private slots:
    void aFileTakesOverAnUntouchedTabOnly()
    {
        FileFixture app;
        app.write("a.rle", gliderFile);
        app.write("b.rle", "XX\nXX\n");
        app.open("a.rle");
        QCOMPARE(app.cells(), glider());
        QCOMPARE(app.workspace.documents().size(), 1);
        QVERIFY(!app.document().isModified());
        app.open("b.rle");
        QCOMPARE(app.workspace.documents().size(), 2);
        app.open("a.rle");
        QCOMPARE(app.workspace.documents().size(), 2);
        QCOMPARE(app.document().title(), "a.rle");
    }

    void anArchiveOffersItsPatternsAndIsNeverSavedOver()
    {
        FileFixture app;
        app.write("one.zip", zipped({{"only.rle", "3o!"}}));
        app.open("one.zip");
        QCOMPARE(app.document().title(), "only");
        QVERIFY(app.document().filePath().isEmpty());

        app.write("two.zip", zipped({{"a.rle", "2o$2o!"}, {"ships/b.rle", gliderFile}}));
        app.open("two.zip");
        auto &choice = app.awaitDialog<QInputDialog>();
        QCOMPARE(choice.comboBoxItems(), (QStringList{"a.rle", "ships/b.rle"}));
        QVERIFY(choice.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->isEnabled());
        choice.setTextValue("ships/b.rle");
        choice.accept();
        app.waitIdle();
        QCOMPARE(app.cells(), glider());
        QVERIFY(app.document().filePath().isEmpty());
    }

    void aDroppedRuleFileIsInstalled()
    {
        const QByteArray rule = "@RULE Dropped\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n"
                                "symmetries:rotate4\n0,1,0,0,0,2\n";
        FileFixture app;
        QVERIFY(QDir().mkpath(app.path("downloads")));
        app.write("seed.rle", "x = 1, y = 1, rule = Dropped\nA!\n");
        app.open("seed.rle");
        QVERIFY2(app.bannerText().contains("no Dropped.rule"), qPrintable(app.bannerText()));

        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(app.path("downloads/Dropped.rule"))});
        app.write("downloads/Dropped.rule", rule + "0,1\n");
        drop(app, mime);
        QVERIFY2(app.bannerText().contains("Line 7"), qPrintable(app.bannerText()));
        app.write("downloads/Dropped.rule", rule);
        drop(app, mime);
        QCOMPARE(app.document().universe().rule.toString(), "Dropped");
        app.open("seed.rle");
        QCOMPARE(app.document().title(), "seed.rle");
    }

    void aBadFileGivesItsLineAndChangesNothing()
    {
        FileFixture app(universeOf(glider()));
        app.write("bad.rle", "#N Bad\nx = 3, y = 3, rule = B39/S23\nbo$2bo$3o!\n");
        app.open("bad.rle");
        QVERIFY2(app.bannerText().contains("“bad.rle”. Line 2: 9 is too many"),
                 qPrintable(app.bannerText()));
        QCOMPARE(app.cells(), glider());
        QCOMPARE(app.workspace.documents().size(), 1);
    }

    void theCommandLineOpensFilesNamesAndApgcodesInOrder()
    {
        FileFixture app;
        app.write("a.rle", gliderFile);
        app.window->launch({app.path("a.rle"), "lib:pulsar", app.path("gone.rle"), "xs4_33"});
        app.waitIdle();
        QList<qint64> populations;
        for (const Document *document : app.workspace.documents())
            populations += document->universe().cells.population().clamped();
        QCOMPARE(populations, (QList<qint64>{5, 48, 4}));
        QVERIFY(app.document().filePath().isEmpty());
        QVERIFY(app.bannerText().contains("gone.rle"));
    }

    void cancellingALoadOpensNothing()
    {
        FileFixture app;
        app.write("big.rle", "x = 0, y = 0\n" + QByteArray("obo2b3o$").repeated(1'000'000));
        app.window->launch({app.path("big.rle"), "xs4_33"});
        QCOMPARE(app.jobs.titled().size(), 1);
        app.jobs.titled().first()->stop();
        app.waitIdle();
        QVERIFY(app.cells().isEmpty());
        QCOMPARE(app.bannerText(), "");
    }

    void droppedFilesAndTextOpenInTabs()
    {
        FileFixture app;
        app.write("a.rle", gliderFile);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(app.path("a.rle"))});
        drop(app, files);
        QCOMPARE(app.document().filePath(), app.path("a.rle"));
        QMimeData text;
        text.setText("2o$2o!");
        drop(app, text);
        QCOMPARE(app.cells(), picture("XX/XX"));
    }

    void recentFilesReopenAndMissingOnesLeaveTheList()
    {
        FileFixture app;
        app.write("a&b.rle", gliderFile);
        app.open("a&b.rle");
        auto &menu = app.child<QMenu>("recentFiles");
        const auto reopen = [&] {
            app.trigger("file.close");
            emit menu.aboutToShow();
            QCOMPARE(menu.actions().first()->text(), "a&&b.rle");
            menu.actions().first()->trigger();
            app.waitIdle();
        };
        reopen();
        QCOMPARE(app.cells(), glider());
        QVERIFY(QFile::remove(app.path("a&b.rle")));
        reopen();
        emit menu.aboutToShow();
        QVERIFY(menu.actions().first()->isSeparator());
    }

    void anImportFloatsAndWarnsOfAnotherRule()
    {
        FileFixture app(universeOf(glider()));
        app.write("high.rle", "x = 3, y = 1, rule = B36/S23\n3o!");
        app.trigger("file.import");
        app.chooseFile("high.rle");
        QCOMPARE(app.document().piece().value_or(Piece()).cells, picture("XXX", {-1, 0}));
        QCOMPARE(app.cells(), glider());
        QVERIFY(app.bannerText().contains("B36/S23") && app.model().universe().rule.isLife());
        app.click(app.child<QPushButton>("bannerButton"));
        QCOMPARE(app.document().universe().ruleString(), "B36/S23");
    }

    void anImportBringsItsMarks()
    {
        FileFixture app;
        app.write("marked.rle", "x = 3, y = 1, rule = LifeHistory\nACD!");
        app.trigger("file.import");
        app.chooseFile("marked.rle");
        app.trigger("edit.placePiece");
        QCOMPARE(app.cells().population(), BigInt(2));
        QCOMPARE(app.model().universe().annotations.marked.population(), BigInt(2));
    }

    void revertingCanBeUndone()
    {
        FileFixture app;
        app.write("a.rle", gliderFile);
        app.open("a.rle");
        app.drawBlock();
        app.trigger("file.revert");
        app.waitIdle();
        QCOMPARE(app.cells(), glider());
        QVERIFY(!app.document().isModified());
        app.trigger("edit.undo");
        QCOMPARE(app.cells().population(), BigInt(9));
        QVERIFY(app.document().isModified());
    }
};

LIFEWRIGHT_TEST(OpeningTest)
#include "openingtest.moc"
