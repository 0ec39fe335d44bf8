#include "testregistry.h"
#include "theme.h"
#include "themedicon.h"
#include "windowfixture.h"

#include <QActionGroup>
#include <QApplication>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QToolBar>
#include <QToolTip>

#include <cmath>

using namespace lifewright;

class LookTest : public QObject
{
    Q_OBJECT

    /// As WCAG 2 defines it, from 1 to 21.
    static double contrast(const QColor &a, const QColor &b)
    {
        const auto luminance = [](const QColor &colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF());
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

    /// The best contrast with `ground` of what is really drawn in `area` of `widget`.
    static double drawnContrast(QWidget &widget, QRect area, const QColor &ground)
    {
        area.moveTopLeft(widget.mapTo(widget.window(), area.topLeft()));
        const QImage image = widget.window()->grab(area).toImage();
        double best = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                best = std::max(best, contrast(image.pixelColor(x, y), ground));
        }
        return best;
    }

    static bool isOurs(const QIcon &icon)
    {
        const QImage image = icon.pixmap(16).toImage();
        return std::ranges::any_of(QDir(":/icons").entryInfoList(), [&](const QFileInfo &file) {
            return themedIcon(file.baseName()).pixmap(16).toImage() == image;
        });
    }

    static QStringList foreignIcons(const QWidget &root)
    {
        QStringList names;
        for (const QAbstractButton *button : root.findChildren<QAbstractButton *>()) {
            if (!button->icon().isNull() && !isOurs(button->icon()))
                names << button->objectName() + button->text() + button->metaObject()->className();
        }
        for (const QAction *action : root.actions()) {
            if (!action->icon().isNull() && !isOurs(action->icon()))
                names << action->text();
        }
        return names;
    }

    static void addPalettes()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("light") << "view.theme.light";
        QTest::newRow("dark") << "view.theme.dark";
    }

