#include "filefixture.h"
#include "mouseuser.h"
#include "pictures.h"
#include "rules/newdialog.h"
#include "testregistry.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>

using namespace lifewright;

/// New tabs, their names and their menu.
class TabsTest : public QObject
{
    Q_OBJECT

    static QStringList titles(const WindowFixture &user)
    {
        QStringList list;
        for (const Document *document : user.workspace.documents())
            list += document->title();
        return list;
    }

    static void clickInTabMenu(WindowFixture &user, int tab, const QString &commandId)
    {
        auto &tabs = user.child<QTabBar>("documentTabs");
        QContextMenuEvent event(QContextMenuEvent::Mouse, tabs.tabRect(tab).center(), {});
        QApplication::sendEvent(&tabs, &event);
        auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(user.window->commands().action(commandId)).center());
        user.waitIdle();
    }

private slots:
    void theNewDialogWorksWithTheMouseAlone()
    {
        FileFixture user;
        clickButtonFor(*user.window, "file.newWithOptions");
        const auto &dialog = user.awaitDialog<NewDialog>();
        clickChoice(user.child<QComboBox>("newRule"), "HighLife");
        clickChoice(user.child<QComboBox>("newSurface"), "Torus");
        auto &width = user.child<QSpinBox>("newWidth");
        QTest::mouseClick(&width, Qt::LeftButton, {}, {width.width() - 6, 5});
        user.click(user.child<QCheckBox>("newFill"));
        user.click(*dialog.findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok));
        user.waitIdle();
        const Universe &made = user.document().universe();
        QCOMPARE(made.ruleString(), "B36/S23:T100,60");
        QCOMPARE(user.cells().bounds(), made.topology.area());
        QVERIFY(user.cells().population() > 1800 && user.cells().population() < 2400);
        QCOMPARE(titles(user), QStringList{"Untitled"});
    }

    void everyPresetMakesAPattern()
    {
        for (const RulePreset &preset : RulePreset::all()) {
            Progress progress;
            const Result<Universe> made =
                NewPatternRecipe{preset.rule.toStdString(), Topology::torus(4, 4), {0, 0, 1, 1}, 1}
                    .make(progress);
            QVERIFY2(made, qPrintable(preset.name));
            QCOMPARE(made->cells.population(), 4);
        }
    }

    void untitledTabsAreNumbered()
    {
        WindowFixture user;
        user.trigger("file.new");
        user.trigger("file.new");
        QCOMPARE(titles(user), (QStringList{"Untitled", "Untitled 2", "Untitled 3"}));
        clickInTabMenu(user, 1, "file.close");
        user.trigger("file.new");
        QCOMPARE(titles(user), (QStringList{"Untitled", "Untitled 3", "Untitled 2"}));
    }

    void theTabMenuDuplicatesRenamesAndClosesOthers()
    {
        FileFixture user;
        user.write("a.rle", "x = 3, y = 1\n3o!");
        user.open("a.rle");
        user.drawBlock();
        clickInTabMenu(user, 0, "file.copyPath");
        QCOMPARE(QApplication::clipboard()->text(), user.path("a.rle"));

        clickInTabMenu(user, 0, "file.duplicate");
        QCOMPARE(user.cells().population(), 7);
        QVERIFY(user.document().filePath().isEmpty() && user.document().isModified());
        user.model().undo();
        QCOMPARE(user.cells().population(), 3);
        QCOMPARE(user.workspace.documents().first()->universe().cells.population(), 7);

        clickInTabMenu(user, 1, "file.rename");
        user.awaitDialog<QInputDialog>();
        user.type("Trial");
        user.press("Return");
        QCOMPARE(titles(user), (QStringList{"a.rle", "Trial"}));

        clickInTabMenu(user, 1, "file.closeOthers");
        user.answer("“a.rle”", QMessageBox::Cancel);
        QCOMPARE(titles(user).size(), 2);
        clickInTabMenu(user, 1, "file.closeOthers");
        user.answer("“a.rle”", QMessageBox::Discard);
        QCOMPARE(titles(user), QStringList{"Trial"});
    }

    void choosingAnotherFormatKeepsTheTypedName()
    {
        FileFixture user(universeOf(glider(), {}, Topology::torus(30, 30)));
        user.trigger("file.save");
        user.chooseFile("my ship.cells");
        user.answer("the 30×30 torus", QMessageBox::Retry);
        QCOMPARE(user.awaitDialog<QFileDialog>().selectedFiles(),
                 QStringList{user.path("my ship")});
    }
};

LIFEWRIGHT_TEST(TabsTest)
#include "tabstest.moc"
