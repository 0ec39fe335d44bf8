#include "windowstyle.h"

#include "dockarea.h"
#include "theme.h"
#include "themedicon.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QFileDialog>
#include <QFileIconProvider>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyleOption>
#include <QTreeView>

#include <map>

namespace lifewright {
namespace {

class LineIconProvider : public QFileIconProvider
{
public:
    [[nodiscard]] QIcon icon(IconType type) const override
    {
        return themedIcon(type == File ? "file" : type == Folder ? "folder" : "computer");
    }
    [[nodiscard]] QIcon icon(const QFileInfo &file) const override
    {
        if (file.absoluteFilePath() == QDir::homePath())
            return themedIcon("home");
        return icon(file.isDir() ? Folder : File);
    }
};

/// Qt takes the icons of a text field's menu from the desktop, and not from the style.
void replaceEditingIcons(const QMenu &menu)
{
    for (const auto &[text, icon] : {std::pair("&Undo", "undo"),
                                     {"&Redo", "redo"},
                                     {"Cu&t", "cut"},
                                     {"&Copy", "copy"},
                                     {"&Paste", "paste"},
                                     {"Delete", "delete"},
                                     {"Select All", "select"}}) {
        const QStringList texts{QCoreApplication::translate("QLineEdit", text),
                                QCoreApplication::translate("QWidgetTextControl", text)};
        for (QAction *action : menu.actions()) {
            if (action->parent() == &menu && texts.contains(action->text().section('\t', 0, 0)))
                action->setIcon(themedIcon(icon));
        }
    }
}

void dressFileDialog(QFileDialog &dialog)
{
    static LineIconProvider provider;
    dialog.setIconProvider(&provider);
    dialog.setSidebarUrls(dialog.sidebarUrls()); // They keep the icons that they came with.
    // Qt's own sizes cut off the dates and the longer filters.
    if (const auto *files = dialog.findChild<QTreeView *>()) {
        files->header()->setStretchLastSection(false);
        files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    dialog.setMinimumWidth(100 * dialog.fontMetrics().horizontalAdvance(u'0'));
}

QColor tinted(const QBrush &ground, const QBrush &tint, unsigned weight)
{
    return mixedColour(ground.color().rgb(), tint.color().rgb(), weight);
}

bool isHovered(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintOutlinedBox(QPainter &painter, const QRectF &box, const QBrush &fill,
                      const QBrush &outline, double thickness = 1, double radius = 3)
{
    const double inset = thickness / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(outline, thickness));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintFieldOutline(QPainter &painter, const QStyleOption &option)
{
    const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
    paintOutlinedBox(painter, option.rect, Qt::NoBrush,
                     hasFocus ? option.palette.highlight() : option.palette.mid(), 1, 2);
}

void paintButtonPanel(QPainter &painter, const QStyleOption &option, bool isDefault)
{
    const QPalette &colours = option.palette;
    const bool isDown = option.state.testAnyFlags(QStyle::State_On | QStyle::State_Sunken);
    const QColor fill = isDown
                            ? tinted(colours.window(), colours.highlight(), 56)
                            : tinted(colours.button(), colours.text(), isHovered(option) ? 16 : 0);
    const bool isMarked = option.state.testFlag(QStyle::State_Enabled)
                          && (isDown || isDefault || hasKeyboardFocus(option));
    paintOutlinedBox(painter, option.rect.adjusted(0, 1, 0, -1), fill,
                     isMarked ? colours.highlight() : colours.mid(),
                     hasKeyboardFocus(option) ? 2 : 1);
}

void paintIndicator(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const QPalette &colours = option.palette;
    const double side = std::min(option.rect.width(), option.rect.height());
    QRectF box(0, 0, side, side);
    box.moveCenter(QRectF(option.rect).center());
    paintOutlinedBox(painter, box, colours.base(),
                     hasKeyboardFocus(option) ? colours.highlight() : colours.mid(),
                     hasKeyboardFocus(option) ? 2 : 1, isRound ? side / 2 : 2);
    if (!option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange))
        return;
    const auto at = [&box, side](double x, double y) {
        return box.topLeft() + QPointF(x, y) * side;
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours.text(), isRound ? side / 2 : 1.8, Qt::SolidLine, Qt::RoundCap));
    if (isRound)
        painter.drawPoint(box.center());
    else if (option.state.testFlag(QStyle::State_On))
        painter.drawPolyline(QPolygonF({at(0.25, 0.53), at(0.43, 0.72), at(0.75, 0.3)}));
    else
        painter.drawLine(at(0.27, 0.5), at(0.73, 0.5));
    painter.restore();
}

/// The active tab has a bar on the side of its page.
void paintTabShape(QPainter &painter, const QStyleOptionTab &tab)
{
    const QPalette &colours = tab.palette;
    if (!tab.state.testFlag(QStyle::State_Selected)) {
        if (isHovered(tab))
            painter.fillRect(tab.rect, tinted(colours.window(), colours.text(), 16));
        return;
    }
    constexpr int thickness = 3;
    QRect bar = tab.rect;
    if (tab.shape == QTabBar::RoundedEast)
        bar.setWidth(thickness);
    else if (tab.shape == QTabBar::RoundedWest)
        bar.setLeft(bar.right() + 1 - thickness);
    else
        bar.setTop(bar.bottom() + 1 - thickness);
    painter.fillRect(tab.rect, tinted(colours.window(), colours.highlight(), 36));
    painter.fillRect(bar, colours.highlight());
}

/// Shows where to take hold of a dock whose name is on its tab.
void paintDockGrip(QPainter &painter, const QStyleOption &option)
{
    const QPoint middle = option.rect.center();
    for (int x = -18; x <= 18; x += 4) {
        for (const int y : {-2, 2})
            painter.fillRect(middle.x() + x, middle.y() + y, 2, 2, option.palette.mid());
    }
}

} // namespace

WindowStyle::WindowStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void WindowStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (const auto *menu = qobject_cast<QMenu *>(widget))
        replaceEditingIcons(*menu);
    else if (auto *dialog = qobject_cast<QFileDialog *>(widget))
        dressFileDialog(*dialog);
}

