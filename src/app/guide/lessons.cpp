#include "lessons.h"

#include "analysis/identify.h"
#include "catalogue/builtinpatterns.h"
#include "circuits/trace.h"
#include "run/playback.h"
#include "shell/shell.h"
#include "tools/toolbox.h"

#include <QCoreApplication>

namespace lifewright {
namespace {

using LessonCheck = decltype(LessonStep::isDone);

Pattern lessonCells(std::initializer_list<CellPos> cells)
{
    return Pattern::fromCells({cells.begin(), cells.size()});
}

Pattern lessonGun()
{
    const Result<Universe> gun = builtinPattern("Gosper glider gun");
    return gun ? normalised(gun->cells.occupied()) : Pattern();
}

Decoration marksToDraw(const Pattern &cells)
{
    return {.cells = {{cells, &Theme::guide, 70, Tint::Shape::Region}}, .depth = 9};
}

Decoration ringAround(CellPos cell, Coord radius)
{
    return {.boxes = {{CellRect::spanning(cell, cell).grown(radius), &Theme::guide,
                       Decoration::Box::Style::Ellipse}},
            .depth = 9};
}

Identity lessonIdentity(const LessonView &view, Progress &progress)
{
    const Result<Identity> identity =
        identify(view.design, {.maxGenerations = 2000, .maxWork = 5'000'000}, progress);
    return identity ? *identity : Identity();
}

LessonCheck isKindOfPattern(PatternKind kind, int leastCells = 0)
{
    return [=](const LessonView &view, Progress &progress) {
        return view.design.cells.population() >= leastCells
               && lessonIdentity(view, progress).kind == kind;
    };
}

LessonCheck hasRunFor(int generations, const LessonCheck &andAlso = {})
{
    return [=](const LessonView &view, Progress &progress) {
        return view.sinceEdit >= generations && !view.design.cells.isEmpty()
               && (!andAlso || andAlso(view, progress));
    };
}

/// Either way up, and anywhere but on the right, where the lesson's cross ends as four of them.
bool hasDrawnBlinker(const LessonView &view, Progress & /*progress*/)
{
    const Pattern cells = view.design.cells.occupied() - Pattern::filled({2, -6, 10, 2});
    return std::ranges::any_of(cells.cells(), [&cells](CellPos cell) {
        const Pattern across = Pattern::filled(CellRect::fromSize(cell, 3, 1));
        const Pattern down = Pattern::filled(CellRect::fromSize(cell, 1, 3));
        return (cells & dilated(across, 1)) == across || (cells & dilated(down, 1)) == down;
    });
}

/// The gun goes on with its period of 30, and yet the pattern stops growing.
bool isStreamEaten(const LessonView &view, Progress &progress)
{
    const Identity identity = lessonIdentity(view, progress);
    if (identity.kind == PatternKind::Oscillator)
        return identity.motion.value_or(Motion()).period == 30;
    return identity.kind == PatternKind::Settles
           && std::ranges::any_of(identity.objects, [](const ObjectCount &object) {
                  return object.apgcode.starts_with("xp30_");
              });
}

LessonCheck turnsTheGlider(std::size_t times)
{
    return [times](const LessonView &view, Progress &progress) {
        const Result<Trace> trace = traceSignals(view.design, {}, progress);
        return trace && trace->isIntact() && trace->circuit.inputs.size() == 1
               && trace->path().size() > times;
    };
}

bool isClosedLoop(const LessonView &view, Progress &progress)
{
    const Result<Trace> trace = traceSignals(view.design, {}, progress);
    return trace && trace->isLoop();
}

/// Some way down the open lane, or for the last Snark, where that crosses the glider's own.
Decoration placeForNextSnark(const Universe &universe, Progress &progress)
{
    const Result<Trace> trace = traceSignals(universe, {}, progress);
    if (trace && trace->isLoop())
        return {};
    if (!trace || !trace->isIntact() || trace->outputs.empty()
        || trace->circuit.inputs.size() != 1) {
        return {.caption = Shell::tr("That does not fit the loop. Undo takes it back.")};
    }
    const Signal &first = trace->circuit.inputs.front();
    Signal open = trace->outputs.front();
    if (const std::size_t legs = trace->path().size(); legs < 4)
        return ringAround(open.slid(legs > 1 ? 30 : 18).centre(), 4);
    const auto offLane = [&first](const Signal &ship) {
        const CellPos apart = ship.centre() - first.centre();
        return std::abs(apart.x * first.heading().y - apart.y * first.heading().x);
    };
    while (offLane(open.slid(1)) < offLane(open) && !progress.isCancelled())
        open = open.slid(1);
    return ringAround(open.centre(), 4);
}

/// Parts snap only to a pattern that stands still, and fit best where it was last edited.
std::function<void(Shell &)> picksUp(const char *name)
{
    return [name](Shell &shell) {
        const Result<Universe> part = builtinPattern(name);
        if (!part) {
            shell.workspace().warn(part.error());
            return;
        }
        shell.model().playback().seek(shell.document().design().generation);
        shell.toolbox().setOption(&ToolOptions::snapsParts, true);
        shell.toolbox().setOption(&ToolOptions::pasteMode, PasteMode::Or);
        shell.document().floatPiece(pieceOf(*part));
    };
}

class Lessons
{
    Q_DECLARE_TR_FUNCTIONS(Lessons)

public:
    static QString tabName(const QString &title) { return tr("Guide: %1").arg(title); }

