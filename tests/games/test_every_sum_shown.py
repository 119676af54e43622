"""Children who slip, guess and ask for hints are shown nothing false, under any house rules."""

import re
from collections import Counter
from random import Random

import pytest

from addends import Refusal, new_game, seen_by
from addends.engine.events import Claimed
from addends.games import GAMES
from addends.games.constructens.tens import tens_under
from addends.games.game import PRESETS
from addends.learning.support import Support
from addends.learning.tutoring.tutor import Tutor, TutorRequest
from addends.learning.tutoring.tutor_panel import hint_step
from addends.sums.explain import explain
from tests.fuzz.mangling import EFFORT
from tests.games.test_every_coach import any_options, played_on_a_copy
from tests.sums.truth import assert_explained_truly, assert_row_is_true, assert_true, gap_in

MOVES_A_GAME = 110
HOUSE_RULES_TRIED = 6 * EFFORT


def setups(game):
    for preset in PRESETS:
        for forgiving in (False, True):
            yield game.preset(preset, 2, forgiving=forgiving)
    for seed in range(HOUSE_RULES_TRIED):
        yield any_options(game, Random(seed))
    if "minus" in game.rules.options.declared():
        yield from ({"minus": True, "sides": sides, "calm": True} for sides in (6, 9))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_that_is_shown_is_true_and_every_hint_leads_to_a_move(game):
    seen = Counter()
    for seed, options in enumerate(setups(game)):
        Table(game, options, seed, seen).play()
    assert min(seen[kind] for kind in ("sentences", "pictures", "rows", "recaps")) > 0
    if game.name in ANSWERED:
        assert seen["answered"] > 20


class Table:
    def __init__(self, game, options, seed, seen):
        self.game, self.random, self.seen = game, Random(seed), seen
        self.match = new_game(game.name, ["Ana", "Ben", "Cy"][: 2 + seed % 2], options, seed=seed)
        self.tutors = [
            Tutor(game.coach, game.tips, self.match.view(seat), Support(how_much_more=True), 0)
            for seat in range(len(self.match.players))
        ]

    def play(self):
        match = self.match
        while not match.outcome and len(match.moves) < MOVES_A_GAME:
            seat = self.random.choice([s for s in range(len(self.tutors)) if match.view(s).can])
            view = match.view(seat)
            hint = self.game.coach.hint(view)
            self.check_hint(view, hint)
            self.check_guide(view, self.game.coach.guide(view))
            self.check_question(seat)
            guesses = GUESSES.get(self.game.name, lambda *_: ())(view, self.random)
            sound = [hint.move, *map(str, match.legal_moves(seat))]
            for move in (
                *guesses,
                sound[0] if self.random.random() < 0.6 else self.random.choice(sound),
            ):
                if move and self.attempt(seat, move):
                    break
        if not match.outcome:
            self.tell(None, match.state.stop(0))

    def attempt(self, seat, move):
        view = self.match.view(seat)
        try:
            events = self.match.play(seat, move)
        except Refusal as refusal:
            self.read(str(refusal))
            if refusal.code == "no_combination":
                assert_kardkuro_refusal_counts_every_card(view, move, str(refusal))
            self.tutors[seat].refused(refusal, 0)
            self.check_panel(seat)
            return False
        self.tell(seat, events)
        return True

    def tell(self, mover, events):
        wording, names = self.game.wording, self.match.players
        self.read(*filter(None, (wording.event(event, names) for event in events)))
        for seat, tutor in enumerate(self.tutors):
            view = self.match.view(seat)
            tutor.moved(view, seen_by(seat, events), 0, own=seat == mover)
            self.read(wording.prompt(view, names))
            self.check_panel(seat)

    def read(self, *sentences):
        self.seen["sentences"] += assert_true(*sentences)

    def look_at(self, explanation):
        if explanation:
            assert_explained_truly(explanation)
            self.seen["pictures"] += 1

    def check_panel(self, seat):
        panel = self.tutors[seat].panel()
        self.look_at(panel.review)
        if recap := panel.recap:
            self.read(*recap.well, recap.try_next)
            self.look_at(recap.explanation)
            self.seen["recaps"] += 1

    def check_question(self, seat):
        coach, view = self.game.coach, self.match.view(seat)
        for question in filter(None, (coach.own_score(view), coach.how_much_more(view))):
            self.read(question.text)
            assert_row_is_true(question.pieces, question.answer)
            self.look_at(explain(question))
            assert question.signed or question.answer >= 0
            if question.kind == "total":
                assert question.answer == view.sheet[-1][seat]
            self.tutors[seat].asked(
                TutorRequest("answer", question.answer + self.random.randrange(2)), 0
            )

    def check_guide(self, view, guide):
        """Whatever is said to fit is part of a move that the rules accept."""
        if guide and "play" in view.can:
            for card in guide.fitting:
                played_on_a_copy(self.match, view.seat, f"play {card}")
        for word in guide.fitting if guide and guide.apart else ():
            assert sum(guide.values[word]) == guide.target

    def check_hint(self, view, hint):
        self.read(hint.nudge, hint.lead, hint.answer)
        self.look_at(hint.explanation)
        for step in (1, 2, 3) if hint.sum else ():
            assert_row_is_true(hint_step(hint, step).pieces)
            self.seen["rows"] += 1
        gap = hint.explanation and gap_in(hint.explanation.picture)
        if gap and self.game.name in ANSWERED:
            assert hint.sum, f"nothing on the table answers: {hint.lead}"
            shown = [piece.face for piece in hint.sum.pieces[: hint.sum.pictured]]
            move = ANSWERED[self.game.name](view, hint, shown, gap)
            self.seen["answered"] += 1
        else:
            move = hint.move
        for event in played_on_a_copy(self.match, view.seat, move) if move else ():
            if isinstance(event, Claimed):
                assert event.wilds <= event.total - sum(event.addends) <= 9 * event.wilds


