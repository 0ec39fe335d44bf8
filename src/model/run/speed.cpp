#include "speed.h"

#include "displaytext.h"

#include <algorithm>
#include <array>

namespace lifewright {
namespace {

constexpr std::array stepsPerSecond{1, 2, 5, 10, 20, 30, 60};
constexpr int fullRateNotch = static_cast<int>(stepsPerSecond.size()) - 1;

int stepRateAt(int notch)
{
    return stepsPerSecond[static_cast<std::size_t>(std::min(notch, fullRateNotch))];
}

} // namespace

Speed::Speed(int notch) : m_notch(std::clamp(notch, 0, fullRateNotch + maxStepExponent)) {}

Speed Speed::ofStep(int exponent)
{
    return Speed(fullRateNotch + exponent);
}

BigInt Speed::step() const
{
    return BigInt::powerOfTwo(std::max(0, m_notch - fullRateNotch));
}

std::chrono::microseconds Speed::interval() const
{
    return std::chrono::microseconds(1'000'000 / stepRateAt(m_notch));
}

QString Speed::text() const
{
    const int exponent = m_notch - fullRateNotch;
    if (exponent <= 0)
        return tr("%1 per second").arg(stepRateAt(m_notch));
    return tr("%1 at a time")
        .arg(exponent < 14 ? countText(step()) : QStringLiteral("2^%1").arg(exponent));
}

} // namespace lifewright
