#include "engine.h"
#include "naivestates.h"
#include "pictures.h"
#include "rulespec.h"
#include "testregistry.h"

#include <QTest>

using namespace lifewright;

namespace {

/// Written from the definitions, and not from `WideRule::isNeighbour`.
std::vector<CellPos> wideNeighbours(char shape, Coord range, const std::string &digits = {})
{
    std::vector<CellPos> cells;
    std::size_t bit = 0;
    for (Coord y = -range; y <= range; ++y) {
        for (Coord x = -range; x <= range; ++x) {
            if (x == 0 && y == 0)
                continue;
            const double distance = std::hypot(x, y);
            const bool isOnAxis = x * y == 0;
            const bool isOnDiagonal = x * x == y * y;
            if (shape == 'M' || (shape == 'N' && std::abs(x) + std::abs(y) <= range)
                || (shape == 'C' && distance < range + 0.5)
                || (shape == '2' && distance < range + 1e-9)
                || ((shape == '+' || shape == '*') && isOnAxis)
                || ((shape == 'X' || shape == '*') && isOnDiagonal)
                || (shape == '@'
                    && (std::stoi(digits.substr(bit / 4, 1), nullptr, 16) & 8 >> bit % 4) != 0))
                cells.push_back({x, y});
            ++bit;
        }
    }
    return cells;
}

/// Marks some runs of counts from `least` on, and returns their list.
std::string randomCountList(std::vector<bool> &isListed, std::size_t least, RandomBits &random)
{
    std::string text;
    const std::size_t longest = 1 + isListed.size() / 12;
    for (std::size_t count = least; count < isListed.size();
         count += 1 + random.below(2 * longest)) {
        const std::size_t last = std::min(count + random.below(longest), isListed.size() - 1);
        text += (text.empty() ? "" : ",") + std::to_string(count) + "-" + std::to_string(last);
        for (; count <= last; ++count)
            isListed[count] = true;
    }
    return text;
}

} // namespace

/// Larger than Life and HROT, against a naive run on seeded random rules.
class WideEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void randomRulesRunAsANaiveStepDoes()
    {
        RandomBits random(7);
        for (int round = 0; round < 64; ++round) {
            const char shape = "MNC2+X*@"[round % 8];
            const int range = std::array{1, 2, 3, 5, 7, 8, 2, 11}.at(round / 8);
            std::string digits;
            for (int i = 0; shape == '@' && i < range * (range + 1); ++i)
                digits += "0123456789abcdefff00"[random.below(20)];
            const std::vector<CellPos> neighbours = wideNeighbours(shape, range, digits);
            const int states = std::array{2, 2, 3, 5, 256}.at(random.below(5));
            const QString surface =
                QStringList{"", "T%1,%2", "P%2,%1", "T%3,%1", "P%1,%3"}[random.below(5)]
                    .replace("%1", QString::number(2 * range))
                    .replace("%2", QString::number(2 * range + 9))
                    .replace("%3", QString::number(range < 6 ? 261 : 67));
            std::vector<bool> survives(neighbours.size() + 1);
            std::vector<bool> isBorn(neighbours.size() + 1);
            std::string text = "R" + std::to_string(range) + ",C" + std::to_string(states);
            text += ",S" + randomCountList(survives, random.below(2), random);
            text += ",B" + randomCountList(isBorn, surface.isEmpty() ? 1 : random.below(2), random);
            text += std::string(",N") + shape + digits;
            const Result<Rule> rule = Rule::parse(text);
            QVERIFY2(rule, text.c_str());
            QVERIFY2(*Rule::parse(rule->toString()) == *rule, text.c_str());
            const NaiveRule naive = [&](const auto &stateAt) {
                std::size_t count = 0;
                for (const CellPos neighbour : neighbours)
                    count += stateAt(neighbour) == 1 ? 1 : 0;
                return fadedState(stateAt({}), (stateAt({}) == 0 ? isBorn : survives)[count],
                                  states);
            };
            compareWithNaive(*rule, surface, naive, range < 6 ? 5 : 2, random);
        }
    }

    /// Tiles at the opposite edges of such a torus are neighbours like any others.
    void torusOfWholeTilesWraps()
    {
        RandomBits random(8);
        const std::vector<CellPos> neighbours = wideNeighbours('M', 2);
        const NaiveRule naive = [&](const auto &stateAt) {
            const auto count = std::ranges::count_if(
                neighbours, [&](CellPos neighbour) { return stateAt(neighbour) == 1; });
            return fadedState(
                stateAt({}), stateAt({}) == 0 ? count >= 7 && count <= 8 : count >= 5 && count <= 9,
                3);
        };
        for (const char *surface : {"T128,128", "T256,128", "T128,192"})
            compareWithNaive(*Rule::parse("R2,C3,S5-9,B7-8,NM"), surface, naive, 3, random);
    }

    /// These ranges need sums of two and four bytes, and several tiles.
    void theWidestRangesCountExactly_data()
    {
        QTest::addColumn<int>("range");
        for (const char *shape : {"M", "N", "C", "2", "*"})
            QTest::newRow(shape) << (shape[0] == 'C' ? 150 : shape[0] == '2' ? 100 : 500);
    }

    void theWidestRangesCountExactly()
    {
        QFETCH(int, range);
        const std::vector<CellPos> neighbours = wideNeighbours(QTest::currentDataTag()[0], range);
        // In a full square, only the cells that are a whole range from its edge see every
        // neighbour.
        const CellRect middle{-3, -2, 4, 5};
        const Rule rule = *Rule::parse(QString("R%1,C2,S%2,B,N%3")
                                           .arg(range)
                                           .arg(neighbours.size())
                                           .arg(QTest::currentDataTag())
                                           .toStdString());
        Progress progress;
        const Result<Universe> end =
            advanced({Pattern::filled(middle.grown(range)), rule}, 1, progress);
        QVERIFY(end);
        QCOMPARE(end->cells, CellStates(Pattern::filled(middle)));
    }

    void aGridIsOneThatGollyAllows()
    {
        const auto grid = [](const std::string &suffix) {
            const Result<RuleSpec> spec = RuleSpec::parse("R3,C2,S1,B0-2:" + suffix);
            return QString::fromStdString(spec ? spec->topology.toString() : spec.error().text);
        };
        QCOMPARE(grid("T4,0"), "T6,6");
        QCOMPARE(grid("P40,7"), "P40,7");
        QVERIFY(grid("K40*,40").contains("not on K40*,40"));
        QVERIFY(grid("T40+1,40").contains("no shift"));

        Progress progress;
        const Rule rule = *Rule::parse("R3,C2,S1,B0-2");
        QVERIFY(advanced({glider(), rule}, 1, progress).error().text.find("finite grid")
                != std::string::npos);
        QCOMPARE(advanced({{}, rule, Topology::torus(300, 200)}, 1, progress)->cells.population(),
                 BigInt(60'000));
        QCOMPARE(advanced({{}, rule, Topology::torus(2'000'000'000, 2'000'000'000)}, 1, progress)
                     .error()
                     .kind,
                 ErrorKind::LimitReached);
    }
};

LIFEWRIGHT_TEST(WideEngineTest)
#include "wideenginetest.moc"