    static Lesson welcome()
    {
        return {
            .title = tr("Welcome"),
            .introduction = tr("<p>In the Game of Life, each cell is alive or dead. A live cell "
                               "survives if two or three of its eight neighbours are alive, and a "
                               "dead cell is born if exactly three are.</p><p>That is all, and yet "
                               "it is enough for the machine on the canvas.</p>"),
            .cells = lessonGun(),
            .steps = {{.task = tr("Click <b>Run</b>, under the canvas, or press Return."),
                       .outcome = tr(
                           "It is a gun, and it fires gliders for ever. Try drawing in their way! "
                           "Six short lessons lead from the rules to machines of your own."),
                       .isDone = hasRunFor(30, isKindOfPattern(PatternKind::Gun))}}};
    }

    static Lesson rules()
    {
        return {.title = tr("The rules"),
                .introduction =
                    tr("<p>Each cell counts its eight neighbours, and then all change at once.</p>"
                       "<p>A live cell <b>survives</b> with two or three. With fewer or more, it "
                       "<b>dies</b>. A dead cell with exactly three is <b>born</b>.</p>"
                       "<p>The dots show what comes next: a death on a live cell, a birth on an "
                       "empty one.</p>"),
                .cells = lessonCells({{-8, -3},
                                      {-7, -3},
                                      {-1, -3},
                                      {-1, -2},
                                      {0, -2},
                                      {6, -3},
                                      {5, -2},
                                      {6, -2},
                                      {7, -2},
                                      {6, -1}}),
                .view = {-9, -6, 9, 5},
                .showsNextGeneration = true,
                .steps = {{.task = tr("Check a dot by counting its neighbours. Then click "
                                      "<b>+1</b>, under the canvas."),
                           .outcome = tr("That was one generation."),
                           .isDone = hasRunFor(1),
                           .marks = {.labels = {{{-7, -4}, tr("Too few neighbours")},
                                                {{0, -4}, tr("A birth")},
                                                {{6, -4}, tr("A crowded middle")}}}},
                          {.task = tr("Click the three shaded cells to bring them to life. A "
                                      "second click clears a cell."),
                           .outcome = tr("Both ends will die, and two cells will be born."),
                           .isDone = hasDrawnBlinker,
                           .marks = marksToDraw(Pattern::filled({-7, 3, -5, 3}))},
                          {.task = tr("Click <b>+1</b> twice."),
                           .outcome = tr("Your row is back. It is a <i>blinker</i>: an oscillator "
                                         "with a period of two generations."),
                           .isDone = hasRunFor(2, hasDrawnBlinker)}}};
    }

    static Lesson stillLife()
    {
        return {
            .title = tr("A still life"),
            .introduction = tr("<p>A <i>still life</i> never changes: no cell dies, and none is "
                               "born. You can tell one at a glance, because it has no dots.</p>"),
            .view = {-9, -6, 9, 5},
            .showsNextGeneration = true,
            .steps = {
                {.task = tr("Fill the shaded square, and watch the dots go."),
                 .outcome = tr("No dots! The square of four is called the <i>block</i>."),
                 .isDone = isKindOfPattern(PatternKind::StillLife),
                 .marks = marksToDraw(Pattern::filled({-5, -1, -4, 0}))},
                {.task = tr("Add a second still life. Follow the shading, or invent your own."),
                 .outcome =
                     tr("Both will stay as they are for ever. Machines are built from such parts."),
                 .isDone = isKindOfPattern(PatternKind::StillLife, 8),
                 .marks = marksToDraw(
                     lessonCells({{2, -2}, {3, -2}, {1, -1}, {4, -1}, {2, 0}, {3, 0}}))}}};
    }

