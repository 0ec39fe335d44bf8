#include "appearance.h"

#include "document/workspace.h"
#include "windowstyle.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>
#include <QWidget>

namespace lifewright {
namespace {

/// Text has a contrast of 4.5:1 or more with its ground, and outlines have 3:1, as WCAG AA asks.
QPalette windowPalette(bool isDark)
{
    const QColor button = isDark ? 0x383c44 : 0xfbfbfc;
    const QColor text = isDark ? 0xe6e8eb : 0x1b1d21;
    const QColor link = isDark ? 0x8cbdf7 : 0x1a5fb4;
    QPalette palette(button, isDark ? 0x2b2e34 : 0xeff0f2);
    palette.setColor(QPalette::Base, isDark ? 0x1e2025 : 0xffffff);
    palette.setColor(QPalette::AlternateBase, isDark ? 0x26292e : 0xf6f7f8);
    palette.setColor(QPalette::Mid, isDark ? 0x868c96 : 0x81868f);
    palette.setColor(QPalette::Highlight, isDark ? 0x74b0f4 : 0x1c66c0);
    palette.setColor(QPalette::HighlightedText, isDark ? 0x10141a : 0xffffff);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::LinkVisited, link);
    palette.setColor(QPalette::PlaceholderText, isDark ? 0xa6acb5 : 0x626770);
    palette.setColor(QPalette::ToolTipBase, button);
    palette.setColor(QPalette::ToolTipText, text);
    palette.setColor(QPalette::Disabled, QPalette::Mid, isDark ? 0x4c5058 : 0xc4c7cc);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, isDark ? 0x868b94 : 0x878b92);
    }
    return palette;
}

bool isDarkPalette(const QPalette &palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

bool hasOwnPalette()
{
    const QPalette palette = QApplication::palette();
    return palette.window() == windowPalette(isDarkPalette(palette)).window();
}

} // namespace

Appearance::Appearance(Workspace &workspace, QWidget &window)
    : QObject(&window), m_workspace(workspace)
{
    if (!dynamic_cast<WindowStyle *>(QApplication::style()))
        QApplication::setStyle(new WindowStyle);
    readDesktop();
    window.installEventFilter(this);
}

void Appearance::choose(std::optional<ThemeKind> kind)
{
    m_choice = kind;
    const ThemeKind theme = kind.value_or(m_isDesktopDark ? ThemeKind::Dark : ThemeKind::Light);
    const QPalette palette = windowPalette(qGray(Theme::of(theme).dead) < 128);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    m_workspace.setTheme(theme);
}

/// Some desktops announce a new theme, and others put their palette in place of ours.
bool Appearance::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ThemeChange
        || (event->type() == QEvent::PaletteChange && !hasOwnPalette())) {
        QMetaObject::invokeMethod(
            this,
            [this, isAnnounced = event->type() == QEvent::ThemeChange] {
                if (isAnnounced || !hasOwnPalette()) {
                    readDesktop();
                    choose(m_choice);
                }
            },
            Qt::QueuedConnection);
    }
    return false;
}

void Appearance::readDesktop()
{
    if (hasOwnPalette())
        QApplication::setPalette(QPalette()); // One with no colours set hands back to the desktop.
    m_isDesktopDark = isDarkPalette(QApplication::palette());
}

} // namespace lifewright
