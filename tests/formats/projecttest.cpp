#include "filehelpers.h"
#include "pictures.h"
#include "project/projectblocks.h"
#include "project/projectio.h"
#include "randomfill.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QBuffer>
#include <QCborArray>
#include <QTest>

using namespace lifewright;
using namespace Qt::StringLiterals;

class ProjectTest : public QObject
{
    Q_OBJECT

    static QByteArray encoded(const Project &project)
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        Progress progress;
        return writeProject(project, buffer, progress) ? buffer.data() : QByteArray();
    }

    static Result<Project> decoded(const QByteArray &bytes, const FileLimits &limits = FileLimits())
    {
        Progress progress;
        return readProject(bytesOf(bytes), limits, progress);
    }

    /// Two edits in one timeline, a bookmark, and every part of a universe.
    static Project sample()
    {
        Universe start = universeOf(glider() | glider({64, 64}), *LifeRule::parse("B02-a/S12"),
                                    *Topology::parse("K200*+1,150"));
        Coord x = 0;
        for (const auto layer : Annotations::layers)
            start.annotations.*layer = glider({x += 4, 9});
        start.keepsEnvelope = true;
        start.setDescription({"Näme", "\xff", {"one", "", "  three"}});
        Universe later = start;
        later.generation = BigInt::powerOfTwo(100) + 1;
        later.cells = glider({-9, -9});

        Project project = Project::of(start);
        project.append("Draw", later);
        project.links[1].previous = 0;
        project.selection = {picture("X.X", {5, 5}), {5, 5, 7, 5}};
        project.entries[1].selection = {{}, project.selection};
        project.entries[1].supersedes = true;
        project.bookmarks = {{"Här", project.entries[0].moment, 7}};
        project.view = {BigInt::powerOfTwo(90), -3, -40};
        project.header["title"_L1] = "A title";
        project.attachments = {universeOf(glider())};
        return project;
    }

    /// With a sound checksum, as a program with a fault might write it.
    static QByteArray rewritten(const QByteArray &file,
                                const std::function<void(ProjectBlock &)> &change)
    {
        QBuffer input;
        input.setData(file);
        input.open(QIODevice::ReadOnly);
        BlockReader reader(input);
        QByteArray output;
        BlockWriter writer([&output](std::string_view bytes) { output.append(bytes); });
        for (Result<ProjectBlock> block = reader.next(); block; block = reader.next()) {
            change(*block);
            if (!writer.add(block->kind, bytesOf(block->bytes)))
                return {};
        }
        return output;
    }

