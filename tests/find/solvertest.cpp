#include "knownobjects.h"
#include "objects/clusters.h"
#include "randomfill.h"
#include "solver/stripfiller.h"
#include "solver/weld.h"
#include "testregistry.h"

#include <QTest>

#include <set>

using namespace lifewright;

namespace {

struct Solved
{
    SolveEnd end = SolveEnd::Stopped;
    std::vector<Pattern> answers;
};

Solved runOnce(const Result<SolverPtr> &solver, const SolveBudget &budget = {},
               const Progress &progress = {})
{
    Solved solved;
    solved.end = *(*solver)->run(budget, progress,
                                 [&](const Pattern &cells) { solved.answers.push_back(cells); });
    return solved;
}

Pattern naiveAfter(const LifeUniverse &space, const Pattern &cells, int from, int generations)
{
    return naiveAdvanced({cells, space.rule, space.topology, from}, generations).cells.occupied();
}

/// Every way to fill `open`, each laid over `fixed`.
std::vector<Pattern> everyFilling(const Pattern &fixed, const Pattern &open)
{
    const std::vector<CellPos> cells = open.cells();
    std::vector<Pattern> fillings;
    for (unsigned chosen = 0; chosen < 1U << cells.size(); ++chosen) {
        std::vector<CellPos> alive = fixed.cells();
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if ((chosen >> i & 1) != 0)
                alive.push_back(cells[i]);
        }
        fillings.push_back(Pattern::fromCells(alive));
    }
    return fillings;
}

} // namespace

class SolverTest : public QObject
{
    Q_OBJECT

private slots:
    void stillLifesAgreeWithBruteForce_data() { addSpaces(); }
    void stillLifesAgreeWithBruteForce()
    {
        const LifeUniverse space = fetchSpace();
        RandomBits random(1);
        for (int trial = 0; trial < 4; ++trial) {
            const Pattern open = testSoup({-2, -2, 1, 0}, random.next(), 0.7);
            StillQuestion question{space, open};
            question.known.cells =
                (testSoup({-2, -2, 1, 1}, random.next(), 0.2) | picture("X", {0, 1})) - open;
            BigInt least = 100;
            for (const Pattern &cells : everyFilling(question.known.cells, open)) {
                if (cells.population() < least && naiveAfter(space, cells, 0, 1) == cells
                    && naiveAfter(space, cells, 1, 1) == cells)
                    least = cells.population();
            }
            const Solved solved = runOnce(makeSolver(question, {}), {.threads = 1 + trial % 3});
            QCOMPARE(solved.end, least < 100 ? SolveEnd::ProvedLeast : SolveEnd::Impossible);
            QCOMPARE(solved.answers.empty() ? 100 : solved.answers.back().population(), least);
        }
    }

    void parentsAgreeWithBruteForce_data() { addSpaces(); }
    void parentsAgreeWithBruteForce()
    {
        const LifeUniverse space = fetchSpace();
        const Pattern region = Pattern::filled({-1, -1, 1, 1});
        RandomBits random(2);
        for (const int generations : {1, 2}) {
            std::set<std::vector<CellPos>> children;
            for (const Pattern &cells : everyFilling({}, region))
                children.insert(naiveAfter(space, cells, 0, generations).cells());
            for (int trial = 0; trial < 12; ++trial) {
                const Pattern soup = testSoup(region.bounds(), random.next());
                ParentQuestion question{space, {}, region, generations};
                question.known.generation = generations;
                question.known.cells =
                    trial % 2 == 0 ? soup : naiveAfter(space, soup, 0, generations);
                const Solved solved = runOnce(makeSolver(question, {}));
                QCOMPARE(solved.end, children.contains(question.known.cells.cells())
                                         ? SolveEnd::Found
                                         : SolveEnd::Impossible);
                for (const Pattern &parent : solved.answers)
                    QCOMPARE(naiveAfter(space, parent, 0, generations), question.known.cells);
            }
        }
    }

    void nextListsEveryOscillatorOnce_data() { addSpaces(false); }
    void nextListsEveryOscillatorOnce()
    {
        const LifeUniverse space = fetchSpace();
        const Pattern region = Pattern::filled({0, 0, 2, 2});
        const auto nameOf = [&](const Pattern &cells) {
            std::set<std::vector<CellPos>> forms;
            for (const Pattern &phase : {cells, naiveAfter(space, cells, 0, 1)}) {
                for (const Orientation turn : allOrientations) {
                    if (space.rule.isInvariantUnder(turn))
                        forms.insert(normalised(phase, turn).cells());
                }
            }
            return *forms.begin();
        };
        std::set<std::vector<CellPos>> expected;
        for (const Pattern &cells : everyFilling({}, region)) {
            const Pattern next = naiveAfter(space, cells, 0, 1);
            if (next != cells && (next - region).isEmpty()
                && naiveAfter(space, next, 1, 1) == cells)
                expected.insert(nameOf(cells));
        }
        const Result<SolverPtr> solver = makeSolver(PeriodicQuestion{space, region, region, 2}, {});
        std::set<std::vector<CellPos>> found;
        for (Solved solved = runOnce(solver); solved.end == SolveEnd::Found;
             solved = runOnce(solver))
            QVERIFY(found.insert(nameOf(solved.answers.at(0))).second);
        QVERIFY(std::ranges::includes(expected, found));
        // One that is left out is a listed one with more cells that do not touch it.
        for (const std::vector<CellPos> &name : expected) {
            const Pattern cells = Pattern::fromCells(name);
            const Pattern area = cells | naiveAfter(space, cells, 0, 1);
            QVERIFY(found.contains(name)
                    || std::ranges::any_of(islandsOf(SparseCells(area)), [&](const auto &island) {
                           return found.contains(nameOf(cells & island.toPattern()));
                       }));
        }
    }

