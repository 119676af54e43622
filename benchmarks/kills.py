"""Kills a server fifty times under load, and counts the seen moves that it lost.

Run from the repository's root as `python -m benchmarks.kills`, since it shares the tests' players.
"""

import sys
import tempfile
from pathlib import Path
from random import Random

from tests.servers import ProcessServer
from tests.tables.crashes import Load

KILLS = 50
TABLES = 20


def main() -> int:
    random, losses = Random(0), 0
    with tempfile.TemporaryDirectory() as folder:
        load = Load(Path(folder) / "data", TABLES)
        for _ in range(KILLS):
            server = ProcessServer(load.data)
            try:
                load.kill_in_mid_play(server, after_moves=random.randrange(50, 250))
            finally:
                server.kill()
            losses += len(load.losses())
    print(
        "| Kills | Tables | Moves seen | Times that a table lost a seen move |\n|--:|--:|--:|--:|"
    )
    print(f"| {KILLS} | {TABLES} | {load.moves:,} | {losses} |")
    return 1 if losses else 0


if __name__ == "__main__":
    sys.exit(main())
