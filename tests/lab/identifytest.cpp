#include "cells/orientations.h"
#include "engine.h"
#include "labreports.h"
#include "naivelife.h"
#include "objects/activeobjects.h"
#include "parts/picking.h"
#include "partwords.h"
#include "pictures.h"
#include "soup/soup.h"
#include "specimens.h"
#include "testpaths.h"
#include "testregistry.h"
#include "topology/seams.h"
#include "tree/patternops.h"

#include <QTest>
#include <unordered_set>

using namespace lifewright;
using specimen::fromRle;

class IdentifyTest : public QObject
{
    Q_OBJECT

    static Identity identified(const Universe &universe, const LabLimits &limits = {})
    {
        Progress progress;
        return *identify(universe, limits, progress);
    }
    static Identity identified(const SparseCells &cells, const char *rule = "B3/S23")
    {
        return identified(universeOf(cells.toPattern(), *LifeRule::parse(rule)));
    }
    static std::string summary(const Identity &identity)
    {
        return describeIdentity(identity, LifeRule(), [](const Rule &, std::string_view apgcode) {
            const std::map<std::string_view, std::string> names{
                {"xq4_153", "Glider"}, {"xs4_33", "Block"}, {"xp2_7", "Blinker"}};
            return names.contains(apgcode) ? names.at(apgcode) : std::string();
        });
    }
    static QString facts(const Identity &identity, const std::vector<std::string> &labels)
    {
        QStringList values;
        for (const Fact &fact : factsOf(identity, LifeRule(), {})) {
            if (std::ranges::count(labels, fact.label) != 0)
                values << QString::fromStdString(fact.value);
        }
        return values.join(QLatin1String(" | "));
    }

private slots:
    void publishedValuesHoldInEveryPhaseAndOrientation_data()
    {
        QTest::addColumn<QByteArray>("rle");
        QTest::addColumn<QString>("expected");
        const auto add = [](const char *name, const char *rle, const char *expected) {
            QTest::newRow(name) << QByteArray(rle) << QString::fromLatin1(expected);
        };
        add("block", specimen::block, "1 | 1 | 4 | 0.0 | xs4_33");
        add("eater", specimen::eater, "1 | 1 | 7 | 0.0 | xs7_178c");
        add("blinker", specimen::blinker, "2 | 1 | 3 | 4.0 | 0.80 | 0.80 | xp2_7");
        add("beacon", specimen::beacon, "2 | 2 | 6 to 8 | 2.0 | 0.25 | 0.25 | xp2_318c");
        add("pulsar", specimen::pulsar,
            "3 | 3 | 48 to 72 | 42.7 | 0.73 | 0.73 | "
            "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
        add("mold", specimen::mold, "4 | 2 | 12 to 14 | 7.0 | 0.63 | 0.53 | xp4_37bkic");
        add("pentadecathlon", specimen::pentadecathlon,
            "15 | 15 | 12 to 40 | 22.4 | 1.00 | 1.00 | xp15_4r4z4r4");
        add("glider", specimen::glider, "4 | 2 | c/4 diagonal | 5 | 4.0 | xq4_153");
        add("LWSS", specimen::lwss, "4 | 2 | c/2 orthogonal | 9 to 12 | 11.0 | xq4_6frc");
    }
    void publishedValuesHoldInEveryPhaseAndOrientation()
    {
        QFETCH(QByteArray, rle);
        QFETCH(QString, expected);
        Stepper stepper;
        SparseCells phase = fromRle(rle.data());
        for (int generation = 0; generation < 15; ++generation, stepper.step(phase)) {
            for (const Orientation turn : allOrientations) {
                const Identity identity =
                    identified(phase.transformed({turn, {editLimit / 2, -61}}));
                QCOMPARE(facts(identity, {"Period", "Mod", "Speed", "Population", "Heat",
                                          "Volatility", "Strict volatility", "apgcode"}),
                         expected);
            }
        }
    }

    void everyKindIsToldApart_data()
    {
        QTest::addColumn<SparseCells>("cells");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const SparseCells &cells, const char *expected) {
            QTest::newRow(expected) << cells << QByteArray(expected);
        };
        add({}, "empty");
        add(fromRle(specimen::block), "still life, 4 cells");
        add(fromRle(specimen::queenBeeShuttle), "oscillator, period 30");
        add(fromRle(specimen::mold) | fromRle(specimen::pentadecathlon, {40, 0}),
            "oscillator, period 60");
        add(fromRle(specimen::lwss), "spaceship, period 4, c/2 orthogonal");
        add(fromRle(specimen::gosperGun), "gun, period 30, one glider");
        add(fromRle(specimen::blinkerPuffer), "puffer, period 8, c/2 orthogonal, one blinker");
        add(fromRle(specimen::tenCellGrowth), "puffer, period 288, c/12 diagonal, 8 blocks");
        add(fromRle(specimen::rPentomino), "settles at generation 1,103 with 116 cells");
        add(fromRle(specimen::acorn), "settles at generation 5,206 with 633 cells");
        add(fromRle(specimen::glider) | fromRle(specimen::block, {-9, 0}),
            "settles at generation 0 with 9 cells");
        add(fromRle(specimen::diehard), "dies at generation 130");
        add(fromRle("o!"), "dies at generation 1");
    }
    void everyKindIsToldApart()
    {
        QFETCH(SparseCells, cells);
        QFETCH(QByteArray, expected);
        QCOMPARE(summary(identified(cells)).data(), expected);
    }