    void anOscillatorComesWithoutSpareStillLifes()
    {
        const Pattern box = Pattern::filled({0, 0, 8, 8});
        const Result<SolverPtr> solver = makeSolver(PeriodicQuestion{{}, box, box, 2}, {});
        for (int answer = 0; answer < 8; ++answer) {
            const Pattern cells = runOnce(solver).answers.at(0);
            QCOMPARE(lifeAfter(cells, 2), cells);
            const SparseCells area(cells | lifeAfter(cells, 1));
            QCOMPARE(clustersOf(area, area).size(), 1U);
        }
    }

    void aCapAndASymmetryAreKept()
    {
        const Pattern box = Pattern::filled({0, 0, 5, 5});
        PeriodicQuestion question{{}, box, box, 2, {}, "C2", 6};
        const Pattern found = runOnce(makeSolver(question, {})).answers.at(0);
        QCOMPARE(found.population(), 6);
        QCOMPARE(transformed(found, Transform::inPlace(box.bounds(), Orientation::HalfTurn)),
                 found);
        question.maxCells = 5;
        QCOMPARE(runOnce(makeSolver(question, {})).end, SolveEnd::Impossible);
        question.shift = {1, 0};
        QVERIFY(!makeSolver(question, {}));
    }

    void aStoppedSearchProvesNothingAndCarriesOn()
    {
        const Result<SolverPtr> solver = makeSolver(
            StillQuestion{{picture("XXX")}, dilated(picture("XXX"), 3) - picture("XXX")}, {});
        Progress stopped;
        stopped.cancel();
        QCOMPARE(runOnce(solver, {}, stopped).end, SolveEnd::Stopped);
        QCOMPARE(runOnce(solver, {.deadline = {}}).end, SolveEnd::Stopped);
        QCOMPARE(runOnce(solver).end, SolveEnd::ProvedLeast);
    }

    void aTidiedParentIsNearTheSizeOfItsChild()
    {
        Progress progress;
        const Pattern child = lifeAfter(*randomFill({0, 0, 19, 19}, 0.5, 1, progress), 2);
        const Solved solved = runOnce(
            makeSolver(ParentQuestion{{child}, {}, Pattern::filled(child.bounds().grown(2))}, {}));
        QCOMPARE(lifeAfter(solved.answers.back(), 1), child);
        QVERIFY(solved.answers.back().population() * 10 <= child.population() * 14);
    }

    void thoroughTidyingGoesOnFromWhereQuickTidyingEnds()
    {
        const Pattern child = lifeAfter(testSoup({0, 0, 9, 9}, 5), 2);
        ParentQuestion question{{child}, {}, Pattern::filled(child.bounds().grown(2))};
        const Pattern quick = runOnce(makeSolver(question, {})).answers.back();
        question.isThorough = true;
        const Pattern thorough = runOnce(makeSolver(question, {})).answers.back();
        QCOMPARE(lifeAfter(thorough, 1), child);
        QVERIFY(thorough.population() < quick.population());
    }

    void aStripGetsTheFewestCellsThatBruteForceFinds()
    {
        RandomBits random(4);
        for (const char *text : {"B3/S23", "B2-a/S12", "B2/S34H"}) {
            const LifeUniverse space{{}, *LifeRule::parse(text)};
            for (const CellRect box : {CellRect{1, 1, 4, 2}, CellRect{2, 1, 3, 4}}) {
                const Pattern open = Pattern::filled(box);
                const Pattern parent = testSoup({0, 0, 5, 5}, random.next()) | open;
                const Pattern checked = Pattern::filled({-1, -1, 3, 3});
                const Pattern child = naiveAfter(space, parent, 0, 1) & checked;
                const auto holds = [&](const Pattern &cells) {
                    return (naiveAfter(space, (parent - open) | cells, 0, 1) & checked) == child;
                };
                BigInt least = open.population();
                for (const Pattern &cells : everyFilling({}, open))
                    least = holds(cells) ? std::min(least, cells.population()) : least;
                const StripFiller filler{space.rule, child, checked};
                const Pattern best = filler.sparserFilling(parent, open, 1000, 1 << 20, {});
                QVERIFY(holds(best));
                QCOMPARE(best.population(), least);
                QVERIFY(holds(filler.sparserFilling(parent, open, 1, 1 << 20, {})));
            }
        }
    }

