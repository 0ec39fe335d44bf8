#include "outcome/outcome.h"
#include "knownobjects.h"
#include "testregistry.h"
#include "topology/seams.h"
#include "verdictwords.h"

#include <QTest>

#include <random>

using namespace lifewright;

class OutcomeTest : public QObject
{
    Q_OBJECT

    struct WordedOutcome
    {
        std::string verdict;
        std::string detail;
        std::int64_t generations = 0;
        std::optional<std::int64_t> contact;
        bool isFinal = false;
    };

    static WordedOutcome outcomeOf(const Pattern &document, const Pattern &piece,
                                   std::optional<std::int64_t> generations = {},
                                   const Topology &topology = {})
    {
        Progress progress;
        const Trial trial{.universe = universeOf(wrapped(document, topology), {}, topology),
                          .piece = piece,
                          .generations = generations};
        const Outcome outcome = *predictOutcome(trial, progress);
        return {describeReaction(outcome.verdict, {}, commonName),
                outcomeDetail(outcome, {}, commonName), outcome.generations,
                outcome.verdict.contact, outcome.isFinal};
    }

private slots:
    void verdicts_data()
    {
        QTest::addColumn<Pattern>("document");
        QTest::addColumn<Pattern>("piece");
        QTest::addColumn<QString>("verdict");
        const Pattern gun = gosperGun();
        const Pattern absorbed = glider({-9, -9});
        QTest::newRow("miss") << eaterAt() << glider({20, -9}) << "no contact";
        QTest::newRow("empty document") << Pattern() << glider() << "no contact";
        QTest::newRow("eaten") << eaterAt() << absorbed << "glider absorbed, the rest intact";
        QTest::newRow("eaten from afar")
            << eaterAt() << glider({-2000, -2000}) << "glider absorbed, the rest intact";
        QTest::newRow("eater placed")
            << absorbed << eaterAt() << "eater 1 intact, absorbs 1 glider";
        QTest::newRow("eaten beside a gun") << (eaterAt({-60, 0}) | gun) << glider({-90, -30})
                                            << "glider absorbed, the rest intact";
        QTest::newRow("miss beside a gun") << gun << blockAt({-20, 30}) << "no contact";
        QTest::newRow("eater in a stream")
            << gun << eaterAt({43, 29}) << "eater 1 intact, stops the stream";
        QTest::newRow("onto itself") << blockAt() << blockAt() << "changes nothing";
        QTest::newRow("a spark") << blockAt() << picture("XX", {20, 0})
                                 << "no contact; it dies out";
        QTest::newRow("a seed") << blockAt() << picture("XXXX", {20, 0})
                                << "no contact; it becomes 1 beehive";
        QTest::newRow("boat to ship")
            << picture("XX./X.X/.X.") << picture("X", {2, 2}) << "makes 1 ship";
        QTest::newRow("last block of a gun") << gun - blockAt({0, 4}) << blockAt({0, 4})
                                             << "makes a gun: 1 glider every 30 generations";
    }
    void verdicts()
    {
        QFETCH(Pattern, document);
        QFETCH(Pattern, piece);
        QFETCH(QString, verdict);
        QCOMPARE(QString::fromStdString(outcomeOf(document, piece).verdict), verdict);
        const CellPos far{editLimit / 2, -editLimit / 2};
        const WordedOutcome there = outcomeOf(translated(document, far), translated(piece, far));
        QCOMPARE(QString::fromStdString(there.verdict), verdict);
    }

    void aGliderDoesTheSixKnownThingsToABlock()
    {
        QStringList verdicts;
        for (Coord lane = -9; lane <= 9; ++lane)
            verdicts << outcomeOf(blockAt(), glider({lane - 15, -15})).verdict.c_str();
        QCOMPARE(verdicts.count("cleanly destroys the block"), 6);
        QCOMPARE(verdicts.count("makes 4 beehives"), 2);
        QCOMPARE(verdicts.count("moves the block by (-2, -1)"), 1);
        QCOMPARE(verdicts.count("moves the block by (-1, -2)"), 1);
        QCOMPARE(verdicts.count("no contact"), 19 - 12);
    }

    void aChosenNumberOfGenerationsIsWhatIsJudged()
    {
        const Pattern piece = glider({-20, -20});
        const WordedOutcome early = outcomeOf(eaterAt(), piece, 30);
        QCOMPARE(early.verdict, "no contact");
        QCOMPARE(early.detail, "looked 30 generations ahead");
        QVERIFY(!early.isFinal);
        const WordedOutcome late = outcomeOf(eaterAt(), piece, 256);
        QCOMPARE(late.verdict, "glider absorbed, the rest intact");
        QCOMPARE(late.generations, 256);
        QCOMPARE(outcomeOf(eaterAt(), piece, *late.contact + 1).verdict, "still reacting");
    }

