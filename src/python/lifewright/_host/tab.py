"""A script's own copy of one tab."""

from typing import Callable, NamedTuple

from .._geometry import EDIT_LIMIT, packed
from .._native import Cells, Universe

SUBCELL_BITS = 16
_NO_LIMITS = (0, 0, -1, -1, 0)
_ONLY_ZERO = bytes([1] + [0] * 255)
_SUPER_STATES = 26
_MAX_EARLIER_EDITS = 32
MARK_STATES = 13
"""Those of LifeSuper that Lifewright keeps."""


class View(NamedTuple):
    """The centre, in 2^-16 of a cell, and the scale: a cell is 2^zoom pixels wide."""

    x: int = 1 << SUBCELL_BITS - 1
    y: int = 1 << SUBCELL_BITS - 1
    zoom: int = 4


class Tab:
    """Its contents are fetched on first use, since most scripts look at only one tab."""

    def __init__(self, fetch: Callable[["Tab"], tuple[Universe, Cells]], id: int | None = None,
                 title: str = "", path: str = "") -> None:
        self.id = id
        """The window's number for it; None for a tab that the script has added."""
        self.title = title
        self.path = path
        self.view = View()
        self.has_own_view = False
        self.start: Universe | None = None
        """What Golly's `reset` returns to; None while only the window has it."""
        self.start_generation = 0
        self.has_left_file = False
        """Whether a script has put another pattern here, which must not be saved over the old."""
        self.has_own_past = False
        """Whether the window's timeline no longer leads to what `earlier_edits` gives."""
        self.has_run = False
        """Whether the universe has been run since it was last edited."""
        self._run_starts: list[Universe] = []
        self.is_super = False
        """Whether a script has asked for LifeSuper, which is otherwise known only by its marks."""
        self.step_base = 2
        self.step_exponent = 0
        self.pending: dict[tuple[int, int], int] = {}
        """States that have been set one at a time, and are not in the tree yet."""
        self.limits = _NO_LIMITS
        """What `measure` last found, or else limits that no cell is within."""
        self._fetch = fetch
        self._contents: tuple[Universe, Cells] | None = None
        self._states: Cells | None = None
        self._revision = 0

    def load(self) -> tuple[Universe, Cells]:
        """Return the universe without the pending cells, and the selection."""
        if self._contents is None:
            self._contents = self._fetch(self)
        return self._contents

    @property
    def revision(self) -> int:
        """Counts the changes."""
        self.flush()
        return self._revision

    @property
    def universe(self) -> Universe:
        self.flush()
        return self.load()[0]

    @universe.setter
    def universe(self, universe: Universe) -> None:
        self._contents = universe, self.load()[1]
        self._states = None
        self._revision += 1
        self.has_run = False
        self.pending.clear()
        self.limits = _NO_LIMITS

    def run_to(self, later: Universe) -> None:
        """Replace the universe with one that has evolved from it."""
        before = self.universe
        if not self.has_run:
            self._run_starts = [*self.earlier_edits(), before]
            if len(self._run_starts) > _MAX_EARLIER_EDITS:
                del self._run_starts[0]
                self.has_own_past = True
        self.universe = later
        self.has_run = True

    def leave_file_and_past(self) -> None:
        """For another pattern, which has nothing to do with the one before."""
        self.has_left_file = self.has_own_past = True
        self._run_starts = []

    def earlier_edits(self) -> list[Universe]:
        """Return the universe as it was edited in earlier generations, for the tab's timeline."""
        generation = self.universe.generation
        return [start for start in self._run_starts if start.generation < generation]

    @property
    def selection(self) -> Cells:
        """The selected cells, live or dead. They need not make a rectangle."""
        return self.load()[1]

    @selection.setter
    def selection(self, mask: Cells) -> None:
        self._contents = self.load()[0], mask
        self._revision += 1

    @property
    def states(self) -> Cells:
        """The cells as Golly numbers them, which differs in LifeHistory."""
        self.flush()
        return self.stored_states()

    @states.setter
    def states(self, states: Cells) -> None:
        universe = self.load()[0]
        self.universe = (universe.with_states(states) if universe.has_history()
                         else universe.with_cells(states))
        self._states = states

    def stored_states(self) -> Cells:
        """Return `states` without the pending cells."""
        if self._states is None:
            universe = self.load()[0]
            self._states = universe.states() if universe.has_history() else universe.cells
        return self._states

    def rule(self) -> str:
        universe = self.load()[0]
        is_super = self.is_super and universe.has_history()
        return universe.rule().replace("History", "Super") if is_super else universe.rule()

    def state_count(self) -> int:
        universe = self.load()[0]
        return _SUPER_STATES if self.is_super and universe.has_history() else universe.state_count()

    def measure(self) -> tuple[int, int, int, int, int]:
        """Return the grid's left, top, right and bottom cells, and its number of states."""
        universe = self.load()[0]
        width, height = (side or 2 * EDIT_LIMIT for side in universe.grid_size())
        left, top = -(width // 2), -(height // 2)
        states = min(self.state_count(), MARK_STATES if universe.has_history() else 256)
        self.limits = left, top, left + width - 1, top + height - 1, states
        return self.limits

    def flush(self) -> None:
        if not self.pending:
            return
        places, states = packed(self.pending), bytes(self.pending.values())
        cells = self.stored_states()
        if 0 in states:
            cells -= Cells.from_list(places, states.translate(_ONLY_ZERO))
        self.states = cells | Cells.from_list(places, states)
