"""Sharing. In these tests "the network" is 127.0.0.2, which never leaves the machine."""

import socket
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from tests.devices import Device
from tests.servers import HOST, eventually
from tests.tables.tables import sit_down

needs_two_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="has only 127.0.0.1")


def share(server, on, **headers):
    return Device().request(server, "POST", "/api/sharing", headers, json={"on": on})


def invitation(server, tab, **headers):
    return tab.device.get(server, f"/api/tables/{tab.code}/invite", headers=headers).json()


def is_reachable(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


def test_a_port_that_the_event_loop_has_closed_is_opened_again(start_server):
    server = start_server()
    network = server.services.network
    (listener,) = network._sockets
    server.call(network.reopen_if_closed)
    assert network._sockets == [listener]

    def close_as_windows_does():
        network._servers[0].close()
        listener.close()

    server.call(close_as_windows_does)
    eventually(lambda: network._sockets != [listener] and network._servers)
    assert Device().get(server, "/healthz").is_success


@needs_two_loopbacks
def test_sharing_is_switched_in_mid_game_and_remembered(start_server):
    server = start_server()
    ana, _ = sit_down(server)
    assert not is_reachable(server)
    assert (invitation(server, ana)["shared"], invitation(server, ana)["can_share"]) == (
        False,
        True,
    )

    assert share(server, True).json()["shared"]
    assert is_reachable(server)
    assert invitation(server, ana)["url"] == f"http://127.0.0.2:{server.port}/t/{ana.code}"
    ana.play("roll")

    server.restart()
    assert is_reachable(server)
    share(server, False)
    assert not is_reachable(server)
    server.restart()
    assert not is_reachable(server)


@needs_two_loopbacks
def test_ending_sharing_disconnects_the_other_devices(start_server, monkeypatch):
    monkeypatch.setattr("addends.web.server.is_loopback", lambda host: host == "127.0.0.1")
    server = start_server(share=True)
    ana, _ = sit_down(server)
    far = socket.create_connection(("127.0.0.2", server.port), source_address=("127.0.0.2", 0))
    guest = Device().open(server, ana.code, sock=far)
    share(server, False)
    with pytest.raises(ConnectionClosed):
        guest.until(lambda: False)
    ana.play("roll")


@pytest.mark.parametrize(
    "headers", [{"Host": HOST}, {"X-Forwarded-For": "10.0.0.9"}, {"Via": "1.1 proxy"}]
)
def test_only_the_host_machine_may_switch_sharing(server, headers):
    assert share(server, True, **headers).status_code == 403
    assert not server.services.network.shared


def test_behind_a_tls_proxy_links_and_cookies_use_the_public_address(start_server):
    server = start_server(public_url="https://Addends.test/")
    ana, _ = sit_down(server)
    proxied = {"Host": "addends.test", "X-Forwarded-Proto": "https", "Cookie": ""}
    assert "Secure" in Device().get(server, "/", headers=proxied).headers["set-cookie"]
    assert invitation(server, ana)["url"] == f"https://addends.test/t/{ana.code}"
    assert ana.device.open(server, ana.code, origin="https://addends.test").seats == [0]
    assert share(server, True).status_code == 403


def test_without_a_public_url_no_proxy_is_believed(server):
    claimed = {"X-Forwarded-Proto": "https", "Cookie": ""}
    assert "Secure" not in Device().get(server, "/", headers=claimed).headers["set-cookie"]
