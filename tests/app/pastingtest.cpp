#include "documentview.h"
#include "pictures.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>
#include <QPushButton>
#include <QStatusBar>
#include <QTest>

using namespace lifewright;

/// What comes along with the cells, through the clipboard.
class PastingTest : public QObject
{
    Q_OBJECT

    static constexpr char bar[] =
        "#N Bar\n#O Ann\n#C It blinks.\nx = 3, y = 1, rule = B36/S23:T30,20\n3o!";

    static void take(WindowFixture &app, const char *text, const char *chord = "Ctrl+V")
    {
        QApplication::clipboard()->setText(text);
        app.press(chord);
        app.waitIdle();
    }

private slots:
    void anEmptyTabTakesTheRuleSurfaceAndDescription()
    {
        WindowFixture app;
        take(app, bar);
        QCOMPARE(app.document().universe().ruleString(), "B36/S23:T30,20");
        QCOMPARE(app.bannerText(), "");
        app.press("Return");
        app.waitIdle();
        QCOMPARE(app.cells().population(), 3);
        QVERIFY(*app.document().universe().description
                == (Description{"Bar", "Ann", {"It blinks."}}));
        app.press("Ctrl+Z");
        app.press("Ctrl+Z");
        QVERIFY(app.document().universe() == Universe());
    }

    void anEmptyTabKeepsWhatThePatternDoesNotName()
    {
        WindowFixture app({.rule = *Rule::parse("B2/S"), .topology = Topology::torus(40, 40)});
        take(app, "3o!");
        QCOMPARE(app.document().universe().ruleString(), "B2/S:T40,40");
        take(app, "x = 3, y = 1, rule = B3/S23\n3o!");
        QCOMPARE(app.document().universe().ruleString(), "B3/S23:T40,40");
    }

    void aTabThatOnlyLooksEmptyKeepsItsWork()
    {
        const Pattern doomed = picture("XX");
        WindowFixture app(universeOf(doomed));
        app.trigger("run.next");
        app.waitIdle();
        QVERIFY(app.cells().isEmpty());
        take(app, bar);
        QCOMPARE(app.document().design().cells, doomed);
        QVERIFY2(app.bannerText().contains("B36/S23"), qPrintable(app.bannerText()));
    }

    void aPasteThatIsNotPlacedLeavesRedo()
    {
        WindowFixture app;
        app.clickCell({0, 0});
        app.trigger("edit.undo");
        take(app, bar);
        app.trigger("edit.dropPiece");
        app.trigger("edit.redo");
        QCOMPARE(app.cells(), picture("X"));
    }

    void aPieceThatTheRuleRefusesFloatsOn()
    {
        WindowFixture app(universeOf(glider()));
        take(app, "x = 3, y = 1, rule = /2/3\nABA!");
        QTRY_VERIFY(app.canvas().decoration("ghost meaning").caption.startsWith("No preview"));
        app.press("Return");
        app.waitIdle();
        QCOMPARE(app.cells(), glider());
        QVERIFY(app.document().piece());
    }

    void aPartFromTheLibraryLeavesAChosenRule()
    {
        WindowFixture app({.rule = *Rule::parse("B36/S23")});
        QMimeData dragged;
        dragged.setData(patternMimeType, "x = 3, y = 1, rule = B3/S23\n3o!");
        bool isRead = false;
        app.window->view().input.clipboard().read(dragged, [&](const Piece &) { isRead = true; });
        QTRY_VERIFY(isRead);
        QCOMPARE(app.document().universe().ruleString(), "B36/S23");
    }

    void aTabWithCellsIsOfferedTheRule()
    {
        WindowFixture app(universeOf(glider()));
        take(app, bar);
        app.clickCell({8, 0});
        app.waitIdle();
        QCOMPARE(app.document().universe().ruleString(), "B3/S23");
        QVERIFY(app.document().universe().description->name.empty());
        auto &button = app.child<QPushButton>("bannerButton");
        app.click(button);
        QCOMPARE(app.document().universe().ruleString(), "B36/S23");
        app.workspace.warn("Something else.");
        QVERIFY(!button.isVisible());
    }

    void theStatusBarNamesTheRuleAsACopyWould()
    {
        WindowFixture app;
        take(app, "x = 3, y = 1, rule = LifeHistory\n3A!");
        const auto buttons = app.window->statusBar()->findChildren<QAbstractButton *>();
        QCOMPARE(std::ranges::count(buttons, "LifeHistory", &QAbstractButton::text), 1);
    }

    void aPastedRuleFileSaysHowToInstallIt()
    {
        WindowFixture app;
        take(app, "@RULE Sparks\n@TABLE\nn_states:2\n");
        QVERIFY2(app.bannerText().contains("Open Clipboard"), qPrintable(app.bannerText()));
    }

    void theClipboardOpensInATab()
    {
        WindowFixture app(universeOf(glider()));
        take(app, "See you on Tuesday.", "Ctrl+Shift+O");
        QVERIFY(app.bannerText().startsWith("Cannot open “Clipboard”."));
        take(app, bar, "Ctrl+Shift+O");
        QCOMPARE(app.workspace.documents().size(), 2);
        QCOMPARE(app.document().title(), "Bar");
        QCOMPARE(app.document().universe().ruleString(), "B36/S23:T30,20");
        QCOMPARE(app.cells(), picture("XXX", {-1, 0}));
    }

    void onlyTheWholePatternKeepsItsCredits()
    {
        WindowFixture app;
        take(app, bar, "Ctrl+Shift+O");
        const auto copied = [&app] {
            take(app, "", "Ctrl+C");
            return QApplication::clipboard()->text();
        };
        const QString whole = copied();
        QVERIFY(whole.contains("#O Ann"));
        app.press("Ctrl+A");
        QCOMPARE(copied(), whole);
        app.document().setSelection(Selection::rectangle({0, 0, 1, 0}));
        QVERIFY(copied().startsWith("x = 2, y = 1"));
    }

    void replacingClearsTheHeadersBox_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("result");
        const QString framed = "XXXXXXX/X....XX/X.X..XX/X....XX/XXXXXXX";
        QTest::newRow("plain") << QByteArray("x = 4, y = 3\n$bo!") << framed;
        QTest::newRow("placed") << QByteArray("#CXRLE Pos=-70,9\nx = 4, y = 3\n$bo!") << framed;
        QTest::newRow("torus") << QByteArray("x = 4, y = 3, rule = B3/S23:T9,9\n$bo!") << framed;
        QTest::newRow("endless") << QByteArray(
            "#CXRLE Pos=9,9\nx = 4611686018427387903, y = 3\n$bo!")
                                 << "XXXXXXX/XXXXXXX/XXXXXXX/XXXXXXX/XXXXXXX";
        QTest::newRow("wrong") << QByteArray("x = 1, y = 3\n$bo!")
                               << "XXXXXXX/XXXXXXX/XXXXXXX/XXXXXXX/XXXXXXX";
    }

    void replacingClearsTheHeadersBox()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, result);
        WindowFixture app(universeOf(Pattern::filled({0, 0, 6, 4})));
        app.trigger("edit.pasteCopy");
        take(app, text.constData());
        app.clickCell({2, 2});
        QCOMPARE(app.cells(), picture(result.toStdString()));
    }
};

LIFEWRIGHT_TEST(PastingTest)
#include "pastingtest.moc"
