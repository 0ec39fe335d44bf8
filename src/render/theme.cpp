#include "theme.h"

#include "universe.h"

#include <QCoreApplication>

#include <cmath>

namespace lifewright {
namespace {

constexpr Theme lightTheme{
    .dead = 0xfffcfcfd,
    .alive = 0xff1b2430,
    .grid = 0xffe9ecf0,
    .majorGrid = 0xffd0d6de,
    .young = 0xffd97400,
    .middleAged = 0xffc2255c,
    .old = 0xff243b8f,
    .envelope = 0xffd6e6fb,
    .marked = 0xfff9c6c6,
    .markedAlive = 0xffa61e1e,
    .start = 0xfff3e6ae,
    .startAlive = 0xff7a5c00,
    .wall = 0xff868e96,
    .secondMark = 0xffbfe8c4,
    .secondMarkAlive = 0xff1d7a32,
    .thirdMark = 0xffe3cbf7,
    .thirdMarkAlive = 0xff7a28b8,
    .fourthMark = 0xffa9e6ea,
    .fourthMarkAlive = 0xff08707d,
    .dimmed = 0xffe4e8ed,
    .beyondEdge = 0xffc9cfd7,
    .edge = 0xff5c6b7e,
    .selection = 0xff1c7ed6,
    .piece = 0xffe8590c,
    .ghost = 0xff9c36b5,
    .highlight = 0xff099a6e,
    .births = 0xff2f9e44,
    .deaths = 0xfff03e3e,
    .rotor = 0xffe8590c,
    .stator = 0xff1b2430,
    .guide = 0xff0c8599,
};

constexpr Theme darkTheme{
    .dead = 0xff12161c,
    .alive = 0xffe9eef4,
    .grid = 0xff1e242d,
    .majorGrid = 0xff2f3845,
    .young = 0xffffe066,
    .middleAged = 0xffff8a5c,
    .old = 0xff74a9ff,
    .envelope = 0xff1b2f52,
    .marked = 0xff642429,
    .markedAlive = 0xffffb3b3,
    .start = 0xff4d4418,
    .startAlive = 0xffffe98a,
    .wall = 0xff6b7480,
    .secondMark = 0xff1e5229,
    .secondMarkAlive = 0xff9cf0ab,
    .thirdMark = 0xff4c2a6e,
    .thirdMarkAlive = 0xffdcb3ff,
    .fourthMark = 0xff0f5058,
    .fourthMarkAlive = 0xff8cecf5,
    .dimmed = 0xff272d37,
    .beyondEdge = 0xff07090c,
    .edge = 0xff7f8fa6,
    .selection = 0xff4dabf7,
    .piece = 0xffffa53d,
    .ghost = 0xffcc8cf5,
    .highlight = 0xff38d9a9,
    .births = 0xff51cf66,
    .deaths = 0xfff04444,
    .rotor = 0xffffa53d,
    .stator = 0xffe9eef4,
    .guide = 0xff3bc9db,
};

constexpr Theme monochromeTheme{
    .dead = 0xffffffff,
    .alive = 0xff000000,
    .grid = 0xffe2e2e2,
    .majorGrid = 0xffbcbcbc,
    .young = 0xff909090,
    .middleAged = 0xff555555,
    .old = 0xff000000,
    .envelope = 0xffe4e4e4,
    .marked = 0xffbdbdbd,
    .markedAlive = 0xff3c3c3c,
    .start = 0xffd2d2d2,
    .startAlive = 0xff262626,
    .wall = 0xff808080,
    .secondMark = 0xffa8a8a8,
    .secondMarkAlive = 0xff4c4c4c,
    .thirdMark = 0xff949494,
    .thirdMarkAlive = 0xff444444,
    .fourthMark = 0xffefefef,
    .fourthMarkAlive = 0xff6c6c6c,
    .dimmed = 0xffe0e0e0,
    .beyondEdge = 0xffc0c0c0,
    .edge = 0xff000000,
    .selection = 0xff404040,
    .piece = 0xff6e6e6e,
    .ghost = 0xff929292,
    .highlight = 0xff787878,
    .births = 0xff505050,
    .deaths = 0xff929292,
    .rotor = 0xff909090,
    .stator = 0xff000000,
    .guide = 0xff505050,
};

// The accents are Masataka Okabe and Kei Ito's palette for colour-blind readers.
constexpr Theme colourBlindSafeTheme{
    .dead = 0xff101418,
    .alive = 0xfff5f5f5,
    .grid = 0xff1f252c,
    .majorGrid = 0xff343d48,
    .young = 0xfff0e442,
    .middleAged = 0xffe69f00,
    .old = 0xff56b4e9,
    .envelope = 0xff0b3350,
    .marked = 0xff6b3000,
    .markedAlive = 0xffffb27a,
    .start = 0xff4a4614,
    .startAlive = 0xfff0e442,
    .wall = 0xff777777,
    .secondMark = 0xff004d38,
    .secondMarkAlive = 0xff5fe0bc,
    .thirdMark = 0xff5e3049,
    .thirdMarkAlive = 0xfff0aed3,
    .fourthMark = 0xff134f73,
    .fourthMarkAlive = 0xff8fd3f7,
    .dimmed = 0xff282d34,
    .beyondEdge = 0xff050608,
    .edge = 0xff9aa5b1,
    .selection = 0xff56b4e9,
    .piece = 0xffe69f00,
    .ghost = 0xffcc79a7,
    .highlight = 0xfff0e442,
    .births = 0xff56b4e9,
    .deaths = 0xffd55e00,
    .rotor = 0xffe69f00,
    .stator = 0xff56b4e9,
    .guide = 0xff009e73,
};

struct ThemeEntry
{
    const char *title;
    const Theme *theme;
};

const ThemeEntry &themeEntry(ThemeKind kind)
{
    static constexpr std::array<ThemeEntry, allThemeKinds.size()> entries{{
        {QT_TRANSLATE_NOOP("Theme", "Light"), &lightTheme},
        {QT_TRANSLATE_NOOP("Theme", "Dark"), &darkTheme},
        {QT_TRANSLATE_NOOP("Theme", "Monochrome"), &monochromeTheme},
        {QT_TRANSLATE_NOOP("Theme", "Colour-Blind Safe"), &colourBlindSafeTheme},
    }};
    return entries.at(static_cast<std::size_t>(kind));
}

QRgb colourBetween(QRgb from, QRgb to, double share)
{
    return mixedColour(from, to, static_cast<unsigned>(std::lround(256 * share)));
}

} // namespace

QString themeId(ThemeKind kind)
{
    return QString::fromLatin1(themeIds.at(static_cast<std::size_t>(kind)));
}

std::optional<ThemeKind> themeFromId(const QString &id)
{
    for (const ThemeKind kind : allThemeKinds) {
        if (themeId(kind) == id)
            return kind;
    }
    return std::nullopt;
}

QString themeTitle(ThemeKind kind)
{
    return QCoreApplication::translate("Theme", themeEntry(kind).title);
}

const Theme &Theme::of(ThemeKind kind)
{
    return *themeEntry(kind).theme;
}

QRgb Theme::densityColour(std::uint8_t density) const
{
    // Life is rarely over half alive, so the root spends the range on the low densities.
    constexpr double faintest = 0.5;
    if (density == 0)
        return dead;
    return colourBetween(dead, alive, faintest + (1 - faintest) * std::sqrt(density / 255.0));
}

QRgb Theme::ageColour(int age) const
{
    // Most cells die within a few generations, so those get most of the range.
    const double share = 2 * std::log2(1.0 + std::clamp(age, 0, maxAge)) / std::log2(1.0 + maxAge);
    return share <= 1 ? colourBetween(young, middleAged, share)
                      : colourBetween(middleAged, old, share - 1);
}

} // namespace lifewright
