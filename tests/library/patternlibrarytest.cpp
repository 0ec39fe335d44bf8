#include "patternlibrary.h"
#include "catalogue/builtincatalogue.h"
#include "catalogue/builtinpatterns.h"
#include "catalogue/libraryindex.h"
#include "catalogue/sameobject.h"
#include "circuits/part.h"
#include "disk/atomicfile.h"
#include "disk/nativepath.h"
#include "engine.h"
#include "job.h"
#include "patternio.h"
#include "pictures.h"
#include "query/libraryquery.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>
#include <set>

using namespace lifewright;

class PatternLibraryTest : public QObject
{
    Q_OBJECT

    using Scope = LibraryScope::Kind;

    std::unique_ptr<QTemporaryDir> m_home;
    Jobs m_jobs;
    LibraryPlaces m_places;
    QString m_folder;

    void write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_folder + '/' + name);
        QDir().mkpath(QFileInfo(file).path());
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    static QString namesIn(const PatternLibrary &library, const LibraryScope &scope)
    {
        QStringList names;
        for (const EntryPtr &entry : library.entries(scope))
            names << entry->labels.name;
        return names.join(',');
    }

    static void waitUntilIdle(const PatternLibrary &library)
    {
        QVERIFY(QTest::qWaitFor([&library] { return library.isIdle(); }, 30'000));
    }

    static Universe namedGlider(const QString &name, const QStringList &tags = {})
    {
        Universe universe = universeOf(glider());
        universe.setDescription(relabelled({"", "Me, 2020", {"A note."}}, name, tags));
        return universe;
    }

    static QString duplicateOf(const Universe &universe)
    {
        Progress progress;
        const EntryPtr duplicate =
            findSameObject(builtinEntries(), universe,
                           *computeFacts(universe, quickLabLimits, progress), progress);
        return duplicate ? duplicate->labels.name : QString();
    }

private slots:
    void init()
    {
        m_jobs.pool(Jobs::Pool::Long)
            .waitForDone(); // Scans of the last test may still be stopping.
        m_home = std::make_unique<QTemporaryDir>();
        const QString home = QFileInfo(m_home->path()).canonicalFilePath();
        m_places = {home + "/data", home + "/cache"};
        m_folder = home + "/collection";
    }

    void ownPatternsAreAddedRenamedDeletedAndRestored()
    {
        PatternLibrary library(m_jobs, m_places);
        library.addOwn(namedGlider("Mine", {"test"}));
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Own}), "Mine");
        const EntryPtr added = library.entries({Scope::Own})[0];
        QCOMPARE(added->path, m_places.ownFolder() + "/mine.rle");
        QCOMPARE(added->facts.apgcode, "xq4_153");

        library.relabelOwn(*added, "Renamed", {"a", "b c"});
        waitUntilIdle(library);
        const EntryPtr renamed = library.entries({Scope::Own})[0];
        QCOMPARE(renamed->labels,
                 (PatternLabels{"Renamed", {}, "Me", 2020, {"a", "b c"}, "A note."}));

        library.deleteOwn(*renamed);
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Own}), "");
        QVERIFY(QFile::exists(m_places.deletedFolder() + "/mine.rle"));

        for (const char *expected : {"Renamed", "Mine", ""}) {
            QVERIFY(library.canUndo());
            library.undo();
            waitUntilIdle(library);
            QCOMPARE(namesIn(library, {Scope::Own}), expected);
        }
        QVERIFY(!library.canUndo());
    }

    void anyNameMakesASafeFileAndReplacesNone()
    {
        const QStringList names{"../../up", "same",        "Same",
                                "😀",        "a\tb <i>%09", QString(200, u'語')};
        PatternLibrary library(m_jobs, m_places);
        for (const QString &name : names)
            library.addOwn(namedGlider(name));
        waitUntilIdle(library);
        QCOMPARE(QDir(m_places.ownFolder()).entryList(QDir::Files).size(), names.size());

        PatternLibrary reopened(m_jobs, m_places);
        waitUntilIdle(reopened);
        for (const QString &name : names)
            QVERIFY2(namesIn(reopened, {Scope::Own}).split(',').contains(name.simplified()),
                     qPrintable(name));
    }

    void undoingADeletionSparesANewFileOfThatName()
    {
        const Result<OwnChange> first = addOwnPattern(m_places, namedGlider("x", {"first"}));
        const Result<OwnChange> deletion = deleteOwnPattern(m_places, first->path);
        QCOMPARE(addOwnPattern(m_places, namedGlider("x"))->path, first->path);
        QCOMPARE(*deletion->undo(), m_places.ownFolder() + "/x-2.rle");
    }

    void renamingLosesNothingOfAFile()
    {
        write("spills.rle", "x = 9, y = 1, rule = B3/S23:P3,3\n9o!");
        const Result<OwnChange> refused = relabelOwnPattern(m_folder + "/spills.rle", "New", {});
        QVERIFY(!refused && refused.error().text.starts_with("rewriting the file would lose"));

        const QString packed = m_folder + "/packed.rle";
        Progress progress;
        QVERIFY(writePatternFile(namedGlider("Old"), PatternFormat::Rle, packed, progress,
                                 {.gzip = true}));
        QVERIFY(relabelOwnPattern(packed, "New", {}));
        const Result<LoadedPattern> renamed = readPatternFile(packed, progress);
        QVERIFY(renamed->wasGzipped);
        QCOMPARE(renamed->universe, namedGlider("New"));
    }

    void aFailedChangeIsReported()
    {
        write("file", "");
        PatternLibrary library(m_jobs, {m_folder + "/file", m_places.cacheFolder});
        QString reported;
        connect(&library, &PatternLibrary::failed, this,
                [&](const Error &error) { reported = error.text.c_str(); });
        library.addOwn(namedGlider("Mine"));
        waitUntilIdle(library);
        QVERIFY(reported.startsWith("cannot create the folder"));
        QVERIFY(!library.canUndo());
    }

    void favouritesRecentsAndFoldersAreRemembered()
    {
        write("a.rle", "3o!");
        const auto pathOf = [](const char *name) {
            return entryNamed(builtinEntries(), name)->path;
        };
        {
            PatternLibrary library(m_jobs, m_places);
            for (const char *name : {"Acorn", "Block", "Toad", "Acorn"}) {
                library.setFavourite(pathOf(name), true);
                library.noteUse(pathOf(name));
            }
            library.setFavourite(pathOf("Block"), false);
            QVERIFY(library.addFolder(m_folder));
        }
        PatternLibrary library(m_jobs, m_places);
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Favourites}), "Toad,Acorn");
        QCOMPARE(namesIn(library, {Scope::Recents}), "Acorn,Toad,Block");
        QCOMPARE(namesIn(library, {Scope::Folder, m_folder}), "a");
        library.removeFolder(m_folder);
        QCOMPARE(library.entries().size(), builtinEntries().size());
        QCOMPARE(PatternLibrary(m_jobs, m_places).folders(), QStringList());
        QVERIFY(QFile::exists(m_folder + "/a.rle"));
    }

    void anUnreadableFileIsListedWithItsReasonWhileTheRestLoad()
    {
        write("bad.rle", "#C fine\nx = 1, y = 1, rule = Nonsense\no!");
        write("deep/er/blinker.CELLS", "OOO\n");
        write("notes.html", "<p>");
        write("strobe.rle", "x = 1, y = 1, rule = B03/S23\no!");
        PatternLibrary library(m_jobs, m_places);
        QVERIFY(library.addFolder(m_folder));
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Folder, m_folder}), "blinker,strobe,bad.rle");
        QCOMPARE(library.entries().size(), builtinEntries().size() + 2);
        const QString reason = library.entries({Scope::Unreadable}).at(0)->problem;
        QVERIFY2(reason.startsWith("line 2:") && reason.contains("Nonsense"), qPrintable(reason));
    }

    void linkedFoldersAreFollowedOnceAndNeverUpwards()
    {
        write("real/a.rle", "3o!");
        write("../elsewhere/b.rle", "3o!");
        write("../beside.rle", "3o!");
        for (const auto &[target, link] : {std::pair("real", "/alias"),
                                           {"../elsewhere", "/far"},
                                           {"../elsewhere", "/far-again"},
                                           {"..", "/real/loop"},
                                           {"..", "/up"},
                                           {"nowhere", "/broken"}})
            QVERIFY(QFile::link(target, m_folder + link));
        Progress progress;
        QStringList paths;
        for (const EntryPtr &entry : scanFolder({m_folder}, progress).entries)
            paths << entry->path.mid(m_folder.size());
        QCOMPARE(paths.join(' '), "/far/b.rle /real/a.rle");
    }

    void aShortAnalysisNeverCallsAMethuselahGrowing()
    {
        for (const char *name : {"Acorn", "Rabbits", "Lidka"})
            write(name + QString(".rle"),
                  QByteArray::fromStdString(rleText(*builtinPattern(name))));
        Progress progress;
        const EntryList entries =
            scanFolder(m_places.scanOptions(m_folder, EntryOrigin::AddedFolder), progress).entries;
        QCOMPARE(entries.size(), 3U);
        for (const EntryPtr &entry : entries) {
            QVERIFY2(entry->facts.kind == PatternKind::Unknown
                         || entry->facts.kind == PatternKind::Settles,
                     qPrintable(entry->path));
        }
    }

    void namesThatAreNotUtf8AreListedCachedStarredAndChanged()
    {
        const QString folder = m_places.ownFolder() + pathFromNative("/d\xe9j\xe0");
        const QString path = folder + pathFromNative("/caf\xe9.rle");
        QVERIFY(std::filesystem::create_directories(nativePath(folder).toStdString()));
        QVERIFY(writeFileAtomically(path, "3o!"));
        PatternLibrary(m_jobs, m_places).setFavourite(path, true);
        PatternLibrary library(m_jobs, m_places);
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Favourites}), "café");

        Progress progress;
        const FolderScan cached =
            scanFolder(m_places.scanOptions(m_places.ownFolder(), EntryOrigin::Own), progress);
        QCOMPARE(cached.filesRead, 0);
        QCOMPARE(loadEntry(*cached.entries.at(0), progress)->cells.population(), 3);

        library.relabelOwn(*cached.entries[0], "Tea", {});
        library.deleteOwn(*cached.entries[0]);
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Own}), "");
        library.undo();
        waitUntilIdle(library);
        QCOMPARE(namesIn(library, {Scope::Favourites}), "Tea");
        std::filesystem::remove_all(nativePath(folder).toStdString()); // Qt cannot.
    }

    void aFolderIsWatched()
    {
        write("a.rle", "3o!");
        PatternLibrary library(m_jobs, m_places);
        QVERIFY(library.addFolder(m_folder));
        waitUntilIdle(library);
        const LibraryScope scope{Scope::Folder, m_folder};
        write("new/b.rle", "2o$2o!");
        QTRY_COMPARE(namesIn(library, scope), "a,b");
        write("a.rle", "#N Overwritten\nx = 3, y = 1\n3o!");
        QTRY_COMPARE(namesIn(library, scope), "Overwritten,b");
        QVERIFY(QDir(m_folder).removeRecursively());
        QTRY_COMPARE(namesIn(library, scope), "collection");
        QCOMPARE(library.entries(scope)[0]->problem, "the folder does not exist");
        waitUntilIdle(library);
    }

    void noFileIsListedTwice()
    {
        write("inner/a.rle", "3o!");
        PatternLibrary library(m_jobs, m_places);
        QVERIFY(library.addFolder(m_folder + "/inner"));
        QVERIFY(library.addFolder(m_folder + "/"));
        QCOMPARE(library.folders(), QStringList(m_folder));
        QVERIFY(!library.addFolder(m_folder + "/inner/.."));
        QVERIFY(!library.addFolder(m_folder + "/inner"));
        QVERIFY(!library.addFolder(m_folder + "/inner/a.rle"));
    }

    void onlyChangedFilesAreReadAgain()
    {
        for (const char *name : {"a.rle", "b\t%41\n.rle", "c.rle"})
            write(name, "3o!");
        write("bad.rle", "<html>");
        const FolderScanOptions options = m_places.scanOptions(m_folder, EntryOrigin::AddedFolder);
        Progress progress;
        const FolderScan first = scanFolder(options, progress);
        const FolderScan second = scanFolder(options, progress);
        QCOMPARE(first.filesRead, 4);
        QCOMPARE(second.filesRead, 0);
        QCOMPARE(writeIndex(second.entries, m_folder), writeIndex(first.entries, m_folder));
        write("c.rle", "10o!");
        QCOMPARE(scanFolder(options, progress).filesRead, 1);

        const QByteArray valid = writeIndex(first.entries, m_folder);
        for (const QByteArray &damaged :
             {valid.chopped(20), QByteArray(valid).replace("-index\t", "-index\t99"),
              QByteArray(valid).replace("oscillator", "\t"), QByteArray()}) {
            QVERIFY(writeFileAtomically(options.cacheFile, bytesOf(damaged)));
            QCOMPARE(scanFolder(options, progress).filesRead, 4);
        }
    }

    void partsAreFoundOnceAllIsListedAndOverSeveralScans()
    {
        // An eater that the library has, and two that it lacks.
        write("a.rle", "2o$obo$2bo$2b2o!");
        write("b.rle", "2o$obo$2bo$2b2o9$9b2o$9b2o!");
        write("c.rle", "2o$obo$2bo$2b2o9$10b2o$10b2o!");
        FolderScanOptions options = m_places.scanOptions(m_folder, EntryOrigin::AddedFolder);
        options.partsMilliseconds = 0;
        const Result<LibraryQuery> eaters = LibraryQuery::parse("part:eater repeat=14");
        Progress progress;
        for (const std::size_t found : {2U, 3U}) {
            const FolderScan scan = scanFolder(options, progress);
            QCOMPARE(scan.entries.size(), 3U);
            QCOMPARE(eaters->matches(scan.entries).size(), found);
            QCOMPARE(scan.hasPartsLeft, found < 3);
        }
        options.cacheFile.clear();
        QCOMPARE(eaters->matches(scanFolder(options, progress).entries).size(), 3U);
    }

    void aTurnedCopyOfABuiltInPatternHasItsOwnSizeAndHeading()
    {
        Progress progress;
        for (const char *name : {"Gosper glider gun", "LWSS"}) {
            const Universe turned{
                transformed(builtinPattern(name)->cells, {Orientation::Clockwise, {}})};
            write("turned.rle", QByteArray::fromStdString(rleText(turned)));
            const PatternFacts facts = *computeFacts(turned, quickLabLimits, progress);
            QVERIFY(scanFolder({m_folder}, progress).entries.at(0)->facts
                    == *withPartFacts(facts, turned, progress));
        }
    }

    void aStoppedScanGoesOnFromWhereItWas()
    {
        for (int i = 0; i < 10; ++i)
            write(QString::number(i) + ".rle", "3o!");
        FolderScanOptions options = m_places.scanOptions(m_folder, EntryOrigin::AddedFolder);
        Progress stopped;
        options.report = [&stopped](int filesRead, int filesToRead) {
            if (filesRead == 4 && filesToRead == 10)
                stopped.cancel();
        };
        const FolderScan part = scanFolder(options, stopped);
        QVERIFY(part.filesRead >= 4 && part.filesRead <= 5);
        Progress progress;
        QCOMPARE(scanFolder(options, progress).filesRead, 10 - part.filesRead);
    }

    void stoppingKeepsWhatWasIndexedAndRescanningGoesOn()
    {
        write("a.rle", "3o!");
        m_jobs.setManual(true);
        const auto restore = qScopeGuard([this] { m_jobs.setManual(false); });
        const auto runJobs = [this] {
            while (m_jobs.runNext()) {
            }
        };
        PatternLibrary library(m_jobs, m_places);
        connect(&library, &PatternLibrary::failed,
                [](const Error &error) { QFAIL(error.text.c_str()); });
        QVERIFY(library.addFolder(m_folder));
        runJobs();
        write("b.rle", "3o!");
        library.rescan();
        library.stopIndexing();
        runJobs();
        QCOMPARE(namesIn(library, {Scope::Folder, m_folder}), "a");
        library.rescan();
        runJobs();
        QCOMPARE(namesIn(library, {Scope::Folder, m_folder}), "a,b");
    }

    void aRemovedFolderLeavesNoCacheEvenInMidScan()
    {
        write("a.rle", "3o!");
        const QString cache = m_places.scanOptions(m_folder, EntryOrigin::AddedFolder).cacheFile;
        PatternLibrary library(m_jobs, m_places);
        QVERIFY(library.addFolder(m_folder));
        waitUntilIdle(library);
        QVERIFY(QFile::exists(cache));
        write("b.rle", "3o!");
        library.rescan();
        library.removeFolder(m_folder);
        m_jobs.pool(Jobs::Pool::Long).waitForDone();
        QVERIFY(!QFile::exists(cache));
    }

    void anExceptionInAScanBecomesAnError()
    {
        // The scan translates its message for a missing folder, on its own thread.
        setMessageTranslator([](const char *text) -> std::string {
            if (text == std::string_view("the folder does not exist"))
                throw std::runtime_error("no translation");
            return text;
        });
        const auto restore = qScopeGuard(
            [] { setMessageTranslator([](const char *text) { return std::string(text); }); });
        LibrarySettings(m_places).setList(LibrarySettings::List::Folders, {m_folder});
        PatternLibrary library(m_jobs, m_places);
        std::string reported;
        connect(&library, &PatternLibrary::failed,
                [&](const Error &error) { reported = error.text; });
        waitUntilIdle(library);
        QCOMPARE(reported, "an internal error occurred: no translation");
    }

    void aPatternAddedJustBeforeExitIsKept()
    {
        PatternLibrary(m_jobs, m_places).addOwn(namedGlider("Last"));
        QVERIFY(QFile::exists(m_places.ownFolder() + "/last.rle"));
    }

    void aPatternWithMoreStatesIsMeasuredButMatchesNothing()
    {
        const Universe universe{CellStates::uniform(glider(), 2), GenerationsRule{{}, 3}};
        Progress progress;
        const Result<PatternFacts> facts = computeFacts(universe, quickLabLimits, progress);
        QCOMPARE(facts->population, 5);
        // All five cells are fading.
        QCOMPARE(facts->kind, PatternKind::Dies);
        QCOMPARE(facts->lifespan, 1);
        QCOMPARE(facts->digest, "");
        QCOMPARE(duplicateOf(universe), "");
    }

    void aHexagonalRuleHasTwelveOrientationsAndNoQuarterTurn()
    {
        const Rule hexagonal = *Rule::parse("B2/S34H");
        std::vector<CellPos> cells{{0, 0}, {1, 0}, {2, 0}, {0, 1}, {4, 3}};
        const SparseCells first = SparseCells::fromCells(cells);
        const QString digest = cellsDigest(first, hexagonal);
        std::set<std::vector<CellPos>> distinct;
        for (int orientation = 1; orientation <= 12; ++orientation) {
            for (CellPos &cell : cells) {
                cell = {cell.x - cell.y, cell.x};
                if (orientation % 6 == 0)
                    std::swap(cell.x, cell.y);
            }
            const SparseCells turned = SparseCells::fromCells(cells);
            distinct.insert(turned.normalised().cells());
            QCOMPARE(cellsDigest(turned, hexagonal), digest);
        }
        QCOMPARE(distinct.size(), 12U);
        const SparseCells quarter = first.normalised(Orientation::Clockwise);
        QVERIFY(cellsDigest(quarter, hexagonal) != digest);
        QCOMPARE(cellsDigest(quarter, Rule()), cellsDigest(first, Rule()));
    }

    void anObjectIsRecognisedInAnotherPhaseAndOrientation()
    {
        Progress progress;
        for (const auto &[name, generations] : {std::pair("Glider", 1),
                                                {"Pulsar", 2},
                                                {"Eater 1", 0},
                                                {"Acorn", 0},
                                                {"Gosper glider gun", 77},
                                                {"Space rake", 13}}) {
            Universe universe = *advanced(*builtinPattern(name), generations, progress);
            universe.cells = transformed(universe.cells, {Orientation::Clockwise, {1000, -77}});
            QCOMPARE(duplicateOf(universe), name);
        }
        QCOMPARE(duplicateOf(universeOf(glider() | glider({20, 0}))), "");
        QCOMPARE(duplicateOf(universeOf(glider(), *LifeRule::parse("B36/S23"))), "");
    }

    void aUsersOwnPartIsFoundByWhatItDoesAlsoFromTheCache()
    {
        // The Snark, turned and without its glider, and nothing to say what it is.
        const Part snark = analysePart(*builtinPattern("Snark"), {}, Progress()).value_or(Part());
        Universe own{snark.body.transformed({Orientation::Clockwise, {}}).toPattern()};
        own.setDescription({.name = "Mine"});
        QVERIFY(addOwnPattern(m_places, own));
        const Result<LibraryQuery> query =
            LibraryQuery::parse("stable reflector input:glider turn:90 repeat=43");
        for (const int filesRead : {1, 0}) {
            Progress progress;
            const FolderScan scan =
                scanFolder(m_places.scanOptions(m_places.ownFolder(), EntryOrigin::Own), progress);
            QCOMPARE(scan.filesRead, filesRead);
            QCOMPARE(query->matches(scan.entries).size(), 1U);
        }
    }
};

LIFEWRIGHT_TEST(PatternLibraryTest)
#include "patternlibrarytest.moc"
