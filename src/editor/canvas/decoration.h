#pragma once

#include "framepainter.h"

#include <QPointF>
#include <QString>

#include <vector>

namespace lifewright {

/// A colour of whichever theme is in use, such as `&Theme::guide`.
using ThemeColour = QRgb Theme::*;

/// What a tool or a panel draws over the cells. Positions are cells of the unrolled plane.
struct Decoration
{
    /// They wrap over seams.
    struct Cells
    {
        Pattern cells;
        ThemeColour colour = &Theme::highlight;
        int alpha = 255;
        Tint::Shape shape = Tint::Shape::Fill;
        /// Moves them at no cost, however many they are.
        CellPos offset;
        /// The digits of their states, as `CellStates` has them. If set, and the rule has more
        /// than two states, each cell has its state's colour.
        std::optional<std::vector<Pattern>> stateBits;

        [[nodiscard]] static Cells inStates(const CellStates &cells, ThemeColour colour, int alpha,
                                            CellPos offset = {})
        {
            return {cells.occupied(), colour, alpha, Tint::Shape::Fill, offset, cells.stateBits()};
        }
    };

    /// Through the middles of two cells.
    struct Line
    {
        enum class Extent : std::uint8_t { Segment, Ray, Endless };

        CellPos from;
        CellPos to;
        ThemeColour colour = &Theme::guide;
        Extent extent = Extent::Segment;
        bool isDashed = false;
        /// Moves it by parts of a cell.
        QPointF shift;
    };

    struct Box
    {
        enum class Style : std::uint8_t { Solid, Dashed, Bold, Ellipse };

        CellRect box;
        ThemeColour colour = &Theme::highlight;
        Style style = Style::Solid;
        /// Whether it has grips to resize it by.
        bool hasHandles = false;
    };

    /// A word or a number that belongs to a place, just above a cell. Sentences are captions.
    struct Label
    {
        CellPos at;
        QString text;
    };

    std::vector<Cells> cells;
    std::vector<Line> lines;
    std::vector<Box> boxes;
    std::vector<Label> labels;
    /// Plain text that leads the hint line.
    QString verdict;
    bool tellsOfDamage = false;
    /// Plain text for the hint line, which lists those in front first.
    QString caption;
    /// Higher is in front. Highlights are at 10, the selection at 20, tools at 30 and the piece
    /// at 40.
    int depth = 30;
    /// Whether its caption stands in for all others.
    bool hidesOtherCaptions = false;
    /// A document's labels and arrows, as they would lie if they were put down now.
    Labels floatingLabels;

    [[nodiscard]] bool isEmpty() const
    {
        return cells.empty() && lines.empty() && boxes.empty() && labels.empty()
               && verdict.isEmpty() && caption.isEmpty() && floatingLabels.isEmpty();
    }
};

} // namespace lifewright
