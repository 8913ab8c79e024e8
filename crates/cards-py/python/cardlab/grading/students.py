"""Finds the students in what a lecturer names: files, folders and zips."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from cardlab.grading.archives import Unpacker, is_zip

ENDINGS = (".py", ".ipynb")
NOBODYS_WORK = ("__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini")
LOGIN_SCRIPT = "init.py"
"""Some labs download this, and run it to log in to their own server."""


@dataclass(frozen=True)
class File:
    """A script or a notebook."""

    path: Path
    name: Path
    """Its path within the student's folder."""


@dataclass
class Student:
    name: str
    place: Path
    """Where the work is, as the lecturer would find it: `class.zip/ana`."""
    files: list[File] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Why some of the work cannot be read."""


@dataclass(frozen=True)
class Finder:
    unpacker: Unpacker
    is_the_lecturers: Callable[[Path], bool]
    """Tells the lecturer's own files, such as the marks, from the students'."""

    def students_in(self, path: Path) -> list[Student]:
        """In a folder or a zip, each subfolder is a student, and so is each loose file."""
        if not path.is_dir() and not is_zip(path):
            return [self.one_student(path, path)]
        try:
            entries = self._entries(self._unwrapped(path) if is_zip(path) else path)
        except (OSError, ValueError) as error:
            return [Student(path.stem, path, problems=[f"it cannot be read: {_cause(error)}"])]
        students = []
        for entry in entries:
            if entry.is_dir() or is_zip(entry) or entry.suffix.lower() in ENDINGS:
                students.append(self.one_student(entry, path / entry.name))
            else:
                problem = "it is not a script (.py), a notebook (.ipynb) or a zip"
                students.append(Student(entry.stem, path / entry.name, problems=[problem]))
        return students or [Student(path.stem, path, problems=["there is nothing in it"])]

    def one_student(self, path: Path, place: Path) -> Student:
        """All that is in a file, a folder or a zip, as the work of one student."""
        student = Student(path.absolute().name if path.is_dir() else path.stem, place)
        if path.is_dir() or is_zip(path):
            student.files += self._files_in(path, Path(), student.problems, may_unpack=True)
            if not student.files and not student.problems:
                student.problems.append("there is no script (.py) or notebook (.ipynb) in it")
        elif path.name == LOGIN_SCRIPT:
            student.problems.append(f"{LOGIN_SCRIPT} is a lab's login script, and is never run")
        else:
            student.files.append(File(path.absolute(), Path(path.name)))
        return student

    def _files_in(
        self, path: Path, name: Path, problems: list[str], *, may_unpack: bool
    ) -> Iterator[File]:
        """The files in a folder or a zip, whose own path in the student's folder is `name`."""
        try:
            entries = self._entries(self.unpacker.unpack(path) if is_zip(path) else path)
        except (OSError, ValueError) as error:
            problems.append(f"{path.name} cannot be read: {_cause(error)}")
            return
        # A zip inside a student's zip could hold another, without end.
        may_unpack = may_unpack and not is_zip(path)
        for entry in entries:
            if entry.is_symlink():
                problems.append(f"{name / entry.name} is a link, and is not followed")
            elif entry.is_dir() or (is_zip(entry) and may_unpack):
                yield from self._files_in(entry, name / entry.name, problems, may_unpack=may_unpack)
            elif entry.suffix.lower() in ENDINGS:
                yield File(entry.absolute(), name / entry.name)

    def _unwrapped(self, archive: Path) -> Path:
        """A class's zip may hold everything in one folder, which is not a student."""
        folder = self.unpacker.unpack(archive)
        entries = self._entries(folder)
        return entries[0] if len(entries) == 1 and entries[0].is_dir() else folder

    def _entries(self, folder: Path) -> list[Path]:
        entries = sorted(folder.iterdir())
        return [each for each in entries if _may_be_work(each) and not self.is_the_lecturers(each)]


def _may_be_work(path: Path) -> bool:
    is_hidden = path.name.startswith(".")
    is_an_environment = os.path.exists(path / "pyvenv.cfg")
    return not (is_hidden or is_an_environment or path.name in (*NOBODYS_WORK, LOGIN_SCRIPT))


def _cause(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)
