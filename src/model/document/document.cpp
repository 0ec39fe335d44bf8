#include "document.h"

#include <QFileInfo>

#include <algorithm>

namespace lifewright {
Document::Document(Jobs &jobs, const Universe &start, QObject *parent)
    : QObject(parent), m_model(jobs, start), m_saved{start, std::nullopt, {}},
      m_announcedStatus(title(), false)
{
    connect(&m_model, &UniverseModel::selectionRestored, this, &Document::setSelection);
    connect(&m_model, &UniverseModel::universeChanged, this, &Document::updateStatus);
    connect(&m_model, &UniverseModel::bookmarksChanged, this, &Document::updateStatus);
}

void Document::setSelection(const Selection &selection)
{
    if (selection == m_selection)
        return;
    m_selection = selection;
    emit selectionChanged();
}

void Document::apply(Edit edit, const Selection &selectionAfter)
{
    const SelectionChange change{m_selection, selectionAfter};
    // The selection changes at once, so that a second command given meanwhile builds on this one.
    setSelection(selectionAfter);
    const auto takeBackOnFailure = [this, before = change.before](bool succeeded) {
        if (!succeeded)
            setSelection(before);
    };
    m_model.apply(std::move(edit), takeBackOnFailure, change);
}

void Document::floatPiece(Piece piece)
{
    m_piece = std::move(piece);
    emit pieceFloated();
    emit pieceChanged();
}

void Document::setPiece(std::optional<Piece> piece)
{
    if (!m_piece && !piece)
        return;
    m_piece = std::move(piece);
    emit pieceChanged();
}

void Document::setUnknownCells(const Pattern &cells)
{
    if (std::exchange(m_unknownCells, cells) != cells)
        emit unknownCellsChanged();
}

void Document::setHighlight(const Pattern &cells)
{
    if (std::exchange(m_highlight, cells).root() != cells.root())
        emit highlightChanged();
}

void Document::setFilePath(const QString &path)
{
    m_filePath = path;
    m_announcedStatus = {};
    updateStatus();
}

QString Document::title() const
{
    if (!m_filePath.isEmpty())
        return QFileInfo(m_filePath).fileName();
    if (!isUntitled())
        return QString::fromStdString(universe().description->name);
    return m_number > 1 ? tr("Untitled %1").arg(m_number) : tr("Untitled");
}

bool Document::isUntitled() const
{
    return m_filePath.isEmpty() && universe().description->name.empty();
}

void Document::setNumber(int number)
{
    m_number = number;
    updateStatus();
}

void Document::setView(const ViewPlace &view)
{
    if (std::exchange(m_view, view) != view)
        emit viewChanged();
}

DocumentContents Document::contents() const
{
    return {m_model.history(), m_selection, m_view};
}

void Document::setContents(const DocumentContents &contents)
{
    m_model.setHistory(contents.history);
    setSelection(contents.selection);
    if (contents.view)
        setView(*contents.view);
}

bool Document::isSaved(const Universe &design) const
{
    return m_saved.design && isSameSnapshot(design, *m_saved.design);
}

bool Document::isModified() const
{
    return !isSaved(design())
           || (m_file.state.format == PatternFormat::Project
               && m_saved.bookmarks != SavedState::bookmarksOf(m_model.history()));
}

bool Document::holdsUnsavedEdits() const
{
    return isModified() || m_model.isEditing()
           || m_saved.bookmarks != SavedState::bookmarksOf(m_model.history())
           || std::ranges::any_of(
               m_model.history().finalDesigns(m_saved.wholeUpTo),
               [this](const Timeline::Keyframe *edit) { return !isSaved(edit->universe); });
}

void Document::markSaved(const Universe &design)
{
    m_saved.design = design;
    updateStatus();
    emit savedStateChanged();
}

void Document::setSavedState(const SavedState &saved)
{
    m_saved = saved;
    updateStatus();
    emit savedStateChanged();
}

bool Document::isPristine() const
{
    return m_filePath.isEmpty() && !isModified() && m_model.history().rowCount() == 1
           && !m_model.isBusy() && m_model.history().bookmarks().isEmpty();
}

bool Document::isBlank() const
{
    return isPristine() && universe().cells.isEmpty() && universe().rule.isLife()
           && universe().topology.isUnbounded() && m_unknownCells.isEmpty();
}

void Document::updateStatus()
{
    const std::pair status{title(), isModified()};
    if (std::exchange(m_announcedStatus, status) != status)
        emit statusChanged();
}

} // namespace lifewright
