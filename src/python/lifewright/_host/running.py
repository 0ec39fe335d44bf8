"""Running a user's code, and saying what went wrong in it."""

import linecache
import os
import sys
import traceback
import types
from typing import Any, Callable

from .._errors import Error
from . import session

_PACKAGES = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))


def main_namespace() -> dict[str, Any]:
    """Return that of a new `__main__`, where pickle finds what the user defines."""
    module = types.ModuleType("__main__")
    sys.modules["__main__"] = module
    return vars(module)


def run_file(path: str, namespace: dict[str, Any], text: str = "") -> None:
    """Run it as `python path` would. With `text`, that stands for the file's contents."""
    source: str | bytes = text
    if text:
        # A traceback quotes lines from this cache.
        linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
    else:
        with open(path, "rb") as file:
            source = file.read()
    namespace["__file__"] = path
    sys.argv = [path]
    session.current().script_folder = os.path.dirname(os.path.abspath(path))
    sys.path.insert(0, session.current().script_folder)
    exec(compile(source, path, "exec", dont_inherit=True), namespace)


def _is_ours(frame: traceback.FrameSummary) -> bool:
    folder = os.path.dirname(frame.filename)
    return os.path.basename(frame.filename) == "codeop.py" or folder in (
        os.path.join(_PACKAGES, name) for name in ("lifewright", "lifewright/_host", "golly"))


def _report(error: BaseException) -> str:
    """Print the traceback without the frames that only led to the script, and return its end."""
    report = traceback.TracebackException.from_exception(error)
    while report.stack and _is_ours(report.stack[0]):
        del report.stack[0]
    # Our own errors say all that there is to say, so the script's line comes last.
    while isinstance(error, Error) and report.stack and _is_ours(report.stack[-1]):
        del report.stack[-1]
    sys.stdout.flush()
    sys.stderr.write("".join(report.format()))
    return list(report.format_exception_only())[-1].strip()


def failure_of(work: Callable[[], None]) -> str | None:
    """Return None if `work` ends well; otherwise print why not, and return it as one line.

    Ctrl+C and a cancelled question pass through.
    """
    try:
        work()
    except (KeyboardInterrupt, session.Cancelled):
        raise
    except SystemExit as stop:
        if stop.code is None or stop.code == 0:
            return None
        cause = (f"The script exited with status {stop.code}." if isinstance(stop.code, int)
                 else str(stop.code))
        print(cause, file=sys.stderr)
        return cause
    except BaseException as error:
        return _report(error)
    return None
