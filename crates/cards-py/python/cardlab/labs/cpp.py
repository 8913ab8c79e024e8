"""A starter program in C++, made from the shapes of a task's input and output."""

from cardlab.judging.shapes import Shape
from cardlab.judging.task import Task
from cardlab.judging.textform import INVALID
from cardlab.labs.starters import indented, opening_comment

PLAIN_TYPES = {
    "integer": "long long",
    "float": "double",
    "bool": "bool",
    "word": "string",
    "line": "string",
    "games": "vector<vector<long long>>",
}

PROGRAM = """{comment}

#include <algorithm>
#include <iostream>
#include <optional>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

using std::optional, std::string, std::tuple, std::vector;

// For random numbers, seed from std::random_device: the program runs many times in one second.
{function_comment}{result} {name}({parameters}) {{
    throw std::logic_error("not yet implemented");
}}

string next_line() {{
    string line;
    std::getline(std::cin, line);
    return line;
}}

template <typename T>
T next_word(std::istream& words) {{
    T value{{}};
    words >> std::boolalpha >> value;
    return value;
}}

int main() {{
    std::ios::sync_with_stdio(false);
    std::cout << std::boolalpha;
    std::cout.precision(17);

{main}
}}
"""


def starter(task: Task) -> str:
    form = task.text_form()
    main = []
    for name, shape in form.parameters.items():
        main += _reading(name, shape)
    main += [
        f"auto printed = {task.name}({', '.join(form.parameters)});",
        *_printing("printed", form.result, depth=1),
        r"std::cout << '\n';",
    ]
    may_refuse = form.result.kind == "or invalid"
    return PROGRAM.format(
        comment=opening_comment(task, f"g++ -std=c++17 -O2 -o {task.name} {task.name}.cpp"),
        function_comment="// Returns the new hand, or std::nullopt if the selection is invalid.\n"
        if may_refuse
        else "",
        name=task.name,
        parameters=", ".join(f"{_type(shape)} {name}" for name, shape in form.parameters.items()),
        result=_type(form.result),
        main="\n".join(indented(main)),
    )


def _type(shape: Shape) -> str:
    parts = ", ".join(_type(part) for part in shape.parts)
    match shape.kind:
        case "list":
            return f"vector<{parts}>"
        case "tuple":
            return f"tuple<{parts}>"
        case "or invalid":
            return f"optional<{parts}>"
        case _:
            return PLAIN_TYPES[shape.kind]


def _reading(name: str, shape: Shape) -> list[str]:
    """Statements that read one line into a new variable."""
    if shape.kind == "line":
        return [f"string {name} = next_line();"]
    words = f"{name}_words"
    opening = [f"std::istringstream {words}(next_line());", f"{_type(shape)} {name};"]
    if shape.kind == "games":
        return [
            *opening,
            f"for (string game; std::getline({words}, game, ',');) {{",
            "    std::istringstream players(game);",
            f"    {name}.emplace_back();",
            f"    for (long long player; players >> player;) {name}.back().push_back(player);",
            "}",
        ]
    return opening + _filling(name, shape, words, depth=1)


def _filling(value: str, shape: Shape, words: str, depth: int) -> list[str]:
    """Statements that fill in a value from a stream of words."""
    match shape.kind:
        case "list":
            item = f"item{depth}"
            return [
                f"{value}.resize(next_word<std::size_t>({words}));",
                f"for (auto&& {item} : {value}) {{",
                *indented(_filling(item, shape.parts[0], words, depth + 1)),
                "}",
            ]
        case "tuple":
            lines = []
            for index, part in enumerate(shape.parts):
                lines += _filling(f"std::get<{index}>({value})", part, words, depth)
            return lines
        case _:
            return [f"{value} = next_word<{_type(shape)}>({words});"]


def _printing(value: str, shape: Shape, depth: int) -> list[str]:
    """Statements that print a value's words."""
    match shape.kind:
        case "list":
            item = f"item{depth}"
            return [
                f"std::cout << {value}.size() << ' ';",
                f"for (const auto& {item} : {value}) {{",
                *indented(_printing(item, shape.parts[0], depth + 1)),
                "}",
            ]
        case "tuple":
            lines = []
            for index, part in enumerate(shape.parts):
                lines += _printing(f"std::get<{index}>({value})", part, depth)
            return lines
        case "or invalid":
            return [
                f"if (!{value}) {{",
                rf'    std::cout << "{INVALID}\n";',
                "    return 0;",
                "}",
                *_printing(f"{value}.value()", shape.parts[0], depth),
            ]
        case "line":
            return [f"std::cout << {value};"]
        case _:
            return [f"std::cout << {value} << ' ';"]
