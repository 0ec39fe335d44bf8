#include "settlednotice.h"

#include "analysis/identify.h"
#include "run/playback.h"
#include "shell/shell.h"
#include "widgets/banner.h"

namespace lifewright {
namespace {

// Together these keep a look to a few hundredths of a second, so that the run hardly feels it.
constexpr int mostCellsWatched = 50'000;
constexpr LabLimits settledGlance{.maxGenerations = 200, .maxWork = 1'000'000};
constexpr int firstGlanceMilliseconds = 250;
constexpr int longestGlanceGapMilliseconds = 2000;

bool isSettledAlready(const Identity &identity)
{
    using enum PatternKind;
    return identity.kind == Empty || identity.kind == StillLife || identity.kind == Oscillator
           || identity.kind == Spaceship || (identity.kind == Settles && identity.lifespan == 0);
}

/// None while the pattern may still be changing. Empty if there will never be anything to say.
std::optional<QString> settledWords(const Universe &start, const Universe &now, Progress &progress)
{
    if (now.cells.isEmpty()) {
        return start.cells.isEmpty()
                   ? SettledNotice::tr("There are no live cells to run. Pause, and draw some or "
                                       "take a pattern from the Library.")
                   : SettledNotice::tr("Every cell has died. Reset brings the pattern back.");
    }
    const Result<Identity> identity = identify(now, settledGlance, progress);
    if (!identity || identity->kind == PatternKind::Gun || identity->kind == PatternKind::Puffer)
        return QString();
    if (!isSettledAlready(*identity))
        return std::nullopt;
    if (identity->kind == PatternKind::StillLife)
        return SettledNotice::tr("This is a still life: no cell will change again.");

    // Whoever runs an oscillator or a spaceship wants to watch it repeat.
    if (start.cells.population() <= mostCellsWatched) {
        if (const Result<Identity> before = identify(start, settledGlance, progress);
            before && isSettledAlready(*before))
            return QString();
    }
    return identity->motion
               ? SettledNotice::tr("The pattern has settled: it now repeats every %1 generations.")
                     .arg(identity->motion->period)
               : SettledNotice::tr(
                   "The pattern has settled into objects that only repeat, and never meet again.");
}

} // namespace

SettledNotice::SettledNotice(Shell &shell)
    : QObject(&shell), m_shell(shell), m_job(shell.workspace().jobs())
{
    connect(&m_timer, &QTimer::timeout, this, &SettledNotice::look);
    connect(&shell.workspace(), &Workspace::universeChanged, this, &SettledNotice::restart);
    connect(&shell.workspace(), &Workspace::stateChanged, this, [this] {
        if (m_isRunning
            != (m_shell.model().playback().direction() == Playback::Direction::Forwards))
            restart();
    });
}

void SettledNotice::restart()
{
    m_job.cancel();
    m_shell.banner().withdraw(std::exchange(m_shown, {}));
    m_isRunning = m_shell.model().playback().direction() == Playback::Direction::Forwards;
    if (m_isRunning)
        m_timer.start(firstGlanceMilliseconds);
    else
        m_timer.stop();
}

void SettledNotice::look()
{
    m_timer.setInterval(std::min(2 * m_timer.interval(), longestGlanceGapMilliseconds));
    UniverseModel &model = m_shell.model();
    if (m_job.isRunning() || model.isEditing() || model.frame().population > mostCellsWatched)
        return;
    model.read(this, [this, &model](const Universe &now) {
        if (!isWatching() || &model != &m_shell.model()
            || now.cells.population() > mostCellsWatched)
            return;
        m_job.start(
            [start = model.universe(), now](Progress &progress) -> Result<std::optional<QString>> {
                return settledWords(start, now, progress);
            },
            [this](const Result<std::optional<QString>> &result) {
                if (const std::optional<QString> words = result ? *result : QString())
                    show(*words);
            });
    });
}

void SettledNotice::show(const QString &text)
{
    m_timer.stop();
    Banner &banner = m_shell.banner();
    if (text.isEmpty() || (banner.isVisible() && banner.tone() == Banner::Tone::Warning))
        return;
    m_shown = text;
    banner.showText(text, Banner::Tone::Hint);
}

} // namespace lifewright
