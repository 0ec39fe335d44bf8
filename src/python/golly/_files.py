"""Files and folders. A relative path starts from the script's folder."""

import os
from typing import Sequence

import lifewright
from lifewright import InputError, _native
from lifewright._host import session
from lifewright._native import Cells, Universe
from lifewright._pattern import blank, save_universe, unwrap

from ._common import changing, from_cell_list, tab, to_cell_list, within_grid


def _located(filename: str) -> str:
    return os.path.join(session.current().script_folder, filename)


def _start_afresh(universe: Universe, path: str) -> None:
    current = tab()
    current.universe, current.selection = universe, Cells()
    current.start, current.start_generation = universe, universe.generation
    current.step_base, current.step_exponent = 2, 0
    current.path = path
    current.leave_file_and_past()


@changing
def new(title: str) -> None:
    """Empty the current layer, keeping its rule, and name it unless `title` is empty."""
    name = " ".join(title.splitlines()) or tab().universe.description()[0]
    _start_afresh(blank(tab().universe).with_generation(0).with_description(name, "", []), "")
    tab().title = title or tab().title
    session.current().fit(None)


@changing
def open(filename: str, remember: bool = False) -> None:
    """Load a pattern into the current layer. Unlike in Golly, this never runs a script."""
    pattern = lifewright.load(_located(filename))
    _start_afresh(unwrap(pattern), os.path.abspath(_located(filename)))
    tab().title = os.path.basename(filename)
    session.current().fit(pattern.bounds)


def save(filename: str, format: str, remember: bool = False) -> None:
    """Write the current layer as "rle", "rle.gz", "mc" or "mc.gz"."""
    kind, _, compression = format.lower().partition(".")
    if kind not in ("rle", "mc") or compression not in ("", "gz"):
        raise InputError(f'the format must be "rle", "rle.gz", "mc" or "mc.gz", not {format!r}')
    save_universe(tab().universe, _located(filename), kind, bool(compression))


def load(filename: str) -> list[int]:
    """Return the cell list of a pattern file."""
    universe = unwrap(lifewright.load(_located(filename)))
    return to_cell_list(universe.states(), universe.state_count() > 2)


def store(cell_list: Sequence[int], filename: str) -> None:
    """Write a cell list as RLE, in the current rule."""
    space = blank(tab().universe).with_generation(0)
    save_universe(space.with_states(within_grid(from_cell_list(cell_list))), _located(filename),
                  "rle")


def getdir(dirname: str) -> str:
    """Return the folder for "app", "data", "temp", "rules", "files" or "download", with a slash.

    All but "temp" are in Lifewright's data folder, so that a script can write to any of them.
    """
    places = {"app": "", "data": "", "rules": "rules", "files": "patterns", "download": "downloads"}
    if dirname.lower() == "temp":
        folder = session.current().temporary_folder()
    elif dirname.lower() in places:
        folder = os.path.join(os.fsdecode(_native.data_folder()), places[dirname.lower()])
        os.makedirs(folder, exist_ok=True)
    else:
        raise InputError(f"there is no folder called {dirname!r}")
    return os.path.join(folder, "")


def getinfo() -> str:
    """Return the pattern's comments, as the lines of an RLE file."""
    name, author, comments = tab().load()[0].description()
    return "".join([f"#N {name}\n" * bool(name), f"#O {author}\n" * bool(author),
                    *(f"#C {line}\n" for line in comments)])


def getpath() -> str:
    """Return the path of the layer's file; empty if it has none."""
    return tab().path


def _ask_for_path(kind: str, title: str, filetypes: str, folder: str, name: str,
                  checks: bool) -> str:
    """`filetypes` alternates descriptions and wildcards: "Text (*.txt;*.csv)|*.txt;*.csv"."""
    parts = filetypes.split("|")
    filters = [f"{label.partition('(')[0].strip()} ({wildcards.replace(';', ' ')})"
               for label, wildcards in zip(parts[0::2], parts[1::2] or parts)]
    return session.current().ask(kind, title, title=title, filters=";;".join(filters),
                                 folder=_located(folder), default=name, checks=bool(checks))


def opendialog(title: str = "Choose a file", filetypes: str = "All files (*)|*",
               initialdir: str = "", initialfname: str = "", mustexist: bool = True) -> str:
    """Ask for a file, or with the type "dir" a folder. Cancel gives an empty text."""
    if filetypes == "dir":
        return _ask_for_path("folder", title, "All files (*)|*", initialdir, "", True)
    return _ask_for_path("open", title, filetypes, initialdir, initialfname, mustexist)


def savedialog(title: str = "Choose a save location and filename",
               filetypes: str = "All files (*)|*", initialdir: str = "", initialfname: str = "",
               suppressprompt: bool = False) -> str:
    """Ask where to save. Cancel gives an empty text."""
    return _ask_for_path("save", title, filetypes, initialdir, initialfname, not suppressprompt)
