"""Starter programs, made from the shapes of a task's input and output.

Each language is a TOML file of templates. For each kind of shape, its tables give the `type`, the
code to `read` it and to `print` it, and how to name a `part` of it. `$parts` stands for the same
code for the shape's parts, and the entry `other` serves every kind that has none of its own.
"""

import inspect
import textwrap
import tomllib
from importlib.resources import files
from string import Template
from typing import Any

from cardlab.judging.task import Task
from cardlab.judging.textform import Shape, in_prose

LANGUAGES: dict[str, dict[str, Any]] = {
    name: tomllib.loads(files("cardlab.labs").joinpath(f"{name}.toml").read_text())
    for name in ("rust", "cpp")
}
WIDTH = 100


def starter(task: Task, language: dict[str, Any]) -> str:
    form = task.text_form()
    parameters = []
    readings = []
    for name, shape in form.parameters.items():
        code = {"type": _code(language, "type", shape), "value": _code(language, "read", shape)}
        parameters.append(Template(language["parameter"]).substitute(code, name=name))
        readings.append(Template(language["reading"]).substitute(code, name=name))
    return Template(language["program"]).substitute(
        comment=_opening_comment(task, Template(language["build"]).substitute(name=task.name)),
        refusal=language["refusal"] if form.result.kind == "or invalid" else "",
        name=task.name,
        parameters=", ".join(parameters),
        result=_code(language, "type", form.result),
        gap=language["gap"],
        readings="".join(readings),
        arguments=", ".join(form.parameters),
        printed=_code(language, "print", form.result),
    )


def _code(language: dict[str, Any], table: str, shape: Shape, value: str = "printed") -> str:
    """Fills in the table's template for this shape. `value` names the value that has the shape."""

    def template(table: str) -> Template:
        keys = (f"{shape.kind} of {len(shape.parts)}", shape.kind, "other")
        return Template(next(language[table][key] for key in keys if key in language[table]))

    parts = [
        _code(language, table, part, template("part").substitute(value=value, index=index))
        for index, part in enumerate(shape.parts)
    ]
    its_type = _code(language, "type", shape) if table == "read" else ""
    return template(table).substitute(value=value, parts=", ".join(parts), type=its_type)


def _opening_comment(task: Task, how_to_build: str) -> str:
    """Says what the task is, what the program reads and prints, and how to check it."""
    form = task.text_form()
    reads = [f"Reads `{name}`, on a line: {in_prose(of)}." for name, of in form.parameters.items()]
    paragraphs = [
        (inspect.getdoc(task.ours) or task.name).split("\n\n")[0],
        "",
        f"Write the function `{task.name}`. The rest of this file does the reading and printing.",
        "",
        *reads,
        f"Prints {in_prose(form.result)}.",
        "",
        f"Build it:  {how_to_build}",
        f"Check it:  python -m cardlab check {task.name}",
    ]
    lines = [line for text in paragraphs for line in textwrap.wrap(text, WIDTH - 3) or [""]]
    # In C++ a backslash at the end of a comment would swallow the next line.
    return "\n".join(f"// {line}".rstrip(" \\") for line in lines)
