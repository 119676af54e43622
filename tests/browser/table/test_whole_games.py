"""Whole games through the real page, looking at every state on the way.

`ADDENDS_GAMES=300` plays that many seeded games, a quarter of them at a preset's full length, and
the prepared ones at every size.
"""

import os
from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from addends.games import GAMES
from addends.learning.support import Support
from tests.browser.helpers import HOST
from tests.browser.table.driver import SIZES, Driver
from tests.browser.table.players import record_of
from tests.browser.table.positions import CROWDED, ENDINGS, OPENINGS, SHORT
from tests.servers import ThreadServer

QUICK_GAMES = 2 * len(GAMES)
SEEDED_GAMES = int(os.environ.get("ADDENDS_GAMES", QUICK_GAMES))
FULL_RUN = SEEDED_GAMES > QUICK_GAMES
# Each game on a shared device, and one against a bot. Other files play every game against bots.
SEEDS = range(0 if FULL_RUN else len(GAMES) - 1, SEEDED_GAMES)


def at_sizes(names):
    """In a full run, every name at every size. Else every other name, at one small size."""
    return [
        pytest.param(name, size, id=f"{name}-{size[0]}x{size[1]}")
        for index, name in enumerate(list(names)[:: 1 if FULL_RUN else 2])
        for size in (SIZES if FULL_RUN else [SIZES[index % 6]])
    ]


@pytest.fixture(scope="module")
def driver(browser, tmp_path_factory):
    server = ThreadServer(tmp_path_factory.mktemp("driven"))
    page = browser.new_page(base_url=f"http://{HOST}:{server.port}", reduced_motion="reduce")
    yield Driver(page, server)
    page.close()
    server.stop()


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seeded_game(driver, seed, record_property):
    game, random = list(GAMES.values())[seed % len(GAMES)], Random(seed)
    shared, size = seed // len(GAMES) % 2 == 1, SIZES[seed % len(SIZES)]
    counts = [2, 2, 2, 3, 4, game.players[-1]][: 5 if shared else 6]
    players = random.choice(counts) if seed >= QUICK_GAMES else 2
    options = SHORT.get(game.name)
    if seed // QUICK_GAMES % 4 == 3 or not options:
        options = game.preset(random.choice(["starter", "quick"]), players)
    if shared and "make" in game.rules.options.declared():
        options = options | {"make": random.randint(11, 14)}
    support = Support(
        help=random.choice(["request", "guided"]), how_much_more=random.random() < 0.3
    )
    driver.start(
        record_of(game.name, players, options, seed=seed), size, shared=shared, support=support
    )
    _, seen = driver.finish(f"seed-{seed}")
    record_property("seen", {"game": game.name, "size": size, "players": players, **seen})
    assert ("cover" in seen["met"]) == (shared and game.hidden_hands)
    assert ("scoring" in seen["met"]) == game.hidden_hands


@pytest.mark.parametrize(("name", "size"), at_sizes(OPENINGS))
def test_a_rare_opening(driver, name, size):
    game, players, options, draws = OPENINGS[name]
    record = record_of(game, players, SHORT[game] | options, draws=draws)
    driver.resume(record, size)
    ended, seen = driver.finish(name, slips=0)
    assert "opening" in seen["met"] or not ended.moves


@pytest.mark.parametrize(("name", "size"), at_sizes(ENDINGS))
def test_a_rare_ending(driver, name, size):
    match = ENDINGS[name]()
    record = match.record()
    script = [[seat, str(move)] for seat, move in match.moves[-4:]]
    driver.resume(replace(record, moves=record.moves[:-4], seed=1), size, script=script)
    ended, _ = driver.finish(name, slips=0)
    assert (ended.outcome, ended.scores) == (match.outcome, match.scores)


@pytest.mark.parametrize("name", CROWDED)
def test_a_crowded_table_fits_with_and_without_a_picture_hint(driver, name):
    driver.resume(CROWDED[name]().record(), SIZES[0], shared=name.startswith("four-mats"))
    if driver.page.locator(".interlude-card").count():
        driver.page.locator("[data-command=close]").click()
    sizes = SIZES if FULL_RUN else [SIZES[0], SIZES[4], SIZES[7]]
    driver.look_at(sizes, name)
    hint = driver.page.locator(".hint-button").first
    for _ in range(2):
        step = hint.get_attribute("data-step")
        hint.click()
        expect(hint).not_to_have_attribute("data-step", step)
    driver.look_at(sizes, f"{name}-hint")


@pytest.mark.parametrize(("game", "size"), at_sizes(GAMES))
def test_a_tutorial(driver, game, size):
    driver.resize(size)
    driver.page.goto(f"/tutorial/{game}")
    driver.page.get_by_role("button", name="Start").click()
    assert driver.run(f"tutorial-{game}", "learn")["finished"]
