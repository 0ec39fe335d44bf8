#pragma once

#include <QDeadlineTimer>

namespace lifewright {

/// Adds up the small moves of a wheel or a pinch, and gives them back as whole steps of zoom.
class ZoomSteps
{
public:
    /// Above 0 zooms in.
    [[nodiscard]] int afterWheel(double notches);
    /// Above 1 zooms in.
    [[nodiscard]] int afterPinch(double factor);

private:
    int add(double steps);

    double m_remainder = 0;
    /// Which way the wheel last turned, and how long that counts as the same turn.
    bool m_wheelZoomsIn = false;
    QDeadlineTimer m_wheelTurn;
};

} // namespace lifewright
