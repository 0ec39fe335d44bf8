#pragma once

#include <QProxyStyle>

namespace lifewright {

/// Qt's Fusion style with our own icons, and with outlines and marks that can be seen in both
/// palettes. Outlines have the palette's `Mid` colour, and whatever is active has its `Highlight`.
class WindowStyle : public QProxyStyle
{
public:
    WindowStyle();

    using QProxyStyle::polish;
    void polish(QWidget *widget) override;
    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption *option,
                                     const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *data) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;

private:
    /// While an exclusive menu item is drawn, whose check box is then a radio button.
    mutable bool m_drawsChoice = false;
};

} // namespace lifewright
