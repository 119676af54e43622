"""Plays whole games through the real pages, from the home page on. See child.js and eyes.js."""

import re
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace
from playwright.sync_api import Error, expect

import addends
from addends.games import GAMES
from addends.learning.support import Support
from tests.browser.helpers import snapshot
from tests.browser.table.players import sit

SIZES = [
    (320, 568), (360, 640), (375, 553), (375, 667), (568, 320), (667, 375), (844, 390),
    (1024, 768), (1366, 768),
]  # fmt: skip
_SCRIPTS = [Path(__file__).with_name(name) for name in ("eyes.js", "child.js")]


class Driver:
    """One page, used for game after game. The server is its own, as it skips the clock."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.errors = []
        page.add_init_script("\n".join(path.read_text(encoding="utf-8") for path in _SCRIPTS))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.expose_function("think", self._think)
        page.expose_function("challenge", self._challenge)
        page.expose_function("passTime", lambda: server.skip(10))
        create = server.tables.create
        server.tables.create = lambda plan, *rest: create(self._prepared(plan), *rest)

    def _prepared(self, plan):
        """The set-up page has no way to ask for a seed or a deal."""
        seats = [seat if seat.bot else replace(seat, settings=self._support) for seat in plan.seats]
        return replace(plan, seats=seats, record=self._record)

    def _think(self, view):
        if self._script:
            return self._script.pop(0)
        view = msgspec.convert(view, self._view_type)
        return [view.seat, str(self._game.bots["medium"].choose(view, self._random))]

    def _challenge(self, view):
        if self._script:
            seat, move = self._script[0]
            due = seat == view["seat"] and move.startswith("challenge")
            return self._script.pop(0)[1] if due else None
        wrong = [sum(take) for take in view["on_show"] if sum(take) != view["options"]["make"]]
        return f"challenge {wrong[0]}" if wrong and self._random.random() < 0.7 else None

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def _prepare(self, record, size, script=(), support=None):
        self._game, self._record, self._script = GAMES[record.game], record, list(script)
        self._support = support or Support()
        self._random = Random(record.seed)
        self._view_type = type(addends.replay(record).view(0))
        self.resize(size)

    def resume(self, record, size, *, shared=True, script=()):
        """Open a table at the end of `record`. The `script` is played before anyone thinks."""
        self._prepare(record, size, script)
        sit(self.page, self.server, record, here=len(record.players) if shared else 1, bots=True)

    def start(self, record, size, *, shared, support=None):
        """Set up `record`'s game by way of the home page."""
        self._prepare(record, size, support=support)
        page, game = self.page, self._game
        page.goto("/")
        page.locator(f'.game-card a[href="/new/{game.name}"]').click()
        page.get_by_role("radio", name="Share this device" if shared else "Play a bot").check()
        adder = page.get_by_role("button", name="Add a person" if shared else "Add a bot")
        for _ in record.players[2:]:
            adder.dispatch_event("click")
        page.locator("#launch").click()
        page.wait_for_url("**/t/*")

    def run(self, name, call, arguments=None):
        try:
            return self.page.evaluate(f"(arguments) => child.{call}(arguments)", arguments)
        except Error:
            snapshot(self.page, f"failed-{name}")
            raise
        finally:
            errors, self.errors = self.errors, []
            assert not errors, "\n".join(errors)

    def look_at(self, sizes, name):
        for size in sizes:
            self.resize(size)
            self.run(f"{name}-{size[0]}x{size[1]}", "glance")
            snapshot(self.page, f"{name}-{size[0]}x{size[1]}")

    def finish(self, name, *, slips=0.15, hints=0.2):
        """Play to the result, and check it against the record that the server kept."""
        seen = self.run(name, "play", {"seed": self._record.seed, "slips": slips, "hints": hints})
        snapshot(self.page, name)
        code = self.page.url.rpartition("/")[2]
        ended = addends.replay(self.server.call(self.server.tables.ended_match, code).record)
        assert ended.outcome, seen
        winners = self.page.locator(".contestant.winner .name")
        expect(winners).to_have_text([ended.players[seat] for seat in ended.outcome.winners])
        scores = self.page.locator(".contestant .score")
        expect(scores).to_have_text([str(score).replace("-", "−") for score in ended.scores])
        for shown in self.page.locator(".table .progress").all():
            if counted := re.match(r"(?:Round|Turn) (\d+)", shown.get_attribute("aria-label")):
                assert int(counted[1]) == _rounds_played(ended)
        return ended, seen


def _rounds_played(match):
    """Counted from the moves and the score sheet, and not as the page counts them."""
    view = match.view(0)
    if rounds := getattr(view, "sheet", None) or getattr(view, "history", None):
        return len(rounds)
    ends = [seat for seat, move in match.moves if move.verb == "done"]
    return max(map(ends.count, ends), default=0)
