"""The local environment that start.py and check.py set up. Uses only the standard library."""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).resolve().parent.parent
FOLDER: Final = ROOT / ".venv"
PYTHON: Final = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# In this order, since pip also ends with "No matching distribution" when it reaches no index.
_CAUSES: Final = {
    r"CERTIFICATE_VERIFY_FAILED": (
        "The download's certificate is not trusted. Check this computer's date. If the network "
        "filters HTTPS, set PIP_CERT to the file of its certificate."
    ),
    r"No space left on device|not enough space on the disk": "The disk is full.",
    r"Long Path support": "This folder's path is too long for Windows. Move it nearer to the top.",
    r"Permission denied|Access is denied": "A file could not be written. Is Addends still running?",
    r"ProxyError": "The proxy did not let the download through. Check HTTPS_PROXY.",
    # Hatchling is fetched first, and has a wheel for every system.
    r"found for hatchling|total=0.*connection broken|exceptions\.ReadTimeout|incomplete-download": (
        "The download failed. Check the internet connection, and that no filter blocks pip."
    ),
    r"No matching distribution found for ([\w.-]+)|\(constraint\) ([\w.-]+)": (
        "No build of {package} was found for Python {python} on {system}. docs/installing.md "
        "lists those that will do. On Windows, that is the x64 Python, even on an ARM computer."
    ),
}


def install(groups: Sequence[str] = (), extras: Sequence[str] = ()) -> None:
    """Install Addends at the pinned versions, unless nothing has changed since the last time."""
    pyproject, pins = ROOT / "pyproject.toml", ROOT / "constraints.txt"
    # The path is part of it because an environment stops working when its folder is moved.
    wanted = hashlib.sha256(pyproject.read_bytes() + pins.read_bytes() + bytes(ROOT)).hexdigest()
    stamp = FOLDER / "-".join(["installed", *groups, *extras])
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print("Setting up Addends. This needs the internet, and happens only once.", flush=True)
    declared = tomllib.loads(pyproject.read_text(encoding="utf-8"))["dependency-groups"]
    project = f".[{','.join(extras)}]" if extras else "."
    packages = [package for group in groups for package in declared[group]]
    if "dev" in groups:
        packages.append("--no-compile")  # Most of what the tools hold is never imported.
    is_new = not FOLDER.exists()
    try:
        run(
            [sys.executable, "-m", "venv", FOLDER],
            f"Could not create {FOLDER}. On Debian or Ubuntu, install python3-venv first.",
        )
        _pip_install("--constraint", pins.name, "--editable", project, *packages)
    except BaseException:
        if is_new:  # It would tie the next try to this Python, which may be what is wrong.
            shutil.rmtree(FOLDER, ignore_errors=True)
        raise
    _link_relatively()
    stamp.write_text(wanted, encoding="ascii")


def _pip_install(*arguments: str) -> None:
    """Wheels only, since a school's computer has no compiler."""
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--only-binary=:all:"]
    done = subprocess.run([*pip, *arguments], cwd=ROOT, capture_output=True, check=False)
    if done.returncode:
        sys.stderr.buffer.write(done.stderr)
        said = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"\nCould not install Addends. {cause_in(said)}")


def _link_relatively() -> None:
    """Before 3.13, Python on Windows misreads the link to the source if its path has an accent."""
    for packages in (FOLDER / "Lib/site-packages", *FOLDER.glob("lib/*/site-packages")):
        for link in packages.glob("*addends.pth"):
            link.write_text(os.path.relpath(ROOT / "src", packages), encoding="ascii")


def cause_in(pip_output: str) -> str:
    for sign, cause in _CAUSES.items():
        if found := re.search(sign, pip_output):
            package = found[found.lastindex or 0]
            python, system = platform.python_version(), sysconfig.get_platform()
            return cause.format(package=package, python=python, system=system)
    return "The lines above say why."


def run(command: Sequence[str | Path], advice: str) -> None:
    """Run a command in the project's folder, and stop with `advice` if it fails."""
    try:
        failed = subprocess.run(command, cwd=ROOT, check=False).returncode != 0
    except OSError as error:
        sys.exit(f"{advice} ({error.strerror})")
    if failed:
        sys.exit(advice)
