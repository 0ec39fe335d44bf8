"""The process that runs a script, or the console's commands, for the window.

The window sends a command, which has "script" or "source" and lists the tabs. Each message back
has its name in "do":

- `print`, `show`, `warn` and `progress` get no reply.
- `tab`, `preview`, `look`, `event`, `clipboard` and `ask` each get a "value" or an "error".
- The last is `finish` with the changes, `fail`, `cancelled`, or `more` for half a statement.
"""

import ast
import atexit
import builtins
import codeop
import gc
import io
import linecache
import os
import signal
from contextlib import suppress
from typing import Any, Callable

import golly
import lifewright

from . import running, session
from .channel import Channel
from .windowsession import WindowSession

_Ending = tuple[str, dict[str, Any]]


def _ending(run: WindowSession, work: Callable[[], None]) -> _Ending:
    changes: dict[str, Any] = {}
    try:
        cause = running.failure_of(work)
        if cause is None:
            cause = running.failure_of(lambda: changes.update(run.changes()))
    except (KeyboardInterrupt, session.Cancelled):
        return "cancelled", {}
    return ("finish", changes) if cause is None else ("fail", {"text": cause[:500]})


def _run_script(channel: Channel, run: WindowSession, path: str, text: str) -> None:
    namespace = running.main_namespace()
    ending: list[_Ending] = []

    def work() -> None:
        os.chdir(os.path.dirname(path))
        lifewright.configure(rule_folders=["."])
        running.run_file(path, namespace, text)

    # The window kills this process at the last message, so that comes after the script's threads
    # and exit handlers, and after the files that it left open have been written.
    @atexit.register
    def end() -> None:
        namespace.clear()
        gc.collect()
        for each in gc.get_objects():
            if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
                with suppress(OSError, ValueError):
                    each.flush()
        for what, fields in ending:
            channel.send(what, last=True, **fields)

    ending.append(_ending(run, work))


class _Console:
    """Keeps the variables, and mirrors three of the editor's attributes among them."""

    _MIRRORED = ("pattern", "selected", "selection")

    def __init__(self) -> None:
        self._namespace = running.main_namespace()
        self._namespace.update(lw=lifewright, g=golly, editor=lifewright.editor)
        self._count = 0
        self._is_running = False
        signal.signal(signal.SIGINT, self._interrupt)

    def _interrupt(self, *_: object) -> None:
        if self._is_running:
            self._is_running = False
            raise KeyboardInterrupt

    def run(self, run: WindowSession, source: str) -> _Ending:
        with suppress(SyntaxError, ValueError, OverflowError):
            if codeop.compile_command(source) is None:
                return "more", {}
        try:
            self._is_running = True
            ending = _ending(run, lambda: self._execute(source))
            self._is_running = False
        except KeyboardInterrupt:
            return "cancelled", {}
        return ending

    def _execute(self, source: str) -> None:
        self._count += 1
        name = f"<console {self._count}>"
        linecache.cache[name] = len(source), None, (source + "\n").splitlines(True), name
        # As a list of statements, so that pasted lines work too and still print their values.
        statements = compile(source + "\n", name, "exec", ast.PyCF_ONLY_AST, True).body
        given = {each: getattr(lifewright.editor, each) for each in self._MIRRORED}
        self._namespace.update(given)
        if statements:
            exec(compile(ast.Interactive(statements), name, "single", 0, True), self._namespace)
        for each, value in given.items():
            if self._namespace.get(each, value) is not value:
                setattr(lifewright.editor, each, self._namespace[each])


def main() -> None:
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)  # Esc then ends the script's own child processes too.
    channel = Channel()
    setattr(builtins, "input", lambda prompt="": lifewright.editor.ask(prompt))
    console = None
    while True:
        command = channel.receive()
        if "tabs" not in command:
            continue  # It is the reply to a command that was interrupted.
        lifewright.configure(threads=command["threads"], memory=command["memory"])
        run = WindowSession(channel, command)
        session.begin(run)
        if "script" in command:
            _run_script(channel, run, command["script"], command["text"])
            return
        console = console or _Console()
        what, fields = console.run(run, command["source"])
        channel.send(what, last=True, **fields)
