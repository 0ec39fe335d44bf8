#include "tooloptionsbar.h"

#include "shell/shell.h"
#include "sparebuttons.h"
#include "statepalette.h"
#include "tools/toolbox.h"

#include <QComboBox>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace lifewright {

QList<SymmetryChoice> symmetryChoices()
{
    using enum Symmetry::Kind;
    return {{None, "symmetry.none", ToolOptionsBar::tr("No Symmetry")},
            {MirrorLeftRight, "symmetry.leftRight", ToolOptionsBar::tr("Mirror Left-Right")},
            {MirrorTopBottom, "symmetry.topBottom", ToolOptionsBar::tr("Mirror Top-Bottom")},
            {TwoMirrors, "symmetry.twoMirrors", ToolOptionsBar::tr("Two Mirrors")},
            {Diagonal, "symmetry.diagonal", ToolOptionsBar::tr("Falling Diagonal")},
            {AntiDiagonal, "symmetry.antiDiagonal", ToolOptionsBar::tr("Rising Diagonal")},
            {TwoDiagonals, "symmetry.twoDiagonals", ToolOptionsBar::tr("Two Diagonals")},
            {HalfTurn, "symmetry.halfTurn", ToolOptionsBar::tr("180° Rotation")},
            {QuarterTurn, "symmetry.quarterTurn", ToolOptionsBar::tr("90° Rotation")},
            {FourMirrors, "symmetry.fourMirrors", ToolOptionsBar::tr("Four Mirrors")}};
}

QList<CentreChoice> centreChoices()
{
    using enum Symmetry::Centre;
    return {{Cell, "symmetry.aboutCell", ToolOptionsBar::tr("About a Cell")},
            {LeftEdge, "symmetry.aboutSide", ToolOptionsBar::tr("About a Side Edge")},
            {TopEdge, "symmetry.aboutTop", ToolOptionsBar::tr("About a Top Edge")},
            {Corner, "symmetry.aboutCorner", ToolOptionsBar::tr("About a Corner")}};
}

QList<PasteModeChoice> pasteModeChoices()
{
    return {
        {PasteMode::Or, "edit.pasteOr", ToolOptionsBar::tr("Add"), ToolOptionsBar::tr("Or"),
         ToolOptionsBar::tr("A piece adds its live cells, in their states.")},
        {PasteMode::Xor, "edit.pasteXor", ToolOptionsBar::tr("Toggle"), ToolOptionsBar::tr("Xor"),
         ToolOptionsBar::tr(
             "A piece's live cells erase those beneath that are alike, and replace the rest.")},
        {PasteMode::Copy, "edit.pasteCopy", ToolOptionsBar::tr("Replace"),
         ToolOptionsBar::tr("Copy"), ToolOptionsBar::tr("A piece replaces everything in its box.")},
        {PasteMode::And, "edit.pasteAnd", ToolOptionsBar::tr("Intersect"),
         ToolOptionsBar::tr("And"),
         ToolOptionsBar::tr("In a piece's box, only cells that are alive in both are kept.")}};
}

int ToolOptions::*brushSizeOption(Shell &shell)
{
    const QString tool = shell.toolbox().current().objectName();
    if (tool == "tools.pencil")
        return &ToolOptions::pencilSize;
    return tool == "tools.eraser" ? &ToolOptions::eraserSize : nullptr;
}

