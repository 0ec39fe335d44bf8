"""Rules, and running."""

import threading
from operator import index

from lifewright import InputError
from lifewright._errors import ranged
from lifewright._host import session
from lifewright._host.tab import MARK_STATES
from lifewright._native import Cells, Engine, Universe
from lifewright._pattern import space_for

from ._common import changing, number_text, one_of, selection, tab, text_number, within_grid

_ALGORITHMS = ("QuickLife", "HashLife", "Generations", "Larger than Life", "JvN", "RuleLoader")
_MAX_KEPT_POPULATION = 100_000
_kept = threading.local()
_algorithm = _ALGORITHMS[0]


def advanced(universe: Universe, numgens: int) -> Universe:
    """Scripts run a few generations at a time, so one engine keeps its caches between calls.

    It has no threads, which would not survive a fork, so a large pattern gets one of its own.
    """
    if index(numgens) < 0:
        raise InputError(f"the number of generations must not be negative, but is {numgens}")
    if universe.cells.population() > _MAX_KEPT_POPULATION:
        return Engine(0).advance(universe, index(numgens))
    if not hasattr(_kept, "engine"):
        _kept.engine = Engine(1)
    engine: Engine = _kept.engine
    return engine.advance(universe, index(numgens))


@changing
def run(numgens: int) -> None:
    """Advance the pattern by so many generations."""
    current = tab()
    before = current.universe
    if before.generation <= current.start_generation:
        current.start, current.start_generation = before, before.generation
    if index(numgens) > 0:
        current.run_to(advanced(before, numgens))


def step() -> None:
    """Advance the pattern by the base to the power of the step."""
    run(getbase() ** max(getstep(), 0))


def setstep(exp: int) -> None:
    """Set the exponent for `step`."""
    tab().step_exponent = ranged("the step", exp, -1000, 1000)


def getstep() -> int:
    """Return the exponent for `step`."""
    return tab().step_exponent


def setbase(base: int) -> None:
    """Set the base for `step`."""
    tab().step_base = ranged("the base", base, 2, 2_000_000_000)


def getbase() -> int:
    """Return the base for `step`, which starts as 2."""
    return tab().step_base


@changing
def advance(where: int, numgens: int) -> None:
    """Advance only the inside (0) or the outside (1) of the selection. The generation stays."""
    outside, mask = one_of("where", where, "inside", "outside"), selection()
    for _ in range(numgens):
        tab().universe = tab().universe.side_advanced(mask, outside)


@changing
def reset() -> None:
    """Go back to the starting pattern."""
    if tab().universe.generation > tab().start_generation:
        tab().universe = session.current().start_of(tab())


@changing
def setgen(gen: str) -> None:
    """Set the generation; with a leading + or -, move it by so much."""
    current, text = tab(), str(gen).strip()
    generation = text_number(text) + (current.universe.generation if text[0] in "+-" else 0)
    if generation < 0:
        raise InputError("the generation must not be negative")
    was_at_start = current.universe.generation <= current.start_generation
    current.universe = current.universe.with_generation(generation)
    if was_at_start or generation <= current.start_generation:
        current.start, current.start_generation = current.universe, generation


def getgen(sepchar: str = "\0") -> str:
    """Return the generation as text."""
    return number_text(tab().load()[0].generation, sepchar)


def getpop(sepchar: str = "\0") -> str:
    """Return, as text, how many cells are not in state 0."""
    return number_text(tab().states.population(), sepchar)


def empty() -> bool:
    """Return whether every cell is in state 0."""
    return tab().states.population() == 0


def numstates() -> int:
    """Return how many states the rule has."""
    return tab().state_count()


@changing
def setrule(string: str) -> None:
    """Set the rule and grid. Cells beyond the grid go, and too high a state becomes the highest.

    From LifeHistory to a rule of two states, only the live cells stay.
    """
    current = tab()
    space = space_for(string or "B3/S23")
    before, states = current.universe, current.states
    current.is_super = space.has_history() and "super" in string.lower()
    highest = (MARK_STATES if current.is_super else space.state_count()) - 1
    if space.rule() == before.rule():
        current.measure()
        return
    if before.has_history() and highest == 1:
        states = before.cells
    for state in range(highest + 1, states.highest_state() + 1):
        states |= states.in_state(state).as_state(highest)
    current.universe = before.with_states(Cells()).with_rule(space.rule())
    current.states = within_grid(states)


def getrule() -> str:
    """Return the rule in its canonical spelling."""
    return tab().rule()


def getwidth() -> int:
    """Return the grid's width; 0 if it has none."""
    return tab().load()[0].grid_size()[0]


def getheight() -> int:
    """Return the grid's height; 0 if it has none."""
    return tab().load()[0].grid_size()[1]


def numalgos() -> int:
    """Return how many names `setalgo` takes."""
    return len(_ALGORITHMS)


def setalgo(string: str) -> None:
    """Note the name for `getalgo`. Lifewright chooses its engine by measuring, whatever is set."""
    global _algorithm
    known = [name for name in _ALGORITHMS if name.lower() == string.lower()]
    if not known:
        raise InputError(f"there is no algorithm {string!r}")
    _algorithm = known[0]
    setstep(0)


def getalgo(index: int | None = None) -> str:
    """Return the name that was last set, or the one at `index`."""
    if index is None:
        return _algorithm
    return _ALGORITHMS[ranged("index", index, 0, len(_ALGORITHMS) - 1)]
