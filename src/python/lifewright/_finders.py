"""Searches for patterns that do not exist yet. An engine has replayed each of their answers."""

from collections import Counter
from dataclasses import dataclass
from typing import Iterable, Literal, Sequence

from . import _native
from ._errors import InputError, UnsupportedError, ranged
from ._geometry import Rect, bounds_of, editable_rect, filled
from ._library import library
from ._native import Cells, Universe
from ._pattern import Pattern, blank, space_for, two_state_cells, unwrap, wrap
from ._results import built, counts, parsed

_MAX_MARGIN = 1000
_MAX_PERIOD = 1000


@dataclass(frozen=True)
class Solution:
    """The solver's answer. It is true if there is a pattern."""

    result: Literal["found", "impossible", "unknown"]
    """"impossible" is proved, within the region. "unknown" means that the time ran out."""
    pattern: Pattern | None
    proved_least: bool
    """Whether no answer in the region has fewer cells."""

    def __bool__(self) -> bool:
        return self.pattern is not None


def _solution(findings: tuple[str, list[Cells]], space: Universe) -> Solution:
    fields = parsed(findings[0])
    pattern = wrap(blank(space).with_cells(findings[1][0])) if fields["result"] == "found" else None
    return built(Solution, fields, pattern=pattern)


def _seconds(seconds: float | None) -> float:
    if seconds is not None and not 0 <= seconds <= 1e9:
        raise InputError(f"seconds must be from 0 to 1e9, not {seconds}")
    return -1 if seconds is None else seconds


def _stated_box(known: Pattern, unknown: Cells, area: Sequence[int] | None) -> Rect:
    box = bounds_of(unwrap(known).cells | unknown) if area is None else area
    if box is None:
        raise InputError("the pattern has no cells")
    return editable_rect(box)


def solve_still(known: Pattern, unknown: Pattern | None = None, *, margin: int | None = None,
                seconds: float | None = None) -> Solution:
    """Complete a still life with the fewest cells.

    The cells of `unknown` may come out either way, and so may `margin` more all round the box of
    both: by default 3, or 0 if `unknown` is given. All others stay as they are.
    """
    free = two_state_cells(unknown)
    box = _stated_box(known, free, None)
    if margin is None:
        margin = 3 if unknown is None else 0
    ring = filled(box.grown(ranged("margin", margin, 0, _MAX_MARGIN))) - filled(box)
    universe = unwrap(known)
    return _solution(_native.solve_still(universe, (free | ring) - universe.cells,
                                         _seconds(seconds)), universe)


def weld(still_lifes: Pattern, keep_clear: Pattern | None = None, *,
         seconds: float | None = None) -> Solution:
    """Join still lifes that touch or overlap into one, leaving the cells of `keep_clear` dead."""
    universe = unwrap(still_lifes)
    return _solution(_native.weld(universe, two_state_cells(keep_clear), _seconds(seconds)),
                     universe)


def solve_parent(pattern: Pattern, generations: int = 1, *, unknown: Pattern | None = None,
                 area: Sequence[int] | None = None, margin: int | None = None,
                 outside: Literal["dead", "free"] = "dead",
                 seconds: float | None = None) -> Solution:
    """Find a pattern that becomes this one, or prove that there is none.

    It lies within `margin` of `area`, which is the pattern's box unless given. The cells of
    `unknown` may come out either way. With `outside="free"` so may all beyond `area`, which is the
    Garden of Eden test.
    """
    if outside not in ("dead", "free"):
        raise InputError(f'outside must be "dead" or "free", not {outside!r}')
    generations = ranged("generations", generations, 1, 100)
    if margin is None:
        margin = generations + (outside == "dead")
    free, universe = two_state_cells(unknown), unwrap(pattern)
    findings = _native.solve_parent(
        universe, free, _stated_box(pattern, free, area), ranged("margin", margin, 0, _MAX_MARGIN),
        generations, outside == "free", _seconds(seconds))
    # Before generation 0 only the parity can be kept, which a rule with B0 needs.
    earlier = universe.generation - generations
    if earlier < 0:
        earlier = earlier % 2 if universe.has_b0() else 0
    return _solution(findings, universe.with_generation(earlier))


