#include "pictures.h"
#include "testregistry.h"
#include "widgets/banner.h"
#include "windowfixture.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDirIterator>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSlider>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTextBrowser>
#include <QToolBar>
#include <QTreeWidget>

using namespace lifewright;

class DesktopTest : public QObject
{
    Q_OBJECT

    static QStringList namelessControls(const QWidget &root)
    {
        QStringList nameless;
        for (QWidget *widget : root.findChildren<QWidget *>()) {
            const QWidget *parent = widget->parentWidget();
            const bool isControl =
                widget->inherits("QAbstractButton") || widget->inherits("QAbstractScrollArea")
                || widget->inherits("QLineEdit") || widget->inherits("QComboBox")
                || widget->inherits("QAbstractSpinBox") || widget->inherits("QSlider");
            const bool isPartOfOne =
                widget->inherits("QHeaderView") || parent->inherits("QAbstractSpinBox")
                || parent->inherits("QComboBox") || parent->inherits("QLineEdit")
                || parent->inherits("QTabBar") || parent->inherits("QAbstractItemView")
                || widget->objectName().startsWith("qt_");
            if (isControl && !isPartOfOne && widget->isVisible()
                && widget->accessibleName().isEmpty()
                && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                nameless.append(widget->metaObject()->className() + (' ' + widget->objectName()));
        }
        return nameless;
    }

    static QStringList mnemonicClashes(const QWidget &menu)
    {
        QStringList clashes;
        QHash<QKeySequence, QString> owners;
        for (const QAction *action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && owners.contains(key))
                clashes.append(owners[key] + " and " + action->text());
            owners[key] = action->text();
            if (action->menu())
                clashes += mnemonicClashes(*action->menu());
        }
        return clashes;
    }

private slots:
    void noTwoItemsOfAMenuShareAMnemonic()
    {
        const WindowFixture app;
        QCOMPARE(mnemonicClashes(*app.window->menuBar()).join("; "), QString());
    }

    void everyCommandIsInAMenuWithATipAndKeysOfItsOwn()
    {
        const WindowFixture app;
        const Commands &commands = app.window->commands();
        QVERIFY(commands.actions().size() > 80);
        for (QAction *action : commands.actions()) {
            const QByteArray id = action->objectName().toUtf8();
            QVERIFY2(commands.action(id) == action, id);
            QVERIFY2(!action->statusTip().isEmpty(), id);
            const QObjectList holders = action->associatedObjects();
            QVERIFY2(std::any_of(holders.begin(), holders.end(),
                                 [](const QObject *holder) { return holder->inherits("QMenu"); }),
                     id);
            for (const QKeySequence &key : action->shortcuts())
                QVERIFY2(commands.usersOf(key).size() == 1, id + ' ' + key.toString().toUtf8());
            if (!action->icon().isNull()) {
                const QImage icon = action->icon().pixmap(24).toImage();
                QImage blank = icon;
                blank.fill(Qt::transparent);
                QVERIFY2(icon != blank, id);
            }
        }
    }

    void everyDockFitsTheScreenAndNamesItsControls()
    {
        const WindowFixture app(universeOf(glider()));
        for (const QDockWidget *dock : app.window->findChildren<QDockWidget *>()) {
            const QWidget *contents = app.window->showDock(dock->objectName());
            const auto *pages = contents->findChild<QTabWidget *>();
            for (int page = 0; page < (pages ? pages->count() : 1); ++page) {
                if (pages)
                    contents->findChild<QTabWidget *>()->setCurrentIndex(page);
                QCoreApplication::processEvents();
                QCOMPARE(namelessControls(*app.window), QStringList());
                QCOMPARE(app.window->minimumSizeHint().expandedTo({1100, 660}), QSize(1100, 660));
            }
        }
    }

    void everyDialogFitsTheScreenAndNamesItsControls_data()
    {
        QTest::addColumn<QString>("id");
        for (const char *id : {"edit.preferences", "edit.shortcuts", "help.commands", "help.manual",
                               "help.about", "pattern.rule", "pattern.universe", "pattern.info",
                               "file.exportPicture", "select.randomFill", "library.addSelection"})
            QTest::newRow(id) << id;
    }

