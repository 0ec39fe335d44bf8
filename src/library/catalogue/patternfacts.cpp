#include "patternfacts.h"
#include "cells/orientations.h"
#include "circuits/part.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace lifewright {
namespace {

/// Beyond this many tiles, analysis would take too long for one file among thousands.
constexpr std::int64_t maxAnalysedTiles = 2000;

QByteArray digestInPlace(const SparseCells &cells)
{
    std::vector<quint64> words;
    for (const SmallTile &tile : cells.tiles()) {
        for (const quint64 word : {quint64(tile.y), quint64(tile.x), quint64(tile.bits)})
            words.push_back(qToLittleEndian(word));
    }
    const QByteArrayView bytes(reinterpret_cast<const char *>(words.data()),
                               std::ssize(words) * qsizetype{sizeof(quint64)});
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).left(8);
}

} // namespace

QString cellsDigest(const SparseCells &cells, const Rule &rule)
{
    const std::vector<Orientation> symmetries = symmetriesOf(rule);
    QByteArray least = canonicalKey(cells, symmetries, digestInPlace);
    // Only four of a hexagonal rule's twelve orientations are those of the square grid. The others
    // follow from them by one or two turns of 60 degrees.
    const Result<LifeRule> life = rule.twoState();
    const std::optional<NeighbourCounts> counts = life ? life->counts() : std::nullopt;
    if (counts && counts->neighbourhood == Neighbourhood::Hexagonal) {
        std::vector<CellPos> turned = cells.normalised().cells();
        for (int turn = 0; turn < 2; ++turn) {
            for (CellPos &cell : turned)
                cell = {cell.x - cell.y, cell.x};
            least = std::min(
                least, canonicalKey(SparseCells::fromCells(turned), symmetries, digestInPlace));
        }
    }
    return QString::fromLatin1(least.toHex());
}

Result<PatternFacts> computeFacts(const Universe &universe, const FactLimits &limits,
                                  Progress &progress)
{
    PatternFacts facts;
    facts.rule = QString::fromStdString(universe.ruleString());
    facts.population = universe.cells.population();
    if (const std::optional<BigRect> bounds = universe.cells.exactBounds()) {
        facts.width = bounds->width;
        facts.height = bounds->height;
    }
    if (universe.cells.tileCount() > maxAnalysedTiles)
        return facts;
    const Result<SparseCells> cells = SparseCells::fromUserPattern(universe.cells.occupied());
    if (!cells)
        return facts;
    // A digest sees only which cells are occupied, so it would confuse patterns with more states.
    if (twoState(universe))
        facts.digest = cellsDigest(*cells, universe.rule);

    const Result<Identity> identity = identify(universe, limits.lab, progress);
    if (identity && (identity->kind != PatternKind::Growing || limits.isKnownToGrow)) {
        facts.kind = identity->kind;
        facts.motion = identity->motion;
        facts.lifespan = identity->lifespan;
        facts.apgcode = QString::fromStdString(identity->apgcode);
    }
    if (progress.isCancelled())
        return Error::cancelled();
    return facts;
}

Result<PatternFacts> withPartFacts(PatternFacts facts, const Universe &universe,
                                   const Progress &progress)
{
    if (const std::optional<Part> part = analysePartOfKind(universe, facts.kind, progress))
        facts.part = partFactsOf(*part);
    if (progress.isCancelled())
        return Error::cancelled();
    return facts;
}

} // namespace lifewright