def assert_kardkuro_refusal_counts_every_card(view, move, message):
    cards = (*view.field, *move.split()[1:])
    assert ("Wild" in message) == ("W" in cards), (cards, message)
    left = view.number - sum(int(card) for card in cards if card != "W")
    assert set(re.findall(r"leaves (\d+)", message)) <= {str(left)}, (cards, message)
    assert set(re.findall(r"(\d+) too many", message)) <= {str(-left)}, (cards, message)
    for said in re.findall(r"(\d+) more card", message):
        assert int(said) == view.length - len(cards), (cards, message)


# The move of a child who has rightly answered `gap`, with the pieces `shown` in front of them.


def kardkuro_answered(view, hint, shown, gap):
    assert len(shown) == view.length - 1, "what is missing is more than one card"
    assert "W" not in shown, "a Wild shares what is missing"
    if str(gap) not in view.hand:
        assert hint.move in ("draw", "pass")
        return hint.move
    return " ".join(["play", *shown[len(view.field) :], str(gap)])


def constructens_answered(view, hint, shown, gap):
    verb, *ten = hint.move.split()
    if kings := [card for card in ten if card[0] == "K"]:
        return " ".join([verb, *shown, *kings])
    offered = {"ten": (), "top": view.discards[-1:], "pile": view.discards}[verb]
    worth = tens_under(view.options).worth
    fitting = [card for card in offered + view.hand if worth[card] == gap and card not in shown]
    return " ".join([verb, *shown, fitting[0]])


def dice_battle_answered(view, hint, shown, gap):
    lines = [line for line in view.lines.values() if sum(view.faces[i] or 0 for i in line) == gap]
    empty = [index for line in lines for index in line if not view.faces[index]]
    return f"place {view.squares[empty[0]]}"


def frenzy_answered(view, hint, shown, gap):
    mat = view.mats[view.seat]
    if mat.die != abs(gap) or hint.move == "grab":
        return hint.move
    assert abs(view.target - sum(mat.kept)) == mat.die
    assert hint.move == ("keep" if sum(mat.kept) < view.target else "subtract")
    return hint.move


ANSWERED = {
    "kardkuro": kardkuro_answered,
    "constructens": constructens_answered,
    "dice-battle-x": dice_battle_answered,
    "ten-in-the-middle": lambda view, hint, shown, gap: " ".join(["take", *shown, str(gap)]),
    "rolling-frenzy": frenzy_answered,
}


def some_of(verb, pieces, random, chance=0.7):
    if pieces and random.random() < chance:
        picked = random.sample(list(pieces), random.randint(1, min(3, len(pieces))))
        yield " ".join([verb, *map(str, picked)])


GUESSES = {
    "kardkuro": lambda view, random: some_of("play", view.hand, random),
    "constructens": lambda view, random: some_of("ten", view.hand, random),
    "dice-battle-x": lambda view, random: some_of("take", view.lines, random),
    "ten-in-the-middle": lambda view, random: (
        *some_of("challenge", [random.randint(2, 14)], random, 0.3),
        *some_of("take", view.middle, random, 0.2),
    ),
    "rolling-frenzy": lambda view, random: random.choices(
        [(), ["keep"], ["subtract"], ["grab"]], (8, 3, 2, 1)
    )[0],
}
