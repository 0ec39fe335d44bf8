#pragma once

#include "drawing/symmetry.h"
#include "tool.h"
#include "tree/patternops.h"

#include <memory>

namespace lifewright {

inline constexpr std::array brushSizes{1, 3, 5, 9, 17, 33};

struct ToolOptions
{
    Symmetry symmetry;
    bool fillsShapes = false;
    /// The sides of their squares, each one of `brushSizes`.
    int pencilSize = 1;
    int eraserSize = 1;
    /// For new pieces.
    PasteMode pasteMode = PasteMode::Or;
    bool showsGrid = true;
    bool showsMinimap = true;
    bool showsNextGeneration = false;
    bool snapsParts = true;
    bool showsLabels = true;
    /// An index of `Annotations::markLayers`.
    std::size_t markColour = 0;
    /// What the drawing tools draw, from 1.
    int state = 1;

    /// That state, or 1 in a rule that lacks it.
    [[nodiscard]] int stateIn(const Rule &rule) const
    {
        return state < rule.stateCount() ? state : 1;
    }

    friend bool operator==(const ToolOptions &, const ToolOptions &) = default;
};

/// A window's tools and their options, which all its canvases share.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// The first one added is current.
    Tool &add(std::unique_ptr<Tool> tool);
    [[nodiscard]] Tool &current() const { return *m_current; }
    void setCurrent(Tool &tool);
    /// For a tool that is used once.
    void returnToPrevious() { setCurrent(*m_previous); }

    [[nodiscard]] const ToolOptions &options() const { return m_options; }
    void setOptions(const ToolOptions &options);
    template<typename Value>
    void setOption(Value ToolOptions::*option, const Value &value)
    {
        ToolOptions changed = m_options;
        changed.*option = value;
        setOptions(changed);
    }

signals:
    void currentChanged();
    void optionsChanged();
    /// The current tool's decoration, or which tool that is.
    void decorationChanged();
    void hintChanged();

private:
    Tool *m_current = nullptr;
    Tool *m_previous = nullptr;
    ToolOptions m_options;
};

} // namespace lifewright
