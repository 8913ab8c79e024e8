"""Whether an `mrun` deals the cards, which its answers cannot show. So its code is looked at."""

import dis
import sys
from collections.abc import Iterator, Sequence
from types import CodeType, FunctionType

from cardlab.judging.task import Attempt, Function

NAMES_THAT_DEAL = (
    "run",
    "make_heaps",
    "collect_heaps",
    "shuffle",
    "reshape",
    "concatenate",
    "extend",
)
LIBRARIES = {"cardlab", "numpy", "pandas", *sys.stdlib_module_names}


def remark_on_dealing(function: Function, attempts: Sequence[Attempt]) -> str | None:
    if not isinstance(function, FunctionType):
        return None
    for code in _code_reached_from(function.__code__, function.__globals__, set()):
        if sign := _sign_of_dealing(code):
            return f"It seems to deal the cards, since it uses {sign}. mrun needs only arithmetic."
    return None


def _sign_of_dealing(code: CodeType) -> str | None:
    for name in NAMES_THAT_DEAL:
        if name in code.co_names:
            return f"`{name}`"
    for step in dis.get_instructions(code):
        if step.opname == "BUILD_SLICE" and step.arg == 3:
            return "a slice such as `c[i::n_heaps]`"
        if step.argrepr == "%" and "append" in code.co_names:
            return "`append` with `%`"
    return None


def _code_reached_from(
    code: CodeType, namespace: dict[str, object], seen: set[CodeType]
) -> Iterator[CodeType]:
    """This code, the functions inside it, and the learner's other functions that it names."""
    if code in seen:
        return
    seen.add(code)
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _code_reached_from(inner, namespace, seen)
    for name in code.co_names:
        helper = namespace.get(name)
        if isinstance(helper, FunctionType) and _is_the_learners(helper):
            yield from _code_reached_from(helper.__code__, helper.__globals__, seen)


def _is_the_learners(function: FunctionType) -> bool:
    return str(function.__module__).partition(".")[0] not in LIBRARIES
