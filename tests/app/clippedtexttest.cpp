#include "clippedtext.h"
#include "design/outcomepreview.h"
#include "pictures.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>
#include <QTest>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace lifewright;

/// Walks whatever the window has, so a new dock, page or dialog is covered without a word here.
class ClippedTextTest : public QObject
{
    Q_OBJECT

    /// A screen of 1280x720, less a window's frame.
    static constexpr QSize room{1278, 692};

    void look(const QWidget &root)
    {
        finishLayouts();
        QCoreApplication::processEvents();
        m_found += clippedText(root);
        const QSize size = root.window()->size().expandedTo(root.window()->minimumSizeHint());
        if (size.boundedTo(room) != size) {
            m_found << QStringLiteral("%1 needs %2x%3")
                           .arg(root.objectName() + root.metaObject()->className())
                           .arg(size.width())
                           .arg(size.height());
        }
    }

    /// Goes through every tab and every short list of choices, since those change what is shown.
    void lookAtEachPage(const QWidget &root, const QWidget &pages)
    {
        const auto lookAtChoices = [&] {
            look(root);
            for (QComboBox *box : pages.findChildren<QComboBox *>()) {
                if (!box->isVisible() || box->count() > 12)
                    continue;
                const int first = box->currentIndex();
                for (int row = 1; row <= box->count(); ++row) {
                    box->setCurrentIndex((first + row) % box->count());
                    look(root);
                }
            }
        };
        lookAtChoices();
        for (QTabBar *bar : pages.findChildren<QTabBar *>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                bar->setCurrentIndex(tab);
                lookAtChoices();
            }
        }
    }

    static QList<QDockWidget *> openEveryDock(const WindowFixture &app)
    {
        QList<QDockWidget *> docks = app.window->findChildren<QDockWidget *>();
        for (const QDockWidget *dock : std::as_const(docks))
            app.window->showDock(dock->objectName());
        app.window->resize(room);
        return docks;
    }

    QString findings()
    {
        m_found.removeDuplicates();
        return std::exchange(m_found, {}).join('\n');
    }

    QStringList m_found;

private slots:
    void cleanup()
    {
        const QString found = findings();
        QVERIFY2(found.isEmpty(), qPrintable('\n' + found));
    }

    void theWalkFindsEachKindOfClipping()
    {
        const QString text = "Some words that need room";
        QWidget root;
        root.resize(600, 400);
        auto *wrapped = new QLabel(text);
        wrapped->setWordWrap(true);
        auto *box = new QComboBox;
        box->addItem(text);
        auto *field = new QLineEdit;
        field->setPlaceholderText(text);
        auto *tabs = new QTabBar;
        tabs->setElideMode(Qt::ElideRight);
        tabs->addTab(text);
        auto *list = new QTreeWidget;
        list->setHeaderLabel(text);
        list->header()->setDefaultSectionSize(40);
        auto *table = new QTableWidget(1, 1);
        table->setItem(0, 0, new QTableWidgetItem(text));
        table->horizontalHeader()->hide();
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        root.show();
        for (QWidget *widget : QList<QWidget *>{new QLabel(text), wrapped, new QPushButton(text),
                                                box, field, tabs, list, table}) {
            widget->setParent(&root);
            widget->setGeometry(0, 0, 400, 60);
            widget->show();
            QCOMPARE(clippedText(root), QStringList());
            widget->resize(90, 28);
            QCoreApplication::processEvents();
            QVERIFY2(clippedText(root).join(' ').contains(text), widget->metaObject()->className());
            delete widget;
        }
        QLabel outside(text, &root);
        outside.move(550, 0);
        outside.show();
        QCOMPARE(clippedText(root).size(), 1);
    }

    void everyPageOfEveryDock()
    {
        WindowFixture app(universeOf(glider()));
        const QList<QDockWidget *> docks = openEveryDock(app);
        QVERIFY(docks.size() >= 7);
        const auto lookAtDocks = [&] {
            for (const QDockWidget *dock : docks)
                lookAtEachPage(*app.window, *app.window->showDock(dock->objectName()));
        };
        lookAtDocks();
        for (const char *id : {"lab.identify", "lab.census", "design.collide", "run.next"}) {
            app.trigger(id);
            app.waitIdle();
        }
        app.child<QToolButton>("listButton").click();
        lookAtDocks();
    }

    void theOptionsOfEveryToolAndOfAPiece_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::newRow("two states") << "B3/S23";
        QTest::newRow("many states") << "B2/S/C40";
    }

    void theOptionsOfEveryToolAndOfAPiece()
    {
        QFETCH(QString, rule);
        WindowFixture app({glider(), *Rule::parse(rule.toStdString())});
        openEveryDock(app);
        app.hover({0, 0});
        app.trigger("symmetry.leftRight");
        for (QAction *tool : app.window->toolBar().actions()) {
            tool->trigger();
            app.document().setSelection(Selection::rectangle({0, 0, 5, 5}));
            look(*app.window);
        }
        app.trigger("tools.pencil");
        app.document().floatPiece(Piece::of("Glider", glider()));
        look(*app.window);
        app.window->previewSetting().set(true, false, 100);
        look(*app.window);

        app.document().setPiece({});
        app.document().setSelection({});
        app.trigger("symmetry.none");
        look(*app.window);
        QVERIFY(app.child<QWidget>("view.nextGeneration.button").isVisible());
    }

    void whatANarrowOptionsBarHidesIsInItsOverflowMenu()
    {
        WindowFixture app(universeOf(glider()));
        openEveryDock(app);
        app.window->resize(850, 600);
        app.trigger("symmetry.leftRight");
        app.document().floatPiece(Piece::of("Glider", glider()));
        const QToolBar &bar = app.window->optionsBar();
        const auto &more = *bar.findChild<QToolButton *>("qt_toolbar_ext_button");
        QAction *preview = app.window->commands().action("design.preview");
        QTRY_VERIFY(more.isVisible() && more.isEnabled()
                    && more.menu()->actions().contains(preview));
        app.window->resize(room);
        QTRY_VERIFY(!more.isVisible() && !bar.actions().contains(preview));
    }

    void everyDialogThatACommandOpens()
    {
        WindowFixture app(universeOf(glider()));
        app.window->resize(room);
        int seen = 0;
        const auto shownDialog = [&app]() -> QDialog * {
            const QList<QDialog *> dialogs = app.window->findChildren<QDialog *>();
            const auto shown = std::ranges::find_if(dialogs, &QDialog::isVisible);
            return shown == dialogs.end() ? nullptr : *shown;
        };
        for (QAction *action : app.window->commands().actions()) {
            if (!action->text().endsWith(u'…') && !action->objectName().startsWith("help."))
                continue;
            app.document().setSelection(Selection::rectangle({0, 0, 5, 5}));
            action->trigger();
            if (!action->isEnabled() || !QTest::qWaitFor(shownDialog, 300))
                continue;
            QDialog &dialog = *shownDialog();
            ++seen;
            lookAtEachPage(dialog, dialog);
            dialog.reject();
            app.waitIdle();
        }
        QVERIFY2(seen >= 18, qPrintable(QString::number(seen)));
    }

    void everyMenuFitsTheScreen()
    {
        const WindowFixture app;
        QVERIFY(app.window->menuBar()->sizeHint().width() <= room.width());
        for (const QMenu *menu : app.window->findChildren<QMenu *>())
            QVERIFY2(menu->sizeHint().height() <= room.height() - 24, qPrintable(menu->title()));
    }
};

LIFEWRIGHT_TEST(ClippedTextTest)
#include "clippedtexttest.moc"
