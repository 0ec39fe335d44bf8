"""A run of a script that has a window."""

import itertools
import os
import time
from typing import Any

from .. import _native
from .._native import Cells, Universe
from .channel import Channel
from .session import Cancelled, Session
from .tab import Tab, View

_file_numbers = itertools.count()
_POLL_SECONDS = 0.01


def _view_from(fields: list[Any]) -> View:
    return View(*map(int, fields))


def _view_fields(view: View) -> list[Any]:
    return [str(view.x), str(view.y), view.zoom]


class WindowSession(Session):
    def __init__(self, channel: Channel, command: dict[str, Any]) -> None:
        tabs = [Tab(self._fetch, id, tab["title"], tab["path"])
                for id, tab in enumerate(command["tabs"])]
        super().__init__(tabs, command["current"], scratch=command["folder"])
        self._channel = channel
        self._folder: str = command["folder"]
        self._first_tabs = list(tabs)
        self._first_current = self.tab
        # What the window shows now. The user may have panned since, unless the view is unsent.
        self._shown = (self.tab, 0)
        self._unsent_views: set[Tab] = set()
        self._is_listening = False
        self._next_poll = self._next_progress = 0.0

    def _fetch(self, tab: Tab) -> tuple[Universe, Cells]:
        reply = self._channel.call("tab", id=tab.id)
        tab.view = _view_from(reply["view"])
        tab.start_generation = int(reply["start"])
        return self._take(reply["file"])

    def _take(self, path: str) -> tuple[Universe, Cells]:
        contents = _native.read_tab(os.fsencode(path))
        os.remove(path)
        return contents

    def _store(self, universe: Universe, selection: Cells) -> str:
        path = os.path.join(self._folder, f"script-{next(_file_numbers)}")
        _native.write_tab(universe, selection, os.fsencode(path))
        return path

    def _view_of(self, tab: Tab) -> View:
        if tab is self._shown[0] and tab not in self._unsent_views:
            tab.view = _view_from(self._channel.call("look")["view"])
        else:
            tab.load()
        return tab.view

    def start_of(self, tab: Tab) -> Universe:
        if tab.start is None:
            tab.start = self._take(self._channel.call("tab", id=tab.id, start=True)["file"])[0]
        return tab.start

    def view(self) -> View:
        return self._view_of(self.tab)

    def set_view(self, view: View) -> None:
        super().set_view(view)
        self._unsent_views.add(self.tab)

    def view_size(self) -> tuple[int, int]:
        width, height = self._channel.call("look")["size"]
        return width, height

    def mouse(self) -> str:
        return str(self._channel.call("look")["mouse"])

    def update(self) -> None:
        tab = self.tab
        preview: dict[str, Any] = {}
        if (tab, tab.revision) != self._shown:
            preview["file"] = self._store(tab.universe, tab.selection)
        if tab is not self._shown[0] or tab in self._unsent_views:
            self._view_of(self._shown[0])
            preview["view"] = _view_fields(tab.view)
        if preview:
            self._channel.call("preview", **preview)
            self._shown = tab, tab.revision
            self._unsent_views.discard(tab)
            tab.has_own_view = True

    def show(self, text: str) -> None:
        self._channel.send("show", text=text[:1000])

    def warn(self, text: str) -> None:
        self._channel.send("warn", text=text[:1000])

    def progress(self, fraction: float, text: str) -> None:
        if text != self._message or time.monotonic() >= self._next_progress:
            self._channel.send("progress", fraction=fraction, text=text)
            self._message = text
            self._next_progress = time.monotonic() + _POLL_SECONDS

    def read_clipboard(self) -> str:
        return str(self._channel.call("clipboard"))

    def write_clipboard(self, text: str) -> None:
        self._channel.call("clipboard", text=text)

    def event(self, listens: bool) -> str:
        # Scripts poll in tight loops, which would keep the window busy saying that nothing is new.
        if listens and self._is_listening and time.monotonic() < self._next_poll:
            return ""
        if listens and not self._is_listening:
            self.update()
        self._is_listening = listens
        event = str(self._channel.call("event", listens=listens))
        self._next_poll = 0 if event else time.monotonic() + _POLL_SECONDS
        return event

    def ask(self, kind: str, text: str, **details: Any) -> str:
        self.update()
        answer = self._channel.call("ask", kind=kind, text=text, **details)
        if answer is None and kind in ("text", "confirm", "note", "warn"):
            if details.get("cancels", True):
                raise Cancelled
        return str(answer or "")

    def changes(self) -> dict[str, Any]:
        """Return the fields of the message "finish"."""
        tabs = []
        for tab in self.tabs:
            change: dict[str, Any] = {"id": tab.id}
            if tab.id is None or tab.revision:
                change["file"] = self._store(tab.universe, tab.selection)
                change["earlier"] = [self._store(edit, Cells()) for edit in tab.earlier_edits()]
                change.update(ran=tab.has_run, afresh=tab.has_own_past, leftFile=tab.has_left_file)
            if tab.has_own_view:
                change["view"] = _view_fields(self._view_of(tab))
            tabs.append(change)
        kept = [tab for tab in self._first_tabs if tab in self.tabs]
        return {"tabs": tabs, "reordered": self.tabs != kept,
                "closed": [tab.id for tab in self._first_tabs if tab not in kept],
                "current": None if self.tab is self._first_current else self.tabs.index(self.tab)}
