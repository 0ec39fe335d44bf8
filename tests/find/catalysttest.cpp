#include "board/board.h"
#include "catalysts/catalystsearch.h"
#include "catalysts/placementwalk.h"
#include "knownobjects.h"
#include "outcome/effect.h"
#include "testregistry.h"
#include "tree/patternops.h"

#include <QTest>

#include <set>

using namespace lifewright;

class CatalystTest : public QObject
{
    Q_OBJECT

    using CellLists = std::set<std::vector<CellPos>>;

    static CatalystResults searched(const CatalystQuery &query, int threads = 2)
    {
        Progress progress;
        const std::shared_ptr<CatalystSearch> search = *CatalystSearch::create(query);
        return search->run(threads, progress) ? search->results() : CatalystResults();
    }

    static CellLists piecesOf(const CatalystResults &results)
    {
        CellLists lists;
        for (const CatalystPlacement &placement : results.placements)
            lists.insert(placement.pieces.cells());
        return lists;
    }

    static CatalystQuery queenBee()
    {
        return {.reaction = picture("....X/..X.X/.X.X./X..X./.X.X./..X.X/....X", {-4, -3}),
                .stillLifes = {blockAt(), eaterAt()},
                .count = 2,
                .goal = CatalystGoal::Period,
                .generations = 30};
    }

    /// Every block and eater in the area that stands clear of the reaction.
    static std::vector<SparseCells> everyPiece(const CatalystQuery &query, const CellRect &area)
    {
        std::vector<SparseCells> pieces;
        for (const Pattern &stillLife : query.stillLifes) {
            for (const Orientation turn : allOrientations) {
                for (const CellPos at : Pattern::filled(area).cells()) {
                    SparseCells piece(translated(normalised(stillLife, turn), at));
                    if (area.contains(piece.bounds()) && std::ranges::count(pieces, piece) == 0
                        && !piece.dilated(1).intersects(SparseCells(query.reaction)))
                        pieces.push_back(std::move(piece));
                }
            }
        }
        return pieces;
    }

    /// With all of the pieces there from the start. Each of them must make a difference.
    static bool absorbs(const CatalystQuery &query, const std::vector<SparseCells> &pieces,
                        Stepper &stepper)
    {
        const SparseCells all = unionOf(pieces);
        if (stepper.advanced(all, 1) != all)
            return false;
        SparseCells now = all | SparseCells(query.reaction);
        std::vector<int> wholeAt(pieces.size());
        std::vector<bool> hasReacted(pieces.size());
        for (int time = 1; time <= query.generations && now != all; ++time) {
            const SparseCells before = now;
            stepper.step(now);
            for (std::size_t i = 0; i < pieces.size(); ++i) {
                hasReacted[i] =
                    hasReacted[i] || (stepper.advanced(before - pieces[i], 1) | pieces[i]) != now;
                if (standsWhole(pieces[i], now))
                    wholeAt[i] = time;
                if (time - wholeAt[i] > query.recovery)
                    return false;
            }
        }
        return now == all && std::ranges::count(hasReacted, false) == 0;
    }

    /// What one walk finds, before any replay.
    static std::vector<std::vector<PlacedShape>> walked(const CatalystQuery &query,
                                                        bool rulesOutEarly)
    {
        std::vector<std::vector<PlacedShape>> placements;
        int secondPiecesDone = 0;
        const auto take = [&](std::size_t) { return &(secondPiecesDone = 0); };
        const auto found = [&](std::span<const PlacedShape> pieces, int) {
            placements.emplace_back(pieces.begin(), pieces.end());
            return true;
        };
        PlacementWalk(*CatalystProblem::of(query), query.count,
                      {take, [](std::size_t) {}, found, rulesOutEarly}, Progress())
            .run();
        return placements;
    }

private slots:
    void aBoardStepsAsTheNaiveReferenceDoes()
    {
        for (const char *text : {"B3/S23", "B36/S23", "B2-a/S12", "B2/S34H"}) {
            const LifeRule rule = *LifeRule::parse(text);
            const Pattern soup = testSoup({12, 12, 51, 51}, 7);
            Board board{SparseCells(soup)};
            const BoardStepper stepper(rule);
            RowSpan active = board.activeRows();
            for (int time = 0; time < 10; ++time)
                QVERIFY(stepper.step(board, active));
            QCOMPARE(board.cells().toPattern(),
                     naiveAdvanced(universeOf(soup, rule), 10).cells.occupied());
        }
        for (const CellPos at : {CellPos{0, 9}, {62, 9}, {9, 0}, {9, 62}}) {
            Board board{SparseCells(blockAt(at))};
            QVERIFY(!BoardStepper(LifeRule()).step(board));
        }
    }

