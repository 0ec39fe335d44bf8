#include "bgolly.h"
#include "engine.h"
#include "naivestates.h"
#include "patternio.h"
#include "pictures.h"
#include "rules/rulefiles.h"
#include "rules/table/rulefile.h"
#include "testfiles.h"
#include "testpaths.h"
#include "testregistry.h"
#include "topology/transform.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lifewright;

namespace {

struct TableKind
{
    QString neighbourhood;
    QString symmetry;
    std::vector<CellPos> neighbours;
};

std::vector<TableKind> everyTableKind()
{
    std::vector<TableKind> kinds;
    const auto add = [&](const char *name, const QString &symmetries,
                         const std::vector<CellPos> &neighbours) {
        for (const QString &symmetry : ("none permute " + symmetries).split(' '))
            kinds.push_back({name, symmetry, neighbours});
    };
    add("Moore", "rotate4 rotate8 reflect_horizontal rotate4reflect rotate8reflect",
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}});
    add("vonNeumann", "rotate4 reflect_horizontal rotate4reflect",
        {{0, -1}, {1, 0}, {0, 1}, {-1, 0}});
    add("hexagonal", "rotate2 rotate3 rotate6 rotate6reflect",
        {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}});
    add("oneDimensional", "reflect", {{-1, 0}, {1, 0}});
    return kinds;
}

/// A table with bound and free variables, and a reading of it that compiles nothing.
class RandomTable
{
public:
    /// With `isAmbiguous`, an output may be a variable that several neighbours could give.
    RandomTable(TableKind kind, int states, bool isAmbiguous, RandomBits &random)
        : m_kind(std::move(kind)), m_states(states)
    {
        for (char name = 'a'; name <= 'l'; ++name) {
            // Few distinct sets keep a permuted table small enough for bgolly.
            std::vector<int> &set = m_variables[QString(name)];
            for (int state = 0; state < states; ++state) {
                if (name > 'c' || random.below(2) == 0 || (set.empty() && state == states - 1))
                    set.insert(set.begin() + random.below(set.size() + 1), state);
            }
        }
        m_lines.emplace_back(m_kind.neighbours.size() + 2, "0");
        while (m_lines.size() < 14)
            m_lines.push_back(randomLine(isAmbiguous, random));
    }

    [[nodiscard]] QByteArray text() const
    {
        QString text =
            QString("@RULE Random\n@TABLE\nn_states:%1\nneighborhood:%2\nsymmetries:%3\n")
                .arg(m_states)
                .arg(m_kind.neighbourhood, m_kind.symmetry);
        for (const auto &[name, set] : m_variables) {
            QStringList states;
            for (const int state : set)
                states << QString::number(state);
            text += "var " + name + "={" + states.join(',') + "}\n";
        }
        for (const QStringList &line : m_lines)
            text += line.join(',') + '\n';
        return text.toUtf8();
    }

    int nextState(const std::function<int(CellPos)> &stateAt)
    {
        std::vector<int> around;
        for (const CellPos neighbour : m_kind.neighbours)
            around.push_back(stateAt(neighbour));
        if (m_kind.symmetry == "permute")
            std::ranges::sort(around);
        const auto [known, isNew] = m_known.try_emplace({stateAt({}), around});
        if (isNew)
            known->second = firstMatch(stateAt({}), around);
        return known->second;
    }

private:
    using Values = std::map<QString, int>;

    QStringList randomLine(bool isAmbiguous, RandomBits &random) const
    {
        QStringList line;
        const auto state = [&] { return QString::number(random.below(std::min(m_states, 6))); };
        for (std::size_t column = 0; column <= m_kind.neighbours.size(); ++column) {
            const std::uint64_t choice = random.below(2 + m_kind.neighbours.size());
            line << (choice == 0  ? state()
                     : choice < 3 ? QString(QChar(int('a' + random.below(m_states > 9 ? 1 : 3))))
                                  : QString(QChar(int('d' + column))));
        }
        const bool copies = random.below(2) == 0;
        return line << (copies ? line[isAmbiguous ? random.below(line.size()) : 0] : state());
    }

