"""A socket that the table closes still delivers what was said before."""

import socket

from websockets.frames import Frame, Opcode

from addends.tables.limits import Limits
from tests.devices import Device
from tests.servers import HOST, PATIENCE, UNLIMITED
from tests.tables.tables import sit_down

NONSENSE = Frame(Opcode.TEXT, b'{"type": "nonsense"}').serialize(mask=True)
CLOSE = Frame(Opcode.CLOSE, (1000).to_bytes(2))


def test_a_tab_that_is_behind_and_still_talking_hears_why_it_was_closed(start_server):
    server = start_server(limits=Limits(messages=UNLIMITED, tabs=1))
    (ana, _), device = sit_down(server), Device()
    with socket.socket() as slow:
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        slow.settimeout(PATIENCE)
        slow.connect(("127.0.0.1", server.port))
        slow.sendall(
            f"GET /api/tables/{ana.code}/socket HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Cookie: {device.headers['Cookie']}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        ana.until(lambda: ana.room["watchers"] == 1)
        slow.sendall(NONSENSE * 200)
        device.open(server, ana.code)
        slow.sendall(NONSENSE + CLOSE.serialize(mask=True))
        with slow.makefile("rb") as stream:
            heard = stream.read()
    assert b"other_tab" in heard[-300:]
    assert heard.endswith(CLOSE.serialize(mask=False))
