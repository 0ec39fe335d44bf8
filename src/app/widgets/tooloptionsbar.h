#pragma once

#include "drawing/symmetry.h"
#include "tree/patternops.h"

#include <QObject>

class QAction;
class QComboBox;

namespace lifewright {

class Shell;
class StatePalette;
struct ToolOptions;

struct SymmetryChoice
{
    Symmetry::Kind kind;
    QString commandId;
    QString text;
};

struct CentreChoice
{
    Symmetry::Centre centre;
    QString commandId;
    QString text;
};

struct PasteModeChoice
{
    PasteMode mode;
    QString commandId;
    QString text;
    /// What Golly and other programs call it.
    QString term;
    QString tip;
};

// For the menus and the bar alike, each in the order of its enumeration.
[[nodiscard]] QList<SymmetryChoice> symmetryChoices();
[[nodiscard]] QList<CentreChoice> centreChoices();
[[nodiscard]] QList<PasteModeChoice> pasteModeChoices();
/// The option that holds the size of the tool in hand. Null if it has none.
[[nodiscard]] int ToolOptions::*brushSizeOption(Shell &shell);

/// Fills the bar above the canvas, and shows only the options that matter to the tool in hand.
class ToolOptionsBar : public QObject
{
    Q_OBJECT

public:
    explicit ToolOptionsBar(Shell &shell);

private:
    void addSymmetryControls();
    void addToolControls();
    // These return the action that shows and hides it.
    QAction *addButton(const QString &commandId);
    QAction *addCombo(QComboBox *combo, const QString &name, const QString &tip);
    void colourMarks();
    void refresh();

    Shell &m_shell;
    QComboBox *m_symmetry;
    QComboBox *m_pasteMode;
    QComboBox *m_brushSize;
    QComboBox *m_shapeStyle;
    QComboBox *m_markColour;
    StatePalette *m_states;
    QAction *m_centreItem = nullptr;
    QAction *m_pasteModeItem = nullptr;
    QAction *m_brushItem = nullptr;
    QAction *m_randomItem = nullptr;
    QList<QAction *> m_turnItems;
    QAction *m_shapeItem = nullptr;
    QAction *m_markItem = nullptr;
    QAction *m_statesItem = nullptr;
};

} // namespace lifewright
