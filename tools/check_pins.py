"""Check that the pins have wheels for every system and Python that docs/installing.md names.

python -m tools.check_pins needs uv and the internet, and installs nothing.
"""

import os
import subprocess
import sys
from itertools import product

from tools.environment import ROOT

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
NOT_FOR_TESTS = ("3.15",)  # OR-Tools has no wheel for it.
SYSTEMS = {
    "Windows, with the x64 Python": "x86_64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon Mac": "aarch64-apple-darwin",
    "Linux on x64": "x86_64-manylinux_2_28",
    "Linux on ARM": "aarch64-manylinux_2_28",
}
OLDEST_MACOS = "13.0"


def what_is_missing(system: str, python: str) -> str:
    resolve = ["uv", "pip", "compile", "--quiet", "pyproject.toml", "--constraint=constraints.txt"]
    target = [f"--python-platform={system}", f"--python-version={python}", "--only-binary=:all:"]
    wanted = ["--all-extras", "--group=folder"]
    if python not in NOT_FOR_TESTS:
        wanted.append("--group=dev")
    done = subprocess.run(
        [*resolve, *target, f"--python={sys.executable}", *wanted],
        cwd=ROOT,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    return done.stderr if done.returncode else ""


if __name__ == "__main__":
    failed = False
    for (name, system), python in product(SYSTEMS.items(), PYTHONS):
        missing = what_is_missing(system, python)
        print(f"{name}, Python {python}: {missing or 'ok'}", flush=True)
        failed = failed or bool(missing)
    sys.exit(failed)
