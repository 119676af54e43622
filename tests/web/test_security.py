import json
import socket
from contextlib import suppress

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from addends.tables.limits import Limits, Rate
from addends.web.access.security import COOKIE
from addends.web.assets import PREFIX
from addends.web.serving.direct_socket import DirectSocket
from tests.devices import Device, SocketTab
from tests.servers import HOST, UNLIMITED, eventually
from tests.tables.tables import connect_by_hand, saved_moves, sit_down


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:80", 200),
        ("LOCALHOST.", 200),
        ("192.168.1.20:8410", 200),
        ("[::1]:8410", 200),
        (socket.gethostname(), 200),
        (HOST, 200),
        ("elsewhere.test", 400),
        ("localhost.elsewhere.test", 400),
        ("elsewhere.test@localhost", 400),
        ("", 400),
    ],
)
def test_the_server_answers_only_to_its_own_names(server, host, status):
    assert Device().get(server, "/healthz", headers={"Host": host}).status_code == status


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "null", "http://127.0.0.1:1"])
def test_another_site_cannot_use_a_players_cookie(server, origin):
    ana, _ = sit_down(server)
    with pytest.raises(InvalidStatus):
        ana.device.open(server, ana.code, origin=origin)
    path, move = f"/api/tables/{ana.code}/send", {"type": "play"} | ana.move("roll")
    assert (
        ana.device.request(server, "POST", path, {"Origin": origin}, json=move).status_code == 403
    )
    assert saved_moves(server, ana.code) == []
    assert ana.device.request(server, "POST", path, {"Origin": server.url}, json=move).is_success


def test_a_socket_that_comes_with_no_cookie_is_given_one(server):
    with connect(f"ws://127.0.0.1:{server.port}/api/echo", proxy=None) as echo:
        assert echo.response.headers["set-cookie"].startswith(COOKIE)


def test_pages_carry_a_strict_policy_and_set_the_device_cookie_once(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        first, second = browser.get("/"), browser.get("/no-such-page")
    for page in (first, second):
        policy = page.headers["content-security-policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
    assert first.headers["set-cookie"].startswith(COOKIE)
    assert "HttpOnly" in first.headers["set-cookie"]
    assert "Secure" not in first.headers["set-cookie"]
    assert "set-cookie" not in second.headers


@pytest.mark.parametrize("repeats", [10_000, 2_000_000])
def test_long_headers_are_refused_before_they_are_parsed(server, repeats):
    answer = b""
    with socket.create_connection(("127.0.0.1", server.port)) as raw, suppress(ConnectionError):
        raw.sendall(
            f"GET / HTTP/1.1\r\nHost: {HOST}\r\nCookie: {'a=b;' * repeats}\r\n\r\n".encode()
        )
        answer = raw.recv(12)
    assert answer[9:] in (b"400", b"431", b"")
    assert Device().get(server, "/healthz").is_success


MALFORMED = [
    "",
    "roll",
    "[]",
    "null",
    "[" * 4000,
    '{"type": "dance"}',
    '{"type": "play", "seat": "0", "move": "roll", "seen": 1}',
    '{"type": "play", "seat": 0, "move": "\\ud800", "seen": 1}',
    '{"type": "ask", "seat": 0, "topic": "answer", "data": {"value": "x"}}',
    '{"type": "ask", "seat": 0, "topic": "hint", "data": {"value": '
    + "[" * 1900
    + "]" * 1900
    + "}}",
    '{"type": "wait", "seat": 0, "seconds": 1e999}',
    b"\xff\xfe",
]


def test_malformed_messages_are_refused_and_the_table_plays_on(server):
    ana, _ = sit_down(server)
    for text in MALFORMED:
        since = len(ana.messages)
        ana.write(text)
        assert ana.answer("", since)["code"] == "malformed", text
    assert ana.send("play", seat=0)["code"] == "malformed"
    ana.play("roll")


def test_a_huge_message_ends_only_its_own_connection(server):
    ana, ben = sit_down(server)
    huge = json.dumps({"type": "sit", "name": "x" * 100_000})
    with pytest.raises(ConnectionClosed):
        ben.write(huge)
        ben.until(lambda: False)
    path = f"/api/tables/{ana.code}/send"
    assert ben.device.request(server, "POST", path, content=huge).status_code == 413
    ana.play("roll")


def test_a_flood_is_cut_off_while_other_tables_play(start_server):
    server = start_server(limits=Limits(messages=Rate(20, 0.01)))
    (flooder, _), (ana, _) = sit_down(server), sit_down(server)
    with pytest.raises(ConnectionClosed):
        for _ in range(1000):
            flooder.post("ping")
        flooder.until(lambda: False)
    path, device = f"/api/tables/{flooder.code}/send", flooder.device
    statuses = [device.request(server, "POST", path, json={"type": "ping"}) for _ in range(21)]
    assert [response.status_code for response in statuses] == [200] * 20 + [429]
    ana.play("roll")


@pytest.mark.parametrize(
    "frame",
    [Frame(Opcode.TEXT, b'{"type": "nonsense"}'), Frame(Opcode.PING, b"x" * 125)],
    ids=["messages", "pings"],
)
def test_a_client_that_never_reads_is_dropped_and_not_buffered_for(
    start_server, frame, monkeypatch
):
    unsent, received = [], DirectSocket.data_received

    def noting_what_is_unsent(self, data):
        unsent.append(self.transport.get_write_buffer_size())
        received(self, data)

    monkeypatch.setattr(DirectSocket, "data_received", noting_what_is_unsent)
    server = start_server(limits=Limits(messages=UNLIMITED, unsent_bytes=20_000))
    ana, _ = sit_down(server)
    with connect_by_hand(server, ana.code, Device()) as deaf:
        ana.until(lambda: ana.room["watchers"] == 1)
        with pytest.raises(ConnectionError):
            for _ in range(2000):
                deaf.sendall(frame.serialize(mask=True) * 500)
    ana.until(lambda: ana.room["watchers"] == 0)
    assert max(unsent) <= 20_000
    ana.play("roll")


def test_a_tab_that_closes_as_it_arrives_is_not_left_counted_as_present(server):
    ana, _ = sit_down(server)
    for _ in range(5):
        SocketTab(Device(), server, ana.code).close()
    eventually(lambda: ana.settle().room["watchers"] == 0)


@pytest.mark.parametrize(
    "path",
    ["..%2fapp.py", "%2e%2e/%2e%2e/__init__.py", "games/kardkuro/rules.py", "art", "a%00.js"],
)
def test_only_assets_are_served(server, path):
    assert Device().get(server, f"/static/{path}").status_code == 404


def test_assets_are_kept_under_their_edition_and_name_each_other_by_it(server):
    kept = Device().get(server, f"{PREFIX}table/page.js")
    assert kept.headers["content-encoding"] == "gzip"
    assert kept.headers["x-content-type-options"] == "nosniff"
    assert "immutable" in kept.headers["cache-control"]
    assert kept.text.count("/static/") == kept.text.count(PREFIX) > 0
    assert "/**" not in kept.text
    older = Device().get(server, "/static/0123abcd/table/page.js", headers={"Accept-Encoding": ""})
    assert (older.text, older.headers["cache-control"]) == (kept.text, "no-store")