    void anEaterInAStreamIsIntactWhateverTheGeneration()
    {
        for (std::int64_t generations = 250; generations < 280; ++generations) {
            const QString verdict =
                outcomeOf(gosperGun(), eaterAt({43, 29}), generations).verdict.c_str();
            QVERIFY2(verdict.startsWith("eater 1 intact, absorbs "), qPrintable(verdict));
        }
        const QString verdict = outcomeOf(eaterAt({43, 29}), gosperGun()).verdict.c_str();
        QVERIFY2(verdict.endsWith("absorbed, the rest intact"), qPrintable(verdict));
    }

    void ghostAndContactAgreeWithTheNaiveReference()
    {
        std::mt19937_64 random(7);
        for (int round = 0; round < 40; ++round) {
            const Topology topology = round % 2 == 0 ? Topology() : Topology::torus(31, 24);
            const auto mode = static_cast<PasteMode>(round / 2 % 4);
            const Pattern document = testSoup({-8, -8, 0, 0}, random());
            const CellRect box =
                CellRect::fromSize({static_cast<Coord>(random() % 18) - 3, -4}, 6, 6);
            const Trial trial{universeOf(document, {}, topology), testSoup(box, random()), mode,
                              Pattern::filled(box), 40};
            Progress progress;
            const Outcome outcome = *predictOutcome(trial, progress);
            const Pattern piece = wrapped(trial.piece, topology);
            const Pattern placed =
                pasted(document, piece, wrapped(trial.footprint, topology), mode).occupied();
            if (placed == document)
                continue;
            QCOMPARE(outcome.ghost, lifeAfter(placed, 40, topology));
            const auto areApart = [&](std::int64_t time) {
                const Pattern a = lifeAfter(document, static_cast<int>(time), topology);
                const Pattern b = lifeAfter(piece, static_cast<int>(time), topology);
                return (a & b).isEmpty()
                       && (a | b) == lifeAfter(placed, static_cast<int>(time), topology);
            };
            QCOMPARE(areApart(outcome.verdict.contact.value_or(40)), !outcome.verdict.contact);
            QVERIFY(outcome.verdict.contact == 0
                    || areApart(outcome.verdict.contact.value_or(40) - 1));
        }
    }

    void aGliderComesRoundATorusToTheEater()
    {
        const Topology torus = Topology::torus(40, 40);
        QCOMPARE(outcomeOf(eaterAt(), glider({12, 12}), {}, torus).verdict,
                 "glider absorbed, the rest intact");
        QCOMPARE(outcomeOf(eaterAt({18, 18}), glider({5, 5}), {}, torus).verdict,
                 "glider absorbed, the rest intact");
        QCOMPARE(outcomeOf(glider({5, 5}), eaterAt({18, 18}), {}, torus).verdict,
                 "eater 1 intact, absorbs 1 glider");
        QCOMPARE(outcomeOf(eaterAt(), glider({12, -8}), {}, torus).verdict, "no contact");
    }

    void aGiantIsPreviewedAroundThePiece()
    {
        Pattern giant = blockAt({100, -100});
        for (Coord step = 16; step < Coord{1} << 20; step *= 2) {
            giant = giant | translated(giant, {step, 0});
            giant = giant | translated(giant, {0, -step});
        }
        QVERIFY(giant.population() > 1'000'000'000);
        const WordedOutcome outcome = outcomeOf(giant | eaterAt(), glider({-9, -9}));
        QCOMPARE(outcome.verdict, "glider absorbed, the rest intact");
        QVERIFY(outcome.detail.ends_with("near the piece only"));
        // The glider flies towards the rim, and the answer stops where it could be wrong.
        const WordedOutcome cut = outcomeOf(giant, glider(), 1'000'000);
        QCOMPARE(cut.verdict, "no contact");
        QVERIFY(cut.generations > 100 && cut.generations < 4096);

        Progress progress;
        QCOMPARE(predictOutcome({.piece = giant}, progress).error().kind, ErrorKind::LimitReached);
    }

    void cancellationAndB0AreErrors()
    {
        Progress progress;
        const Trial inB0{.universe = universeOf({}, *LifeRule::parse("B03/S23")),
                         .piece = glider()};
        QCOMPARE(predictOutcome(inB0, progress).error().kind, ErrorKind::Unsupported);
        progress.cancel();
        QVERIFY(predictOutcome({.piece = glider()}, progress).error().isCancellation());
    }

    void aVerdictHoldsTheFactsBehindItsWords()
    {
        Progress progress;
        const Verdict hit = predictOutcome({{blockAt()}, glider({-15, -15})}, progress)->verdict;
        QCOMPARE(hit.pieceApgcode, "xq4_153");
        QCOMPARE(hit.piece, PieceState::Absorbed);
        QVERIFY(hit.lost.counts == (std::vector<ObjectCount>{{"xs4_33", 1}}));
        const Verdict eating = predictOutcome({{glider({-9, -9})}, eaterAt()}, progress)->verdict;
        QCOMPARE(eating.kind, Verdict::Kind::Reaction);
        QCOMPARE(eating.piece, PieceState::Intact);
        QVERIFY(eating.contact && eating.made.isEmpty());
        QVERIFY(eating.lost.counts == (std::vector<ObjectCount>{{"xq4_153", 1}}));
    }
};

LIFEWRIGHT_TEST(OutcomeTest)
#include "outcometest.moc"
