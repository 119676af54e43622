"""A short pass in Safari's engine. tests/browser has the thorough ones, in Chromium."""

import os
import shutil
import time
from pathlib import Path
from random import Random

import msgspec
import pytest
from starlette.responses import FileResponse, Response

from addends import Match, replay
from addends.games import GAMES
from addends.learning.asking.rounds import LENGTH
from addends.tables.model import Plan
from addends.web import templating
from addends.web.access.security import COOKIE
from addends.web.assets import PREFIX
from tests.browser.table.players import record_of
from tests.browser.table.positions import SHORT
from tests.devices import Device
from tests.school import Classroom
from tests.servers import ThreadServer, eventually
from tests.sums.asked import answer_to
from tests.webkit.webkit import PROGRAMS, WebKit

_CHILD = [
    Path(__file__).parents[1] / "browser" / "table" / name for name in ("eyes.js", "child.js")
]
# WebDriver lets a page call nothing outside, so each call ends a script, and the next one replies.
_PLAY = """
const ask = (call) => (view) => new Promise((reply) => {
  window.reply = reply;
  window.tell({ call, view });
});
Object.assign(window, { think: ask("think"), passTime: ask("wait"), challenge: () => null });
window.reply = () => child.play({ seed: 1, slips: 0, hints: 0.2 }).then(
  (seen) => window.tell({ call: "end", seen }),
  (error) => window.tell({ call: "fail", error: `${error}` }),
);"""
_TAKE_ERRORS = "const { errors } = sessionStorage; delete sessionStorage.errors; return errors"
_REPLY = "return new Promise((tell) => { window.tell = tell; window.reply(arguments[0]); })"


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    if not all(map(shutil.which, PROGRAMS)):
        is_required = os.environ.get("CI") and shutil.which("apt-get")
        (pytest.fail if is_required else pytest.skip)(
            "WebKit is run only on Linux, with Debian's webkit2gtk-driver, xvfb and xauth"
        )
    browser = WebKit(tmp_path_factory.mktemp("webkit"))
    try:
        browser.open()
        browser.resize(1024, 768)
        yield browser
    finally:
        browser.close()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its own, as it skips the clock."""
    server = ThreadServer(tmp_path_factory.mktemp("data"))
    server.app.add_route(
        "/errors.js", lambda _: FileResponse(Path(__file__).with_name("errors.js"))
    )
    yield server
    server.stop()


@pytest.fixture(scope="module")
def device(webkit, server):
    webkit.visit(f"{server.url}/api/check")
    return Device(webkit.cookie(COOKIE))


@pytest.fixture
def page(webkit, monkeypatch):
    add_to_pages(monkeypatch, '<script src="/errors.js"></script>')
    yield webkit
    assert not webkit.run(_TAKE_ERRORS)


def add_to_pages(monkeypatch, tags):
    respond = templating.HTMLResponse

    def with_tags(html, status):
        return respond(html.replace("<head>", f"<head>{tags}"), status)

    monkeypatch.setattr(templating, "HTMLResponse", with_tags)


def sit(page, server, device, record):
    seats = [device.seat(name) for name in record.players]
    code = server.create(Plan(game=record.game, seats=seats, host=device.id, record=record))
    page.visit(f"{server.url}/t/{code}")
    # WebKit would hand `child.js` the page's module while that is still at a top-level await.
    page.find("#loading[hidden]")
    page.run(f"return import('{PREFIX}table/page.js').then((it) => it.extrasLoaded).then(() => 0)")
    return code


def play(page, server, game):
    view_type, random = type(Match(game, ["A", "B"]).view(0)), Random(0)
    page.run("\n".join(path.read_text(encoding="utf-8") for path in _CHILD) + _PLAY)
    reply = None
    while (asked := page.run(_REPLY, reply))["call"] != "end":
        assert asked["call"] != "fail", asked["error"]
        if asked["call"] == "think":
            view = msgspec.convert(asked["view"], view_type)
            reply = [view.seat, str(game.bots["medium"].choose(view, random))]
        else:
            server.skip(10)
    return asked["seen"]


@pytest.mark.parametrize("game", GAMES)
def test_two_children_play_a_short_game_to_its_result(page, server, device, game):
    code = sit(page, server, device, record_of(game, options=SHORT[game]))
    seen = play(page, server, GAMES[game])
    ended = replay(server.call(server.tables.ended_match, code).record)
    assert seen["equations"] and max(ended.scores) > 0, "a right sum was made and shown"
    assert page.text(".contestant.winner .name") == ended.players[ended.outcome.winners[0]]


def test_a_pupil_signs_in_by_pictures_and_answers_a_round(page, server, device):
    room = Classroom(server, ["Ana Quill", "Ben Rudd"])
    room.do("open", open="yes")
    page.visit(f"{server.url}/class/code")
    page.type("#code", room.code)
    page.click(".ways .primary")
    page.click(f'#names [data-key="{room["Ana"].id}"]')
    for picture in room["Ana"].pictures:
        page.click(f".picture-pad [value={picture}]:enabled")
    page.click(".place[data-key$=sums]")
    who, done = {"occasion": "my_sums", "pupil": room["Ana"].id}, 0
    page.find(".sum-row")
    while done < LENGTH:
        view = device.request(server, "POST", "/api/sums/round", json=who).json()
        question = view["question"]
        keys = [f'[data-types="{digit}"]' for digit in str(answer_to(question))]
        # The driver's clicks come so fast that they would be dropped as a double tap.
        for key in (*keys, ".number-pad .primary"):
            page.run("document.querySelector(arguments[0]).click()", key)
        page.find(f'.sum-row:not([data-key="{question["number"]}"]), .sums-done')
        done += question["kind"] != "copy"
    assert page.run("return document.querySelectorAll('.sums-done .right').length") == LENGTH


def test_modules_wait_for_a_style_sheet_that_comes_late(page, server, monkeypatch):
    def late(_):
        time.sleep(0.7)
        return Response("html { order: 7 }", media_type="text/css")

    measure = "window.order = getComputedStyle(document.documentElement).order"
    server.app.add_route("/late.css", late)
    server.app.add_route("/early.js", lambda _: Response(measure, media_type="text/javascript"))
    tags = '<link rel="stylesheet" href="/late.css"><script type="module" src="/early.js"></script>'
    add_to_pages(monkeypatch, tags)
    page.visit(f"{server.url}/join")
    assert eventually(lambda: page.run("return window.order"), "the module") == "7"


def test_a_script_error_would_be_noticed(page, server):
    page.visit(server.url)
    page.run("Promise.resolve().then(() => null.piece)")
    assert "null.piece" in eventually(lambda: page.run(_TAKE_ERRORS), "an error")