    void aGunIsAGunInEveryPhase()
    {
        Stepper stepper;
        SparseCells gun = fromRle(specimen::gosperGun);
        for (std::size_t phase = 0; phase < 30; ++phase, stepper.step(gun)) {
            QCOMPARE(summary(identified(gun.normalised(allOrientations[phase % 8]))),
                     "gun, period 30, one glider");
        }
    }

    void aStreamThatADistantEaterStopsIsNoGun()
    {
        const Identity identity =
            identified(fromRle(specimen::gosperGun) | fromRle(specimen::eater, {334, 320}));
        QCOMPARE(identity.kind, PatternKind::Settles);
        QVERIFY(identity.lifespan > 1000);
    }

    void enginesGetTheirTruePeriod()
    {
        SKIP_WITHOUT_GOLLY();
        const auto engineOf = [](const char *path) {
            const Motion motion = identified(specimen::fromGolly(path)).motion.value_or(Motion());
            return QString::fromStdString(std::to_string(motion.period) + " " + speedText(motion));
        };
        QCOMPARE(engineOf("Life/Guns/gun-p165mwss.rle"), "165 "); // Its population takes 330.
        QCOMPARE(engineOf("Life/Puffers/puffer-2c5.rle"),
                 "10150 2c/5 orthogonal"); // Mirrored at 5075.
        QCOMPARE(engineOf("Life/Rakes/c2-Cordership-rake.rle"), "240 c/2 orthogonal");
    }

    void aPufferThatWillCrashIsNoPuffer()
    {
        const SparseCells cells =
            fromRle(specimen::blinkerPuffer) | fromRle(specimen::block, {-500, 14});
        const Universe universe = universeOf(cells.toPattern());
        QCOMPARE(identified(universe, {.maxGenerations = 900}).kind, PatternKind::Growing);
    }

    void limitsEndWhatNeverSettles()
    {
        SKIP_WITHOUT_GOLLY();
        const Universe rPentomino = universeOf(fromRle(specimen::rPentomino).toPattern());
        QCOMPARE(summary(identified(rPentomino, {.maxGenerations = 30})),
                 "not periodic within 30 generations");
        QVERIFY(identified(rPentomino, {.maxWork = 1000}).generationsExamined < 200);
        const Universe filler = specimen::fromGolly("Life/Breeders/spacefiller.rle");
        QCOMPARE(identified(filler, {.maxGenerations = 500}).kind, PatternKind::Growing);
    }

