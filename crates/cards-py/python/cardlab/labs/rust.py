"""A starter program in Rust, made from the shapes of a task's input and output."""

from cardlab.judging.shapes import Shape
from cardlab.judging.task import Task
from cardlab.judging.textform import INVALID
from cardlab.labs.starters import indented, opening_comment

PLAIN_TYPES = {
    "integer": "i64",
    "float": "f64",
    "bool": "bool",
    "word": "String",
    "line": "String",
    "games": "Vec<Vec<i64>>",
}

PROGRAM = """{comment}

{function_comment}fn {name}({parameters}) -> {result} {{
    todo!()
}}

fn main() {{
{main}
}}

fn next_line() -> String {{
    std::io::stdin().lines().next().expect("another line").expect("text")
}}
"""

NEXT_WORD = """
fn next_word<T: std::str::FromStr>(words: &mut std::str::SplitWhitespace) -> T {
    words.next().and_then(|word| word.parse().ok()).expect("another word of the right type")
}
"""


def starter(task: Task) -> str:
    form = task.text_form()
    main = []
    for name, shape in form.parameters.items():
        main += _reading(name, shape)
    main += [
        f"let answer = {task.name}({', '.join(form.parameters)});",
        "let mut printed: Vec<String> = Vec::new();",
        *_printing("answer", form.result),
        'println!("{}", printed.join(" "));',
    ]
    may_refuse = form.result.kind == "or invalid"
    program = PROGRAM.format(
        comment=opening_comment(task, f"rustc -O {task.name}.rs"),
        function_comment="/// Returns the new hand, or `None` if the selection is invalid.\n"
        if may_refuse
        else "",
        name=task.name,
        parameters=", ".join(f"{name}: {_type(shape)}" for name, shape in form.parameters.items()),
        result=_type(form.result),
        main="\n".join(indented(main)),
    )
    return program + NEXT_WORD if "next_word" in program else program


def _type(shape: Shape) -> str:
    parts = [_type(part) for part in shape.parts]
    match shape.kind:
        case "list":
            return f"Vec<{parts[0]}>"
        case "tuple":
            return _tuple_of(parts)
        case "or invalid":
            return f"Option<{parts[0]}>"
        case _:
            return PLAIN_TYPES[shape.kind]


def _tuple_of(parts: list[str]) -> str:
    return f"({parts[0]},)" if len(parts) == 1 else f"({', '.join(parts)})"


def _reading(name: str, shape: Shape) -> list[str]:
    """Statements that read one line into a new variable."""
    declaration = f"let {name}: {_type(shape)}"
    if shape.kind == "line":
        return [f"{declaration} = next_line();"]
    if shape.kind == "games":
        return [
            f"{declaration} = next_line()",
            "    .split(',')",
            "    .map(|game| game.split_whitespace().map(|p| p.parse().unwrap()).collect())",
            "    .collect();",
        ]
    if shape.kind in PLAIN_TYPES:
        return [f'{declaration} = next_line().trim().parse().expect("{name}");']
    return [
        f"{declaration} = {{",
        "    let line = next_line();",
        "    let words = &mut line.split_whitespace();",
        f"    {_value(shape)}",
        "};",
    ]


def _value(shape: Shape) -> str:
    """An expression that takes a value from `words`."""
    parts = [_value(part) for part in shape.parts]
    match shape.kind:
        case "list":
            return f"(0..next_word::<usize>(words)).map(|_| {parts[0]}).collect()"
        case "tuple":
            return _tuple_of(parts)
        case _:
            return "next_word(words)"


def _printing(value: str, shape: Shape) -> list[str]:
    """Statements that add a value's words to `printed`."""
    match shape.kind:
        case "list":
            return [
                f"printed.push({value}.len().to_string());",
                f"for item in {value}.iter() {{",
                *indented(_printing("item", shape.parts[0])),
                "}",
            ]
        case "tuple":
            parts = enumerate(shape.parts)
            return [line for index, part in parts for line in _printing(f"{value}.{index}", part)]
        case "or invalid":
            return [
                f"let Some({value}) = {value} else {{",
                f'    return println!("{INVALID}");',
                "};",
                *_printing(value, shape.parts[0]),
            ]
        case _:
            return [f"printed.push({value}.to_string());"]
