"""`python -m cardlab lab FOLDER`"""

import argparse
import re

from cardlab import practice
from cardlab.commands.arguments import add_exercises
from cardlab.commands.files import Refusal
from cardlab.exercises import ADDS_AN_EXERCISE, lecturers_tasks
from cardlab.labs.notebooks import built_in_notebooks, notebook_for
from cardlab.labs.starters import LANGUAGES, starter
from cardlab.tasks import TASKS


def lab(options: argparse.Namespace) -> int:
    address = options.install_from
    # It goes between quotes in a cell, and from there into a shell's command.
    if re.search(r'["$`\\{}]', address) or not address.isprintable():
        raise Refusal('--install-from: an address cannot hold any of " $ ` \\ { }')
    if options.folder.is_file():
        raise Refusal(f"{options.folder} is a file; name a folder for the labs")

    add_exercises(options.exercises)
    texts = built_in_notebooks(address)
    if options.exercises:
        texts["exercises.ipynb"] = notebook_for(lecturers_tasks(), address)
        try:
            texts[practice.FILE_NAME] = practice.as_practice(lecturers_tasks())
        except ValueError as error:
            raise Refusal(str(error)) from None
    for task in TASKS.values():
        try:
            task.text_form()
        except ValueError as error:
            print(f"{task.name} has no starter programs: {error}.")
            continue
        for name, language in LANGUAGES.items():
            texts[f"starters/{name}/{task.name}{language['ending']}"] = starter(task, language)

    written = []
    for name, text in texts.items():
        path = options.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(text.encode())
            written.append(name)
        except FileExistsError:
            print(f"Kept {path}, which is there already.")

    notebooks = sum(name.endswith(".ipynb") for name in written)
    starters = sum(name.startswith("starters/") for name in written)
    print(f"New in {options.folder}: notebooks {notebooks}, starter programs {starters}.")
    for script in options.folder.glob("*.py"):
        if ADDS_AN_EXERCISE.search(script.read_bytes()):
            print(f"{script} holds your answers, and no notebook needs it. Do not hand it out.")
    if not address and not any(options.folder.glob("cardlab-*.whl")):
        print("Put cardlab's wheel beside the notebooks, so that they can install it.")
    return 0