    void everyDialogFitsTheScreenAndNamesItsControls()
    {
        QFETCH(QString, id);
        WindowFixture app(universeOf(glider()));
        app.document().setSelection(Selection::rectangle({0, 0, 5, 5}));
        app.trigger(id);
        QTRY_VERIFY(app.window->findChild<QDialog *>());
        const auto &dialog = app.child<QDialog>();
        QTRY_VERIFY(dialog.isVisible());
        QCOMPARE(namelessControls(dialog), QStringList());
        QCOMPARE(dialog.size().expandedTo({1280, 680}), QSize(1280, 680));
    }

    void onlyTheFirstLaunchShowsAGun()
    {
        {
            const WindowFixture first;
            first.window->launch({});
            QCOMPARE(first.cells().population(), BigInt(36));
            QVERIFY(first.child<QLabel>("guideTask").text().contains("Return"));
            QVERIFY(first.model().isIdle() && first.canvas().hasFocus());
            first.waitIdle();
            first.window->requestClose(first.document());
        }
        const WindowFixture second({}, WindowFixture::Settings::Kept);
        second.window->launch({});
        second.waitIdle();
        QVERIFY(second.cells().isEmpty());
    }

    void docksAndPreferencesAreRemembered()
    {
        {
            WindowFixture app;
            app.trigger("window.inspector");
            app.trigger("edit.preferences");
            app.child<QSpinBox>("memory").setValue(500);
            app.child<QComboBox>("theme").setCurrentText(themeTitle(ThemeKind::Dark));
            app.child<QDialog>().accept();
            QVERIFY(app.window->close());
        }
        QCOMPARE(QSettings().value("version").toInt(), 1);
        WindowFixture app({}, WindowFixture::Settings::Kept);
        QCOMPARE(app.workspace.engineOptions().memoryBudget, std::size_t{500} << 20);
        QVERIFY(Theme::of(app.workspace.theme()) == Theme::of(ThemeKind::Dark));
        QVERIFY(QApplication::palette().window().color().lightness() < 100);
        QVERIFY(!app.child<QDockWidget>("inspector").isHidden());
        app.trigger("window.resetLayout");
        QVERIFY(app.child<QDockWidget>("inspector").isHidden());
        app.trigger("view.theme.system");
        QTRY_VERIFY(Theme::of(app.workspace.theme()) == Theme::of(ThemeKind::Light));
    }

    void theThemeFollowsTheDesktopsPalette()
    {
        const WindowFixture app;
        QApplication::setPalette(QPalette(QColor(40, 40, 40)));
        QTRY_VERIFY(Theme::of(app.workspace.theme()) == Theme::of(ThemeKind::Dark));
        QApplication::setPalette(QPalette());
        QTRY_VERIFY(Theme::of(app.workspace.theme()) == Theme::of(ThemeKind::Light));
    }

    void aChangedKeyShowsItsConflictAndIsRemembered()
    {
        {
            WindowFixture app;
            app.trigger("edit.shortcuts");
            auto &list = app.child<QTreeWidget>("list");
            list.setCurrentItem(list.findItems("Next Generation", Qt::MatchExactly).first());
            QTest::keyClick(&app.child<QKeySequenceEdit>(), Qt::Key_R, Qt::ControlModifier);
            QVERIFY(app.child<QLabel>("conflict").text().contains("Reset"));
            app.click(app.child<QPushButton>("assign"));
        }
        WindowFixture app({}, WindowFixture::Settings::Kept);
        QVERIFY(app.window->commands().action("run.reset")->shortcuts().isEmpty());
        app.press("Ctrl+R");
        app.waitIdle();
        QCOMPARE(app.model().universe().generation, BigInt(1));
    }

    void returnInTheShortcutFilterKeepsChangedKeys()
    {
        WindowFixture app;
        QAction *reset = app.window->commands().action("run.reset");
        app.window->commands().setKeys(reset, {});
        app.trigger("edit.shortcuts");
        auto &dialog = app.child<QDialog>();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        QTest::keyClick(dialog.findChild<QLineEdit *>("filter"), Qt::Key_Return);
        QVERIFY(reset->shortcuts().isEmpty());
    }

    void aWarningGoesWithALaterEdit()
    {
        WindowFixture app;
        app.workspace.warn("Something failed.");
        app.clickCell({0, 0});
        app.waitIdle();
        QCOMPARE(app.bannerText(), "Something failed.");
        app.child<Banner>().markRead();
        QCOMPARE(app.bannerText(), "Something failed.");
        app.clickCell({1, 0});
        QTRY_COMPARE(app.bannerText(), QString());
    }

