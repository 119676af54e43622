"""The routes behind the home, set-up and error pages, without a browser."""

import asyncio
import re
from pathlib import Path
from xml.etree import ElementTree

import httpx
import pytest
from fastapi import FastAPI, HTTPException

from addends import web
from addends.engine.errors import AddendsError
from addends.games import GAMES
from addends.store.database import StoreUnavailable
from addends.tables.avatars import AVATARS, BOT_NAMES
from addends.web import error_pages
from tests.devices import Device

STATIC = Path(web.__file__).parent / "static"
TWO = [{}, {"bot": "easy"}]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"seats": [{}]}, "2 to 4 players"),
        ({"seats": [{}] * 5, "invite": True}, "2 to 4 players"),
        ({"seats": [{}, {"bot": "genius"}]}, "genius"),
        ({"seats": TWO, "preset": "epic"}, "epic"),
        ({"seats": TWO, "options": {"size": 9}}, "size"),
        ({"seats": TWO, "options": {"colour": 1}}, "colour"),
        ({}, "seats"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(server, body, cause):
    device = Device()
    response = device.request(server, "POST", "/api/games/dice-battle-x/tables", json=body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert "Carry on" not in device.get(server, "/").text


def test_names_stay_text_on_the_home_page(server):
    device = Device()
    seats = [{"name": '"><i>Ana'}, {"bot": "easy"}]
    device.request(server, "POST", "/api/games/kardkuro/tables", json={"seats": seats})
    page = device.get(server, "/").text
    assert "&lt;i&gt;Ana" in page
    assert "<i>" not in page


def test_an_unknown_game_lists_the_known_ones(server):
    response = Device().get(server, "/new/chess")
    assert response.status_code == 404
    assert all(name in response.text for name in GAMES)


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (AddendsError("no such <class>"), 400, "o such"),
        (HTTPException(429, headers={"Retry-After": "3"}), 429, "wait a moment"),
        (StoreUnavailable("secret host is down"), 503, "its saved data"),
        (ZeroDivisionError("secret"), 500, "Something went wrong"),
    ],
)
def test_failures_are_pages_for_people_and_json_for_scripts(error, status, words):
    app = FastAPI()
    error_pages.install(app)

    @app.get("/page")
    @app.get("/api/data")
    def fail():
        raise error

    async def get(path):
        transport = httpx.ASGITransport(app, raise_app_exceptions=False)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(path)

    page, data = asyncio.run(get("/page")), asyncio.run(get("/api/data"))
    assert page.status_code == data.status_code == status
    assert words in page.text
    assert words in data.json()["detail"]
    assert "secret" not in page.text + data.text
    assert "<class>" not in page.text
    assert page.headers.get("retry-after") == ("3" if status == 429 else None)


def test_the_font_that_the_styles_name_is_served_compressed_and_kept(server):
    styles = Device().get(server, "/static/base.css").text
    font = Device().get(server, re.search(r'url\("(/static/\w+/fonts/.*?)"', styles)[1])
    assert font.content.startswith(b"wOFF")
    assert font.num_bytes_downloaded < 40_000
    assert "immutable" in font.headers["cache-control"]


def test_every_avatar_has_its_picture_and_every_picture_scales():
    names = [*AVATARS, *(f"bot-{level}" for level in BOT_NAMES)]
    pictures = [STATIC / "art" / "avatars" / f"{name}.svg" for name in names]
    pictures += [picture for game in GAMES.values() for picture in game.folder.glob("picture.svg")]
    for picture in pictures:
        assert ElementTree.parse(picture).getroot().get("viewBox")


def test_every_preset_is_in_exactly_one_of_its_games_modes():
    for game in [game for game in GAMES.values() if game.modes]:
        for preset in ("starter", "quick", "standard"):
            options = game.preset(preset, game.players[0])
            fitting = [mode for mode in game.modes if mode.options.items() <= options.items()]
            assert len(fitting) == 1