    void workStaysNearItsLimitWhenEverythingReplicates()
    {
        ObjectFinder finder(*LabRule::of(*Rule::parse("B1357/S1357")));
        Progress progress;
        QVERIFY(!takeCensus(fromRle(specimen::glider), finder, {.maxWork = 200'000}, progress)
                     ->isSettled);
        QVERIFY(finder.work() < 2'000'000);
    }

    void boundedGridsHaveOscillatorsAndShips()
    {
        SKIP_WITHOUT_GOLLY();
        const auto onGrid = [](const SparseCells &cells, const char *grid) {
            const Topology topology = *Topology::parse(grid);
            return identified(universeOf(wrapped(cells.toPattern(), topology), {}, topology));
        };
        QCOMPARE(onGrid(fromRle(specimen::glider, {14, 9}), "T30,20").apgcode, "xq4_153");
        QCOMPARE(onGrid(fromRle(specimen::beacon, {13, 8}), "K30*,20").apgcode, "xp2_318c");
        QCOMPARE(summary(onGrid(fromRle(specimen::glider), "K10*,10")), "oscillator, period 80");
        QCOMPARE(summary(onGrid(fromRle(specimen::glider), "P20,20")),
                 "settles at generation 31 with 4 cells");
        const Identity stripes = onGrid(fromRle("8o2$8o!"), "T8,4");
        QCOMPARE(stripes.kind, PatternKind::StillLife);
        QCOMPARE(stripes.apgcode, "");
        QCOMPARE(summary(identified(specimen::fromGolly("Life/Bounded-Grids/agar-p3.rle"))),
                 "oscillator, period 3");
    }

    void otherRulesHaveTheirOwnObjects()
    {
        QCOMPARE(summary(identified(fromRle("o2bo$b2o!"), "B2/S")),
                 "spaceship, period 1, c orthogonal");
    }

    void aLiveBackgroundHasTheObjectsOfItsInverse()
    {
        const Universe universe = universeOf(glider(), *LifeRule::parse("B0123478/S01234678"));
        QCOMPARE(identified(universe).apgcode, "xq4_153");
        Progress progress;
        QVERIFY(tally(takeCensus(universe, {}, progress)->objects)
                == (std::vector<ObjectCount>{{"xq4_153", 1}}));
    }

    void anAlternatingBackgroundIsPartOfThePeriod()
    {
        std::map<PatternKind, int> seen;
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            Universe universe = universeOf(testSoup({0, 0, 3, 3}, seed),
                                           *LifeRule::parse(seed % 4 < 2 ? "B026/S1" : "B017/S01"));
            universe.generation = static_cast<std::int64_t>(seed % 2);
            const Identity identity = identified(universe, {.maxGenerations = 64});
            ++seen[identity.kind];
            const int lifespan = static_cast<int>(identity.lifespan.value_or(0));
            const auto cellsAt = [&](int time) {
                return naiveAdvanced(universe, time).cells.occupied();
            };
            if (identity.kind == PatternKind::Dies)
                QVERIFY(cellsAt(lifespan).isEmpty() && !cellsAt(lifespan - 1).isEmpty());
            const auto motion = identity.becomes ? identity.becomes->motion : identity.motion;
            if (!motion)
                continue;
            const int period = static_cast<int>(motion->period);
            QCOMPARE(period % 2, 0);
            QCOMPARE(cellsAt(lifespan + period), translated(cellsAt(lifespan), motion->shift()));
            for (int less = 2; less < period; less += 2)
                QVERIFY(!recurrence(cellsAt(lifespan), cellsAt(lifespan + less)));
            QVERIFY(lifespan == 0
                    || !recurrence(cellsAt(lifespan - 1), cellsAt(lifespan - 1 + period)));
        }
        QVERIFY(seen[PatternKind::Settles] > 0 && seen[PatternKind::Dies] > 0);
    }

    void aPatternBeyondAllCoordinatesKeepsItsPlace()
    {
        const BigInt far = BigInt(1) << 80;
        Progress progress;
        const Identity identity = identified(*advanced(universeOf(glider()), far * 4, progress));
        QCOMPARE(identity.apgcode, "xq4_153");
        QCOMPARE(identity.originX + identity.bounds.left, far);
        QCOMPARE(identity.originY + identity.bounds.bottom, far + 2);
    }

    void aHexagonalRuleHasTwelveOrientations()
    {
        const LifeRule rule = *LifeRule::parse("B2/S34H");
        const SparseCells soup(testSoup({0, 0, 7, 7}, 3));
        const std::vector<SparseCells> forms = equivalentForms(soup, rule);
        QCOMPARE(std::unordered_set(forms.begin(), forms.end()).size(), 12U);
        const auto later = [&rule](const SparseCells &cells) {
            const Pattern run =
                naiveAdvanced(universeOf(cells.toPattern(), rule), 3).cells.occupied();
            return equivalentForms(SparseCells(run), rule);
        };
        for (std::size_t i = 0; i < forms.size(); ++i)
            QVERIFY(later(forms[i]).front() == later(soup)[i]);
        for (const char *domino : {"2o!", "o$o!", "o$bo!", "bo$o!"})
            QCOMPARE(identified(fromRle(domino), "B2/S34H").apgcode, "xp2_3");
        QCOMPARE(facts(identified(fromRle("2o!"), "B2/S34H"), {"Symmetry"}), "D4");
        QCOMPARE(hexagonalSymmetryOf(fromRle("2o$obo$b2o!")), "D12");
        QCOMPARE(hexagonalSymmetryOf(soup), "C1");
        QVERIFY(!hasHexagonalTurns(*LifeRule::parse("MAPQAAAAAAAAAAAAAAAAAAAAA")));
    }

    void aPredecessorSaysWhatItBecomes()
    {
        const Identity identity = identified(fromRle("10o!"));
        QCOMPARE(summary(identity),
                 "settles at generation 2 with 18 cells, as an oscillator of period 15");
        QCOMPARE(identity.becomes.value_or(FinalCycle()).apgcode, "xp15_4r4z4r4");
        QCOMPARE(facts(identified(fromRle("2o$o!")), {"Lifespan", "Becomes"}), "1 | a still life");
        QVERIFY(!identified(fromRle(specimen::rPentomino)).becomes);
    }

    void aMethuselahIsNotTakenForGrowth()
    {
        const Universe acorn = universeOf(fromRle(specimen::acorn).toPattern());
        for (std::int64_t generations = 100; generations < 5000; generations += generations / 2)
            QCOMPARE(identified(acorn, {.maxGenerations = generations}).kind, PatternKind::Unknown);
    }

    void wallsThatMayMatterAreRefused()
    {
        const auto isAnswered = [](const char *rle, CellPos wall) {
            Universe universe = universeOf(fromRle(rle).toPattern());
            universe.annotations.walls = picture("X", wall);
            Progress progress;
            return int{static_cast<bool>(identify(universe, {}, progress))}
                   + int{static_cast<bool>(takeCensus(universe, {}, progress))};
        };
        QCOMPARE(isAnswered(specimen::blinker, {1, 3}), 2);
        QCOMPARE(isAnswered(specimen::blinker, {1, 2}), 0);
        QCOMPARE(isAnswered(specimen::glider, {90, 90}), 0);
    }

    void activeObjectsAreNamedInAnyOrientation()
    {
        const auto named = [](const SparseCells &cells, const Rule &rule = {}) {
            const ActiveObject found = activeObjectOf(cells, rule).value_or(ActiveObject{"none"});
            return std::string(found.name) + " " + std::to_string(found.generation);
        };
        const SparseCells herschel = fromRle("o$3o$obo$2bo!");
        for (const Orientation turn : allOrientations) {
            QCOMPARE(named(herschel.transformed({turn, {-70, 9}})), "Herschel 0");
            QCOMPARE(named(Stepper().advanced(herschel.normalised(turn), 5)), "Herschel 5");
        }
        QCOMPARE(named(fromRle(specimen::rPentomino)), "R-pentomino 0");
        QCOMPARE(named(herschel, *Rule::parse("B36/S23")), "none 0");
        QCOMPARE(named(fromRle(specimen::diehard)), "none 0");

        const SparseCells scene =
            Stepper().advanced(herschel, 2) | fromRle(specimen::block, {9, 0});
        Progress progress;
        const auto picked = pickObject(universeOf(scene.toPattern()), {1, 1}, 2, progress);
        QCOMPARE(describePicked(picked.value_or(Picked()), {}, {}), "Herschel, generation 2");
    }

    void anApgcodeKeepsAnOrientationThatTheRuleCaresAbout()
    {
        // Everything survives; a hexagonal rule cannot be mirrored left to right.
        const char *hexagonal = "B/S0123456H";
        const char *fussy = "B6/S0123456H";
        const SparseCells slant = fromRle("o$bo!");
        const SparseCells mirrored = slant.normalised(Orientation::FlipLeftRight);
        QCOMPARE(identified(slant, hexagonal).apgcode, identified(mirrored, hexagonal).apgcode);
        QCOMPARE(identified(slant, fussy).apgcode, "xs2_3");
        QCOMPARE(identified(mirrored, fussy).apgcode, "xs2_14");
    }

    void symmetriesHaveCataloguesNames()
    {
        const auto symmetry = [](const char *rle) { return symmetryOf(fromRle(rle)); };
        QCOMPARE(symmetry(specimen::glider), "C1");
        QCOMPARE(symmetry(specimen::block), "D8_4");
        QCOMPARE(symmetry(specimen::pulsar), "D8_1");
        QCOMPARE(symmetry(specimen::blinker), "D4_+1");
        QCOMPARE(symmetry(specimen::beacon), "D4_x4");
        QCOMPARE(symmetry("b2o$o2bo$b2o!"), "D4_+2");
        QCOMPARE(symmetry("b2o$obo$bo!"), "D2_x");
        QCOMPARE(symmetry("3o$bo!"), "D2_+1");
        QCOMPARE(symmetry("2obo$ob2o!"), "C2_4");
    }

    void aGiantIsNeverExpanded()
    {
        Pattern blinkers = picture("XXX", {8, 8});
        for (Coord side = 64; side < Coord{1} << 24; side *= 2) {
            blinkers = blinkers | translated(blinkers, {side, 0});
            blinkers = blinkers | translated(blinkers, {0, side});
        }
        const Identity identity = identified(universeOf(blinkers));
        QCOMPARE(summary(identity), "oscillator, period 2");
        QCOMPARE(identity.apgcode, "ov_p2");
    }

    void cancellationIsAnError()
    {
        Progress progress;
        progress.cancel();
        const Universe acorn = universeOf(fromRle(specimen::acorn).toPattern());
        QVERIFY(identify(acorn, {}, progress).error().isCancellation());
        QVERIFY(takeCensus(acorn, {}, progress).error().isCancellation());
    }
};

LIFEWRIGHT_TEST(IdentifyTest)
#include "identifytest.moc"