ToolOptionsBar::ToolOptionsBar(Shell &shell)
    : QObject(&shell), m_shell(shell), m_symmetry(new QComboBox), m_pasteMode(new QComboBox),
      m_brushSize(new QComboBox), m_shapeStyle(new QComboBox), m_markColour(new QComboBox),
      m_states(new StatePalette(shell))
{
    // What comes and goes is last, so that the rest stays where the hand expects it.
    QToolBar &bar = shell.optionsBar();
    const QList<QList<QAction *>> viewItems{{addButton("view.zoomOut"), addButton("view.zoomIn")},
                                            {addButton("view.fit")},
                                            {addButton("view.autoFit")},
                                            {addButton("view.nextGeneration")}};
    // Some of these commands are added by later features.
    connect(&shell.commands(), &Commands::installed, this, [&shell, viewItems] {
        QList<QAction *> substitutes;
        for (const char *id :
             {"edit.flipLeftRight", "edit.flipTopBottom", "edit.rotateClockwise",
              "edit.nextPasteMode", "design.preview", "design.previewSettled", "tools.largerBrush",
              "tools.smallerBrush", "tools.filled", "tools.nextState", "tools.previousState"})
            substitutes.append(shell.commands().action(id));
        new SpareButtons(shell.optionsBar(), viewItems, substitutes);
    });
    bar.addSeparator();
    addSymmetryControls();
    m_randomItem = addButton("select.randomFill");
    for (const char *id : {"edit.flipLeftRight", "edit.flipTopBottom", "edit.rotateAnticlockwise",
                           "edit.rotateClockwise"})
        m_turnItems.append(addButton(id));
    addToolControls();

    const Toolbox &toolbox = shell.toolbox();
    connect(&toolbox, &Toolbox::currentChanged, this, &ToolOptionsBar::refresh);
    connect(&toolbox, &Toolbox::optionsChanged, this, &ToolOptionsBar::refresh);
    connect(&shell.workspace(), &Workspace::pieceChanged, this, &ToolOptionsBar::refresh);
    connect(&shell.workspace(), &Workspace::selectionChanged, this, &ToolOptionsBar::refresh);
    connect(&shell.workspace(), &Workspace::universeChanged, this, &ToolOptionsBar::refresh);
    connect(&shell.workspace(), &Workspace::themeChanged, this, &ToolOptionsBar::colourMarks);
    colourMarks();
}

void ToolOptionsBar::addSymmetryControls()
{
    for (const SymmetryChoice &choice : symmetryChoices())
        m_symmetry->addItem(choice.text, choice.commandId);
    addCombo(m_symmetry, tr("Symmetry"),
             tr("Repeat whatever you draw or place, in mirrors or about a centre"));
    connect(m_symmetry, &QComboBox::activated, this,
            [this] { m_shell.commands().action(m_symmetry->currentData().toString())->trigger(); });

    m_centreItem = addButton("tools.symmetryCentre");
    auto *button = static_cast<QToolButton *>(m_shell.optionsBar().widgetForAction(m_centreItem));
    auto *menu = new QMenu(button);
    for (const CentreChoice &choice : centreChoices())
        menu->addAction(m_shell.commands().action(choice.commandId));
    button->setMenu(menu);
    button->setPopupMode(QToolButton::MenuButtonPopup);
}

QAction *ToolOptionsBar::addButton(const QString &commandId)
{
    // A button of its own, because hiding the action would take it out of the menu too.
    auto *button = new QToolButton;
    button->setObjectName(commandId + ".button");
    button->setDefaultAction(m_shell.commands().action(commandId));
    button->setAccessibleName(Commands::plainText(button->defaultAction()));
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(m_shell.optionsBar().iconSize());
    connect(button, &QToolButton::clicked, &m_shell, &Shell::focusCanvas);
    return m_shell.optionsBar().addWidget(button);
}

