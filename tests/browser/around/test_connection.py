"""Bad networks. Rolling Frenzy allows roll after roll, so a move counted twice would show.

Ben plays in Chromium, behind a network that misbehaves. Ana has a sound socket of her own.
"""

import pytest
from playwright.sync_api import expect

from addends.engine.record import FORMAT, Record
from addends.tables.model import Plan
from addends.web.access.security import COOKIE
from tests.browser.around.steps import inspect, press
from tests.browser.helpers import HOST, snapshot
from tests.browser.network import Network
from tests.devices import Device

ROUND_IN_PROGRESS = Record(
    format=FORMAT,
    game="rolling-frenzy",
    players=["Ana", "Ben"],
    options={"calm": True},
    first=0,
    seed=1,
    moves=["0 start"],
)


@pytest.fixture(scope="module")
def relay(server):
    relay = Network(server.port)
    yield relay
    relay.close()


@pytest.fixture
def network(relay, expected_errors):
    expected_errors.append(r"WebSocket connection|net::ERR_")
    relay.cut()
    relay.mend()
    relay.sockets = "pass"
    relay.has_lost_something.clear()
    return relay


@pytest.fixture
def ben(new_device, network):
    return new_device(base_url=f"http://{HOST}:{network.port}")


@pytest.fixture
def sit_down(server, ben):
    """Brings Ben to the table, and returns Ana's tab."""
    tabs = []

    def arrive(server=server, address=""):
        hers, his = Device(), Device()
        ben.context.add_cookies([{"name": COOKIE, "value": his.token, "url": f"http://{HOST}"}])
        seats = [hers.seat("Ana"), his.seat("Ben")]
        plan = Plan(game="rolling-frenzy", host=hers.id, seats=seats, record=ROUND_IN_PROGRESS)
        code = server.create(plan)
        tabs.append(hers.open(server, code))
        ben.goto(f"{address}/t/{code}")
        shows_rolls(ben, "Ben", 0)
        # The page goes on loading parts of itself, and losing those is another test's subject.
        ben.evaluate("load('table/page.js').then((page) => page.extrasLoaded).then(() => {})")
        ben.evaluate("load('lobby/alerts.js').then(() => {}, () => {})")
        return tabs[-1]

    yield arrive
    for tab in tabs:
        tab.close()


def roll(page):
    page.locator(".action[data-verb=roll]").click()


def shows_rolls(page, name, count):
    expect(page.locator(f".mat[aria-label={name}] [aria-label='Rolls: {count}']")).to_be_attached()


def saved_rolls(tab):
    return [mat["rolls"] for mat in tab.settle().view["mats"]]


def banner(page):
    return page.get_by_text("Reconnecting")


def is_on(page, transport):
    expect(page.locator("html")).to_have_attribute("data-transport", transport)


def pass_time_until(page, condition):
    """Runs the page's timers on, in steps that leave the real network time to answer."""
    for _ in range(200):
        if condition():
            return
        page.clock.run_for(1000)
        page.evaluate("fetch('/healthz').then(() => {}, () => {})")
    raise AssertionError("it never happened")


def transport_of(page):
    return page.locator("html").get_attribute("data-transport")


def test_a_double_tap_reloads_two_tabs_and_the_back_button(ben, sit_down):
    ana = sit_down()
    is_on(ben, "socket")
    ben.locator(".action[data-verb=roll]").evaluate(
        "(button) => { button.click(); button.click(); }"
    )
    shows_rolls(ben, "Ben", 1)
    ben.reload()
    ben.reload()
    expect(ben.locator(".player.own")).to_contain_text("Ben")
    shows_rolls(ben, "Ben", 1)

    second_tab = ben.context.new_page()
    second_tab.goto(ben.url)
    roll(second_tab)
    shows_rolls(ben, "Ben", 2)
    ben.goto("/join")
    roll(second_tab)
    shows_rolls(second_tab, "Ben", 3)
    ben.go_back()
    shows_rolls(ben, "Ben", 3)
    assert saved_rolls(ana) == [0, 3]


def test_a_page_in_the_back_buttons_cache_leaves_the_table_and_returns(ben, sit_down):
    ana = sit_down()
    ana.until(lambda: ana.room["seats"][1]["present"])
    # Playwright turns the cache off, so send the events that it would.
    transition = "(name) => dispatchEvent(new PageTransitionEvent(name, { persisted: true }))"
    ben.evaluate(transition, "pagehide")
    ana.until(lambda: not ana.room["seats"][1]["present"])
    ana.play("roll")
    ben.evaluate(transition, "pageshow")
    shows_rolls(ben, "Ana", 1)


