#pragma once

#include <array>
#include <memory>

namespace lifewright {

class Shell;
class Tool;
struct Command;

void addDesktopCommands(Shell &shell);
void addFileCommands(Shell &shell);
void addEditorCommands(Shell &shell);
void addRunCommands(Shell &shell);
void addLibraryCommands(Shell &shell);
void addHistoryCommands(Shell &shell);
void addLabCommands(Shell &shell);
void addOriginCommands(Shell &shell);
void addDesignCommands(Shell &shell);
void addFindCommands(Shell &shell);
void addScriptCommands(Shell &shell);
void addGuideCommands(Shell &shell);

// Parts of those features.
void addToolCommands(Shell &shell);
void addEditCommands(Shell &shell);
void addViewCommands(Shell &shell);
void addNoteCommands(Shell &shell);
void addPreviewOptions(Shell &shell);

/// Gives a tool its place in the present section of the menu and on the tool bar. `command` needs
/// only its id, text, tip, icon and keys.
Tool &addTool(Shell &shell, std::unique_ptr<Tool> tool, Command command);

/// In the order that the window adds them, which is also the order of the docks' tabs.
inline constexpr std::array features{addDesktopCommands, addFileCommands,    addEditorCommands,
                                     addRunCommands,     addLibraryCommands, addHistoryCommands,
                                     addLabCommands,     addOriginCommands,  addDesignCommands,
                                     addFindCommands,    addScriptCommands,  addGuideCommands};

} // namespace lifewright