    bool matches(const QString &word, int state, Values &values) const
    {
        if (!m_variables.contains(word))
            return word.toInt() == state;
        return std::ranges::count(m_variables.at(word), state) > 0
               && values.try_emplace(word, state).first->second == state;
    }

    /// Tries to give the neighbours from `first` on to the line's columns, in order or in any
    /// order.
    bool matchesFrom(const QStringList &line, std::vector<int> &around, std::size_t first,
                     const Values &values) const
    {
        const std::size_t end = m_kind.symmetry == "permute" ? around.size() : first + 1;
        for (std::size_t i = first; i < std::min(end, around.size()); ++i) {
            if (std::count(around.begin() + first, around.begin() + i, around[i]) > 0)
                continue;
            Values tried = values;
            std::swap(around[first], around[i]);
            const bool isMatch = matches(line[1 + first], around[first], tried)
                                 && matchesFrom(line, around, first + 1, tried);
            std::swap(around[first], around[i]);
            if (isMatch)
                return true;
        }
        return first == around.size();
    }

    [[nodiscard]] int firstMatch(int centre, const std::vector<int> &around) const
    {
        const QString &name = m_kind.symmetry;
        const int turns = name.startsWith("rotate") ? name[6].digitValue() : 1;
        std::vector<std::vector<int>> images;
        for (int turn = 0; turn < turns; ++turn) {
            std::vector<int> image = around;
            std::rotate(image.begin(), image.begin() + turn * image.size() / turns, image.end());
            images.push_back(image);
            std::reverse(image.begin() + (name == "reflect" ? 0 : 1), image.end());
            if (name.contains("reflect"))
                images.push_back(image);
        }
        for (const QStringList &line : m_lines) {
            Values values;
            if (matches(line.first(), centre, values)
                && std::ranges::any_of(images, [&](std::vector<int> &image) {
                       return matchesFrom(line, image, 0, values);
                   }))
                return m_variables.contains(line.last()) ? centre : line.last().toInt();
        }
        return centre;
    }

    TableKind m_kind;
    int m_states;
    std::map<QString, std::vector<int>> m_variables;
    std::vector<QStringList> m_lines;
    std::map<std::pair<int, std::vector<int>>, int> m_known;
};

/// The same table, compiled with no room for a diagram.
Rule ruleWithMasks(const QByteArray &text)
{
    FileLimits limits;
    for (limits.cellBytes = 1024;; limits.cellBytes += limits.cellBytes / 4) {
        if (const Result<Rule> rule = ruleFromText(bytesOf(text + "# Masks."), limits))
            return *rule;
    }
}

} // namespace

/// Rule tables and trees, against a naive run and against bgolly, on seeded random rules.
class TableEngineTest : public QObject
{
    Q_OBJECT

private slots:
    void tablesRunAsANaiveStepDoes()
    {
        RandomBits random(11);
        int round = 0;
        int withMasks = 0;
        for (const TableKind &kind : everyTableKind()) {
            const int states = kind.neighbours.size() < 6 && round % 2 == 0 ? 256 : 2 + round % 3;
            RandomTable table(kind, states, false, random);
            const NaiveRule naive = [&table](const auto &at) { return table.nextState(at); };
            const Result<Rule> rule = ruleFromText(bytesOf(table.text()));
            QVERIFY2(rule, table.text());
            compareWithNaive(*rule, everySurface[round++ % everySurface.size()], naive, 5, random);
            compareWithNaive(*rule, "", naive, 3, random);
            const Rule masked = ruleWithMasks(table.text());
            withMasks += static_cast<int>(masked.as<TableRule>()->file->logic.index());
            compareWithNaive(masked, "", naive, 2, random);
            QVERIFY2(!QTest::currentTestFailed(), table.text());
        }
        QVERIFY2(withMasks >= 5, qPrintable(QString::number(withMasks)));
    }

