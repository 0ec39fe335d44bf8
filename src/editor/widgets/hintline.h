#pragma once

#include "canvas/canvas.h"

#include <QTimer>

namespace lifewright {

/// All that a canvas has to say, in one line above its cells. Its height never changes, so the
/// cells keep still; what does not fit is in its tooltip.
class HintLine : public QWidget
{
    Q_OBJECT

public:
    explicit HintLine(const Canvas &canvas);

    /// Its height in the font of `widget`, for whatever takes its place.
    [[nodiscard]] static int heightIn(const QWidget &widget);
    /// In full, however much of it shows.
    [[nodiscard]] QString text() const;

    [[nodiscard]] QSize sizeHint() const override { return {0, heightIn(*this)}; }

signals:
    /// Its news is whatever it says besides what the tool is for.
    void newsChanged(bool hasNews);

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    [[nodiscard]] QStringList clauses() const;

    const Canvas &m_canvas;
    CanvasWords m_words;
    QTimer m_delay;
};

} // namespace lifewright
