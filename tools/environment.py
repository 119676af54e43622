"""The local environment that start.py and check.py set up. Uses only the standard library."""

import hashlib
import os
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
FOLDER: Final = ROOT / ".venv"
PYTHON: Final = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(groups: Sequence[str] = (), extras: Sequence[str] = ()) -> None:
    """Install Addends at the pinned versions, unless nothing has changed since the last time."""
    pyproject, pins = ROOT / "pyproject.toml", ROOT / "constraints.txt"
    # The path is part of it because an environment stops working when its folder is moved.
    wanted = hashlib.sha256(pyproject.read_bytes() + pins.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = FOLDER / "-".join(["installed", *groups, *extras])
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Setting up Addends. This needs the internet, and happens only once.", flush=True)
    run(
        [sys.executable, "-m", "venv", FOLDER],
        f"Could not create {FOLDER}. On Debian or Ubuntu, install python3-venv first.",
    )
    declared = tomllib.loads(pyproject.read_text(encoding="utf-8"))["dependency-groups"]
    project = f".[{','.join(extras)}]" if extras else "."
    packages = [package for group in groups for package in declared[group]]
    if "dev" in groups:
        packages.append("--no-compile")  # Most of what the tools hold is never imported.
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    run(
        [*pip, "--constraint", pins.name, "--editable", project, *packages],
        "Could not install what Addends needs. Check the internet connection, and try again.",
    )
    stamp.write_text(wanted, encoding="ascii")


def run(command: Sequence[str | Path], advice: str) -> None:
    """Run a command in the project's folder, and stop with `advice` if it fails."""
    try:
        failed = subprocess.run(command, cwd=ROOT, check=False).returncode != 0
    except OSError as error:
        sys.exit(f"{advice} ({error.strerror})")
    if failed:
        sys.exit(advice)
