#include "zoomsteps.h"

#include <cmath>
#include <utility>

namespace lifewright {

int ZoomSteps::afterWheel(double notches)
{
    constexpr double stepsPerNotch = 0.5;
    // The first notch of a turn zooms at once, or the wheel would seem dead.
    const bool zoomsIn = notches > 0;
    if (std::exchange(m_wheelZoomsIn, zoomsIn) != zoomsIn || m_wheelTurn.hasExpired())
        m_remainder = std::copysign(1 - stepsPerNotch, notches);
    m_wheelTurn.setRemainingTime(std::chrono::seconds(1));
    return add(notches * stepsPerNotch);
}

int ZoomSteps::afterPinch(double factor)
{
    return add(2 * std::log2(factor));
}

int ZoomSteps::add(double steps)
{
    // Touchpads send a notch in many small parts. A change of direction starts afresh.
    m_remainder = steps * m_remainder < 0 ? steps : m_remainder + steps;
    const int whole = static_cast<int>(m_remainder);
    m_remainder -= whole;
    return whole;
}

} // namespace lifewright
