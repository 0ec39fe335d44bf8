#include "patternclipboard.h"

#include "displaytext.h"
#include "document/selectionjob.h"
#include "document/workspace.h"
#include "patternio.h"
#include "rulespec.h"
#include "selectionedits.h"
#include "universechange.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPointer>

namespace lifewright {
namespace {

/// Beside the text: "left top right bottom", the dead margins of the selection around its live
/// cells. RLE has no room for them, and the Copy and And modes need them.
constexpr char marginsMimeType[] = "application/x-lifewright-margins";
/// Past this, RLE would be tens of megabytes, or would expand what the tree shares.
constexpr std::int64_t maxRleClipboardTiles = 16'384;

/// Whose copy the system's one clipboard is waiting for, whichever tab or window asked.
QPointer<PatternClipboard> &pendingCopier()
{
    static QPointer<PatternClipboard> copier;
    return copier;
}

struct ReadPiece
{
    Piece piece;
    /// With no cells.
    Universe setting;
    /// Other formats have no rule to disagree with.
    bool namesRule = false;
    std::vector<Error> warnings;
};

CellRect withMargins(const CellRect &box, const QByteArray &margins)
{
    const QList<QByteArray> fields = margins.split(' ');
    if (fields.size() != 4)
        return box;
    const auto margin = [&](int index) { return std::max<Coord>(0, fields[index].toLongLong()); };
    return CellRect::spanning(box.topLeft() - CellPos{margin(0), margin(1)},
                              box.bottomRight() + CellPos{margin(2), margin(3)});
}

Result<ReadPiece> readPiece(const QByteArray &bytes, const QByteArray &margins, Progress &progress)
{
    const Result<LoadedPattern> loaded = readPattern(bytesOf(bytes), progress);
    if (!loaded && bytes.trimmed().startsWith("@RULE"))
        return Error{loaded.error().kind, message("%1. File › Open Clipboard installs a rule file",
                                                  loaded.error().text)};
    if (!loaded)
        return loaded.error();
    const Universe &universe = loaded->universe;
    if (universe.cells.isEmpty() && universe.annotations.isEmpty())
        return Error{ErrorKind::BadInput, message("the pattern has no live cells")};
    if (!universe.cells.fitsCoordinates())
        return Error{ErrorKind::LimitReached,
                     message("the pattern is too wide to place; open it as a file instead")};
    Piece piece = pieceOf(universe);
    const CellRect used = boundsWithAnnotations(universe);
    // Headers are often wrong, and one that does not hold its own cells is not believed.
    if (margins.isEmpty() && loaded->headerBox.contains(used))
        piece.box = loaded->headerBox.translated(-used.centre());
    piece.box = withMargins(piece.box, margins);
    if (*universe.description != Description())
        piece.description = universe.description;
    const bool namesRule = !universe.rule.isLife() || bytes.left(4096).contains("rule");
    return ReadPiece{std::move(piece),
                     {.rule = universe.rule,
                      .topology = universe.topology,
                      .keepsEnvelope = universe.keepsEnvelope},
                     namesRule,
                     loaded->warnings};
}

} // namespace

struct PatternClipboard::Copied
{
    QByteArray text;
    QByteArray margins;
    BigInt population;
    PatternFormat format = PatternFormat::Rle;

