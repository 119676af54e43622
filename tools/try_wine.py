"""Try Addends on Windows' Python, under Wine: python -m tools.try_wine FOLDER

It needs wine, micromamba and GNU ld, on x64 Linux. FOLDER is made, and kept for the next run.
start.py installs a copy of the checkout there, and tools/try_install.py then uses it.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools.environment import ROOT, run
from tools.try_install import try_install

PYTHON = "python=3.11"  # Wine 8 aborts in 3.12.
NEEDED = ("src", "tools", "start.py", "pyproject.toml", "constraints.txt", "README.md", "LICENSE")


def get_python(folder: Path) -> Path:
    if not (python := folder / "python.exe").exists():
        source = ["--platform=win-64", "--override-channels", "--channel=conda-forge"]
        run(["micromamba", "create", "-qy", "-p", folder, *source, PYTHON], "Could not get Python.")
    return python


def make_windows(prefix: Path) -> None:
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=")
    if not prefix.exists():
        run(["wineboot", "--init"], "Could not set up Wine.")
    # Wheels built with Rust get random numbers from this library, which Wine 8 lacks.
    if not (library := prefix / "drive_c/windows/system32/bcryptprimitives.dll").exists():
        exports = library.with_suffix(".def")
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", encoding="ascii")
        run(["ld", "-mi386pep", "--shared", "--entry=0", "-o", library, exports], "Could not link.")


def copy_checkout(copy: Path) -> None:
    shutil.rmtree(copy / "src", ignore_errors=True)
    for name in subprocess.check_output(["git", "ls-files", "-z", *NEEDED], cwd=ROOT).split(b"\0"):
        if (file := ROOT / os.fsdecode(name)).is_file():
            target = copy / file.relative_to(ROOT)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(file, target)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    folder = Path(sys.argv[1]).absolute()
    os.environ.pop("PYTHONPATH", None)
    os.environ["LC_ALL"] = "C.UTF-8"  # Wine reads file names by the locale.
    python, copy = get_python(folder / "python"), folder / "Zoë's clone"
    make_windows(folder / "windows")
    copy_checkout(copy)
    start = ["wine", str(python), str(copy / "start.py")]
    run([*start, "sums", "5"], "start.py failed.")
    try_install(start)
