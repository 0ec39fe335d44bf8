"""The library of known patterns."""

from dataclasses import dataclass, field
from typing import Any, Iterator

from . import _native
from ._errors import InputError
from ._pattern import Pattern, wrap
from ._results import built, parsed


@dataclass(frozen=True)
class LibraryEntry:
    """What the library knows of a pattern, without its cells."""

    name: str
    aliases: list[str]
    tags: list[str]
    kind: str
    rule: str
    period: int | None
    dx: int | None
    dy: int | None
    population: int
    apgcode: str | None
    discoverer: str | None
    year: int | None
    part: dict[str, Any] | None
    """What it does to a signal: "role", "inputs", "outputs", "turn", "delay", "repeat_time",
    "period" and "strays"."""
    _path: str = field(repr=False)

    @property
    def pattern(self) -> Pattern:
        """Read from its file at each use."""
        return wrap(_native.entry_pattern(self._path, self.name))


class Library:
    """The built-in patterns, the user's own, and those of the folders added in the editor.

    `library[name]` takes a name or an alias, whatever the case, blanks and hyphens. Iterating
    gives the names.
    """

    def search(self, query: str = "", *, built_in: bool = False) -> list[LibraryEntry]:
        """Return the entries that meet a query such as "p30 gun" or "cells<10", best first."""
        rows = parsed(_native.library_entries(query, built_in))
        return [built(LibraryEntry, row, _path=path) for row, path in rows]

    def __getitem__(self, name: str) -> Pattern:
        try:
            return wrap(_native.library_pattern(name))
        except InputError as error:
            raise KeyError(str(error)) from None

    def __contains__(self, name: str) -> bool:
        try:
            self[name]
        except KeyError:
            return False
        return True

    def __iter__(self) -> Iterator[str]:
        return (entry.name for entry in self.search())

    def __len__(self) -> int:
        return len(self.search())


library = Library()
