"""Compiles a solution for driver.py: prepare.py COPY FILE OUTPUT [FUNCTION].

Prints the path of this Python, then whether the file could be `either` Python 2 or 3, then a
line for each thing that the user should know. MINPOINTS_SWAP_PYTHON chooses the less likely.
"""

from __future__ import annotations

import ast
import marshal
import os
import re
import sys
import warnings

BAD_SYNTAX = 65
PYTHON_2_SYNTAX = 66

PYTHON_2_NAMES = (
    "xrange raw_input maxint long unicode basestring iteritems itervalues iterkeys"
    " has_key izip imap"
)
PYTHON_2_LINE = re.compile(
    r"""(^|[:;])\s*(print\s+[\w"'\[>-]|print["']|exec\s+["'\w])|except\s+[\w.]+\s*,\s*\w+\s*:"""
    r"|<>|\b\d+[lL]\b|`.+`|def\s+\w+\s*\((.*,)?\s*\(|lambda\s*\(|raise\s+\w+\s*,"
)
# LeetCode's template for Python 2, which it calls plain "Python".
PYTHON_2_TEMPLATE = re.compile(r"class Solution\(object\):.*:rtype:", re.DOTALL)
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Lambda)


def parse(text: str, path: str) -> ast.Module:
    # The parser alone lets some faults through, such as a `return` outside a function.
    compile(text, path, "exec", dont_inherit=True)
    return ast.parse(text, path)


def parse_mixed(text: str, path: str, notes: list[str]) -> ast.Module:
    """A template with tabs and a body with spaces is how some judges' editors save."""
    try:
        return parse(text, path)
    except SyntaxError as error:
        if not isinstance(error, IndentationError) or "\t" not in text:
            raise
        faults: list[SyntaxError] = [error]
    # Python 2 itself took a tab as eight spaces.
    for width in (8, 4) if re.search(r"xrange|\(object\)", text) else (4, 8):
        try:
            tree = parse(text.expandtabs(width), path)
        except SyntaxError as error:
            faults.append(error)
        else:
            notes.append(f"It mixes tabs and spaces, so a tab was read as {width}.")
            return tree
    raise max(faults, key=lambda fault: fault.lineno or 0)


def with_print_calls(text: str) -> str:
    """Puts brackets around what each of Python 2's print statements prints."""
    import io
    import tokenize

    brackets: list[tuple[tuple[int, int], str]] = []
    is_open = False
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(text).readline))
    except (tokenize.TokenError, SyntaxError):
        return text
    depth = 0
    for index, token in enumerate(tokens[:-1]):
        following = tokens[index + 1]
        if token.type == tokenize.OP:
            depth += (token.string in "([{") - (token.string in ")]}")
        if token.string == "print" and following.string not in ("(", ">>", "="):
            brackets.append((token.end, "("))
            is_open = True
        ends = following.type in (tokenize.NEWLINE, tokenize.COMMENT)
        if is_open and depth == 0 and (ends or following.string == ";"):
            brackets.append((token.end, ")"))
            is_open = False
    lines = text.split("\n")
    for (number, column), bracket in reversed(brackets):
        line = lines[number - 1]
        lines[number - 1] = line[:column] + bracket + line[column:]
    return "\n".join(lines)


def names_in(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(tree)}


def called_in(tree: ast.AST) -> set[str]:
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {name for callee in calls for name in names_in(callee)}


def python_2_sign(tree: ast.Module, text: str) -> tuple[str, bool]:
    """What suggests Python 2, if anything does, and whether that is the likelier."""
    nodes = list(ast.walk(tree))
    bound = {getattr(node, "name", getattr(node, "arg", "")) for node in nodes}
    for node in nodes:
        if isinstance(getattr(node, "ctx", None), ast.Store):
            bound |= names_in(node)
    found = sorted(set(PYTHON_2_NAMES.split()) & (names_in(tree) - bound))
    if found:
        return found[0], True
    if PYTHON_2_TEMPLATE.search(text):
        divides = any(isinstance(node, ast.Div) for node in nodes)
        return "LeetCode's template for it", divides
    return "", False


class AsPython2(ast.NodeTransformer):
    """Rewrites what no name in driver.py can stand in for."""

    def __init__(self, divides_exactly: bool) -> None:
        self.divides_exactly = divides_exactly

    def divisor(self, operator: ast.operator, right: ast.expr) -> ast.expr:
        if self.divides_exactly or not isinstance(operator, ast.Div):
            return right
        wrapper = ast.Name("_MinpointsDivisor", ast.Load())
        return ast.copy_location(ast.Call(wrapper, [right], []), right)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        node.right = self.divisor(node.op, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        node.value = self.divisor(node.op, node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if node.attr in ("iteritems", "itervalues", "iterkeys"):
            node.attr = node.attr[len("iter") :]
        elif node.attr == "has_key":
            node.attr = "__contains__"
        return node


def without_demos(tree: ast.Module, function: str) -> list[ast.stmt]:
    """A judge runs no statement that tries the function out, or reads its input."""
    demos = {function, "input", "raw_input", "stdin"}
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef) and called_in(statement) & demos:
            demos.add(statement.name)
    return [
        statement
        for statement in tree.body
        if any(isinstance(node, DEFINITIONS) for node in ast.walk(statement))
        or not called_in(statement) & demos
    ]


def refuse(error: SyntaxError | ValueError, text: str) -> int:
    import traceback

    number = getattr(error, "lineno", None) or 0
    line = "".join(text.split("\n")[number - 1 : number]).split("#")[0]
    if PYTHON_2_LINE.search(line) and not re.search(r"\)\s*->", text):
        print(number)
        return PYTHON_2_SYNTAX
    sys.stderr.writelines(traceback.format_exception_only(type(error), error))
    return BAD_SYNTAX


def main(copy: str, path: str, output: str, function: str = "") -> int:
    warnings.simplefilter("ignore")
    with open(copy, encoding="utf-8") as source:
        text = source.read()
    has_old_prints = "MINPOINTS_REWRITE_PRINTS" in os.environ
    if has_old_prints:
        text = with_print_calls(text)
    notes: list[str] = []
    try:
        tree = parse_mixed(text, path, notes)
    except (SyntaxError, ValueError) as error:
        return refuse(error, text)

    sign, is_python_2 = python_2_sign(tree, text)
    is_either = bool(sign) and not has_old_prints
    if has_old_prints:
        sign, is_python_2 = "print statements", True
    if is_either and "MINPOINTS_SWAP_PYTHON" in os.environ:
        is_python_2 = not is_python_2
    if is_python_2:
        notes.append(f"It has {sign}, so it ran with Python 2's names and division.")
        divides_exactly = bool(re.search(r"__future__ import .*division", text))
        tree = ast.fix_missing_locations(AsPython2(divides_exactly).visit(tree))

    # Each statement is compiled by itself, so that one that fails takes no other with it.
    parts = (
        [[each] for each in without_demos(tree, function)] if function else [tree.body]
    )
    flags = (
        compile(tree, path, "exec", dont_inherit=True).co_flags
        & annotations.compiler_flag
    )
    codes = []
    for part in parts:
        tree.body = part
        codes.append(compile(tree, path, "exec", flags, dont_inherit=True))
    with open(output, "wb") as compiled:
        marshal.dump((is_python_2, codes), compiled)
    lines = [sys.executable, "either" if is_either else "one", *notes]
    sys.stdout.buffer.write("\n".join(lines).encode())
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
