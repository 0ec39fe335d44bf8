#include "catalogue/builtincatalogue.h"
#include "document/workspace.h"
#include "library/librarypanel.h"
#include "patternio.h"
#include "patternlibrary.h"
#include "pictures.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QListView>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

#include <cstdio>
#include <utility>

// Times the real library dock with a folder of 10,000 files. Usage: lifewright-librarybench [FILES]

using namespace lifewright;

namespace {

/// The times that the GUI thread spent on each of a series of actions.
class Timings
{
public:
    template<typename Action>
    void measure(Action action)
    {
        QElapsedTimer timer;
        timer.start();
        action();
        m_milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    void print(const char *title)
    {
        std::sort(m_milliseconds.begin(), m_milliseconds.end());
        std::printf("%-44s %6zu %10.1f %10.1f\n", title, m_milliseconds.size(),
                    m_milliseconds[m_milliseconds.size() / 2], m_milliseconds.back());
    }

private:
    std::vector<double> m_milliseconds;
};

template<typename Action>
void timeOnce(const char *title, Action action)
{
    Timings timings;
    timings.measure(action);
    timings.print(title);
}

/// Like a wiki's collection: the library's periodic patterns under new names, and some soups.
bool writeCollection(const QString &folder, int count)
{
    EntryList sources = builtinEntries();
    std::erase_if(sources, [](const EntryPtr &entry) { return entry->facts.apgcode.isEmpty(); });
    Progress progress;
    for (int i = 0; i < count; ++i) {
        const LibraryEntry &source = *sources[static_cast<std::size_t>(i) % sources.size()];
        Universe universe = *loadEntry(source, progress);
        Description description = *universe.description;
        description.name += " variant " + std::to_string(i);
        universe.setDescription(description);
        if (i % 10 == 0)
            universe.cells = testSoup({0, 0, 7, 7}, static_cast<std::uint64_t>(i));
        const QString subfolder = folder + '/' + QString::number(i / 500);
        QFile file(subfolder + '/' + QString::number(i) + ".rle");
        if (!QDir().mkpath(subfolder) || !file.open(QIODevice::WriteOnly))
            return false;
        file.write(QByteArray::fromStdString(rleText(universe)));
    }
    return true;
}

template<typename Condition>
void waitWhile(Timings &passes, Condition condition)
{
    while (condition()) {
        passes.measure([] { QCoreApplication::processEvents(); });
        QTest::qSleep(5);
    }
}

void timeTyping(LibraryPanel &panel, const char *title)
{
    auto &search = *panel.findChild<QLineEdit *>("search");
    Timings keys;
    for (const char *query :
         {"glider", "p30 gun", "c/4 diagonal", "cells<20", "by:gosper", "year<1972", "xs4_33",
          "input:glider output:herschel", "stable reflector repeat<50", "pentadecathalon",
          "no such thing at all"}) {
        search.clear();
        for (const char key : std::string_view(query)) {
            keys.measure([&] {
                QTest::keyClick(&search, key);
                panel.repaint();
            });
            QCoreApplication::processEvents();
        }
    }
    search.clear();
    keys.print(title);
}

void timeScrolling(QAbstractItemView &view, const char *title)
{
    constexpr int jumps = 200;
    QScrollBar &bar = *view.verticalScrollBar();
    QCoreApplication::processEvents();
    Timings frames;
    for (int jump = 1; jump <= jumps; ++jump) {
        frames.measure([&] {
            bar.setValue(bar.maximum() / jumps * jump);
            view.viewport()->repaint();
        });
        QTest::qWait(8);
    }
    frames.print(title);
}

} // namespace

int main(int argc, char *argv[])
{
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int count = argc > 1 ? QByteArray(argv[1]).toInt() : 10'000;
    std::printf("%-44s %6s %10s %10s\n", "", "times", "median ms", "worst ms");
    timeOnce("Read the built-in index", [] { static_cast<void>(builtinEntries()); });

    const QString folder = home.filePath("collection");
    if (count <= 0 || !writeCollection(folder, count)) {
        std::fputs(
            "usage: lifewright-librarybench [FILES], with room for them in the temporary folder\n",
            stderr);
        return 1;
    }
    const LibraryPlaces places{home.filePath("data"), home.filePath("cache")};
    Jobs jobs;
    Workspace workspace(jobs);
    PatternLibrary library(jobs, places);
    LibraryPanel panel(workspace, library, {});
    panel.resize(280, 600);
    panel.show();
    if (!QTest::qWaitForWindowExposed(&panel) || !QTest::qWaitFor([&] { return library.isIdle(); }))
        return 1;

    timeTyping(panel, "A key in the search box, with repaint");

    Timings passes;
    timeOnce("Index the folder, in the background", [&] {
        if (library.addFolder(folder)) {
            waitWhile(passes, [&library] {
                const std::optional<PatternLibrary::IndexingProgress> now = library.indexing();
                return now && !now->isFindingParts;
            });
        }
    });
    timeOnce("Then find its parts, in the background",
             [&] { waitWhile(passes, [&library] { return !library.isIdle(); }); });
    passes.print("  a turn of the event loop meanwhile");
    timeOnce("Reopen it from the cache, in the background", [&] {
        Progress progress;
        static_cast<void>(scanFolder(
            places.scanOptions(library.folders().value(0), EntryOrigin::AddedFolder), progress));
    });

    timeTyping(panel, "A key in the search box, with the folder");
    timeScrolling(*panel.findChild<QListView *>("grid"), "Scroll the grid to a new page");
    panel.findChild<QToolButton *>("listButton")->click();
    auto &table = *panel.findChild<QTreeView *>("table");
    timeScrolling(table, "Scroll the list to a new page");
    Timings sorts;
    for (int column = 0; column < LibraryModel::ColumnCount; ++column) {
        sorts.measure([&] {
            table.sortByColumn(column, Qt::AscendingOrder);
            panel.repaint();
        });
    }
    sorts.print("Sort by a column");

    const std::size_t added = library.entries().size() - builtinEntries().size();
    std::printf("%zu of %d files listed\n", added, count);
    return std::cmp_equal(added, count) ? 0 : 1;
}