QIcon WindowStyle::standardIcon(StandardPixmap icon, const QStyleOption *option,
                                const QWidget *widget) const
{
    static const std::map<StandardPixmap, const char *> names{
        {SP_MessageBoxInformation, "info"},
        {SP_MessageBoxWarning, "warning"},
        {SP_MessageBoxCritical, "error"},
        {SP_MessageBoxQuestion, "help"},
        {SP_DialogOkButton, "check"},
        {SP_DialogYesButton, "check"},
        {SP_DialogApplyButton, "check"},
        {SP_DialogCancelButton, "close"},
        {SP_DialogNoButton, "close"},
        {SP_DialogCloseButton, "close"},
        {SP_DialogOpenButton, "open"},
        {SP_DialogSaveButton, "save"},
        {SP_DialogSaveAllButton, "save"},
        {SP_DialogDiscardButton, "delete"},
        {SP_DialogResetButton, "undo"},
        {SP_RestoreDefaultsButton, "undo"},
        {SP_DialogHelpButton, "help"},
        {SP_TitleBarCloseButton, "close"},
        {SP_DockWidgetCloseButton, "close"},
        {SP_TitleBarNormalButton, "float"},
        {SP_LineEditClearButton, "close"},
        {SP_ToolBarHorizontalExtensionButton, "overflow"},
        {SP_ToolBarVerticalExtensionButton, "overflow"},
        {SP_ArrowBack, "go-back"},
        {SP_ArrowForward, "go-forward"},
        {SP_FileDialogToParent, "go-up"},
        {SP_FileDialogNewFolder, "add"},
        {SP_FileDialogListView, "grid-view"},
        {SP_FileDialogDetailedView, "list-view"},
        {SP_ComputerIcon, "computer"},
        {SP_DriveHDIcon, "computer"},
        {SP_DirHomeIcon, "home"},
        {SP_DirIcon, "folder"},
        {SP_FileIcon, "file"}};
    const auto name = names.find(icon);
    return name == names.end() ? QProxyStyle::standardIcon(icon, option, widget)
                               : themedIcon(name->second);
}

int WindowStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                           QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons: // A click on the timeline goes to that place.
        return Qt::LeftButton;
    case SH_DialogButtonBox_ButtonsHaveIcons:
        return 1;
    case SH_EtchDisabledText:
    case SH_DockWidget_ButtonsHaveFrame:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

int WindowStyle::pixelMetric(PixelMetric metric, const QStyleOption *option,
                             const QWidget *widget) const
{
    switch (metric) {
    case PM_MenuPanelWidth:
        return 1;
    case PM_MessageBoxIconSize:
        return 36;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

void WindowStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option,
                                QPainter *painter, const QWidget *widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: {
        const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
        paintButtonPanel(*painter, *option,
                         button && button->features.testFlag(QStyleOptionButton::DefaultButton));
        break;
    }
    case PE_Frame:
    case PE_FrameLineEdit:
        paintFieldOutline(*painter, *option);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorRadioButton:
        paintIndicator(*painter, *option, m_drawsChoice || element == PE_IndicatorRadioButton);
        break;
    case PE_PanelMenu:
        painter->fillRect(option->rect, option->palette.button());
        break;
    case PE_FrameMenu:
        paintOutlinedBox(*painter, option->rect, Qt::NoBrush, option->palette.mid(), 1, 0);
        break;
    case PE_PanelTipLabel:
        paintOutlinedBox(*painter, option->rect, option->palette.toolTipBase(),
                         option->palette.mid(), 1, 0);
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void WindowStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
    const auto *item = qstyleoption_cast<const QStyleOptionMenuItem *>(option);
    const auto *dock = qobject_cast<const QDockWidget *>(widget);
    if (element == CE_TabBarTabShape && tab) {
        paintTabShape(*painter, *tab);
    } else if (element == CE_DockWidgetTitle && dock && DockArea::hasTab(*dock)) {
        paintDockGrip(*painter, *option);
    } else if (element == CE_MenuItem && item
               && item->checkType == QStyleOptionMenuItem::Exclusive) {
        // Fusion marks only the chosen item, so the others would not look like choices.
        const QScopedValueRollback drawing(m_drawsChoice, true);
        QStyleOptionMenuItem boxed = *item;
        boxed.checkType = QStyleOptionMenuItem::NonExclusive;
        QProxyStyle::drawControl(element, &boxed, painter, widget);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void WindowStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                                     QPainter *painter, const QWidget *widget) const
{
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    const QPalette &colours = option->palette;
    if (control == CC_SpinBox) {
        paintFieldOutline(*painter, *option);
    } else if (control == CC_Slider && option->subControls.testFlag(SC_SliderHandle)) {
        paintOutlinedBox(*painter, subControlRect(control, option, SC_SliderHandle, widget),
                         colours.button(),
                         hasKeyboardFocus(*option) ? colours.highlight() : colours.mid());
    } else if (control == CC_ScrollBar) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        paintOutlinedBox(*painter, handle.adjusted(4, 4, -4, -4), colours.mid(), colours.mid());
    }
}

} // namespace lifewright
