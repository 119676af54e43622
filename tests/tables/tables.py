"""Tables for tests to start from."""

import socket
import time

from addends.engine.record import Record
from addends.store.opening import open_database
from addends.tables.live.saving import open_table
from addends.tables.model import Plan, Seat
from tests.devices import Device
from tests.servers import HOST, PATIENCE

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal")


def plan_for(game, devices, bots=(), *, options=None, draws=None, moves=(), seed=1, **fields):
    """The first device hosts, and its seat plays first."""
    seats = [device.seat(name) for device, name in zip(devices, NAMES, strict=False)]
    record = Record(
        format=1,
        game=game,
        players=[],
        options=options or {},
        first=0,
        seed=seed,
        draws=draws or {},
        moves=list(moves),
    )
    seats += [Seat(bot=level) for level in bots]
    return Plan(game=game, seats=seats, host=devices[0].id, record=record, **fields)


def sit_down(server, game="dice-battle-x", people=2, bots=(), **details):
    """A game under way, with a socket open for each person."""
    devices = [Device() for _ in range(people)]
    code = server.create(plan_for(game, devices, bots, **details))
    return [device.open(server, code).settle() for device in devices]


def saved_table(data, plan, url=None):
    """For a server in another process. Returns the code."""
    with open_database(data, url) as database, database.writing() as connection:
        return open_table(connection, plan, time.time())


def saved_moves(server, code):
    async def moves():
        async with (await server.tables.live(code)).at_rest() as table:
            return table.match.record().moves

    return server.call(moves)


def names(tab):
    return [seat["name"] for seat in tab.room["seats"]]


def kinds_of_event(message):
    sight = (message["sights"] or [message["public"]])[0]
    return [event["type"] for event in sight["events"]]


def connect_by_hand(server, code, device):
    """A tab that reads little at a time, and answers nothing by itself."""
    tab = socket.socket()
    tab.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    tab.settimeout(PATIENCE)
    tab.connect(("127.0.0.1", server.port))
    tab.sendall(
        f"GET /api/tables/{code}/socket HTTP/1.1\r\nHost: {HOST}\r\n"
        f"Cookie: {device.headers['Cookie']}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
    )
    return tab