private slots:
    void theRatioIsThatOfWcag()
    {
        QCOMPARE(qRound(contrast(Qt::black, Qt::white)), 21);
        QCOMPARE(qRound(100 * contrast(0x767676, Qt::white)), 454);
    }

    void textHasContrast_data() { addPalettes(); }
    void textHasContrast()
    {
        QFETCH(QString, command);
        WindowFixture app;
        app.trigger(command);
        using enum QPalette::ColorRole;
        for (const auto group : {QPalette::Active, QPalette::Inactive}) {
            const auto ratio = [group](QPalette::ColorRole ink, QPalette::ColorRole ground) {
                return contrast(qApp->palette().color(group, ink),
                                qApp->palette().color(group, ground));
            };
            for (const auto ground : {QPalette::Window, Base, AlternateBase, Button}) {
                for (const auto ink :
                     {WindowText, Text, ButtonText, PlaceholderText, Link, LinkVisited})
                    QVERIFY2(ratio(ink, ground) >= 4.5, qPrintable(QString::number(ink)));
                QVERIFY(ratio(Mid, ground) >= 3 && ratio(Highlight, ground) >= 3);
            }
            QVERIFY(ratio(HighlightedText, Highlight) >= 4.5);
            QVERIFY(ratio(ToolTipText, ToolTipBase) >= 4.5);
        }
        QCOMPARE(QToolTip::palette().toolTipBase(), qApp->palette().button());
    }

    void outlinesIconsAndWhatIsActiveStandOut_data() { addPalettes(); }
    void outlinesIconsAndWhatIsActiveStandOut()
    {
        QFETCH(QString, command);
        WindowFixture app;
        app.trigger(command);
        app.window->showDock("collisionTable");
        QCoreApplication::processEvents();
        const QColor ground = qApp->palette().window().color();
        const auto edgeOf = [&ground](QWidget &widget) {
            return drawnContrast(widget, {0, widget.height() / 2, 2, 1}, ground);
        };
        for (const char *name : {"collisionTarget", "collisionShip", "collide", "collisions"})
            QVERIFY2(edgeOf(app.child<QWidget>(name)) >= 3, name);

        const auto buttonOf = [&app](const char *id) -> QWidget & {
            return *app.window->toolBar().widgetForAction(app.window->commands().action(id));
        };
        QWidget &eraser = buttonOf("tools.eraser");
        QVERIFY(edgeOf(buttonOf("tools.pencil")) >= 3 && edgeOf(eraser) < 1.2);
        QVERIFY(drawnContrast(eraser, eraser.rect(), ground) >= 3);

        app.workspace.open();
        QCoreApplication::processEvents();
        auto &tabs = app.child<QTabBar>("documentTabs");
        const auto footOf = [&](int tab) {
            return drawnContrast(
                tabs, {tabs.tabRect(tab).bottomLeft() + QPoint(8, -1), QSize(8, 1)}, ground);
        };
        QVERIFY(footOf(1) >= 3 && footOf(0) < 1.2);

        QMenu &menu = app.window->commands().menu(Menu::Help);
        menu.adjustSize();
        QVERIFY(drawnContrast(menu, {0, 8, 1, 1}, Theme::of(app.workspace.theme()).dead) >= 3);
    }

    void cellsAndOverlaysHaveContrast()
    {
        for (const ThemeKind kind : allThemeKinds) {
            const Theme &theme = Theme::of(kind);
            const auto check = [kind](QRgb ink, QRgb ground) {
                QVERIFY2(contrast(ink, ground) >= 3,
                         qPrintable(themeId(kind) + QColor(ink).name() + QColor(ground).name()));
            };
            for (const QRgb ink :
                 {theme.alive, theme.young, theme.middleAged, theme.old, theme.wall, theme.edge,
                  theme.selection, theme.piece, theme.ghost, theme.highlight, theme.births,
                  theme.deaths, theme.rotor, theme.stator, theme.guide, theme.startAlive,
                  theme.densityColour(1)})
                check(ink, theme.dead);
            check(theme.deaths, theme.alive); // Its dots lie on live cells.
            check(theme.alive, theme.envelope);
            for (std::size_t mark = 0; mark < Theme::marks.size(); ++mark) {
                check(theme.*Theme::liveMarks[mark], theme.dead);
                check(theme.*Theme::liveMarks[mark], theme.*Theme::marks[mark]);
            }
        }
    }

    void theDesktopOnlyPicksBetweenOurPalettes()
    {
        WindowFixture app;
        app.trigger("view.theme.dark");
        const QBrush dark = qApp->palette().window();
        app.trigger("view.theme.system");
        const QBrush light = qApp->palette().window();
        QVERIFY(light != dark);
        QApplication::setPalette(QPalette(QColor(60, 20, 20)));
        QTRY_COMPARE(qApp->palette().window(), dark);
        QEvent announcement(QEvent::ThemeChange); // The test's own desktop is light.
        QCoreApplication::sendEvent(app.window.get(), &announcement);
        QTRY_COMPARE(qApp->palette().window(), light);
    }

    void qtsOwnPartsHaveOurIcons()
    {
        WindowFixture app;
        auto &search = app.child<QLineEdit>("search");
        search.setText("gun");
        QCOMPARE(foreignIcons(app.child<QDockWidget>("library")), QStringList());

        const std::unique_ptr<QMenu> menu(search.createStandardContextMenu());
        menu->ensurePolished();
        QVERIFY(isOurs(menu->actions().first()->icon()));
        QCOMPARE(foreignIcons(*menu), QStringList());

        const QMessageBox box(QMessageBox::Warning, {}, {},
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        QVERIFY(isOurs(box.button(QMessageBox::Save)->icon()));
        QCOMPARE(foreignIcons(box), QStringList());
        QCOMPARE(box.iconPixmap().toImage(),
                 themedIcon("warning").pixmap(box.iconPixmap().size()).toImage());

        app.trigger("file.open");
        const auto &files = app.child<QFileDialog>();
        QCOMPARE(foreignIcons(files), QStringList());
        const QAbstractItemModel &places = *files.findChild<QListView *>("sidebar")->model();
        QVERIFY(places.rowCount() > 0);
        for (int row = 0; row < places.rowCount(); ++row)
            QVERIFY(isOurs(places.index(row, 0).data(Qt::DecorationRole).value<QIcon>()));
    }

    void choicesHaveRadioMarksAndSwitchesDoNot()
    {
        WindowFixture app;
        const auto action = [&app](const char *id) { return app.window->commands().action(id); };
        for (const char *id :
             {"view.theme.dark", "view.scale8", "symmetry.none", "edit.pasteXor", "tools.eraser"}) {
            QVERIFY2(action(id)->actionGroup(), id);
            for (int again = 0; again < 2; ++again) {
                app.trigger(id);
                QVERIFY2(action(id)->isChecked(), id);
            }
        }
        for (const char *id : {"view.grid", "tools.filled", "window.library", "edit.paste"})
            QVERIFY2(!action(id)->actionGroup(), id);
    }
};

LIFEWRIGHT_TEST(LookTest)
#include "looktest.moc"
