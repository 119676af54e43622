"""How a socket ends: with all that was said before, or because its device has gone silent."""

import pytest
from websockets.frames import Frame, Opcode

from addends.tables.limits import Limits
from addends.web.serving import direct_socket
from tests.devices import Device
from tests.servers import UNLIMITED
from tests.tables.tables import connect_by_hand, plan_for, sit_down

NONSENSE = Frame(Opcode.TEXT, b'{"type": "nonsense"}').serialize(mask=True)
CLOSE = Frame(Opcode.CLOSE, (1000).to_bytes(2))


def test_a_silent_device_is_pinged_and_then_dropped(server, monkeypatch):
    device = Device()
    code = server.create(plan_for("kardkuro", [device], ["easy"]))
    monkeypatch.setattr(direct_socket, "PATIENCE_SECONDS", 0.05)
    with connect_by_hand(server, code, device) as silent, silent.makefile("rb") as stream:
        assert Frame(Opcode.PING, b"").serialize(mask=False) in stream.read()


def test_a_fault_of_the_server_s_leaves_no_socket_open(start_server, caplog):
    server = start_server()
    code = server.create(plan_for("kardkuro", [device := Device()], ["easy"]))
    server.tables.live = None
    with connect_by_hand(server, code, device) as tab, tab.makefile("rb") as stream:
        assert b"500" in stream.readline()
        stream.read()
    assert "not callable" in caplog.text
    caplog.clear()


def test_a_message_may_come_in_pieces_with_a_ping_between_them(server):
    (ana, _), device = sit_down(server), Device()
    frames = [
        Frame(Opcode.TEXT, b'{"type": "ping", ', fin=False),
        Frame(Opcode.PING, b"hello"),
        Frame(Opcode.CONT, b'"id": "in pieces"}'),
    ]
    with connect_by_hand(server, ana.code, device) as tab, tab.makefile("rb") as stream:
        ana.until(lambda: ana.room["watchers"] == 1)
        tab.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
        heard = b""
        while b'"id":"in pieces"' not in heard or b"\x8a\x05hello" not in heard:
            heard += stream.read1() or pytest.fail("The socket closed")
        tab.sendall(CLOSE.serialize(mask=True))
        ana.until(lambda: ana.room["watchers"] == 0)


def test_a_tab_that_is_behind_and_still_talking_hears_why_it_was_closed(start_server):
    server = start_server(limits=Limits(messages=UNLIMITED, tabs=1))
    (ana, _), device = sit_down(server), Device()
    with connect_by_hand(server, ana.code, device) as slow:
        ana.until(lambda: ana.room["watchers"] == 1)
        slow.sendall(NONSENSE * 200)
        device.open(server, ana.code)
        slow.sendall(NONSENSE + CLOSE.serialize(mask=True))
        with slow.makefile("rb") as stream:
            heard = stream.read()
    assert b"other_tab" in heard[-300:]
    assert heard.endswith(CLOSE.serialize(mask=False))
