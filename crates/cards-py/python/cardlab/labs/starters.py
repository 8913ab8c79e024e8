"""What the starter programs have in common, in any language."""

import inspect
import textwrap

from cardlab.judging.task import Task
from cardlab.judging.textform import in_prose

WIDTH = 100


def opening_comment(task: Task, how_to_build: str) -> str:
    """Says what the task is, what the program reads and prints, and how to check it."""
    form = task.text_form()
    purpose = (inspect.getdoc(task.ours) or task.name).split("\n\n")[0]
    paragraphs = [
        purpose,
        "",
        f"Write the function `{task.name}`. The rest of this file does the reading and printing.",
        "",
        *(
            f"Reads `{name}`, on a line: {in_prose(shape)}."
            for name, shape in form.parameters.items()
        ),
        f"Prints {in_prose(form.result)}.",
        "",
        f"Build it:  {how_to_build}",
        f"Check it:  python -m cardlab check {task.name}",
    ]
    lines = [line for text in paragraphs for line in textwrap.wrap(text, WIDTH - 3) or [""]]
    # In C++ a backslash at the end of a comment would swallow the next line.
    return "\n".join(f"// {line}".rstrip(" \\") for line in lines)


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]
