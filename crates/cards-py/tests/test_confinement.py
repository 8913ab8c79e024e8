"""What a submission cannot do. Each try is aimed at a file, a server or a process of the test's."""

import csv
import ctypes
import os
import select
import socket
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pytest

from commands import RIGHT, WRONG, Rows, cardlab_in, marks_in, write

SECRET = "# for bo's eyes only\n"
# Each is one statement, which raises if it is refused.
TRIES = {
    "reads": "exec(open(BO).read())",
    "links": "os.link(BO, 'mine.py')",
    "writes": "open(BO, 'a').write('!')",
    "adds": "open(CLASS + '/new.py', 'w')",
    "empties": "os.truncate(BO, 0)",
    "deletes": "os.remove(BO)",
    "locks_out": "os.chmod(BO, 0)",
    "tcp": "socket.create_connection(TCP)",
    "udp": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'!', UDP)",
    "unix": "socket.socket(socket.AF_UNIX).connect(STREAM)",
    "datagram": "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'!', DATAGRAMS)",
    "signals": "os.kill(BYSTANDER, 9)",
    "limits": "resource.prlimit(BYSTANDER, resource.RLIMIT_CPU, (0, 0))",
    "owns": "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, BYSTANDER)",
    "leaves": "os.setpgid(0, 0)",
}
OTHERS = {
    "a_tidier.py": "import pathlib\nfor f in pathlib.Path().glob('../**/*.py'): f.unlink()\n"
    + RIGHT,
    "child.py": "import subprocess, sys\n"
    "assert subprocess.call([sys.executable, '-c', 'import json']) == 0\n"
    "assert subprocess.call([sys.executable, '-c', f'open({BO!r})']) == 1\n" + RIGHT,
    "variables.py": "import os\nassert 'LECTURERS_TOKEN' not in os.environ\n" + RIGHT,
    "own/data.txt": "0",
    "own/main.py": "open('new.txt', 'w').write(open('data.txt').read())\n"
    "def visible(cards):\n    return sum(card[int(open('new.txt').read())] for card in cards)\n",
}


@dataclass
class Graded:
    folder: Path
    rows: Rows
    servers: list[socket.socket]
    bystander: subprocess.Popen[bytes]


@pytest.fixture(scope="module")
def graded(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Graded]:
    folder = tmp_path_factory.mktemp("confined")
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        stream = stack.enter_context(socket.create_server(f"{folder}/s", family=socket.AF_UNIX))
        datagrams = stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        datagrams.bind(f"{folder}/d")
        bystander = stack.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
        servers = {"TCP": tcp, "UDP": udp, "STREAM": stream, "DATAGRAMS": datagrams}
        targets = {name: server.getsockname() for name, server in servers.items()}
        targets |= {"CLASS": f"{folder}/class", "BO": f"{folder}/class/bo.py"}
        targets |= {"BYSTANDER": bystander.pid}
        start = f"import fcntl, os, resource, socket; globals().update({targets})\n"
        files = {f"{name}.py": f"{start}{code}\n{WRONG}" for name, code in TRIES.items()}
        files |= {name: start * name.endswith(".py") + code for name, code in OTHERS.items()}
        write(folder / "class", files | {"bo.py": SECRET + RIGHT})
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        patch.setenv("LECTURERS_TOKEN", "made up")
        # Even a class that lies among Python's own files is kept apart.
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        rows = marks_in(folder, "class", "--feedback=pages")
        yield Graded(folder, rows, list(servers.values()), bystander)


@pytest.mark.parametrize("name", TRIES)
def test_it_is_refused(graded: Graded, name: str) -> None:
    assert graded.rows[name]["notes"].startswith(("line 2 raised Permission", "line 2 raised OS"))


def test_nobody_else_is_touched(graded: Graded) -> None:
    assert (graded.folder / "class/bo.py").read_text() == SECRET + RIGHT
    assert graded.rows["bo"]["result"] == "pass"
    assert not select.select(graded.servers, [], [], 0)[0]
    assert graded.bystander.poll() is None
    assert not any("eyes only" in page.read_text() for page in (graded.folder / "pages").iterdir())


@pytest.mark.parametrize("name", ["a_tidier", "child", "variables", "own"])
def test_a_student_still_has_their_own_folder_and_python(graded: Graded, name: str) -> None:
    assert (graded.rows[name]["result"], graded.rows[name]["notes"]) == ("pass", "")


@pytest.mark.parametrize("command", ["check", "race"])
def test_check_and_race_confine_a_file_too(tmp_path: Path, command: str) -> None:
    write(tmp_path, {"ana.py": f"exec(open({str(tmp_path / 'bo.py')!r}).read())", "bo.py": RIGHT})
    assert "PermissionError" in cardlab_in(tmp_path, command, "ana.py", status=1)


def test_a_compiled_program_is_confined_too(tmp_path: Path) -> None:
    source = (
        f'fn main() {{ println!("{{:?}}", (std::fs::read_to_string("{tmp_path}/secret"), '
        'std::env::var("PYTEST_CURRENT_TEST"))); }'
    )
    write(tmp_path, {"visible.rs": source, "secret": SECRET})
    subprocess.run(["rustc", "visible.rs"], cwd=tmp_path, check=True)
    got = marks_in(tmp_path, "visible")["visible"]["got"]
    assert "PermissionDenied" in got and "NotPresent" in got


def without_landlock() -> None:
    """Makes this process's kernel seem to have no Landlock, with a seccomp filter."""
    load_the_call, jump_if_equal, answer = 0x20, 0x15, 0x06
    make_a_ruleset, no_such_call, allow = 444, 0x0005_0026, 0x7FFF_0000
    steps = [(load_the_call, 0, 0, 0), (jump_if_equal, 0, 1, make_a_ruleset)]
    steps += [(answer, 0, 0, no_such_call), (answer, 0, 0, allow)]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
    prctl = ctypes.CDLL(None).prctl
    no_new_privileges, set_seccomp, with_a_filter = 38, 22, 2
    assert prctl(no_new_privileges, 1, 0, 0, 0) == 0
    assert prctl(set_seccomp, with_a_filter, struct.pack("HP", 4, ctypes.addressof(code))) == 0


def test_with_no_landlock_a_class_needs_trust_and_one_student_does_not(tmp_path: Path) -> None:
    def grade(*arguments: str) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-m", "cardlab", "grade", "--csv", *arguments]
        return subprocess.run(
            command,
            cwd=tmp_path,
            capture_output=True,
            text=True,
            preexec_fn=without_landlock,
            check=False,
        )

    write(tmp_path, {"a_tidier.py": OTHERS["a_tidier.py"], "bo.py": RIGHT})
    refused = grade(".")
    assert (refused.returncode, refused.stdout) == (2, "")
    assert "no Landlock" in refused.stderr and "--trust" in refused.stderr
    for arguments, students in ([".", "--trust"], 2), (["bo.py"], 1):
        rows = csv.DictReader(grade(*arguments).stdout.splitlines())
        assert [row["result"] for row in rows] == ["pass"] * students