void ToolOptionsBar::addToolControls()
{
    Toolbox &toolbox = m_shell.toolbox();
    m_statesItem = m_shell.optionsBar().addWidget(m_states);
    for (const PasteModeChoice &choice : pasteModeChoices()) {
        m_pasteMode->addItem(tr("%1 Cells").arg(choice.text), choice.commandId);
        m_pasteMode->setItemData(m_pasteMode->count() - 1, choice.tip, Qt::ToolTipRole);
    }
    m_pasteModeItem = addCombo(m_pasteMode, tr("Paste mode"),
                               tr("How the piece combines with the cells beneath it"));
    connect(m_pasteMode, &QComboBox::activated, this, [this] {
        m_shell.commands().action(m_pasteMode->currentData().toString())->trigger();
    });

    for (const int side : brushSizes)
        m_brushSize->addItem(tr("Size: %1 × %1").arg(side), side);
    m_brushSize->setObjectName("brushSize");
    m_brushItem = addCombo(m_brushSize, tr("Pencil or eraser size"),
                           tr("How many cells the pencil or the eraser covers"));
    connect(m_brushSize, &QComboBox::activated, this, [this, &toolbox] {
        if (const auto size = brushSizeOption(m_shell))
            toolbox.setOption(size, m_brushSize->currentData().toInt());
    });

    m_shapeStyle->addItems({tr("Outline"), tr("Filled")});
    m_shapeItem =
        addCombo(m_shapeStyle, tr("Shape style"), tr("Whether rectangles and ellipses are solid"));
    connect(m_shapeStyle, &QComboBox::activated, this,
            [&toolbox](int index) { toolbox.setOption(&ToolOptions::fillsShapes, index == 1); });

    for (std::size_t mark = 1; mark <= Theme::marks.size(); ++mark)
        m_markColour->addItem(tr("Mark %1").arg(mark));
    m_markColour->setObjectName("markColour");
    m_markItem = addCombo(m_markColour, tr("Mark colour"), tr("The colour of new marks"));
    connect(m_markColour, &QComboBox::activated, this, [&toolbox](int index) {
        toolbox.setOption(&ToolOptions::markColour, static_cast<std::size_t>(index));
    });
}

void ToolOptionsBar::colourMarks()
{
    const Theme &theme = Theme::of(m_shell.workspace().theme());
    for (std::size_t mark = 0; mark < Theme::marks.size(); ++mark) {
        m_markColour->setItemIcon(
            static_cast<int>(mark),
            swatchIcon(theme.*Theme::liveMarks.at(mark), theme.*Theme::marks.at(mark)));
    }
    refresh();
}

QAction *ToolOptionsBar::addCombo(QComboBox *combo, const QString &name, const QString &tip)
{
    combo->setAccessibleName(name);
    combo->setToolTip(tip);
    combo->setFocusPolicy(Qt::TabFocus);
    connect(combo, &QComboBox::activated, &m_shell, &Shell::focusCanvas);
    return m_shell.optionsBar().addWidget(combo);
}

void ToolOptionsBar::refresh()
{
    const Toolbox &toolbox = m_shell.toolbox();
    const ToolOptions &options = toolbox.options();
    const Symmetry &symmetry = options.symmetry;
    m_symmetry->setCurrentIndex(static_cast<int>(symmetry.kind));
    m_centreItem->setVisible(symmetry.kind != Symmetry::Kind::None);

    m_pasteMode->setCurrentIndex(static_cast<int>(options.pasteMode));
    const auto size = brushSizeOption(m_shell);
    m_brushSize->setCurrentIndex(size ? m_brushSize->findData(options.*size) : 0);
    m_shapeStyle->setCurrentIndex(options.fillsShapes ? 1 : 0);
    const bool hasPiece = m_shell.document().piece().has_value();
    const QString tool = hasPiece ? QString() : toolbox.current().objectName();
    m_pasteModeItem->setVisible(hasPiece);
    m_brushItem->setVisible(size && !hasPiece);
    m_randomItem->setVisible(!hasPiece);
    for (QAction *item : std::as_const(m_turnItems))
        item->setVisible(hasPiece || !m_shell.document().selection().isEmpty());
    m_shapeItem->setVisible(tool == "tools.rectangle" || tool == "tools.ellipse");
    m_markColour->setCurrentIndex(static_cast<int>(options.markColour));
    m_markItem->setVisible(tool == "tools.marker");
    const bool showsStates = m_shell.model().universe().rule.stateCount() > 2 && !hasPiece
                             && tool != "tools.marker" && tool != "tools.eraser";
    if (showsStates)
        m_states->refresh();
    m_statesItem->setVisible(showsStates);
}

} // namespace lifewright
