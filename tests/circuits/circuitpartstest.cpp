#include "assembly/snapping.h"
#include "catalogue/builtincatalogue.h"
#include "circuitfixture.h"
#include "knownobjects.h"
#include "objects/clusters.h"
#include "testregistry.h"

#include <QRegularExpression>
#include <QTest>

using namespace lifewright;

/// The analysis of parts and circuits, on the library's own.
class CircuitPartsTest : public QObject
{
    Q_OBJECT

    Progress m_progress;

    [[nodiscard]] Trace traceOf(const Universe &universe, const Pattern &chosen = {}) const
    {
        return *traceSignals(universe, chosen, m_progress);
    }

    [[nodiscard]] std::optional<Snap> snapOf(const Part &part, const SparseCells &cells,
                                             CellPos pointer,
                                             std::optional<std::size_t> firstId = {}) const
    {
        const SnapTargets targets = snapTargetsOf({cells.toPattern()}, m_progress);
        return firstWorkingSnap(part, targets, waysToSnap(part, targets, pointer, 0, firstId),
                                m_progress);
    }

private slots:
    void everyHerschelConduitTakesTheTimeInItsName()
    {
        const QRegularExpression named("^[BFLR]x?(\\d+)$");
        int count = 0;
        for (const EntryPtr &entry : builtinEntries()) {
            const QRegularExpressionMatch match = named.match(entry->labels.name);
            if (!match.hasMatch() || entry->facts.kind == PatternKind::Spaceship)
                continue;
            const std::optional<Part> part =
                analysePart(*loadEntry(*entry, m_progress), {false, false}, m_progress);
            QVERIFY2(part, qPrintable(entry->labels.name));
            const PartFacts facts = partFactsOf(part.value_or(Part()));
            QVERIFY2(facts.role == PartRole::Conduit && facts.delay == match.captured(1).toInt(),
                     qPrintable(entry->labels.name));
            ++count;
        }
        QVERIFY(count >= 32);
    }

    void variantsAndConvertersTakeTheTimeInTheirNames()
    {
        // Such as "Fast Fx119" and "HLx69R". What joins two conduits is named for both.
        const QRegularExpression named("\\b[BCHPRUW]?[BFLR]x?(\\d+)[BCHPRUW]?\\b");
        QStringList checked;
        for (const EntryPtr &entry : builtinEntries()) {
            const QString &name = entry->labels.name;
            const std::optional<PartFacts> &part = entry->facts.part;
            if (!part || !part->delay || part->inputs.size() != 1 || part->outputs.size() != 1
                || Signal{part->outputs[0]}.isShip() || name.count(named) != 1)
                continue;
            QVERIFY2(part->delay == named.match(name).captured(1).toInt(), qPrintable(name));
            checked << name;
        }
        for (const char *name :
             {"BFx59H", "HFx58B", "BRx46B", "RF48H", "BLx19R", "HLx69R", "HF95P", "CBx37C",
              "Fast Fx119", "Period-2 L122", "PF35W", "WFx46H", "HL166W", "UR38B", "Bx222 variant"})
            QVERIFY2(checked.contains(name), name);
    }

    void repeatTimesAreThePublishedOnes()
    {
        for (const auto &[name, time] : {std::pair("Snark", 43),
                                         {"Syringe", 78},
                                         {"Rectifier", 106},
                                         {"Boojum reflector", 202},
                                         {"Silver reflector", 497},
                                         {"Bx222", 271},
                                         {"F171", 227},
                                         {"Buckaroo", 30},
                                         {"CC semi-Snark", 51},
                                         {"CP semi-Snark", 48},
                                         {"Tremi-Snark", 43},
                                         {"Eater 1", 14}})
            QCOMPARE(libraryPart(name).passages[0].repeatTime, time);
    }

    void aNaiveRunAgreesWithTheSnarksRepeatTime()
    {
        const Part snark = libraryPart("Snark");
        const Signal in = snark.passages[0].inputs[0];
        const Signal out = snark.passages[0].outputs[0];
        for (const int gap : {42, 43}) {
            const SparseCells start = snark.body | in.cellsAt(0) | in.cellsAt(-gap);
            const SparseCells wanted = snark.body | out.cellsAt(200) | out.cellsAt(200 - gap);
            QCOMPARE(lifeAfter(start.toPattern(), 200) == wanted.toPattern(), gap == 43);
        }
    }

