"""A server on any checkout's code, which deals a table for each game named on standard input."""

import sys
import tempfile
from pathlib import Path

from addends.tables.model import Plan, Seat
from tests.browser.table.players import record_of
from tests.devices import Device
from tests.servers import ThreadServer

ROLLED = ("dice-battle-x", "ten-in-the-middle")
"""These open with the die rolled, so that the first tap is a choice in any checkout."""


def main() -> None:
    device = Device()
    with tempfile.TemporaryDirectory() as data:
        server = ThreadServer(Path(data))
        print(server.port, device.token, flush=True)
        for name in map(str.strip, sys.stdin):
            record = record_of(name, first=0, moves=["0 roll"] if name in ROLLED else [])
            seats = [device.seat(record.players[0]), Seat(name=record.players[1], bot="easy")]
            plan = Plan(game=name, seats=seats, host=device.id, record=record)
            print(server.create(plan), flush=True)
        server.stop()


if __name__ == "__main__":
    main()
