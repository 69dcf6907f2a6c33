"""Runs what prepare.py compiled: driver.py FILE CODE [FUNCTION RECEIVER ARGUMENTS].

With a function, this serves grids as docs/architecture.md describes. Without, it runs the program.
"""

from __future__ import annotations

import builtins
import gc
import marshal
import os
import sys
import threading
from types import CodeType, ModuleType, TracebackType

MESSAGE_PREFIX = "\x1eminpoints "
RECURSION_LIMIT = 250_000
STACK_BYTES = 255 << 20
FRAMES_SHOWN = 3
MODULES = (
    "string re collections heapq bisect copy math random itertools functools"
    " operator sys typing"
)


def judge_names() -> dict[str, object]:
    """What LeetCode imports for a solution: these modules, and all that is in them."""
    modules = {name: __import__(name) for name in MODULES.split()}
    names = {
        name: getattr(module, name)
        for module in modules.values()
        for name in getattr(module, "__all__", dir(module))
        if not name.startswith("_") and not hasattr(builtins, name)
    }
    return {**names, **modules}


class Divisor:
    """The right side of a `/` or `/=` in Python 2, which rounds only between integers."""

    def __init__(self, value: float) -> None:
        self.value = value

    def __rtruediv__(self, left: float) -> float:
        if isinstance(left, int) and isinstance(self.value, int):
            return left // self.value
        return left / self.value


def python_2_names() -> dict[str, object]:
    import functools
    import itertools
    import queue

    def listed(lazy: type) -> object:
        return lambda *arguments: list(lazy(*arguments))

    vars(sys).update(maxint=sys.maxsize)
    vars(itertools).update(izip=zip, imap=map)
    sys.modules["Queue"] = queue
    return {
        **{lazy.__name__: listed(lazy) for lazy in (range, map, filter, zip)},
        "xrange": range,
        "long": int,
        "unicode": str,
        "basestring": str,
        "reduce": functools.reduce,
        "cmp": lambda a, b: (a > b) - (a < b),
        "raw_input": input,
        "input": lambda *prompt: eval(input(*prompt)),
        "_MinpointsDivisor": Divisor,
    }


def supply_cache() -> None:
    """Before 3.9 there is no `cache`. From 3.12, its C version limits recursion."""
    import functools

    vars(functools).setdefault("cache", functools.lru_cache(maxsize=None))
    vars(functools)["__all__"].append("cache")
    if sys.version_info >= (3, 12):
        del sys.modules["functools"]
        in_c = sys.modules["_functools"]
        sys.modules["_functools"] = ModuleType("empty")
        in_python = vars(__import__("functools"))
        sys.modules.update(functools=functools, _functools=in_c)
        vars(functools).update(_lru_cache_wrapper=in_python["_lru_cache_wrapper"])


def users_frames(error: BaseException) -> TracebackType | None:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    return frames


def print_error(error: BaseException) -> None:
    """Shows the last frames, leaving out the driver's."""
    import traceback

    frames = users_frames(error)
    flush()
    print(file=sys.__stderr__)
    traceback.print_exception(
        type(error), error, frames, limit=-FRAMES_SHOWN, file=sys.__stderr__
    )
    flush()


def flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
        if stream and not getattr(stream, "closed", True):
            stream.flush()


def describe(result: object) -> str:
    """Only a number may show digits, or the text "7" would pass for an answer."""
    if result is None or hasattr(result, "__float__"):
        return " ".join(str(result).split())
    return f"a value of type {type(result).__name__}"


class Server:
    """Holds stdin and stdout under other numbers, where the solution cannot get at them."""

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        sys.stdout = sys.stderr
        self.load_errors: list[BaseException] = []

    def send(self, message: str) -> None:
        flush()
        os.write(self.replies, f"{MESSAGE_PREFIX}{message}\n".encode(errors="replace"))

    def load(self, codes: list[CodeType], names: dict[str, object]) -> None:
        """A statement that fails matters only if the solution needs what it makes."""
        for code in codes:
            try:
                exec(code, names)  # noqa: S102 - running it is the job
            except BaseException as error:  # noqa: BLE001 - even exit()
                self.load_errors.append(error)

    def serve(self, callee: str, arguments: str, names: dict[str, object]) -> None:
        call = compile(f"{callee}(*_minpoints_arguments)", __file__, "eval")
        self.send("ready")
        for sizes in self.requests:
            rows, cols = map(int, sizes.split())
            lines = [self.requests.readline() for _ in range(rows)]
            grid = [list(map(int, line.split())) for line in lines]
            given = {"grid": grid, "rows": rows, "cols": cols}
            names["_minpoints_arguments"] = [given[a] for a in arguments.split(",")]
            try:
                self.send(f"value {describe(eval(call, names))}")
            except (NameError, TypeError) as error:
                if not self.explain(error):
                    raise

    def explain(self, error: Exception) -> bool:
        """Reports a failure that comes of how the file was loaded or called."""
        frames = users_frames(error)
        causes = [each for each in self.load_errors if isinstance(each, ImportError)]
        if isinstance(error, NameError) and (causes or not frames):
            cause = (causes or self.load_errors or [error])[0]
        elif not frames:
            cause = error
        else:
            return False
        print_error(cause)
        self.send("cannot")
        return True


def repeat(input_path: str) -> None:
    """Forks for each request, and returns in the child, which goes on to run the program."""
    # Each child would otherwise copy and search all that is loaded so far, as it exits.
    if hasattr(gc, "freeze"):
        gc.freeze()
    os.write(1, f"{MESSAGE_PREFIX}ready\n".encode())
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            os.dup2(os.open(input_path, os.O_RDONLY), 0)
            return
        status = os.waitpid(child, 0)[1]
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
        if status != 0:
            os._exit(os.WEXITSTATUS(status) or 1)
        os.write(1, f"{MESSAGE_PREFIX}done\n".encode())
    os._exit(0)


def main(path: str, compiled: str, *call: str) -> None:
    with open(compiled, "rb") as source:
        is_python_2, codes = marshal.load(source)
    name = "solution" if call else "__main__"
    module = sys.modules[name] = ModuleType(name)
    names = vars(module)
    if call:
        names.update(judge_names())
    if is_python_2:
        names.update(python_2_names())
    names["__file__"] = path
    sys.argv = [path]
    # Last, as a folder of exercises may hold a `queue.py` that is no queue.
    sys.path.append(os.path.dirname(path))
    try:
        if call:
            function, receiver, arguments = call
            owner, _, method = function.rpartition(".")
            server = Server()
            server.load(codes, names)
            callee = f"{owner}().{method}" if receiver == "object" else function
            server.serve(callee, arguments, names)
            os._exit(0)
        exec(codes[0], names)  # noqa: S102 - running it is the job
    except BaseException as error:  # noqa: BLE001 - exit() in a function is no answer
        if call or not isinstance(error, SystemExit):
            print_error(error)
            os._exit(1)
        exits.append(error)


exits: list[SystemExit] = []

if __name__ == "__main__":
    supply_cache()
    if "MINPOINTS_INPUT" in os.environ:
        repeat(os.environ["MINPOINTS_INPUT"])
    # Only a new thread can be given a stack that holds so many frames.
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    runner = threading.Thread(target=main, args=sys.argv[1:])
    runner.start()
    runner.join()
    if exits:
        raise exits[0]