def solve_periodic(area: Sequence[int], period: int, dx: int = 0, dy: int = 0, *,
                   known: Pattern | None = None, dead: Pattern | None = None,
                   rule: str | None = None, symmetry: str = "C1", max_cells: int | None = None,
                   seconds: float | None = None) -> Solution:
    """Find an oscillator or spaceship of exactly this period whose phases all fit `area`.

    In the first phase the cells of `known` are alive and those of `dead` are not. The rule is
    `rule`, or else that of `known`, or else Life.
    """
    universe = space_for(rule) if known is None else unwrap(known)
    if known is not None and rule is not None:
        universe = universe.with_rule(rule)
    box = editable_rect(area)
    return _solution(_native.solve_periodic(
        universe, filled(box) - universe.cells - two_state_cells(dead), box,
        ranged("period", period, 1, _MAX_PERIOD), ranged("dx", dx, -_MAX_PERIOD, _MAX_PERIOD),
        ranged("dy", dy, -_MAX_PERIOD, _MAX_PERIOD), symmetry,
        0 if max_cells is None else ranged("max_cells", max_cells, 1, 1 << 30),
        _seconds(seconds)), universe)


@dataclass(frozen=True)
class Placement:
    """Still lifes that bring a reaction to its goal, and recover."""

    summary: str
    pattern: Pattern
    """The reaction and the pieces."""
    pieces: Pattern
    objects: Counter[str]
    """What else comes out, by apgcode."""
    generation: int
    """When the goal is met."""


def _on_plane(pattern: Pattern) -> Universe:
    if unwrap(pattern).grid():
        raise UnsupportedError("this works on the infinite plane; leave out the grid")
    return unwrap(pattern)


def catalyse(reaction: Pattern, still_lifes: Iterable[Pattern | str], count: int = 1, *,
             period: int | None = None, makes: Pattern | None = None, absorb: bool = False,
             at: int | None = None, area: Sequence[int] | None = None, recovery: int = 20,
             transparent: int = 0, thorough: bool = False, limit: int = 10_000) -> list[Placement]:
    """Place up to `count` still lifes, or library names, round a reaction; cleanest first.

    Give one goal: the whole goes on at `period`; the cells of `makes` stand in place in generation
    `at`; or with `absorb` only the pieces are left, by generation `at` or 100. The pieces lie in
    `area`, and each may be disturbed for `recovery` generations at a time, or `transparent` of
    them for 40. `thorough` takes no short cuts. The search ends at `limit` placements.
    """
    goals = [period is not None, makes is not None, bool(absorb)]
    if sum(goals) != 1:
        raise InputError("give one of period, makes and absorb")
    if makes is not None and at is None:
        raise InputError("makes needs at, the generation")
    if period is not None and at is not None:
        raise InputError("at does not go with period")
    if isinstance(still_lifes, (str, Pattern)):
        still_lifes = [still_lifes]
    pieces = [two_state_cells(library[each] if isinstance(each, str) else each)
              for each in still_lifes]
    generations = (ranged("period", period, 1, _MAX_PERIOD) if period is not None
                   else ranged("at", 100 if at is None else at, 1, _MAX_PERIOD))
    universe = _on_plane(reaction)
    text, found = _native.catalyse(
        universe, pieces, two_state_cells(makes),
        (0, 0, 0, 0) if area is None else editable_rect(area),
        [goals.index(True), generations, ranged("count", count, 1, 8),
         ranged("recovery", recovery, 1, _MAX_PERIOD), ranged("transparent", transparent, 0, 8),
         int(thorough), ranged("limit", limit, 1, 1_000_000)])
    space = blank(universe)
    return [built(Placement, row, pattern=wrap(space.with_cells(cells | universe.cells)),
                  pieces=wrap(space.with_cells(cells)), objects=counts(row["objects"]))
            for row, cells in zip(parsed(text), found)]


@dataclass(frozen=True)
class Recipe:
    """Gliders that make an object in its place: `pattern[generations]` is the object."""

    pattern: Pattern
    gliders: int
    generations: int


def synthesise(target: Pattern, *, rewind: int = 0) -> list[Recipe]:
    """Return the known recipes, cheapest first, with their gliders `rewind` generations back."""
    text, found = _native.synthesise(_on_plane(target), ranged("rewind", rewind, 0, 1_000_000))
    return [built(Recipe, row, pattern=wrap(Universe().with_cells(cells)))
            for row, cells in zip(parsed(text), found)]
