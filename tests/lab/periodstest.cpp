#include "analysis/identify.h"
#include "labreports.h"
#include "pictures.h"
#include "specimens.h"
#include "testfiles.h"
#include "testpaths.h"
#include "testregistry.h"

#include <QTest>
#include <map>

using namespace lifewright;

namespace {

/// A row-by-row simulator that shares no code with the lab or the engines.
class RowRun
{
public:
    RowRun(const Pattern &cells, const LifeRule &rule) : m_rule(rule)
    {
        for (const CellPos cell : cells.cells())
            m_rows[cell.y].push_back(cell.x);
    }

    void runTo(std::int64_t time)
    {
        for (; m_time < time && !m_rows.empty(); ++m_time) {
            std::map<Coord, std::vector<Coord>> next;
            Coord y = m_rows.begin()->first - 1;
            for (const auto &[row, cells] : m_rows) {
                for (y = std::max(y, row - 1); y <= row + 1; ++y) {
                    if (std::vector<Coord> born = nextRow(y); !born.empty())
                        next.emplace_hint(next.end(), y, std::move(born));
                }
            }
            m_rows = std::move(next);
        }
    }

    /// The cells that are in `window` once they have been moved back by `shift`.
    [[nodiscard]] std::vector<CellPos> cellsIn(const CellRect &window, CellPos shift) const
    {
        std::vector<CellPos> cells;
        for (const auto &[y, row] : m_rows) {
            for (const Coord x : row) {
                if (window.contains(CellPos{x, y} - shift))
                    cells.push_back(CellPos{x, y} - shift);
            }
        }
        std::ranges::sort(cells);
        return cells;
    }

private:
    std::vector<Coord> nextRow(Coord y)
    {
        m_touched.clear();
        for (auto row = m_rows.lower_bound(y - 1); row != m_rows.end() && row->first <= y + 1;
             ++row) {
            for (const Coord x : row->second) {
                for (Coord dx = -1; dx <= 1; ++dx) {
                    unsigned &block = blockAt(x - dx);
                    if (block == 0)
                        m_touched.push_back(x - dx);
                    block |= 1U << (4 - 3 * (row->first - y) - dx);
                }
            }
        }
        std::vector<Coord> alive;
        for (const Coord x : m_touched) {
            if (m_rule.table()[std::exchange(blockAt(x), 0)])
                alive.push_back(x);
        }
        return alive;
    }

    unsigned &blockAt(Coord x) { return m_blocks.at(static_cast<std::size_t>(x + reach)); }

    static constexpr Coord reach = 1 << 18;
    LifeRule m_rule;
    std::map<Coord, std::vector<Coord>> m_rows;
    std::vector<unsigned> m_blocks = std::vector<unsigned>(2 * reach);
    std::vector<Coord> m_touched;
    std::int64_t m_time = 0;
};

/// Why the naive run disagrees with the period, within a window that travels with the pattern.
QString objectionWithin(const CellRect &window, std::int64_t start, const Motion &motion,
                        const Pattern &cells, const LifeRule &rule)
{
    RowRun run(cells, rule);
    const auto cellsAt = [&](std::int64_t time) {
        run.runTo(start + time);
        return run.cellsIn(window, motion.driftAt(start) + motion.driftAt(time));
    };
    const std::vector<CellPos> first = cellsAt(0);
    if (first.empty())
        return "nothing is in the window";
    for (std::int64_t time = 1; time < motion.period; ++time) {
        if (motion.period % time == 0 && cellsAt(time) == first)
            return QString("the divisor %1 would do").arg(time);
    }
    return cellsAt(motion.period) == first ? "" : "it does not recur";
}

/// Why the naive run disagrees with the period, or nothing. An oscillator or a ship is compared
/// whole, and a gun or puffer round where it started, once its first output is well clear.
QString objectionTo(const Identity &identity, const Pattern &cells, const LifeRule &rule)
{
    const Motion motion = identity.motion.value_or(Motion());
    if (identity.kind != PatternKind::Gun && identity.kind != PatternKind::Puffer)
        return objectionWithin(editableArea, 0, motion, cells, rule);
    const CellRect window = cells.bounds().grown(motion.isMoving() ? 150 : 10);
    // Gliders and standard ships leave a gun at c/4 or more, and nothing is slower than c/12.
    const bool isQuick =
        !motion.isMoving() && std::ranges::all_of(identity.objects, [](const ObjectCount &object) {
            return object.apgcode.starts_with("xq4_");
        });
    std::int64_t start =
        std::max(identity.generationsExamined,
                 identity.generationsExamined / 2
                     + (isQuick ? 4 : 12) * std::max(window.width(), window.height()));
    QString objection = objectionWithin(window, start, motion, cells, rule);
    if (objection.isEmpty() || !motion.isMoving() || objection == "it does not recur")
        return objection;
    // A puffer that sets off late is not in that window, and a long one is only partly in it.
    const Coord pace = std::max(std::abs(motion.dx), std::abs(motion.dy));
    start = std::max(start, 3000 * motion.period / pace);
    return objectionWithin(window.grown(start * pace / motion.period / 3), start, motion, cells,
                           rule);
}

} // namespace

