#include "documentview.h"
#include "knownobjects.h"
#include "pictures.h"
#include "testregistry.h"
#include "widgets/banner.h"
#include "windowfixture.h"

#include <QTest>

using namespace lifewright;

/// The one line in which the canvas speaks, and the banner that shares its place.
class HintLineTest : public QObject
{
    Q_OBJECT

    static HintLine &lineOf(const WindowFixture &app) { return app.window->view().hintLine; }
    static QRect placeOf(const QWidget &widget)
    {
        return widget.contentsRect().translated(widget.mapTo(widget.window(), QPoint()));
    }

private slots:
    void itTellsOfTheToolAndTheSelection()
    {
        WindowFixture app;
        QTRY_VERIFY(lineOf(app).text().startsWith("Pencil: "));
        app.press("F4");
        app.dragCells({0, 0}, {11, 2});
        app.press("E");
        QTRY_VERIFY(lineOf(app).text().startsWith("Selection: 12 × 3  ·  Eraser: "));
    }

    void aPieceIsExplainedClearOfTheCells()
    {
        WindowFixture app(universeOf(eaterAt()));
        const QRect cells = placeOf(app.canvas());
        app.hover({-6, -6});
        app.document().floatPiece(Piece::of("Glider", glider()));
        QTRY_VERIFY(lineOf(app).text().startsWith(
            "Glider absorbed, the rest intact  ·  Hollow cells show how it ends  ·  "
            "Click to place, Esc to cancel  ·  They meet in "));
        QTRY_VERIFY(lineOf(app).toolTip().contains("Phase 0 of 4"));
        QCOMPARE(placeOf(app.canvas()), cells);
        QVERIFY(!placeOf(lineOf(app)).intersects(cells));
    }

    void aLonePieceHasNothingToMiss()
    {
        WindowFixture app;
        app.document().floatPiece(Piece::of({}, picture("XXXX")));
        QTRY_VERIFY(lineOf(app).text().startsWith("It becomes 1 beehive"));
        app.document().floatPiece(Piece::of({}, picture("XX")));
        QTRY_VERIFY(lineOf(app).text().startsWith("It dies out"));
        QVERIFY(!lineOf(app).text().contains("Hollow"));
    }

    void aCanvasLaidOverItSpeaksInItsPlace()
    {
        const WindowFixture app;
        {
            UniverseModel model(app.workspace.jobs());
            QWidget holder(&app.canvas());
            Canvas cover(model, &holder);
            cover.setHint("<b>Step 2", {});
            QTRY_COMPARE(lineOf(app).text(), "<b>Step 2");
            QVERIFY(lineOf(app).toolTip().contains("&lt;b&gt;"));
        }
        QTRY_VERIFY(lineOf(app).text().startsWith("Pencil: "));
    }

    void aNoticeTakesItsPlaceUntilThereIsNews()
    {
        WindowFixture app;
        Banner &banner = app.window->banner();
        banner.showText("Nothing is alive.", Banner::Tone::Hint);
        QTRY_COMPARE(placeOf(banner), placeOf(lineOf(app)));
        banner.markRead();
        app.document().floatPiece(Piece::of({}, glider()));
        QTRY_VERIFY(!banner.isVisible());
    }

    void aWarningThatWasReadDoesNotFollowToAnotherTab()
    {
        WindowFixture app;
        app.workspace.warn("Something failed.");
        app.trigger("file.new");
        QCOMPARE(app.bannerText(), "Something failed.");
        app.window->banner().markRead();
        app.trigger("file.new");
        QCOMPARE(app.bannerText(), "");
    }

    void everyToolSaysWhatItIsFor()
    {
        WindowFixture app;
        app.trigger("symmetry.leftRight");
        for (const auto &[tool, words] : {std::pair("find.paintUnknown", "unknown cells"),
                                          std::pair("tools.symmetryCentre", "symmetry")}) {
            app.trigger(tool);
            QTRY_VERIFY2(lineOf(app).text().contains(words), tool);
        }
    }

    void aWarningMovesDownForNews()
    {
        WindowFixture app;
        app.workspace.warn("Something failed.");
        const Banner &banner = app.window->banner();
        QTRY_COMPARE(placeOf(banner), placeOf(lineOf(app)));
        app.document().floatPiece(Piece::of({}, glider()));
        QTRY_COMPARE(placeOf(banner).top(), placeOf(lineOf(app)).bottom() + 1);
        QVERIFY(banner.isVisible());
        QTRY_VERIFY(!placeOf(banner).intersects(placeOf(app.canvas())));
    }

    void aLongWarningNeitherCoversNorMovesTheCells()
    {
        WindowFixture app(universeOf(glider()));
        app.canvas().panBy({3, 5});
        const auto origin = [&app] {
            return app.canvas().mapTo(app.window.get(), app.canvas().pointOf({0, 0}));
        };
        const QPoint before = origin();
        const QRect whole = placeOf(app.canvas());
        app.workspace.warn(QString("Something failed. ").repeated(30));
        Banner &banner = app.window->banner();
        QTRY_VERIFY(placeOf(banner).bottom() > whole.top());
        QTRY_VERIFY(!placeOf(banner).intersects(placeOf(app.canvas())));
        QCOMPARE(origin(), before);
        app.press("Esc");
        QTRY_COMPARE(placeOf(app.canvas()), whole);
        QCOMPARE(origin(), before);
    }
};

LIFEWRIGHT_TEST(HintLineTest)
#include "hintlinetest.moc"
