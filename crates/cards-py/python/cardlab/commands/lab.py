"""`python -m cardlab lab FOLDER`"""

import argparse
import re

from cardlab.commands.files import Refusal
from cardlab.exercises import lecturers_tasks
from cardlab.labs import cpp, rust
from cardlab.labs.notebooks import EXERCISES_MODULE, built_in_notebooks, notebook_for
from cardlab.tasks import TASKS


def lab(options: argparse.Namespace) -> int:
    address = options.install_from
    # It goes between quotes in a cell, and from there into a shell's command.
    if re.search(r'["$`\\{}]', address) or not address.isprintable():
        raise Refusal('--install-from: an address cannot hold any of " $ ` \\ { }')
    if options.folder.is_file():
        raise Refusal(f"{options.folder} is a file; name a folder for the labs")

    texts = built_in_notebooks(address)
    if options.exercises:
        texts[f"{EXERCISES_MODULE}.ipynb"] = notebook_for(lecturers_tasks(), address)
    for task in TASKS.values():
        try:
            task.text_form()
        except ValueError as error:
            print(f"{task.name} has no starter programs: {error}.")
            continue
        texts[f"starters/rust/{task.name}.rs"] = rust.starter(task)
        texts[f"starters/cpp/{task.name}.cpp"] = cpp.starter(task)
    files = {name: text.encode() for name, text in texts.items()}
    if options.exercises:
        files[f"{EXERCISES_MODULE}.py"] = options.exercises.read_bytes()

    written = []
    for name, data in files.items():
        path = options.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(data)
            written.append(name)
        except FileExistsError:
            print(f"Kept {path}, which is there already.")

    notebooks = sum(name.endswith(".ipynb") for name in written)
    starters = sum(name.startswith("starters/") for name in written)
    print(f"New in {options.folder}: notebooks {notebooks}, starter programs {starters}.")
    if options.exercises:
        print(
            f"{EXERCISES_MODULE}.py holds your answers. Its notebook needs it, to check the work."
        )
    if not address and not any(options.folder.glob("cardlab-*.whl")):
        print("Put cardlab's wheel beside the notebooks, so that they can install it.")
    return 0