    void aNaiveRunAgreesWithEachPeriodMultiplier()
    {
        // The mold variant is drawn in the middle of a reaction, and the divider with one glider.
        for (const auto &[name, pulses] : {std::pair("CC semi-Snark", 2),
                                           {"Fast semi-cenark", 2},
                                           {"p5 pulse divider", 2},
                                           {"Quadri-Snark mold variant", 4},
                                           {"p4 quinti-Snark", 5},
                                           {"Herschel period quadrupler", 4}}) {
            const Part part = libraryPart(name);
            const Passage &passage = part.passages[0];
            QCOMPARE(passage.pulses, pulses);
            QCOMPARE(std::ssize(partFactsOf(part).inputs), pulses);
            QCOMPARE(passage.outputs.size(), 1U);
            // What is left beside the body after two rounds; none if the body is not whole.
            const auto leftAt = [&, count = 2 * pulses](std::int64_t gap) {
                Pattern cells = part.body.toPattern();
                for (int pulse = 0; pulse < count; ++pulse)
                    cells = lifeAfter(cells | passage.sample.toPattern(), static_cast<int>(gap));
                const SparseCells end(lifeAfter(cells, 200));
                return end.contains(part.body) ? end - part.body : SparseCells();
            };
            const auto isTwoOutputs = [&passage](const SparseCells &left) {
                const auto isOutput = [&passage](const Sighting &seen) {
                    return lagOf(passage.outputs[0], seen.signal).has_value();
                };
                return left.population() == 10
                       && std::ranges::count_if(findSignals(left, left, 0), isOutput) == 2;
            };
            const std::int64_t repeatTime = passage.repeatTime.value_or(0);
            QVERIFY2(isTwoOutputs(leftAt(repeatTime)), name);
            QVERIFY2(!isTwoOutputs(leftAt(repeatTime - part.period)), name);
        }
    }

    void aPeriodMultiplierSnapsToAStream()
    {
        const SparseCells gun = libraryCells("Simkin glider gun");
        const Signal stream = traceOf({gun.toPattern()}).outputs.at(0);
        const Snap snap =
            snapOf(libraryPart("Tremi-Snark"), gun, stream.slid(40).centre()).value_or(Snap());
        QCOMPARE(snap.trace.run.period, 3 * 120);
    }

    void aGunMayFireGlidersSideBySide()
    {
        const PartFacts gun = partFactsOf(libraryPart("Period-156 glider gun"));
        QVERIFY(gun.role == PartRole::Gun && gun.period == 156 && gun.outputs.size() == 8);
    }

    void aReactionThatOnlyPassesIsNoSignal()
    {
        // A spark that makes a mess of a glider, a rotor, and gliders that meet beside a still
        // life.
        for (const char *name : {"Caterer", "42P38", "Gourmet", "Twelve loop synthesis"}) {
            const std::optional<Part> part = analysePart(*builtinPattern(name), {}, m_progress);
            QVERIFY2(
                !part || (part->role() == PartRole::Eater && part->passages[0].inputs[0].isShip()),
                name);
        }
    }

    void rolesAreComputed()
    {
        const PartFacts snark = partFactsOf(libraryPart("Snark"));
        QVERIFY(snark.role == PartRole::Reflector && snark.turn == 90 && snark.period == 1);
        QCOMPARE(partFactsOf(libraryPart("Rectifier")).turn, 180);
        QCOMPARE(libraryPart("Syringe").role(), PartRole::Converter);
        QCOMPARE(libraryPart("Glider splitter").role(), PartRole::Splitter);
        QCOMPARE(libraryPart("Eater 2").passages.size(), 4U);
        QCOMPARE(partFactsOf(libraryPart("Fx119")).strayCount, 3);
        const PartFacts gun = partFactsOf(libraryPart("Gosper glider gun"));
        QVERIFY(gun.role == PartRole::Gun && gun.period == 30 && gun.outputs.size() == 1);
        for (const char *name : {"block", "glider", "acorn", "Herschel", "Snark loop"})
            QVERIFY2(!analysePart(*builtinPattern(name), {}, m_progress), name);
    }

