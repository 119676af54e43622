"""Set up all that the tests need, and run them. Other arguments go to pytest.

--lint       also run the linters and type checkers
--lint-only  run nothing else
"""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.environment import PYTHON, ROOT, install, run

HEADLESS_SHELL = "chromium-headless-shell"
"""Any Chromium will do, but the tests run much faster on this one."""


def install_system_packages(*packages: str) -> bool:
    """Install Debian packages, where that needs nobody's password."""
    if not shutil.which("apt-get") or not hasattr(os, "geteuid"):
        return False
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        if not shutil.which("sudo"):
            return False
        apt = ["sudo", "-n", *apt]
    print(f"Installing {', '.join(packages)}", flush=True)
    # As patterns, so that a name which this system lacks does not hold up the others.
    wanted = [f"?exact-name({package})" for package in packages]
    steps = (["update"], ["install", "-y", "--no-install-recommends", *wanted])
    return all(subprocess.call(apt + step, stdout=subprocess.DEVNULL) == 0 for step in steps)


def has_chromium(*names: str) -> bool:
    return bool(os.environ.get("ADDENDS_CHROMIUM")) or any(map(shutil.which, names))


def get_playwrights_chromium() -> None:
    """The last resort, where the system has no Chromium and could not be given one."""
    if not has_chromium(HEADLESS_SHELL, "chromium"):
        run(
            [PYTHON, "-m", "playwright", "install", HEADLESS_SHELL],
            "Could not get Chromium. Install it, or set ADDENDS_CHROMIUM to Chrome's path.",
        )


def has_postgresql() -> bool:
    return bool(shutil.which("initdb")) or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))


def get_browsers_and_postgresql() -> None:
    is_here = {
        HEADLESS_SHELL: has_chromium(HEADLESS_SHELL),
        "postgresql": has_postgresql(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("xvfb-run"),
        "xauth": shutil.which("xauth"),
    }
    if missing := [package for package, found in is_here.items() if not found]:
        install_system_packages(*missing)
    if not has_postgresql():
        sys.exit("The tests need PostgreSQL. Install it, so that initdb is on PATH.")


def get_node_packages() -> None:
    """Biome, tsc and axe-core. Addends itself needs no Node."""
    installed = ROOT / "node_modules" / ".package-lock.json"
    if installed.exists() and installed.stat().st_mtime > (ROOT / "package.json").stat().st_mtime:
        return
    if not shutil.which("npm") and not install_system_packages("npm"):
        sys.exit("The tests need Node.js, for axe-core. Install it, so that npm is on PATH.")
    npm = shutil.which("npm") or "npm"
    run([npm, "ci", "--no-audit", "--no-fund"], "Could not install the browser code's checkers.")


def lint() -> bool:
    npx = [shutil.which("npx") or "npx", "--no-install"]
    commands: list[list[str | Path]] = [
        [PYTHON, "-m", "ruff", "check"],
        [PYTHON, "-m", "ruff", "format", "--check"],
        [PYTHON, "-m", "mypy"],
        [PYTHON.with_name("lint-imports"), "--no-cache"],
        [*npx, "biome", "ci", "--error-on-warnings"],
        [*npx, "tsc"],
    ]
    check = partial(subprocess.run, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    with ThreadPoolExecutor(os.cpu_count()) as together:
        results = list(together.map(check, commands))
    for result in results:
        sys.stdout.buffer.write(result.stdout)
    sys.stdout.flush()
    return not any(result.returncode for result in results)


def test(arguments: list[str]) -> int:
    get_playwrights_chromium()
    # One more than there are cores, since browser tests spend much of their time waiting.
    workers = str(min(4, (os.cpu_count() or 1) + 1))
    pytest = [PYTHON, "-m", "pytest", "-q", "-n", workers, "--dist", "worksteal"]
    return subprocess.call([*pytest, *arguments], cwd=ROOT)


def main(arguments: list[str]) -> int:
    for_pytest = [word for word in arguments if word not in ("--lint", "--lint-only")]
    # Without cached bytecode, each server that a test starts would compile its libraries anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    lint_only = "--lint-only" in arguments
    # On a fresh machine, these take about as long as the Python packages do.
    with ThreadPoolExecutor(1) as background, ThreadPoolExecutor(1) as beside_the_tests:
        node_packages = background.submit(get_node_packages)
        programs = None if lint_only else background.submit(get_browsers_and_postgresql)
        install(groups=["dev"], extras=["postgres", "plot"])
        node_packages.result()
        if programs is None:
            return 0 if lint() else 1
        linted = beside_the_tests.submit(lint) if "--lint" in arguments else None
        programs.result()
        status = test(for_pytest)
    if linted and not linted.result():
        sys.exit("The linters failed. What they said is near the top.")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