class PeriodsTest : public QObject
{
    Q_OBJECT

    static Identity identified(const Universe &universe, const LabLimits &limits = {})
    {
        Progress progress;
        return *identify(universe, limits, progress);
    }

    static Identity identified(const SparseCells &cells, const LabLimits &limits = {})
    {
        return identified(universeOf(cells.toPattern()), limits);
    }

private slots:
    /// PERIOD_TABLE names a larger table, whose last two columns are also a rule and cells.
    void aNaiveRunConfirmsEachPeriodAndNoDivisor()
    {
        const QString path =
            qEnvironmentVariable("PERIOD_TABLE", sourcePath("tests/lab/periods.tsv"));
        const bool isSample = !qEnvironmentVariableIsSet("PERIOD_TABLE");
        QStringList objections;
        int confirmed = 0;
        for (const QByteArray &line : fileContents(path).trimmed().split('\n')) {
            const QList<QByteArray> fields = line.split('\t');
            if (fields.size() < 3 || fields.last() == "cells")
                continue;
            const QByteArray rle =
                "x = 0, y = 0, rule = " + fields[fields.size() - 2] + "\n" + fields.last();
            const Result<LoadedPattern> loaded = readPattern(bytesOf(rle));
            const Result<LabUniverse> lab =
                loaded ? LabUniverse::of(loaded->universe) : loaded.error();
            if (!isSample && (!lab || !lab->topology.isUnbounded()))
                continue;
            const Identity identity = identified({lab->cells, lab->rule}, {.maxWork = 40'000'000});
            if (!isSample) {
                qInfo("%s: %s", fields.first().data(),
                      describeIdentity(identity, lab->rule, {}).c_str());
                if (!identity.motion || !identity.isProved)
                    continue;
            }
            QVERIFY2(!isSample || (identity.motion && identity.isProved), fields.first());
            const QString objection = objectionTo(identity, lab->cells, lab->rule);
            if (objection.isEmpty())
                ++confirmed;
            else
                objections << fields.first() + ": " + objection;
        }
        qInfo("%d periods confirmed", confirmed);
        QVERIFY2(objections.isEmpty(), qPrintable(objections.join('\n')));
        QVERIFY(confirmed >= 60);
    }

    void theNaiveRunObjectsToAWrongPeriod()
    {
        const Pattern gun = specimen::fromRle(specimen::gosperGun).toPattern();
        const auto objection = [&gun](std::int64_t period) {
            return objectionTo({.kind = PatternKind::Gun, .motion = Motion{period}}, gun, {});
        };
        QCOMPARE(objection(30), "");
        QCOMPARE(objection(60), "the divisor 30 would do");
        QCOMPARE(objection(45), "it does not recur");
    }

    void theStreamMayRepeatSoonerThanTheEngine()
    {
        const SparseCells gun = specimen::fromRle(specimen::gosperGun);
        QCOMPARE(identified(gun).streamPeriod, 30);
        // The mold has the same population every other generation, and period 4.
        const Identity withMold = identified(gun | specimen::fromRle(specimen::mold, {0, -30}));
        QCOMPARE(withMold.motion, Motion{60});
        QCOMPARE(withMold.streamPeriod, 30);
        QVERIFY(withMold.isProved);
    }

    void streamsThatHaveYetToCrossAreNotProved()
    {
        const SparseCells gun = specimen::fromRle(specimen::gosperGun);
        for (Coord gap = 1000; gap < 1015; ++gap) {
            const SparseCells both =
                gun | gun.normalised(Orientation::FlipLeftRight).translated({gap, 7});
            QVERIFY(!identified(both, {.maxGenerations = 1000}).isProved);
        }
        const Identity guess{.kind = PatternKind::Gun, .motion = Motion{30}};
        QVERIFY(describeIdentity(guess, {}, {}).ends_with("(not proved)"));
    }

    void aGunIsFoundLongBeforeItsPopulationRepeats()
    {
        SKIP_WITHOUT_GOLLY();
        const Identity identity =
            identified(specimen::fromGolly("Life/Guns/Cordership-gun-p784.rle"));
        QCOMPARE(identity.kind, PatternKind::Gun);
        // Its boat-bits are as they were only after every other ship.
        QCOMPARE(identity.motion, Motion{1568});
        QCOMPARE(identity.streamPeriod, 784);
        QVERIFY(identity.isProved);
    }

    void otherGrowthIsToldApart()
    {
        SKIP_WITHOUT_GOLLY();
        const auto summary = [](const Universe &universe, std::int64_t generations) {
            return describeIdentity(identified(universe, {.maxGenerations = generations}), {}, {});
        };
        QCOMPARE(summary(specimen::fromGolly("Life/Breeders/spacefiller.rle"), 500),
                 "growing: a spacefiller, going by its population");
        const SparseCells crabTubstretcher = specimen::fromRle(
            "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o$8bo$7bo"
            "bo$8bo!");
        QCOMPARE(summary(universeOf(crabTubstretcher.toPattern()), 2000),
                 "growing: a wick that stretches with period 4");
    }
};

LIFEWRIGHT_TEST(PeriodsTest)
#include "periodstest.moc"