    void windowsThatAreTidiedAtOnceAgreeOverASeam()
    {
        const LifeUniverse space{{}, {}, Topology::torus(16, 10)};
        const Pattern all = Pattern::filled(space.topology.area());
        LifeUniverse child = space;
        child.cells = naiveAfter(space, testSoup(all.bounds(), 3), 0, 5);
        const Solved solved =
            runOnce(makeSolver(ParentQuestion{child, {}, all}, {}), {.threads = 2});
        QCOMPARE(naiveAfter(space, solved.answers.back(), 0, 1), child.cells);
    }

    void aRegionTooLargeIsRefusedWithTheLimit()
    {
        const Result<SolverPtr> huge =
            makeSolver(StillQuestion{{}, Pattern::filled({0, 0, 999'999, 999'999})}, {});
        QVERIFY(!huge && huge.error().kind == ErrorKind::LimitReached);
        QVERIFY(huge.error().text.find("limit") != std::string::npos);
        QVERIFY(
            !makeSolver(StillQuestion{{}, Pattern::filled({0, 0, 39, 39})}, {.memory = 10 << 20}));
    }

    void aCountOfCellsKeepsToTheMemoryBudget()
    {
        for (const std::size_t most : {1U, 7U, 40U, 300U}) {
            Formula formula;
            std::vector<Literal> cells(301);
            std::ranges::generate(cells, [&formula] { return formula.newVariable(); });
            QCOMPARE(formula.counter(cells, most).size(), most);
            QVERIFY(formula.literals().size() <= Formula::counterSize(cells.size(), most));
        }
        const Pattern region = Pattern::filled({0, 0, 49, 49});
        PeriodicQuestion question{{}, region, region, 1};
        QVERIFY(makeSolver(question, {.memory = 300 << 20}));
        question.maxCells = 2000;
        QVERIFY(!makeSolver(question, {.memory = 300 << 20}));
    }

    void learntClausesKeepToTheMemoryBudget()
    {
        // Twelve pigeons do not fit in eleven holes, which takes millions of conflicts to see.
        Formula formula;
        std::array<std::array<Literal, 11>, 12> sits{};
        for (std::size_t pigeon = 0; pigeon < sits.size(); ++pigeon) {
            for (std::size_t hole = 0; hole < sits[pigeon].size(); ++hole) {
                sits[pigeon][hole] = formula.newVariable();
                for (std::size_t other = 0; other < pigeon; ++other)
                    formula.add({-sits[pigeon][hole], -sits[other][hole]});
            }
            formula.add(sits[pigeon]);
        }
        const auto learntWithin = [&formula](std::size_t memory) {
            SatSolver solver;
            const SatSolver::Answer answer = solver.solve(formula, {.memory = memory}, {}, 20'000);
            return answer == SatSolver::Answer::Stopped ? solver.learntBytes() : 0;
        };
        constexpr std::size_t small = 300'000;
        QVERIFY(learntWithin(1 << 30) > 10 * small);
        const std::size_t learnt = learntWithin(small);
        QVERIFY(learnt > 0 && learnt < small);
    }

    void weldedEatersStillEat()
    {
        int welds = 0;
        for (const CellPos corner : {CellPos{7, 7}, CellPos{7, 6}, CellPos{7, 5}, CellPos{6, 7}}) {
            const Transform opposite{Orientation::HalfTurn, corner};
            const Pattern pair = eaterAt() | transformed(eaterAt(), opposite);
            if (lifeAfter(pair, 1) == pair)
                continue;
            const Solved solved = runOnce(makeWelder({pair}, {}, {}));
            if (solved.end == SolveEnd::Impossible)
                continue;
            const Pattern &welded = solved.answers.back();
            const Pattern gliders = glider({-8, -8}) | transformed(glider({-8, -8}), opposite);
            QCOMPARE(lifeAfter(welded, 1), welded);
            QCOMPARE(lifeAfter(welded | gliders, 60), welded);
            ++welds;
        }
        QVERIFY(welds >= 2);
    }

private:
    static void addSpaces(bool withOddOnes = true)
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("grid");
        for (const char *rule : {"B3/S23", "B36/S125", "B2-a/S12", "B2/S34H", "B2/S013V"})
            QTest::newRow(rule) << rule << "T0,0";
        if (withOddOnes) {
            QTest::newRow("B0") << "B03/S23"
                                << "T0,0";
            QTest::newRow("torus") << "B3/S23"
                                   << "T4,4";
            QTest::newRow("Klein bottle") << "B3/S23"
                                          << "K4*,5";
        }
    }

    static LifeUniverse fetchSpace()
    {
        QFETCH(QString, rule);
        QFETCH(QString, grid);
        return {{}, *LifeRule::parse(rule.toStdString()), *Topology::parse(grid.toStdString())};
    }
};

LIFEWRIGHT_TEST(SolverTest)
#include "solvertest.moc"