    static Result<Copied> of(const Universe &whole, const Selection &selection, Progress &progress)
    {
        Universe part = selection.isEmpty() ? whole : selectedPart(whole, selection);
        // A selection of every cell is still the pattern that its name and credits are about.
        if (!part.cells.isEmpty() && part.cells.population() == whole.cells.population()) {
            part.description = whole.description;
            if (whole.topology.area().contains(selection.box))
                part.topology = whole.topology;
        }
        Copied copied{.population = part.cells.population()};
        if (part.cells.isEmpty() && part.annotations.isEmpty())
            return copied;
        if (part.cells.tileCount() > maxRleClipboardTiles || !part.cells.fitsCoordinates())
            copied.format = PatternFormat::Macrocell;
        Result<QByteArray> text =
            writePattern(part, copied.format, progress, {.keepsPlace = false});
        if (!text)
            return text.error();
        copied.text = *std::move(text);
        if (!selection.isEmpty()) {
            const CellRect box = boundsWithAnnotations(part);
            const CellPos before = box.topLeft() - selection.box.topLeft();
            const CellPos after = selection.box.bottomRight() - box.bottomRight();
            copied.margins = QStringLiteral("%1 %2 %3 %4")
                                 .arg(before.x)
                                 .arg(before.y)
                                 .arg(after.x)
                                 .arg(after.y)
                                 .toLatin1();
        }
        return copied;
    }
};

PatternClipboard::PatternClipboard(Document &document, Workspace &workspace)
    : m_document(document), m_workspace(workspace), m_copyJob(workspace.jobs()),
      m_readJob(workspace.jobs())
{
    m_copyJob.setTitle(tr("Copying"));
    m_readJob.setTitle(tr("Reading the pattern"));
}

void PatternClipboard::copy()
{
    startOnSelection(m_copyJob, m_document, &Copied::of,
                     [this, request = beginCopy()](const Universe &, const Result<Copied> &copied) {
                         if (!copied)
                             m_workspace.warn(copied.error());
                         endCopy(request, copied ? &*copied : nullptr);
                     });
}

void PatternClipboard::cut()
{
    // One edit does both, so that in a run they see the same generation.
    auto copied = std::make_shared<Copied>();
    Edit edit = clearInside(tr("Cut").toStdString(), m_document.selection());
    edit.change = [copied, selection = m_document.selection(), clear = edit.change](
                      const Universe &universe, Progress &progress) -> Result<Universe> {
        Result<Copied> result = Copied::of(universe, selection, progress);
        if (!result)
            return result.error();
        *copied = *std::move(result);
        return clear(universe, progress);
    };
    m_document.model().apply(
        std::move(edit), [self = QPointer(this), request = beginCopy(), copied](bool succeeded) {
            if (self)
                self->endCopy(request, succeeded ? copied.get() : nullptr);
        });
}

int PatternClipboard::beginCopy()
{
    pendingCopier() = this;
    return ++m_lastRequest;
}

void PatternClipboard::endCopy(int request, const Copied *copied)
{
    // A slow copy must not overwrite one that was asked for after it.
    if (pendingCopier() == this && request == m_lastRequest) {
        pendingCopier().clear();
        if (copied)
            publish(*copied);
    }
    emit copyEnded();
}

void PatternClipboard::publish(const Copied &copied)
{
    if (copied.text.isEmpty()) {
        m_workspace.inform(tr("There are no live cells to copy."));
        return;
    }
    auto data = std::make_unique<QMimeData>();
    data->setText(QString::fromUtf8(copied.text));
    if (!copied.margins.isEmpty())
        data->setData(marginsMimeType, copied.margins);
    QGuiApplication::clipboard()->setMimeData(data.release());
    const QString text =
        copied.population == 1 ? tr("Copied %1 cell as %2.") : tr("Copied %1 cells as %2.");
    m_workspace.inform(text.arg(countText(copied.population), formatInfo(copied.format).name));
}

void PatternClipboard::paste()
{
    fetch([this](const QMimeData &data) {
        read(data, [this](const Piece &piece) { m_document.floatPiece(piece); });
    });
}

void PatternClipboard::fetch(const std::function<void(const QMimeData &)> &use)
{
    if (const PatternClipboard *copier = pendingCopier()) {
        connect(
            copier, &PatternClipboard::copyEnded, this, [this, use] { fetch(use); },
            Qt::SingleShotConnection);
        return;
    }
    const QMimeData *data = QGuiApplication::clipboard()->mimeData();
    if (data && (data->hasText() || data->hasFormat(patternMimeType)))
        use(*data);
    else
        m_workspace.warn(tr("The clipboard holds no text. Copy a pattern first."));
}

QByteArray PatternClipboard::bytesIn(const QMimeData &data)
{
    return data.hasFormat(patternMimeType) ? data.data(patternMimeType) : data.text().toUtf8();
}

bool PatternClipboard::takeRuleOf(const Universe &pasted)
{
    const Universe &own = m_document.universe();
    const auto isBare = [](const Universe &universe) {
        return universe.cells.isEmpty() && universe.annotations.isEmpty();
    };
    // The change would take the place of a design that has died out, or of what Redo brings back.
    const UniverseModel &model = m_document.model();
    if (!isBare(own) || !isBare(m_document.design()) || model.canRedo() || model.isEditing())
        return false;
    // Most patterns name no surface, and must not undo one that the user has just chosen.
    const bool keepsSurface = pasted.topology.isUnbounded() && pasted.rule.allows(own.topology);
    const Topology topology = keepsSurface ? own.topology : pasted.topology;
    if (pasted.rule == own.rule && topology == own.topology
        && (own.keepsEnvelope || !pasted.keepsEnvelope))
        return true;
    const QString text = topology == own.topology
                             ? tr("This tab now runs the pattern's rule, %1.")
                             : tr("This tab now has the pattern's surface and its rule, %1.");
    Edit change =
        changeRule(tr("Change Rule").toStdString(), pasted.rule, pasted.keepsEnvelope, topology);
    change.isInstant = true;
    m_document.model().apply(std::move(change));
    m_workspace.inform(text.arg(QString::fromStdString(ruleNameWithHistory(pasted))));
    return true;
}

bool PatternClipboard::canRead(const QMimeData &data)
{
    return data.hasFormat(patternMimeType) || (data.hasText() && !data.hasUrls());
}

void PatternClipboard::read(const QMimeData &data, std::function<void(const Piece &)> done)
{
    m_readJob.start(
        [bytes = bytesIn(data), margins = data.data(marginsMimeType)](Progress &progress) {
            return readPiece(bytes, margins, progress);
        },
        [this, isFromLibrary = data.hasFormat(patternMimeType),
         done = std::move(done)](Result<ReadPiece> result) {
            if (!result) {
                if (!result.error().isCancellation())
                    m_workspace.warn(
                        tr("Nothing was pasted. %1").arg(errorSentence(result.error())));
                return;
            }
            const Rule &made = result->setting.rule;
            // The library has warned already, and its glider must not undo a chosen rule.
            const bool keepsOwnRule =
                result->namesRule && !isFromLibrary && !takeRuleOf(result->setting);
            const Rule &rule = m_document.universe().rule;
            if (!result->warnings.empty()) {
                m_workspace.warn(result->warnings.front());
            } else if (keepsOwnRule && made != rule) {
                m_workspace.warn(tr("This pattern was made for the rule %1, but this tab runs %2.")
                                     .arg(QString::fromStdString(made.toString()),
                                          QString::fromStdString(rule.toString())));
                m_workspace.offerRule(m_document, made);
            }
            // A part from the library begins a design, and should not name it.
            if (isFromLibrary)
                result->piece.description.reset();
            done(result->piece);
        });
}

} // namespace lifewright
