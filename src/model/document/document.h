#pragma once

#include "documentcontents.h"
#include "files/filestate.h"
#include "piece.h"
#include "selection.h"
#include "universemodel.h"

#include <optional>

namespace lifewright {

/// One tab: a model, what is selected and floating in it, and where it is saved.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(Jobs &jobs, const Universe &start = {}, QObject *parent = nullptr);

    [[nodiscard]] UniverseModel &model() { return m_model; }
    [[nodiscard]] const UniverseModel &model() const { return m_model; }
    [[nodiscard]] const Universe &universe() const { return m_model.universe(); }
    /// The pattern as it was last edited, whichever generation is shown.
    [[nodiscard]] const Universe &design() const { return m_model.history().current().design(); }

    [[nodiscard]] DocumentContents contents() const;
    void setContents(const DocumentContents &contents);

    /// Where its canvas last looked. None until it has had one.
    [[nodiscard]] const std::optional<ViewPlace> &view() const { return m_view; }
    void setView(const ViewPlace &view);

    [[nodiscard]] const Selection &selection() const { return m_selection; }
    void setSelection(const Selection &selection);
    /// An edit that also changes the selection. Undo and redo take the selection along.
    void apply(Edit edit, const Selection &selectionAfter);

    [[nodiscard]] const std::optional<Piece> &piece() const { return m_piece; }
    /// Hands the user a new piece: the canvas puts it under the cursor, or in the middle of the
    /// view, and takes the focus.
    void floatPiece(Piece piece);
    /// Moves, changes or drops the piece.
    void setPiece(std::optional<Piece> piece);

    /// The objects that a panel points at.
    [[nodiscard]] const Pattern &highlight() const { return m_highlight; }
    void setHighlight(const Pattern &cells);
    /// The cells that the solver may fill as it likes, within the grid.
    [[nodiscard]] const Pattern &unknownCells() const { return m_unknownCells; }
    void setUnknownCells(const Pattern &cells);

    [[nodiscard]] DocumentFile &file() { return m_file; }
    /// Empty until it has been opened from, or saved to, a file.
    [[nodiscard]] const QString &filePath() const { return m_filePath; }
    void setFilePath(const QString &path);
    /// The file's name, else the pattern's, else "Untitled 2" or the like. It is users' text.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isUntitled() const;
    /// What tells it from other untitled tabs, from 1. The workspace gives it.
    [[nodiscard]] int number() const { return m_number; }
    void setNumber(int number);
    /// Whether the design, or a project's bookmarks, differ from what was opened or last saved.
    [[nodiscard]] bool isModified() const;
    /// Also counts an edit that is under way, undone, or left behind by going back in time, and a
    /// bookmark that no project holds. It takes as long as the history is.
    [[nodiscard]] bool holdsUnsavedEdits() const;
    /// `design` is what was written, which the document may have moved on from.
    void markSaved(const Universe &design);
    [[nodiscard]] const SavedState &savedState() const { return m_saved; }
    void setSavedState(const SavedState &saved);
    /// Unmodified, with no file and no undo entries.
    [[nodiscard]] bool isPristine() const;
    /// As New makes it: pristine, with no cells or paint, in Life on the plane. Opening a file
    /// takes over such a tab.
    [[nodiscard]] bool isBlank() const;

signals:
    void selectionChanged();
    /// Sent before `pieceChanged` for a new piece.
    void pieceFloated();
    void pieceChanged();
    void highlightChanged();
    void unknownCellsChanged();
    void viewChanged();
    void savedStateChanged();
    /// The title, the path or whether it is modified.
    void statusChanged();
    /// A panel asks the canvas to bring `area` into view.
    void revealRequested(const lifewright::CellRect &area);

private:
    [[nodiscard]] bool isSaved(const Universe &design) const;
    void updateStatus();

    UniverseModel m_model;
    Selection m_selection;
    std::optional<Piece> m_piece;
    Pattern m_highlight;
    Pattern m_unknownCells;
    DocumentFile m_file;
    QString m_filePath;
    int m_number = 0;
    std::optional<ViewPlace> m_view;
    SavedState m_saved;
    std::pair<QString, bool> m_announcedStatus;
};

} // namespace lifewright
