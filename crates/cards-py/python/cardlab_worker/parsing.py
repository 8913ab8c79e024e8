"""Cuts code into statements that can run one by one.

IPython's own transformer turns magics, shell lines and `>>>` into Python. If there is still a
syntax error, it costs the block that it is in. Then we parse again, until it succeeds.
"""

import ast
import re
from dataclasses import dataclass, field
from itertools import takewhile

from cardlab_worker.reading import Cell
from cardlab_worker.shell import MAGICS_THAT_RUN_PYTHON

IPYTHON = re.compile(r"^[ \t]*([%!?]|>>>|In \[)|=[ \t]*[%!]|\? *$", re.MULTILINE)
# IPython takes these without their %.
BARE_MAGIC = re.compile(r"\s*(pip3?|conda|cd|ls|cat|mkdir) ")
MAIN_TESTS = ("__name__ == '__main__'", "'__main__' == __name__")
BEGINS_A_BLOCK = re.compile(r"(?!(else|elif|except|finally)\b)[^\s#)\]}]")


@dataclass(frozen=True)
class Statement:
    place: str
    tree: ast.stmt
    is_under_main: bool = False
    """It is under a script's `if __name__ == "__main__"`."""

    @property
    def is_import(self) -> bool:
        return isinstance(self.tree, ast.Import | ast.ImportFrom)

    @property
    def function(self) -> str | None:
        """The name of the function that it defines, if any."""
        match self.tree:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)], ast.Lambda()):
                return name
        return None


@dataclass(frozen=True)
class Unreadable:
    """A block with a syntax error, and the function that it would have defined, if any."""

    problem: str
    function: str | None


@dataclass
class Parsed:
    is_a_notebook: bool
    statements: list[Statement] = field(default_factory=list)
    unreadable: list[Unreadable] = field(default_factory=list)


def parse(cells: list[Cell]) -> Parsed:
    parsed = Parsed(is_a_notebook=any(cell.number for cell in cells))
    for cell in cells:
        _add_statements(cell, parsed)
    if not parsed.is_a_notebook:
        for statement in parsed.statements.copy():
            parsed.statements += _definitions_under_main(statement.tree, cells[0])
    return parsed


def _definitions_under_main(tree: ast.stmt, script: Cell) -> list[Statement]:
    """The functions under `if __name__ == "__main__"`, with the imports and constants there."""
    if not isinstance(tree, ast.If) or ast.unparse(tree.test) not in MAIN_TESTS:
        return []
    found = [Statement(script.place(each.lineno), each, is_under_main=True) for each in tree.body]
    if not any(statement.function for statement in found):
        return []
    return [each for each in found if each.function or each.is_import or _is_constant(each.tree)]


def _is_constant(tree: ast.stmt) -> bool:
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return isinstance(tree, ast.ClassDef) or (isinstance(tree, ast.Assign) and not calls)


def _add_statements(cell: Cell, parsed: Parsed) -> None:
    for tree in _readable_part(cell, parsed.unreadable).body:
        body = _python_under_a_magic(tree)
        if body is not None:
            # The empty lines keep the numbers of the others.
            _add_statements(Cell(cell.number, "\n" * tree.lineno + body), parsed)
        else:
            for part in _one_import_each(tree):
                parsed.statements.append(Statement(cell.place(tree.lineno), part))


def _python_under_a_magic(tree: ast.stmt) -> str | None:
    """The body of a cell such as `%%time`, which IPython has turned into a call."""
    match tree:
        case ast.Expr(
            ast.Call(
                ast.Attribute(attr="run_cell_magic"),
                [ast.Constant(magic), _, ast.Constant(str(body))],
            )
        ) if magic in MAGICS_THAT_RUN_PYTHON:
            return body
    return None


def _readable_part(cell: Cell, unreadable: list[Unreadable]) -> ast.Module:
    lines = re.split("\r\n?|\n", cell.code)
    # IPython takes long to import, so it is called on only once a line needs it.
    needs_ipython = False
    while True:
        try:
            lines = _transformed(lines) if needs_ipython else lines
            return ast.parse("\n".join(lines))
        except SyntaxError as error:
            at = _line_at_fault(error, lines)
            if not needs_ipython and (
                IPYTHON.search(lines[at]) or "unexpected indent" in error.msg
            ):
                needs_ipython = True
            elif BARE_MAGIC.match(lines[at]):
                lines[at] = lines[at].removesuffix(lines[at].lstrip()) + "pass"
            else:
                function = _blank_the_block(lines, at)
                problem = f"{cell.place(at + 1)} has a syntax error: {error.msg}"
                unreadable.append(Unreadable(problem, function))


def _transformed(lines: list[str]) -> list[str]:
    """As IPython would run them. It drops empty lines at the top, so those are put back."""
    from IPython.core.inputtransformer2 import TransformerManager

    empty = len(list(takewhile(lambda line: not line.strip(), lines)))
    try:
        python = TransformerManager().transform_cell("\n".join(lines[empty:]))
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + empty
        raise
    return [""] * empty + python.removesuffix("\n").split("\n")


def _line_at_fault(error: SyntaxError, lines: list[str]) -> int:
    """The index of a line that is not blank."""
    at = min(error.lineno or 1, len(lines)) - 1
    # A block with no body is noticed only at the line after it.
    if empty := re.match(r"expected an indented block .* on line (\d+)", error.msg):
        at = int(empty[1]) - 1
    written = [index for index, line in enumerate(lines) if line]
    return max((index for index in written if index <= at), default=written[0])


def _blank_the_block(lines: list[str], at: int) -> str | None:
    """Returns the name of the function that the block began to define."""
    starts = [index for index, line in enumerate(lines) if BEGINS_A_BLOCK.match(line)]
    start = max((index for index in starts if index <= at), default=0)
    end = min((index for index in starts if index > at), default=len(lines))
    definition = re.match(r"def\s+(\w+)", lines[start])
    lines[start:end] = [""] * (end - start)
    return definition[1] if definition else None


def _one_import_each(tree: ast.stmt) -> list[ast.stmt]:
    """So that `import grader, random` still imports `random` when there is no `grader`."""
    if isinstance(tree, ast.Import):
        return [ast.copy_location(ast.Import([name]), tree) for name in tree.names]
    return [tree]
