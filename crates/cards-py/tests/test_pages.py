"""The README's examples and the stubs are true."""

import doctest
import subprocess
import sys
from pathlib import Path

CRATE = Path(__file__).parents[1]


def test_the_readme_shows_what_happens() -> None:
    results = doctest.testfile(str(CRATE / "README.md"), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


def test_the_stubs_match_the_compiled_functions(tmp_path: Path) -> None:
    (tmp_path / "allowed").write_text("cardlab._native.__all__")  # PyO3 adds it.
    command = [sys.executable, "-m", "mypy.stubtest", "cardlab._native", "--allowlist=allowed"]
    # The stubs need neither of these, which take long to read.
    (tmp_path / "mypy.ini").write_text(
        "[mypy]\n[mypy-IPython.*,matplotlib.*]\nfollow_imports = skip"
    )
    command.append("--mypy-config-file=mypy.ini")
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
