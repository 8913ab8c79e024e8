"""Finds the students in what a lecturer names: files, folders and zips."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardlab.exercises import ADDS_AN_EXERCISE
from cardlab.grading.archives import Unpacker, is_zip
from cardlab_worker.reading import bytes_in

ENDINGS = (".py", ".ipynb")
NOBODYS_WORK = ("__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini")
LOGIN_SCRIPT = "init.py"
"""Some labs download this, and run it to log in to their own server."""
# A student may hand back cardlab's wheel, and the answers are in it.
COMPILED_PACKAGES = (".whl", ".so", ".pyd")

# How the platforms name each thing in a download. `file` is what the student called it.
MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission(?:_[a-z]*_?(?P<file>.*))?")
CANVAS = re.compile(
    r"(?P<name>.+?)(?:_late)?_(?P<id>[1-9]\d*|(?<=anon_)[a-z\d]{5})"
    r"_(?:[1-9]\d*_|(?=(?:text|link)\.html$))(?P<file>.+)",
    re.IGNORECASE,
)
# Canvas renames `helper.py` to `helper-1.py` when it is handed in again.
HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.py$)")


@dataclass
class Student:
    name: str
    place: Path
    """Where the work is, as the lecturer would find it: `class.zip/ana`."""
    id: str = ""
    """Their number on Canvas or Moodle."""
    files: dict[Path, Path] = field(default_factory=dict)
    """The real path of each file, by its name within the student's folder."""
    problems: list[str] = field(default_factory=list)
    """Why some of the work is left out."""

    @property
    def scripts(self) -> list[Path]:
        """The names of the scripts and notebooks, with those in subfolders last."""
        names = [name for name in self.files if name.suffix.lower() in ENDINGS]
        return sorted(names, key=lambda name: len(name.parts))


@dataclass(frozen=True)
class Finder:
    unpacker: Unpacker
    is_the_lecturers: Callable[[Path], bool]
    """Tells the lecturer's own files, such as the marks, from the students'."""

    def students_in(self, paths: Sequence[Path]) -> list[Student]:
        """In a folder or a zip, each subfolder is a student, and so is each loose file.

        But all that a platform has named for one student is that student's.
        """
        students: dict[object, Student] = {}
        for path in paths:
            try:
                entries = self._class_in(path)
            except (OSError, ValueError) as error:
                students[path] = Student(path.stem, path, problems=[_unreadable("it", error)])
                continue
            # Canvas gives each file its own number, unlike `lab_1_2_ana.py` and `lab_1_2_bo.py`.
            matches = map(CANVAS.fullmatch, {entry.stem for entry, _ in entries})
            prefixes = [match.string[: match.start("file")] for match in matches if match]
            is_canvas = len(set(prefixes)) == len(prefixes)
            for entry, place in entries:
                label = MOODLE.fullmatch(entry.name) or (is_canvas and CANVAS.fullmatch(entry.name))
                if not label:
                    students[place] = self.one_student(entry, place)
                    continue
                new = Student(label["name"], place, label["id"])
                student = students.setdefault((place.parent, new.name, new.id), new)
                name = Path(label["file"] or "")
                if (first_name := Path(HANDED_IN_AGAIN.sub("", str(name)))) not in student.files:
                    name = first_name
                self._add(student, entry, Path() if _holds_files(entry) else name)
        return list(students.values())

    def one_student(self, path: Path, place: Path) -> Student:
        """All that is in a file, a folder or a zip, as the work of one student."""
        student = Student(path.absolute().name if path.is_dir() else path.stem, place)
        self._add(student, path, Path() if _holds_files(path) else Path(path.name))
        return student

    def _class_in(self, path: Path) -> list[tuple[Path, Path]]:
        """Each thing in it that is somebody's, with its place."""
        if not _holds_files(path) or MOODLE.fullmatch(path.name):
            return [(path, path)]
        entries = self._entries(path)
        # A class's zip may hold everything in one folder, which is not a student.
        is_wrapped = is_zip(path) and len(entries) == 1 and entries[0].is_dir()
        if is_wrapped and not MOODLE.fullmatch(entries[0].name):
            entries = self._entries(entries[0])
        if not entries:
            raise ValueError("there is nothing in it")
        return [(entry, path / entry.name) for entry in entries]

    def _add(self, student: Student, path: Path, name: Path, *, may_unpack: bool = True) -> None:
        """Adds a file, or all the files in a folder or a zip, under `name`."""
        try:
            if path.is_dir() or (is_zip(path) and may_unpack):
                # A zip inside a student's zip could hold another, without end.
                may_unpack = may_unpack and not is_zip(path)
                for entry in self._entries(path):
                    if entry.is_symlink():
                        student.problems.append(f"{name / entry.name} is a link, and is left out")
                    else:
                        self._add(student, entry, name / entry.name, may_unpack=may_unpack)
            elif problem := _why_left_out(path, name):
                student.problems.append(f"{name} {problem}")
            elif path.is_file() and path.suffix not in COMPILED_PACKAGES:
                # Two of a student's uploads may each have a file of this name.
                while name in student.files:
                    name = "again" / name
                student.files[name] = path.absolute()
        except (OSError, ValueError) as error:
            student.problems.append(_unreadable(path.name, error))

    def _entries(self, path: Path) -> list[Path]:
        entries = sorted((self.unpacker.unpack(path) if is_zip(path) else path).iterdir())
        return [each for each in entries if _may_be_work(each) and not self.is_the_lecturers(each)]


def _holds_files(path: Path) -> bool:
    return path.is_dir() or is_zip(path)


def _may_be_work(path: Path) -> bool:
    is_hidden = path.name.startswith(".")
    is_an_environment = os.path.exists(path / "pyvenv.cfg")
    return not (is_hidden or is_an_environment or path.name in (*NOBODYS_WORK, LOGIN_SCRIPT))


def _why_left_out(path: Path, name: Path) -> str | None:
    if name.name == LOGIN_SCRIPT:
        return "is a lab's login script, and is never run"
    # Reading it now shows whether it can be read at all.
    data = b"" if path.is_fifo() else bytes_in(path)
    if path.suffix == ".py" and ADDS_AN_EXERCISE.search(data):
        return "calls cardlab.exercise, so it is taken for the lecturer's and left out"
    return None


def _unreadable(what: str, error: Exception) -> str:
    return f"{what} cannot be read: {error.strerror if isinstance(error, OSError) else error}"