private slots:
    void everyPartComesBack()
    {
        const Project before = sample();
        const Result<Project> after = decoded(encoded(before));
        VERIFY_OK(after);
        QVERIFY(after->keyframes == before.keyframes && after->attachments == before.attachments);
        QVERIFY(after->design() == before.keyframes[1]);
        QVERIFY(after->links[1].previous == 0U && !after->links[0].previous);
        QVERIFY(after->entries[1].supersedes && !after->entries[0].supersedes);
        QCOMPARE(after->entries[1].name, "Draw");
        QCOMPARE(after->bookmarks.at(0).name, "Här");
        QCOMPARE(after->selection.mask, before.selection.mask);
        QVERIFY(after->view == before.view && after->header == before.header);
        QCOMPARE(encoded(*after), encoded(before));
    }

    void sharedNodesAreStoredOnceAndStayShared()
    {
        Universe universe = universeOf(testSoup({0, 0, 511, 511}, 1));
        Project project = Project::of(universe);
        const qsizetype alone = encoded(project).size();
        for (Coord x = 0; x < 100; ++x) {
            universe.cells = universe.cells.occupied() ^ picture("X", {x, 0});
            project.append("Draw", universe);
        }
        const QByteArray file = encoded(project);
        QVERIFY(file.size() < alone + 100 * 200);
        const Project read = *decoded(file);
        QVERIFY(read.design() == universe);
        QVERIFY(read.design().cells.isSameTree(read.entries.back().moment.universe.cells));
        QVERIFY(
            bytesNotSharedWith(read.design().cells.occupied(), read.keyframes[0].cells.occupied())
            < 3000);
    }

    void aGiantStaysSmall()
    {
        NodePtr node = testSoup({-64, -64, 63, 63}, 1).root();
        while (node->level() < 200)
            node = Node::branch({node, nullptr, node, node});
        const Universe giant = universeOf(Pattern(node));
        const QByteArray file = encoded(Project::of(giant));
        QVERIFY(file.size() < 5000);
        QVERIFY(decoded(file)->design() == giant);
    }

    void cellsSpanManyBlocksUpToTheLimit()
    {
        const Universe soup = universeOf(testSoup({0, 0, 4095, 5119}, 2));
        const QByteArray file = encoded(Project::of(soup));
        QVERIFY(decoded(file)->design() == soup);
        FileLimits limits;
        limits.cellBytes = megabyte;
        QCOMPARE(decoded(file, limits).error().kind, ErrorKind::LimitReached);
    }

    void anyChangedMissingOrExtraByteIsRefused()
    {
        const QByteArray whole = encoded(sample());
        for (qsizetype index = 0; index < whole.size(); ++index) {
            QByteArray damaged = whole;
            damaged[index] = static_cast<char>(damaged[index] ^ (1 << index % 8));
            QVERIFY(!decoded(damaged));
            QCOMPARE(decoded(whole.left(index)).error().kind, ErrorKind::BadInput);
        }
        QVERIFY(!decoded(whole + '\0'));
    }

    void aNewerVersionIsRefusedAsSuch()
    {
        QByteArray bytes = encoded(sample());
        bytes[8] = 2;
        QCOMPARE(errorOf(decoded(bytes)), "the file is from a newer version of Lifewright");
    }

    void whatContradictsItselfIsRefused()
    {
        const std::vector<std::function<void(Project &)>> faults{
            [](Project &p) { p.entries.clear(); },
            [](Project &p) { p.currentEntry = 2; },
            [](Project &p) { p.links[0].previous = 1; },
            [](Project &p) { p.links[1].keyframe = 0; },
            [](Project &p) { p.entries[0].moment.design = 2; },
            [](Project &p) { p.bookmarks[0].moment.universe.generation = -1; },
            [](Project &p) {
                p.keyframes[0].cells = glider({500, 0});
            },
            [](Project &p) { p.keyframes[0].cells = CellStates::uniform(glider(), 2); }};
        for (const auto &fault : faults) {
            Project project = sample();
            fault(project);
            QCOMPARE(errorOf(decoded(encoded(project))), "the file is damaged");
        }
    }

    void aNumberThatIsNoIntegerIsRefused()
    {
        Project project = sample();
        project.header.insert(QStringLiteral("deep"), QCborArray{1, QCborMap{{2, 1e175}}});
        QCOMPARE(errorOf(decoded(encoded(project))), "the file is damaged");
    }

    void damageBehindASoundChecksumIsRefusedOrHarmless()
    {
        const QByteArray whole = encoded(sample());
        RandomBits random(3);
        int refusals = 0;
        constexpr int trials = 600;
        for (int trial = 0; trial < trials; ++trial) {
            const BlockKind kind = trial % 2 == 0 ? BlockKind::Nodes : BlockKind::Document;
            const Result<Project> read = decoded(rewritten(whole, [&](ProjectBlock &block) {
                const auto at = random.below(static_cast<std::uint32_t>(block.bytes.size()));
                if (block.kind == kind)
                    block.bytes[qsizetype(at)] = static_cast<char>(random.below(256));
            }));
            refusals += read ? 0 : 1;
            QVERIFY(!read || decoded(encoded(*read))->design() == read->design());
        }
        QVERIFY(refusals > trials / 4);
    }

    void asAPatternItIsItsDesign()
    {
        Project project = sample();
        project.currentEntry = 0;
        const Result<LoadedPattern> loaded = readBytes(encoded(project));
        VERIFY_OK(loaded);
        QCOMPARE(loaded->format, PatternFormat::Project);
        QVERIFY(loaded->universe == project.keyframes[0]);
        QCOMPARE(loaded->project->entries.size(), 2U);
    }
};

LIFEWRIGHT_TEST(ProjectTest)
#include "projecttest.moc"