@pytest.mark.parametrize("transport", ["socket", "http"])
def test_wifi_lost_in_mid_move_counts_the_move_once(ben, sit_down, network, transport):
    network.sockets = "pass" if transport == "socket" else "refuse"
    ana = sit_down()
    for rolls, arrives in ((1, False), (2, True)):
        is_on(ben, transport)
        network.loses_replies, network.loses_requests = arrives, not arrives
        roll(ben)
        if arrives:
            ana.until(lambda: ana.view["mats"][1]["rolls"] == 2)
        else:
            assert network.has_lost_something.wait(20)
        network.cut()
        expect(banner(ben)).to_be_visible()
        shows_rolls(ben, "Ben", rolls - 1)
        snapshot(ben, "reconnecting")

        network.mend()
        expect(banner(ben)).to_be_hidden()
        shows_rolls(ben, "Ben", rolls)
    # A seat's moves keep their order, so by now the resent roll has had its chance to count.
    ben.locator(".action[data-verb=keep]").click()
    ana.until(lambda: ana.view["mats"][1]["kept"])
    assert saved_rolls(ana) == [0, 2]


def test_a_link_that_goes_silent_is_noticed_and_replaced(ben, sit_down, network):
    ben.clock.install()
    ana = sit_down()
    network.loses_replies = True
    ana.play("roll")
    assert network.has_lost_something.wait(20)
    ben.clock.run_for(17_000)
    expect(banner(ben)).to_be_visible()
    network.mend()
    pass_time_until(ben, banner(ben).is_hidden)
    shows_rolls(ben, "Ana", 1)


def test_a_tab_asleep_for_ten_minutes_catches_up_on_waking(ben, sit_down, network):
    ben.clock.install()
    ana = sit_down()
    now = ben.evaluate("Date.now()") / 1000
    ben.clock.pause_at(now + 3)
    network.loses_replies = True
    ana.play("roll")
    assert network.has_lost_something.wait(20)
    network.mend()
    ben.clock.set_system_time(now + 600)
    shows_rolls(ben, "Ana", 0)

    ben.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ben.clock.run_for(10)
    shows_rolls(ben, "Ana", 1)
    expect(ben.locator(".player.own")).to_contain_text("Ben")


@pytest.mark.parametrize("sockets", ["stall", "deaf"])
def test_play_goes_on_over_http_where_sockets_only_seem_to_work(ben, sit_down, network, sockets):
    network.sockets = sockets
    ben.clock.install()
    ana = sit_down()
    roll(ben)
    pass_time_until(ben, lambda: transport_of(ben) == "http")
    ana.play("roll")
    shows_rolls(ben, "Ana", 1)
    shows_rolls(ben, "Ben", 1)
    expect(banner(ben)).to_have_count(0)


def test_polling_gives_way_to_a_socket_once_one_gets_through(ben, sit_down, network):
    network.sockets = "refuse"
    ben.clock.install()
    sit_down()
    is_on(ben, "http")
    network.sockets = "pass"
    pass_time_until(ben, lambda: transport_of(ben) == "socket")
    roll(ben)
    shows_rolls(ben, "Ben", 1)


def test_a_part_of_the_page_that_the_network_lost_is_fetched_again(ben, sit_down):
    sit_down()
    ben.route("**/lobby/menu.js", lambda route: route.abort(), times=1)
    with ben.expect_navigation():
        press(ben, "Players")
    press(ben, "Players")
    expect(ben.get_by_role("dialog", name="Players")).to_be_visible()


def test_a_move_made_while_the_server_restarts_is_played(ben, sit_down, start_server):
    own = start_server()
    sit_down(own, f"http://{HOST}:{own.port}")
    own.stop()
    roll(ben)
    expect(banner(ben)).to_be_visible()
    own.start()
    shows_rolls(ben, "Ben", 1)


def test_the_check_page_says_what_works(ben, network):
    def result(name):
        return ben.locator(".results li", has=ben.get_by_text(name, exact=True))

    ben.goto("/check")
    expect(ben.locator("#verdict")).to_contain_text("can play")
    for name in ("HTTP", "WebSocket", "Cookies", "Storage"):
        expect(result(name)).to_have_attribute("data-grade", "good")
    expect(result("Round trip")).to_contain_text(" ms")
    inspect(ben, "check")

    network.sockets = "refuse"
    press(ben, "Check again")
    expect(result("WebSocket")).to_contain_text("Blocked")
    expect(ben.locator("#verdict")).to_contain_text("can play")
    network.cut()
    press(ben, "Check again")
    expect(ben.locator("#verdict")).to_contain_text("can’t play")