    void aSmallBoardAdvancesAsABoardDoes()
    {
        for (const char *text : {"B3/S23", "B2-a/S12", "B2/S34H"}) {
            const BoardStepper stepper(*LifeRule::parse(text));
            Board board{SparseCells(testSoup({17, 26, 36, 45}, 7))};
            SmallBoard small = SmallBoard::cutFrom(board, {11, 20});
            QVERIFY(stepper.advance(small, 5));
            for (int time = 0; time < 5; ++time)
                stepper.step(board);
            QVERIFY(small.words == SmallBoard::cutFrom(board, {11, 20}).words);
        }
        // Each blinker is on the rim in the first generation only.
        for (const Pattern &blinker :
             {picture("XXX", {9, 1}), picture("XXX", {9, 30}), picture("X/X/X", {1, 3}),
              picture("X/X/X", {30, 3}), picture("X/X/X", {1, 20}), picture("X/X/X", {30, 20})}) {
            SmallBoard small = SmallBoard::cutFrom(Board(SparseCells(blinker)), {});
            QVERIFY(!BoardStepper(LifeRule()).advance(small, 2));
        }
    }

    void theQueenBeeHas36PlacementsThatGoOnAtPeriod30()
    {
        const CatalystQuery query = queenBee();
        const CatalystResults results = searched(query);
        QCOMPARE(results.state, CatalystResults::State::Finished);
        QCOMPARE(results.placements.size(), 36U);
        QCOMPARE(piecesOf(results).size(), 36U);
        QVERIFY(piecesOf(results).contains((blockAt({-9, -1}) | blockAt({11, -1})).cells()));
        QCOMPARE(results.placements.front().used, (std::vector<ObjectCount>{{"xs4_33", 2}}));
        QCOMPARE(results.placements.back().used, (std::vector<ObjectCount>{{"xs7_178c", 2}}));
        for (const CatalystPlacement &placement : results.placements) {
            const Pattern settled = lifeAfter(placement.pieces | query.reaction, placement.doneAt);
            QCOMPARE(lifeAfter(settled, 30), settled);
            QVERIFY((query.reaction - settled).isEmpty());
        }
    }

    void r64NeedsItsTransparentBlock()
    {
        CatalystQuery query{.reaction = picture("X../X.X/XXX/..X", {-10, 0}),
                            .stillLifes = {blockAt()},
                            .count = 4,
                            .goal = CatalystGoal::Output,
                            .generations = 64,
                            .output = picture(".XXX/.X../XXX.", {1, 10}),
                            .area = CellRect::fromSize({-3, -14}, 17, 13),
                            .recovery = 6,
                            .transparent = 1};
        const CatalystResults results = searched(query);
        QCOMPARE(results.placements.size(), 1U);
        QCOMPARE(results.placements[0].pieces,
                 blockAt({-1, -12}) | blockAt({6, -11}) | blockAt({4, -7}) | blockAt({10, -5}));
        QCOMPARE(results.placements[0].byProducts, (ByProducts{{{"xq4_153", 1}}}));
        query.transparent = 0;
        QVERIFY(searched(query).placements.empty());
    }