    void aLongGenerationIsRoundedToFitItsField()
    {
        Universe late = universeOf(glider());
        late.generation = 8'796'093'022'208;
        const WindowFixture app(late);
        QTRY_COMPARE(app.child<QLineEdit>("generation").text(), "8.7961e+12");
    }

    void aFarJumpWithTheEnvelopeSaysWhyItIsSlow()
    {
        Universe traced = universeOf(glider());
        traced.keepsEnvelope = true;
        WindowFixture app(traced);
        app.press("Ctrl+G");
        app.type("2^60");
        app.press("Return");
        QVERIFY(app.bannerText().contains("Envelope"));
        app.press("Esc");
        app.waitIdle();
    }

    void commandSearchRunsACommand()
    {
        WindowFixture app;
        app.press("Ctrl+Shift+P");
        QVERIFY(QTest::qWaitForWindowActive(&app.child<QDialog>()));
        app.type("view split");
        app.press("Return");
        QTRY_VERIFY(app.window->findChild<Canvas *>("futureCanvas"));
    }

    void commandSearchKnowsGollysWords()
    {
        WindowFixture app;
        app.press("Ctrl+Shift+P");
        QVERIFY(QTest::qWaitForWindowActive(&app.child<QDialog>()));
        app.type("add layer");
        app.press("Return");
        QTRY_COMPARE(app.workspace.documents().size(), 2);
    }

    void commandSearchPutsTheNamedCommandFirst_data()
    {
        QTest::addColumn<QString>("id");
        for (const auto &[name, id] : {std::pair("Start Generating", "run.play"),
                                       {"Stop Generating", "run.stop"},
                                       {"Next Step", "run.step"},
                                       {"Set Generation...", "run.goTo"},
                                       {"Set Scale", "view.scale1"},
                                       {"Remove Selection", "select.none"},
                                       {"Shrink Selection", "select.shrink"},
                                       {"Flip Top-Bottom", "edit.flipTopBottom"},
                                       {"Clear", "edit.clear"},
                                       {"Middle", "view.origin"},
                                       {"Auto Fit", "view.autoFit"},
                                       {"Show Grid Lines", "view.grid"},
                                       {"Open Pattern", "file.open"},
                                       {"Delete Other Layers", "file.closeOthers"},
                                       {"make-torus.lua", "pattern.universe"},
                                       {"pop-plot.lua", "lab.plot"},
                                       {"envelope.lua", "view.envelope"},
                                       {"oscar.py", "lab.identify"}})
            QTest::newRow(name) << id;
    }

    void commandSearchPutsTheNamedCommandFirst()
    {
        QFETCH(QString, id);
        WindowFixture app;
        app.press("Ctrl+Shift+P");
        QVERIFY(QTest::qWaitForWindowActive(&app.child<QDialog>()));
        app.type(QTest::currentDataTag());
        const QTreeWidgetItem *first = app.child<QTreeWidget>("matches").topLevelItem(0);
        QVERIFY(first);
        QCOMPARE(first->data(0, Qt::UserRole).toString(), id);
        QCOMPARE(app.child<QLabel>("tip").text(), first->toolTip(0));
    }

    void theManualIsEmbeddedWithAllThatItLinksTo()
    {
        WindowFixture app;
        app.press("F1");
        QVERIFY(app.child<QDialog>().findChild<QTextBrowser *>()->toPlainText().startsWith(
            "Lifewright"));
        const QRegularExpression link(R"(\]\(([^):#]+)(#[^)]*)?\))");
        int links = 0;
        for (QDirIterator pages(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             pages.hasNext();) {
            QFile page(pages.next());
            QVERIFY(page.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch &match :
                 link.globalMatch(QString::fromUtf8(page.readAll()))) {
                const QString target =
                    QDir::cleanPath(pages.fileInfo().path() + '/' + match.captured(1));
                QVERIFY2(QFile::exists(target),
                         qPrintable(page.fileName() + " links to " + target));
                ++links;
            }
        }
        QVERIFY(links > 10);
    }

    void returnChoosesFromAnOpenComboBox()
    {
        WindowFixture app;
        auto *symmetry = app.window->optionsBar().findChild<QComboBox *>();
        symmetry->setFocus();
        symmetry->showPopup();
        QTest::keyClick(symmetry->view(), Qt::Key_Down);
        QTest::keyClick(symmetry->view(), Qt::Key_Return);
        QTRY_VERIFY(app.window->commands().action("symmetry.leftRight")->isChecked());
    }
};

LIFEWRIGHT_TEST(DesktopTest)
#include "desktoptest.moc"