    static Pattern gliderCells() { return lessonCells({{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}); }

    static Lesson glider()
    {
        const LessonCheck isShip = isKindOfPattern(PatternKind::Spaceship);
        return {.title = tr("A glider"),
                .introduction =
                    tr("<p>Cells never move, but a shape can. A <i>spaceship</i> rebuilds itself a "
                       "little further on, and the smallest is the <i>glider</i>.</p>"),
                .view = {-6, -4, 26, 21},
                .steps = {{.task = tr("Draw the five shaded cells."),
                           .outcome = tr("That is a spaceship."),
                           .isDone = isShip,
                           .marks = marksToDraw(gliderCells())},
                          {.task = tr("Click <b>Run</b>, and watch it go."),
                           .outcome = tr(
                               "A glider travels one cell diagonally in every four generations."),
                           .isDone = hasRunFor(32, isShip)},
                          {.task = tr("Now bring it back: drag the slider under the canvas all the "
                                      "way to the left."),
                           .outcome = tr("You can return to any generation, and Undo takes back "
                                         "any change, so it is safe to try things."),
                           .isDone = [isShip](const LessonView &view, Progress &progress) {
                               return view.sinceEdit <= 0 && isShip(view, progress);
                           }}}};
    }

    static Lesson gun()
    {
        const Pattern block = Pattern::filled({0, 4, 1, 5});
        const LessonCheck isGun = isKindOfPattern(PatternKind::Gun);
        return {
            .title = tr("A gun"),
            .introduction = tr("<p>A <i>gun</i> makes gliders without end. This one, found by Bill "
                               "Gosper in 1970, has lost a block, and would wreck itself.</p>"),
            .cells = lessonGun() - block,
            .view = {-8, -8, 50, 34},
            .steps = {{.task = tr("Pick up a block and move it about. Hollow cells show what would "
                                  "come of it. Click when it covers the shaded cells."),
                       .outcome = tr("The gun is whole again."),
                       .isDone = isGun,
                       .marks = marksToDraw(block),
                       .button = tr("Pick Up a Block"),
                       .press = picksUp("Block")},
                      {.task = tr("Click <b>Run</b>."),
                       .outcome = tr("It fires one glider in every 30 generations."),
                       .isDone = hasRunFor(45, isGun)},
                      {.task = tr("An <i>eater</i> is a still life that swallows gliders. Pick one "
                                  "up and click in the ring. It snaps to the stream by itself."),
                       .outcome = tr("Run it again, and every glider is eaten. The Library has "
                                     "thousands more parts."),
                       .isDone = isStreamEaten,
                       .marks = ringAround({35, 21}, 3),
                       .button = tr("Pick Up an Eater"),
                       .press = picksUp("Eater 1")}}};
    }

    static Lesson loop()
    {
        const auto snarkStep = [](const QString &task, const QString &outcome,
                                  const LessonCheck &isDone) {
            return LessonStep{.task = task,
                              .outcome = outcome,
                              .isDone = isDone,
                              .findMarks = placeForNextSnark,
                              .button = tr("Pick Up a Snark"),
                              .press = picksUp("Snark")};
        };
        return {
            .title = tr("A loop"),
            .introduction =
                tr("<p>A <i>Snark</i> is a still life that turns a glider through a right angle. "
                   "Four of them can keep one glider flying for ever.</p>"),
            .cells = gliderCells(),
            .view = {-32, -61, 72, 39},
            .steps = {
                snarkStep(tr("Pick up a Snark and move it to the ring. When it snaps to the "
                             "glider's path, click."),
                          tr("The glider now turns a corner."), turnsTheGlider(1)),
                snarkStep(tr("Put a second Snark in the new ring."), tr("Two corners."),
                          turnsTheGlider(2)),
                snarkStep(tr("And a third."), tr("One more to go."), turnsTheGlider(3)),
                snarkStep(tr("Move the last Snark to the ring, and click when it says that it "
                             "closes a loop."),
                          tr("The loop is closed."), isClosedLoop),
                {.task = tr("Click <b>Run</b>. The <b>+</b> beside the speed makes it faster."),
                 .outcome = tr("You have built an oscillator. A wider loop has a longer period."),
                 .isDone = hasRunFor(40, isClosedLoop)}}};
    }

    static Lesson search()
    {
        const Pattern row = Pattern::filled({-2, 0, 2, 0});
        return {
            .title = tr("A search"),
            .introduction =
                tr("<p>Lifewright can look for patterns too. This row of five is far from still, "
                   "as its dots show. What is the smallest still life that holds it?</p>"),
            .cells = row,
            .view = {-9, -6, 9, 6},
            .showsNextGeneration = true,
            .steps = {
                {.task =
                     tr("Start the search. Then click the first result in the <b>Find</b> dock."),
                 .outcome = tr("No dots are left. The <b>Lab</b> menu has this search and others, "
                               "for anything that you draw.<p>That was the last lesson. To play "
                               "on, try a random soup from <b>File › New with Options</b>. <b>Help "
                               "› Manual</b> covers the rest.</p>"),
                 .isDone =
                     [row](const LessonView &view, Progress &progress) {
                         return (row - view.design.cells.occupied()).isEmpty()
                                && lessonIdentity(view, progress).kind == PatternKind::StillLife;
                     },
                 .button = tr("Complete Still Life"),
                 .press =
                     [](Shell &shell) {
                         shell.model().playback().seek(shell.document().design().generation);
                         // Either would make it a search for something else.
                         shell.document().setSelection({});
                         shell.document().setUnknownCells({});
                         shell.commands().action("find.still")->trigger();
                     }}}};
    }
};

} // namespace

std::string Lesson::patternName() const
{
    return Lessons::tabName(title).toStdString();
}

Universe Lesson::start() const
{
    Universe universe{cells};
    universe.setDescription({.name = patternName()});
    return universe;
}

std::vector<Lesson> guideLessons()
{
    return {Lessons::welcome(), Lessons::rules(), Lessons::stillLife(), Lessons::glider(),
            Lessons::gun(),     Lessons::loop(),  Lessons::search()};
}

} // namespace lifewright
