"""Install Addends into .venv beside this file, then run it. Arguments go to `addends`."""

import os
import subprocess
import sys

if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python would run
    sys.exit("Addends needs Python 3.11 or later, and this is " + sys.version.split()[0] + ".")

from tools.environment import PYTHON, install

if __name__ == "__main__":
    install()
    command = [PYTHON, "-m", "addends", *sys.argv[1:]]
    if os.name == "posix":  # So that stopping this process stops the server. Windows has no exec.
        os.execv(PYTHON, command)
    addends = subprocess.Popen(command)
    while addends.returncode is None:
        try:
            addends.wait()
        except KeyboardInterrupt:
            continue  # Ctrl+C reaches the server too. Let it finish saving.
    sys.exit(addends.returncode)
