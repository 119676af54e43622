"""Build dist/Addends: a folder that needs no Python, internet or administrator's rights.

It is for Windows or Linux, whichever it was built on. An archive of it is made beside it.
"""

import platform
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import PYTHON, ROOT, install, run

FOLDER = ROOT / "dist" / "Addends"
INSTRUCTIONS = """\
Addends: five addition games

Double-click the program called Addends. A window opens, and then your browser.
Keep the window open while you play. Close it to stop.

Games and classes are saved outside this folder, so to upgrade, replace the folder.
The manual is in the folder called docs.
"""

# What libraries load by name, or read as files, where PyInstaller cannot see it.
WHOLE_PACKAGES = ("fontpkg_lexend", "typst")
ALL_MODULES = ("uvicorn",)
# Whatever else the environment holds, the folder is for one computer with SQLite.
LEFT_OUT = (
    "matplotlib",
    "mypy",
    "numpy",
    "pandas",
    "PIL",
    "pkg_resources",
    "psycopg",
    "pytest",
    "scipy",
    "setuptools",
    "tkinter",
)


def all_but_data(folder: str, names: list[str]) -> list[str]:
    """PyInstaller finds the Python by its imports, except for migrations, which Alembic reads."""
    is_source = "migrations" not in Path(folder).parts[-2:]
    return [name for name in names if name == "__pycache__" or (is_source and name.endswith(".py"))]


def build(scratch: Path) -> None:
    package = scratch / "addends"
    shutil.copytree(ROOT / "src" / "addends", package, ignore=all_but_data)
    options = [
        *(f"--collect-all={name}" for name in WHOLE_PACKAGES),
        *(f"--collect-submodules={name}" for name in ALL_MODULES),
        *(f"--exclude-module={name}" for name in LEFT_OUT),
        "--copy-metadata=addends",
        f"--add-data={package}:addends",
        f"--paths={ROOT / 'src'}",
        f"--distpath={FOLDER.parent}",
        f"--workpath={scratch / 'work'}",
        f"--specpath={scratch}",
        f"--name={FOLDER.name}",
        "--noconfirm",
        "--log-level=WARN",
    ]
    run([PYTHON, "-m", "PyInstaller", *options, "tools/double_click.py"], "The build failed.")
    (FOLDER / "Read me.txt").write_text(INSTRUCTIONS, encoding="utf-8")
    shutil.copy(ROOT / "LICENSE", FOLDER)
    shutil.copytree(ROOT / "docs", FOLDER / "docs")


if __name__ == "__main__":
    if sys.platform == "darwin":
        sys.exit("macOS would block a downloaded, unsigned folder. See docs/installing.md.")
    install(groups=["folder"])
    with TemporaryDirectory() as scratch:
        build(Path(scratch))
    # A zip file would lose the links and permissions that Linux needs.
    kind = "zip" if sys.platform == "win32" else "gztar"
    name = f"{FOLDER}-{platform.system()}-{platform.machine()}"
    print(f"Built {FOLDER} and {shutil.make_archive(name, kind, FOLDER.parent, FOLDER.name)}")