    void agreesWithTryingEveryPair_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("reaction");
        QTest::addColumn<bool>("withEaters");
        QTest::newRow("glider") << "B3/S23"
                                << ".X./..X/XXX" << true;
        QTest::newRow("symmetric spark") << "B3/S23"
                                         << "XXXXXX" << false;
        QTest::newRow("HighLife") << "B36/S23"
                                  << "XXXXXX" << false;
        QTest::newRow("isotropic") << "B34c/S234c"
                                   << "XXXXXX" << false;
    }

    void agreesWithTryingEveryPair()
    {
        QFETCH(QString, rule);
        QFETCH(QString, reaction);
        QFETCH(bool, withEaters);
        const CellRect area = withEaters ? CellRect{1, 1, 9, 9} : CellRect{-4, -6, 9, 6};
        const CatalystQuery query{.reaction = picture(reaction.toStdString()),
                                  .rule = *Rule::parse(rule.toStdString()),
                                  .stillLifes = withEaters ? std::vector{blockAt(), eaterAt()}
                                                           : std::vector{blockAt()},
                                  .count = 2,
                                  .generations = 24,
                                  .area = area,
                                  .recovery = 8};
        Stepper stepper(*query.rule.twoState());
        const std::vector<SparseCells> pieces = everyPiece(query, area);
        CellLists expected;
        for (std::size_t first = 0; first < pieces.size(); ++first) {
            if (absorbs(query, {pieces[first]}, stepper))
                expected.insert(pieces[first].cells());
            const SparseCells zone = pieces[first].dilated(1);
            for (std::size_t second = 0; second < first; ++second) {
                if (!zone.intersects(pieces[second])
                    && absorbs(query, {pieces[first], pieces[second]}, stepper))
                    expected.insert((pieces[first] | pieces[second]).cells());
            }
        }
        QVERIFY(!expected.empty());
        const CellLists found = piecesOf(searched(query));
        QCOMPARE(found.size(), expected.size());
        QVERIFY(found == expected);
    }

    void rulingOutEarlyLosesNoPlacement()
    {
        const auto compare = [](const CatalystQuery &query) {
            const auto expected = walked(query, false);
            QVERIFY(!expected.empty());
            QVERIFY(walked(query, true) == expected);
        };
        CatalystQuery query{.reaction = picture("XX./X.X/XXX"),
                            .stillLifes = {blockAt(), eaterAt()},
                            .count = 3,
                            .generations = 22,
                            .area = CellRect{-5, -5, 8, 6},
                            .recovery = 8};
        compare(query);
        query.reaction = picture("XXX/X.X/X.X");
        query.generations = 18;
        query.area = CellRect{-5, -4, 7, 2};
        query.transparent = 1;
        compare(query);
        query = queenBee();
        query.area = CellRect{-12, -5, 14, 3};
        compare(query);
        query.goal = CatalystGoal::Output;
        query.output = query.reaction;
        compare(query);
    }

    void theShortCutsLoseNothingRoundAGlider()
    {
        CatalystQuery query{.reaction = glider(),
                            .stillLifes = {blockAt(), eaterAt()},
                            .count = 3,
                            .generations = 30,
                            .area = CellRect{-2, -2, 12, 12},
                            .recovery = 8};
        const CellLists pruned = piecesOf(searched(query));
        query.isThorough = true;
        QVERIFY(pruned.contains(eaterAt({4, 4}).cells()));
        QVERIFY(piecesOf(searched(query)) == pruned);
    }

    void piecesKeepClearOfObstacles()
    {
        CatalystQuery query = queenBee();
        query.obstacles = picture("X", {13, -1});
        const CatalystResults results = searched(query);
        QVERIFY(!results.placements.empty() && results.placements.size() < 36);
        for (const CatalystPlacement &placement : results.placements)
            QVERIFY((dilated(query.obstacles, 1) & placement.pieces).isEmpty());
    }

    void aStoppedSearchCarriesOnToTheSameResults()
    {
        const std::shared_ptr<CatalystSearch> search = *CatalystSearch::create(queenBee());
        Progress never;
        never.cancel();
        QVERIFY(search->run(2, never));
        QCOMPARE(search->results().state, CatalystResults::State::Unfinished);
        std::size_t announced = 0;
        int runs = 0;
        for (; search->results().state == CatalystResults::State::Unfinished; ++runs) {
            Progress progress;
            QVERIFY(search->run(2, progress, [&](const CatalystPlacement &) {
                ++announced;
                progress.cancel();
            }));
        }
        QVERIFY(runs > 3);
        QCOMPARE(announced, 36U);
        QVERIFY(piecesOf(search->results()) == piecesOf(searched(queenBee(), 1)));
    }

    void aFullListIsNotCalledFinished()
    {
        CatalystQuery query = queenBee();
        query.maxResults = 5;
        const CatalystResults results = searched(query);
        QCOMPARE(results.state, CatalystResults::State::Full);
        QCOMPARE(results.placements.size(), 5U);
    }

    void badQueriesAreRefusedWithTheCause()
    {
        const auto refusal = [](const auto &change) {
            CatalystQuery query = queenBee();
            change(query);
            const auto search = CatalystSearch::create(query);
            return search ? QString() : QString::fromStdString(search.error().text);
        };
        QVERIFY(refusal([](auto &query) { query.reaction = {}; }).contains("no live cells"));
        QVERIFY(refusal([](auto &query) { query.stillLifes = {glider()}; }).contains("still life"));
        QVERIFY(refusal([](auto &query) { query.stillLifes = {gosperGun()}; }).contains("14x14"));
        QVERIFY(refusal([](auto &query) { query.area = {0, 0, 99, 9}; }).contains("60x60"));
        QVERIFY(refusal([](auto &query) { query.rule = *Rule::parse("B0/S8"); }).contains("B0"));
        QVERIFY(refusal([](auto &query) { query.count = 9; }).contains("8 pieces"));
    }
};

LIFEWRIGHT_TEST(CatalystTest)
#include "catalysttest.moc"
