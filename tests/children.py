"""Pupils who play at a lesson's tables, slip, ask for hints, and keep their own count of it all."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from random import Random

from addends.store.school import lessons


@dataclass
class Diary:
    """What one pupil did, worked out from nothing but what their screen showed."""

    right: int = 0
    wrong: int = 0
    helped: int = 0
    """Right after a hint or a slip."""
    hints: int = 0
    games: Counter = field(default_factory=Counter)
    partners: Counter = field(default_factory=Counter)


class Child:
    def __init__(self, room, pupil):
        self.room, self.pupil = room, pupil
        self.diary = Diary()
        self.random = Random(pupil.name)
        self.tablet = self.tab = None
        self._has_had_help = False

    def sign_in(self):
        """On a tablet that has nothing stored."""
        self.leave()
        self.tablet = self.room.tablet()
        self.tablet.scan(self.pupil)

    def sit_down(self):
        self.leave()
        # A table that has already finished calls nobody, so the child goes back to it.
        placed = self.room.read(lessons.places_in, self.room.lesson.id)[self.pupil.id]
        assert self.tablet.place()["go"] in (f"/t/{placed.table_code}", None)
        self.tab = self.tablet.open(placed.table_code)

    def leave(self):
        if self.tab:
            self.tab.close()
        self.tab = None

    def take_turn(self):
        """Whether there was anything to do."""
        tab = self.tab
        if not tab.sound_move():
            return False
        self._answer_questions()
        if not (move := tab.sound_move(self.random)):
            return True
        whim = self.random.random()
        if claims(move["move"], tab.view) and not self._has_had_help:
            if whim < 0.2:
                tab.do("ask", seat=move["seat"], topic="hint")
                self.diary.hints += 1
                self._has_had_help = True
            elif whim < 0.5 and (slip := next(SLIPS[tab.room["game"]](tab.view), None)):
                assert tab.refusal("play", **tab.move(slip)) in ("not_ten", "no_combination")
                self.diary.wrong += 1
                self._has_had_help = True
        elif self._can_grab_too_soon() and whim < 0.1:
            move = tab.move("grab")
        self._note(tab.send("play", **move), move["seat"])
        return True

    def _can_grab_too_soon(self):
        view = self.tab.view
        return "grab" in view["can"] and len(view["mats"][view["seat"]].get("kept", ())) > 1

    def _note(self, answer, seat):
        for event in answer.get("sights", [{}])[0].get("events", ()):
            if event["type"] != "Claimed" or event["seat"] != seat:
                continue
            addends, wilds = event["addends"], event.get("wilds", 0)
            if len(addends) + wilds < 2:
                continue
            if not wilds and sum(addends) != event["total"]:
                self.diary.wrong += 1
            elif self._has_had_help:
                self.diary.helped += 1
            else:
                self.diary.right += 1
        if answer["type"] != "refused":
            self._has_had_help = False

    def _answer_questions(self):
        tab = self.tab
        panel = tab.update["sights"][0].get("learn") or {}
        while question := panel.get("question"):
            value = {"value": _solve(question["pieces"])}
            panel = tab.do("ask", seat=tab.seats[0], topic="answer", data=value)["data"]
            assert panel["marked"]["right"], question
            self.diary.right += 1


def _solve(pieces):
    """The number for the empty place in `4 + _ = 9`, `4 + W = _` or `20 − 7 = _`."""
    text = " ".join("_" if piece["kind"] == "slot" else piece["face"] for piece in pieces)
    left, right = text.replace("W", "10").replace("− ", "+ -").split("=")
    known = sum(int(term) for term in left.split("+") if "_" not in term)
    return known if "_" in right else int(right) - known


def claims(move, view):
    verb, *words = move.split()
    if verb == "play":
        return len(view["field"]) + len(words) == view["length"]
    return verb in ("take", "ten", "grab")


def _kardkuro_slips(view):
    field = view["field"]
    if "W" not in field and view["phase"] == "play":
        spare = sorted(set(view["hand"]) - {"W", *field})
        for cards in combinations(spare, view["length"] - len(field)):
            if sum(map(int, (*field, *cards))) != view["number"]:
                yield f"play {' '.join(cards)}"


def _constructens_slips(view):
    numbers = [card for card in view["hand"] if card[0] in "23456789"]
    pairs = combinations(numbers, 2)
    return (f"ten {a} {b}" for a, b in pairs if int(a[0]) + int(b[0]) != 10)


def _dice_battle_slips(view):
    for line, squares in view["lines"].items():
        dice = [view["faces"][square] for square in squares if view["faces"][square]]
        if len(dice) > 1 and sum(dice) != 10:
            yield f"take {line}"


SLIPS = {
    "kardkuro": _kardkuro_slips,
    "constructens": _constructens_slips,
    "dice-battle-x": _dice_battle_slips,
    "ten-in-the-middle": lambda view: (
        f"take {a} {b}" for a, b in combinations(view["middle"], 2) if a + b != 10
    ),
    "rolling-frenzy": lambda view: iter(()),
}


def by_table(children):
    tables = {}
    for child in children:
        if child.tab:
            tables.setdefault(child.tab.code, []).append(child)
    return list(tables.values())


def play(table, moves=None):
    """The children at one table play this many moves, or else to the end."""
    tabs = [child.tab for child in table]
    while moves is None or (moves := moves - 1) >= 0:
        latest = max(tab.number for tab in tabs)
        for tab in tabs:
            tab.reach(latest)
        if tabs[0].view["outcome"]:
            return
        if not any(child.take_turn() for child in table):
            for tab in tabs:
                for seat in set(tab.update.get("checking", ())) & set(tab.seats):
                    tab.send("accept", seat=seat)
            tabs[0].reach(latest + 1)


def finish(table):
    play(table)
    for child in table:
        child.diary.games[child.tab.room["game"]] += 1
        child.diary.partners.update(other.pupil.learner for other in table if other is not child)