    void tablesRunAsInBgollyAndKeepTheirSymmetries()
    {
        SKIP_WITHOUT_GOLLY();
        RandomBits random(12);
        const QTemporaryDir folder;
        Progress progress;
        for (const TableKind &kind : everyTableKind()) {
            const QByteArray text = RandomTable(kind, 4, true, random).text();
            const Universe start{cellStatesOf(stateSoup({0, 0, 30, 30}, 4, random)),
                                 *ruleFromText(bytesOf(text))};
            QVERIFY(putFileContents(folder.filePath("Random.rule"), text));
            QVERIFY(
                writePatternFile(start, PatternFormat::Rle, folder.filePath("a.rle"), progress));
            QVERIFY(runBgolly({"-a", "RuleLoader", "-s", folder.path() + "/", "-m", "3", "-o",
                               folder.filePath("b.rle"), folder.filePath("a.rle")}));
            const CellStates end = advanced(start, 3, progress)->cells;
            QVERIFY2(normalised(end)
                         == normalised(
                             readPatternFile(folder.filePath("b.rle"), progress)->universe.cells),
                     text);
            for (const Orientation turn : allOrientations) {
                const Universe turned{transformed(start.cells, {turn, {}}), start.rule};
                QVERIFY2(!start.rule.isInvariantUnder(turn)
                             || advanced(turned, 3, progress)->cells
                                    == transformed(end, {turn, {}}),
                         text);
            }
            QCOMPARE(start.rule.isInvariantUnder(Orientation::HalfTurn),
                     kind.symmetry != "none" && kind.symmetry != "reflect_horizontal"
                         && kind.symmetry != "rotate3");
        }
    }

    void treesRunAsANaiveStepDoes()
    {
        RandomBits random(13);
        for (int round = 0; round < everySurface.size(); ++round) {
            std::vector<CellPos> order{{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
            if (round % 2 == 0)
                order.insert(order.begin(), {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}});
            const int states = std::array{2, 3, 7, 256}.at(random.below(4));
            constexpr int perDepth = 5;
            std::vector<std::vector<int>> nodes((order.size() - 1) * perDepth + 1);
            QString text =
                QString("@RULE Tree\n@TREE\nnum_states=%1\nnum_neighbors=%2\nnum_nodes=%3")
                    .arg(states)
                    .arg(order.size() - 1)
                    .arg(nodes.size());
            for (int node = 0; node < std::ssize(nodes); ++node) {
                const int below = node / perDepth;
                text += QString("\n%1").arg(below + 1);
                for (int state = 0; state < states; ++state) {
                    // Empty space follows the first node of each depth, to state 0.
                    const bool isEmpty = state == 0 && node % perDepth == 0;
                    const auto choice = isEmpty ? 0 : random.below(below == 0 ? states : perDepth);
                    nodes[node].push_back(std::max(below - 1, 0) * perDepth
                                          + static_cast<int>(choice));
                    text += QString(" %1").arg(nodes[node].back());
                }
            }
            const NaiveRule naive = [&](const auto &stateAt) {
                int node = static_cast<int>(nodes.size()) - 1;
                for (const CellPos input : order)
                    node = nodes[node][stateAt(input)];
                return node;
            };
            compareWithNaive(*ruleFromText(text.toStdString()), everySurface[round], naive, 9,
                             random);
        }
    }

    void aStateThatTheTableLacksIsRefused()
    {
        Progress progress;
        const Universe universe{CellStates::uniform(glider(), 4), **findRuleFile("WireWorld")};
        QCOMPARE(advanced(universe, 1, progress).error().text, "the rule WireWorld has no state 4");
    }
};

LIFEWRIGHT_TEST(TableEngineTest)
#include "tableenginetest.moc"
