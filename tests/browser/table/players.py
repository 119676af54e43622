"""Somebody at a table, who makes moves as a child would: by tapping, or with the keyboard."""

from random import Random

import msgspec

from addends.engine.record import FORMAT, Record
from addends.tables.model import Plan, Seat
from addends.web.access.security import COOKIE
from tests.browser.helpers import HOST, tab_to
from tests.browser.table.positions import NAMES
from tests.devices import Device

_READY = """async () => {
  Object.assign(window, await import(document.querySelector("[src$='table/page.js']").src));
  await extrasLoaded;
}"""
_STATE = """() => ({
  panel: document.querySelector(".table").dataset.panel,
  covered: Boolean(document.querySelector(".cover")),
  views: table.frame.seats.map(({ view }) => view),
  unasked: table.scene.seat !== null && table.game.unasked?.(table.scene)?.move,
  checking: table.frame.checking ?? [],
  number: connection.update.number,
})"""
_PICKED = "table.scene.picked()"
_STEPS = 600


def record_of(game, players=2, options=None, **fields):
    fields.setdefault("seed", 1)
    return Record(
        format=FORMAT, game=game, players=NAMES[:players], options=options or {}, **fields
    )


def sit(page, server, record, *, here=1, bots=False, **plan):
    """Open a table at the end of `record`, with its first `here` seats on the page's device."""
    device, others = Device(), Device()
    page.context.add_cookies([{"name": COOKIE, "value": device.token, "domain": HOST, "path": "/"}])
    seats = [device.seat(name) for name in record.players[:here]]
    seats += [
        Seat(name=name, bot="easy") if bots else others.seat(name) for name in record.players[here:]
    ]
    code = server.create(Plan(game=record.game, seats=seats, host=device.id, record=record, **plan))
    if not bots and here < len(seats):
        others.open(server, code)
    visit(page, code)
    return code


def visit(page, code):
    page.goto(f"/t/{code}")
    page.locator(".table").wait_for()
    page.evaluate(_READY)


class Tapper:
    def __init__(self, page):
        self.page = page

    def press(self, selector):
        self.page.locator(selector).last.click()

    def enter_number(self, number, confirm):
        for key in str(number):
            name = "Below zero" if key == "-" else key
            self.page.get_by_role("button", name=name, exact=True).last.click()
        self.page.get_by_role("button", name=confirm, exact=True).click()

    def pick(self, *words):
        for word in words:
            self.press(f'[data-pick="{word}"][aria-pressed=false][aria-disabled=false]')

    def offer(self, move, seat=0):
        """Pick a move's pieces and confirm it, without waiting for the answer."""
        verb, *words = str(move).split()
        button = f'[data-verb="{verb}"][data-seat="{seat}"]'
        if verb == "challenge":
            self.press(button)
            self.page.locator(".challenge").wait_for()
            self.enter_number(words[0], "Challenge")
            return
        self.choose(move)
        if verb != "place":
            self.press(button)

    def choose(self, move):
        """Pick a move's pieces, and put back any other."""
        verb, *words = str(move).split()
        wanted = [f"to-{words[0]}", *words[1:]] if verb == "give" else words
        for word in self.page.evaluate(_PICKED) if verb == "take" else ():
            if word in wanted:
                wanted.remove(word)
            else:
                self.press(f'[data-pick="{word}"][aria-pressed=true]')
        self.pick(*wanted)

    def play(self, move, seat=0):
        number = self.page.evaluate("connection.update.number")
        self.offer(move, seat)
        self._wait_for_update(number)

    def _wait_for_update(self, number):
        self.page.evaluate(
            """(seen) => connection.update.number > seen || new Promise((updated, failed) => {
                connection.on("update", () => updated());
                const prompt = document.querySelector(".say");
                setTimeout(() => failed(new Error(prompt.textContent)), 20000);
            })""",
            number,
        )

    def finish(self, match):
        """Play every seat on the device to the end, and return what was met on the way."""
        view_type, random, met = type(match.view(0)), Random(0), set()
        for _ in range(_STEPS):
            state = self.page.evaluate(_STATE)
            views = [msgspec.convert(view, view_type) for view in state["views"]]
            awaited = [view for view in views if view.seat in view.waiting]
            met.add(state["panel"] or ("cover" if state["covered"] else "table"))
            if state["panel"] == "result":
                return met
            if state["panel"]:
                self._read_panel(views)
            elif state["covered"]:
                self.press(".cover")
            elif state["unasked"]:
                self._wait_for_update(state["number"])
            elif awaited:
                view = random.choice(awaited)
                move = match.game.bots["medium"].choose(view, random)
                takes_early = move.verb == "take" and "roll" in view.can
                self.play("roll" if takes_early else move, view.seat)
            elif state["checking"]:
                self.press("[data-command=accept]")
                self._wait_for_update(state["number"])
            else:
                self._wait_for_update(state["number"])
        raise AssertionError("the game does not end")

    def _read_panel(self, views):
        asked = self.page.locator(".scored.asked")
        if not asked.count():
            self.press("[data-command=close]")
            return
        name = asked.locator(".name").inner_text()
        points = views[0].last_round.points[NAMES.index(name)]
        self.enter_number(points, "Check my answer")
        asked.filter(has_text=name).wait_for(state="detached")


class Typist(Tapper):
    def press(self, selector):
        tab_to(self.page, self.page.locator(selector).last)
        self.page.keyboard.press("Enter")

    def enter_number(self, number, confirm):
        self.page.keyboard.type(str(number))
        self.page.keyboard.press("Enter")


def faces(page, within):
    """The faces of the cards or dice in part of the page."""
    pieces = page.locator(f"{within} .piece")
    return pieces.evaluate_all("(all) => all.map((piece) => piece.dataset.face)")


def touch(page, box, *seconds):
    """Touches the middle of a box at each of these times, however slow the machine is."""
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for second in seconds:
        for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": now + second}
            screen.send("Input.dispatchTouchEvent", event)
