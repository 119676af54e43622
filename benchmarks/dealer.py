"""A server on any checkout's code, which deals a table for each game named on standard input."""

import sys
import tempfile
from pathlib import Path

from addends.tables.model import Plan, Seat
from tests.browser.table.players import record_of
from tests.devices import Device
from tests.servers import Pace, ThreadServer

MOVES = {
    "dice-battle-x": ["0 roll"],
    "ten-in-the-middle": ["0 roll", "0 done", "1 roll", "1 done", "0 roll"],
}
"""They lead to a choice that no checkout makes for the child."""


def main() -> None:
    device = Device()
    with tempfile.TemporaryDirectory() as data:
        server = ThreadServer(Path(data), pace=Pace())
        print(server.port, device.token, flush=True)
        for name in map(str.strip, sys.stdin):
            record = record_of(name, first=0, moves=MOVES.get(name, []))
            seats = [device.seat(record.players[0]), Seat(name=record.players[1], bot="easy")]
            plan = Plan(game=name, seats=seats, host=device.id, record=record)
            print(server.create(plan), flush=True)
        server.stop()


if __name__ == "__main__":
    main()
