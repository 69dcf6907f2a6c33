"""Calls a judge-style solution on the grid on stdin: driver.py METHOD FILE."""

from __future__ import annotations

import builtins
import importlib
import inspect
import numbers
import os
import re
import sys
import threading
import traceback
from typing import Any

CANNOT_CALL = 97
RECURSION_LIMIT = 250_000
STACK_BYTES = 255 << 20
FRAMES_SHOWN = 3
MODULES = (
    "string re collections heapq bisect copy math random itertools functools"
    " operator sys typing"
)
# Names for a size, from the least telling to the most.
SIZE_NAMES = (".", "[mnrchwxy]", ".*(row|col|height|width).*")


def judge_names() -> dict[str, Any]:
    """What LeetCode imports for a solution: these modules, and all that is in them."""
    modules = {name: importlib.import_module(name) for name in MODULES.split()}
    names = {
        name: getattr(module, name)
        for module in modules.values()
        for name in getattr(module, "__all__", dir(module))
        if not name.startswith("_") and not hasattr(builtins, name)
    }
    return {**names, **modules}


def load(path: str) -> Any:
    """Runs the file as an imported module, and gives its class `Solution`."""
    module = sys.modules["solution"] = type(sys)("solution")
    vars(module).update(judge_names(), __file__=path)
    sys.path.insert(0, os.path.dirname(path))
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102 - running it is the job
    return getattr(module, "Solution", object)


def size_likeness(parameter: inspect.Parameter) -> int:
    """Python has no types to tell the grid from a size, so this goes by hints."""
    if parameter.annotation is not parameter.empty:
        return len(SIZE_NAMES) if parameter.annotation in (int, "int") else -2
    name = parameter.name.lower()
    ranks = (rank for rank, form in enumerate(SIZE_NAMES) if re.fullmatch(form, name))
    return max(ranks, default=-1)


def call(method: Any, grid: list[list[int]]) -> object:
    if not callable(method):
        os._exit(CANNOT_CALL)
    required = [
        each
        for each in inspect.signature(method).parameters.values()
        if each.default is each.empty and each.kind is not each.VAR_KEYWORD
    ]
    if len(required) == 1:
        return method(grid)
    if len(required) != 3:
        os._exit(CANNOT_CALL)
    if size_likeness(required[0]) < size_likeness(required[2]):
        return method(grid, len(grid), len(grid[0]))
    return method(len(grid), len(grid[0]), grid)


def describe(result: object) -> str:
    """Only a number may show digits, or the text "7" would pass for an answer."""
    if result is None or isinstance(result, numbers.Real):
        return str(result)
    return f"a value of type {type(result).__name__}"


def print_error(error: BaseException) -> None:
    """Shows the last frames, leaving out the driver's."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    print(file=sys.stderr)
    traceback.print_exception(type(error), error, frames, limit=-FRAMES_SHOWN)


def main(method: str, path: str) -> None:
    grid = [list(map(int, line.split())) for line in sys.stdin][1:]
    # The solution's own prints go to stderr, so that stdout holds only the answer.
    answer = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    try:
        result = call(getattr(load(path)(), method, None), grid)
    except BaseException as error:  # noqa: BLE001 - even exit() gives no answer
        print_error(error)
        os._exit(1)
    os.write(answer, describe(result).encode())


if __name__ == "__main__":
    # Only a new thread can be given a stack that holds so many frames.
    sys.setrecursionlimit(RECURSION_LIMIT)
    threading.stack_size(STACK_BYTES)
    solver = threading.Thread(target=main, args=sys.argv[1:])
    solver.start()
    solver.join()