    void aPartWithNoSampleIsFoundOutInEveryOrientation()
    {
        const SparseCells body = libraryPart("Snark").body;
        for (const Orientation turn : allOrientations) {
            const Universe own{body.transformed({turn, {-70, 31}}).toPattern()};
            const Part part = analysePart(own, {}, m_progress).value_or(Part());
            QVERIFY(!part.passages.empty());
            QVERIFY(part.role() == PartRole::Reflector && part.passages[0].repeatTime == 43);
        }
    }

    void aTrackAddsUpItsTimes()
    {
        TestTrack track;
        for (const char *name : {"Fx77", "F117", "L112", "F166"})
            track.add(name);
        const Trace trace = traceOf(track.universe());
        QVERIFY(trace.isIntact() && trace.outputs == std::vector{track.end});
        QCOMPARE(track.end.generation, 77 + 117 + 112 + 166);
        const SparseCells naive(lifeAfter(track.universe().cells.occupied(), 472));
        QVERIFY(naive.contains(track.end.cells()));
    }

    void aMisplacedConduitIsAFaultAndNotAnOutput()
    {
        for (const CellPos error : {CellPos{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {2, 2}}) {
            TestTrack track;
            track.add("Fx77");
            track.add("F117", error);
            const Trace trace = traceOf(track.universe());
            QVERIFY(!trace.isIntact() && trace.fault);
            QVERIFY(trace.fault.value_or(Fault()).generation > 77);
        }
    }

    void aConduitThatLacksACatalystIsNotIntact()
    {
        TestTrack track;
        track.add("Fx77");
        for (const SparseCells &catalyst : clustersOf(track.body, track.body))
            QVERIFY(!traceOf({((track.start | track.body) - catalyst).toPattern()}).isIntact());
    }

    void onlyTheChosenSignalIsFollowed()
    {
        const Universe two{eaterAt() | glider({-8, -8}) | glider({30, -8})};
        QCOMPARE(traceOf(two).outputs.size(), 1U);
        QVERIFY(traceOf(two, glider({-8, -8})).outputs.empty());
        QVERIFY(!traceSignals(two, eaterAt(), m_progress));
    }

    void shipsThatMeetFarAwayAreNoOutputs()
    {
        const Signal first{SignalKind::Glider};
        const Signal second{SignalKind::Glider, {Orientation::FlipLeftRight, {201, 0}}};
        const Pattern start = (first.cells() | second.cells()).toPattern();
        QVERIFY(lifeAfter(start, 600) != (first.cellsAt(600) | second.cellsAt(600)).toPattern());
        for (const Signal &out : traceOf({start}).outputs)
            QVERIFY(lagOf(out, first) != 0 && lagOf(out, second) != 0);
    }

    void aPeriodicPartTakesTheRightPhaseAnywhereOnALane()
    {
        const Part bumper = libraryPart("p5 bumper");
        const SparseCells ship(glider());
        for (Coord along = 30; along < 36; ++along) {
            for (const std::size_t id : {0U, 1U}) {
                const Snap snap = snapOf(bumper, ship, {along, along}, id).value_or(Snap());
                QVERIFY(snap.id == id && snap.trace.outputs.size() == 1);
                QCOMPARE(lifeAfter((ship | snap.cells).toPattern(), 250),
                         (snap.cells | snap.trace.outputs[0].cellsAt(250)).toPattern());
            }
        }
    }

    void nothingSnapsWhereItWouldNotWork()
    {
        const Part snark = libraryPart("Snark");
        const SparseCells gun(gosperGun());
        QVERIFY(snapOf(libraryPart("Buckaroo"), gun, {60, 46}));
        QVERIFY(!snapOf(snark, gun, {60, 46}));
        QVERIFY(!snapOf(snark, SparseCells(glider()), {-40, -40}));
        QVERIFY(!snapOf(snark, SparseCells(glider()), {60, 20}));
    }
};

LIFEWRIGHT_TEST(CircuitPartsTest)
#include "circuitpartstest.moc"
