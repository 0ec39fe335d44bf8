#pragma once

#include "theme.h"

#include <QObject>

#include <optional>

namespace lifewright {

class Workspace;

/// Keeps the window's palette and the cells' theme in step with the user's choice, or with the
/// desktop when there is none. The desktop only picks between our light and dark palettes.
class Appearance : public QObject
{
public:
    Appearance(Workspace &workspace, QWidget &window);

    void choose(std::optional<ThemeKind> kind);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void readDesktop();

    Workspace &m_workspace;
    std::optional<ThemeKind> m_choice;
    bool m_isDesktopDark = false;
};

} // namespace lifewright
