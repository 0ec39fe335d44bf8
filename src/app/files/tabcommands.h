#pragma once

#include <QList>

#include <functional>

namespace lifewright {

class Document;
class Shell;

/// Calls its second argument once the user has saved, or given up, the changes in those tabs.
using ConfirmClosing =
    std::function<void(const QList<Document *> &, const std::function<void()> &)>;

/// Adds the Tab submenu to the present section. A right click on a tab offers the same commands.
void addTabCommands(Shell &shell, const ConfirmClosing &confirmClosing);

} // namespace lifewright
