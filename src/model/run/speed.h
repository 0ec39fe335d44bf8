#pragma once

#include "support/bigint.h"

#include <QCoreApplication>

#include <chrono>

namespace lifewright {

/// One notch of the speed control: from a generation a second up to sixty, then sixty steps a
/// second of 2, 4, 8... generations.
class Speed
{
    Q_DECLARE_TR_FUNCTIONS(Speed)

public:
    static constexpr int maxStepExponent = 256;

    Speed() = default;
    /// Clamped to the notches that exist.
    explicit Speed(int notch);
    /// At sixty steps a second.
    [[nodiscard]] static Speed ofStep(int exponent);

    [[nodiscard]] int notch() const { return m_notch; }
    [[nodiscard]] Speed faster() const { return Speed(m_notch + 1); }
    [[nodiscard]] Speed slower() const { return Speed(m_notch - 1); }
    /// The generations in one step.
    [[nodiscard]] BigInt step() const;
    /// From the start of one step to the next.
    [[nodiscard]] std::chrono::microseconds interval() const;
    /// In generations: "20 per second", "8 at a time" or "2^20 at a time".
    [[nodiscard]] QString text() const;

    friend bool operator==(Speed a, Speed b) { return a.m_notch == b.m_notch; }

private:
    int m_notch = 4;
};

} // namespace lifewright
