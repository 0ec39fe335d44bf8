#include "guide.h"

#include "canvas/canvas.h"
#include "patternio.h"
#include "run/playback.h"
#include "shell/shell.h"
#include "tools/toolbox.h"

#include <QSettings>

namespace lifewright {
namespace {

constexpr char guideLessonSetting[] = "guide/lesson";
constexpr char guideStepSetting[] = "guide/step";
constexpr char guideStepStartSetting[] = "guide/stepStart";

std::optional<Universe> storedStepStart(const Lesson &lesson)
{
    const QByteArray text = QSettings().value(guideStepStartSetting).toString().toUtf8();
    const Result<LoadedPattern> stored = readPattern(bytesOf(text));
    if (!stored || stored->universe.description->name != lesson.patternName())
        return std::nullopt;
    return stored->universe;
}

/// Only a small design can finish a step, so this is quick.
void storeStepStart(const Universe &design)
{
    Progress progress;
    const Result<QByteArray> text = writePattern(design, PatternFormat::Rle, progress);
    QSettings().setValue(guideStepStartSetting, text ? QString::fromUtf8(*text) : QString());
}

} // namespace

Guide::Guide(Shell &shell, QObject *parent)
    : QObject(parent), m_shell(shell), m_job(shell.workspace().jobs())
{
    const QSettings settings;
    m_lesson =
        std::min<std::size_t>(settings.value(guideLessonSetting).toUInt(), m_lessons.size() - 1);
    m_stepsDone =
        std::min<std::size_t>(settings.value(guideStepSetting).toUInt(), lesson().steps.size());
    if (m_stepsDone == 0)
        m_lessonWork = m_stepStart = lesson().start();
    else
        m_stepStart = storedStepStart(lesson());
    const Workspace &workspace = shell.workspace();
    connect(&workspace, &Workspace::universeChanged, this, &Guide::follow);
    // Queued, so that the tab has come or gone by then.
    for (const auto change : {&Workspace::opened, &Workspace::aboutToClose})
        connect(&workspace, change, this, [this] { QTimer::singleShot(0, this, &Guide::follow); });
    m_runWatch.setInterval(200);
    connect(&m_runWatch, &QTimer::timeout, this, [this] {
        if (!isChecking() && m_shell.model().playback().isPlaying())
            check();
    });
}

const LessonStep *Guide::step() const
{
    return m_stepsDone < lesson().steps.size() ? &lesson().steps[m_stepsDone] : nullptr;
}

/// It is known by its name, which comes back with it at the next launch. Once the user has renamed
/// it, it is theirs.
Document *Guide::tab() const
{
    QList<Document *> named = m_shell.workspace().documents();
    named.removeIf([name = lesson().patternName()](const Document *document) {
        return document->universe().description->name != name;
    });
    if (named.contains(m_tab.data()))
        return m_tab;
    named.removeIf([](const Document *document) { return !document->filePath().isEmpty(); });
    return named.isEmpty() ? nullptr : named.last();
}

bool Guide::isTabInFront() const
{
    return tab() == &m_shell.document();
}

void Guide::begin(std::size_t lesson)
{
    Document *previous = tab();
    const bool isRestart = std::exchange(m_lesson, lesson) == lesson;
    setStepsDone(0);
    m_stepStart = this->lesson().start();
    setUpTab(previous, isRestart);
    m_shell.commands().action("tools.pencil")->trigger();
    drawOneCellAClick();
    // The canvas has its size only once a new tab or the dock has been laid out.
    QTimer::singleShot(0, m_shell.canvas(),
                       [canvas = m_shell.canvas(), view = this->lesson().view] {
                           view.isEmpty() ? canvas->fit() : canvas->fit(view);
                       });
    follow();
}

/// The last lesson's tab is used again, as a change that can be undone, unless the user has saved
/// it or drawn more in it than the lesson asked for. Whoever restarts a lesson gives that up.
void Guide::setUpTab(Document *previous, bool isRestart)
{
    Workspace &workspace = m_shell.workspace();
    const Universe start = lesson().start();
    const std::optional<Universe> work = std::exchange(m_lessonWork, start);
    if (previous)
        previous->model().playback().stop();
    if (!previous || !previous->filePath().isEmpty() || previous->model().isEditing()
        || (!isRestart && previous->isModified()
            && (previous != m_tab || previous->design() != work))) {
        m_tab = &workspace.open(start);
        return;
    }
    m_tab = previous;
    workspace.setCurrent(*previous);
    previous->setPiece({});
    previous->setSelection({});
    previous->setUnknownCells({});
    previous->model().playback().setSpeed({});
    previous->model().restore(tr("Begin Lesson"), UndoHistory(start).current(), true);
    previous->markSaved(start);
}

void Guide::retryStep()
{
    if (!m_stepStart || !isTabInFront())
        return;
    drawOneCellAClick();
    m_shell.model().restore(tr("Try the Step Again"), UndoHistory(*m_stepStart).current(), true);
}

/// A wide pencil or a mirror image would spoil every try at a step.
void Guide::drawOneCellAClick()
{
    m_shell.toolbox().setOption(&ToolOptions::pencilSize, 1);
    m_shell.toolbox().setOption(&ToolOptions::symmetry, Symmetry());
}

void Guide::resume()
{
    if (Document *document = tab())
        m_shell.workspace().setCurrent(*document);
    else
        begin(m_lesson);
}

void Guide::setShown(bool isShown)
{
    m_isShown = isShown;
    follow();
}

void Guide::setStepsDone(std::size_t steps)
{
    m_job.cancel();
    m_stepsDone = steps;
    m_slip = Slip::None;
    QSettings settings;
    settings.setValue(guideLessonSetting, static_cast<uint>(m_lesson));
    settings.setValue(guideStepSetting, static_cast<uint>(steps));
}

void Guide::follow()
{
    m_job.cancel();
    const bool isActive = m_isShown && m_shell.canvas() && isTabInFront();
    lendDots(isActive && lesson().showsNextGeneration);
    if (const LessonStep *current = isActive ? step() : nullptr) {
        if (!m_stepStart)
            m_stepStart = m_shell.document().design();
        showMarks(current->marks);
        // In a run, each cell would die before the next was drawn.
        if (Playback &playback = m_shell.model().playback();
            playback.isPlaying() && !current->marks.cells.empty())
            playback.stop();
        m_runWatch.start();
        check();
    } else {
        showMarks({});
        m_runWatch.stop();
    }
    emit changed();
}

void Guide::check()
{
    if (!step() || !m_stepStart)
        return;
    const UniverseModel &model = m_shell.model();
    const Universe &design = m_shell.document().design();
    // During a run, the document still holds the generation that the run began at.
    const BigInt &shown =
        model.playback().isPlaying() ? model.frame().generation : model.universe().generation;
    const ToolOptions &options = m_shell.toolbox().options();
    const StepAttempt attempt{.start = *m_stepStart,
                              .view = {design, shown - design.generation},
                              .drawsOneCellAClick =
                                  options.pencilSize == 1
                                  && options.symmetry.kind == Symmetry::Kind::None};
    m_job.start(
        [step = *step(), attempt](Progress &progress) -> Result<StepFinding> {
            return checkStep(step, attempt, progress);
        },
        [this, design](const Result<StepFinding> &finding) {
            if (!finding)
                return;
            showMarks(finding->marks);
            if (!finding->marks.boxes.empty() && !m_shell.model().playback().isPlaying())
                m_shell.canvas()->reveal(finding->marks.boxes.front().box);
            if (finding->isDone)
                finishStep(design, finding->hasOwnWork);
            else if (std::exchange(m_slip, finding->slip) != finding->slip)
                emit changed();
        });
}

void Guide::finishStep(const Universe &design, bool hasOwnWork)
{
    m_tab = &m_shell.document();
    // What the user added in an earlier step is still there.
    if (!hasOwnWork && m_lessonWork == m_stepStart)
        m_lessonWork = design;
    m_stepStart = design;
    storeStepStart(design);
    setStepsDone(m_stepsDone + 1);
    follow();
}

void Guide::showMarks(const Decoration &marks)
{
    const QString key = QStringLiteral("guide");
    if (m_markedCanvas)
        m_markedCanvas->setDecoration(key, {});
    m_markedCanvas = marks.isEmpty() ? nullptr : m_shell.canvas();
    if (m_markedCanvas)
        m_markedCanvas->setDecoration(key, marks);
}

/// The option is shared by all tabs, so it is put back as the user had it.
void Guide::lendDots(bool areWanted)
{
    if (std::exchange(m_wantsDots, areWanted) == areWanted)
        return;
    Toolbox &toolbox = m_shell.toolbox();
    if (areWanted)
        m_hasLentDots = !toolbox.options().showsNextGeneration;
    if (m_hasLentDots)
        toolbox.setOption(&ToolOptions::showsNextGeneration, areWanted);
}

} // namespace lifewright
