"""What holds for the coach of every registered game, over seeded games of mixed play."""

from copy import deepcopy
from itertools import combinations
from random import Random

import pytest

from addends import Refusal, new_game
from addends.engine.events import Claimed
from addends.games import GAMES
from tests.sums.truth import assert_true, ends_on

MOVES_A_GAME = 120


def any_options(game, random):
    return {
        name: random.random() < 0.5 if option.is_switch else random.choice(option.about.allowed)
        for name, option in game.rules.options.declared().items()
        if random.random() < 0.5
    }


def positions(game, seeds):
    """Each seat that can act, in games of random moves, so that tens are missed and hands swell."""
    for seed in seeds:
        random = Random(seed)
        names = [f"P{seat}" for seat in range(random.choice(game.players[:3]))]
        match = new_game(game.name, names, any_options(game, random), seed=seed)
        while not match.outcome and len(match.moves) < MOVES_A_GAME:
            for seat in range(len(names)):
                if match.view(seat).can:
                    yield match, seat
            seat = random.choice(match.waiting)
            match.play(seat, random.choice(match.legal_moves(seat)))


def played_on_a_copy(match, seat, move):
    state = deepcopy(match.state, {id(match.chance): type(match.chance)(Random(0))} | shared(match))
    return state.apply(seat, match.game.rules.parse(move))


def shared(match):
    """The large look-up tables of a state need no copy."""
    tables = [getattr(match.state, name, None) for name in ("judge", "board")]
    return {id(table): table for table in tables if table}


def can_make_a_sum(match, seat):
    return any(
        isinstance(event, Claimed)
        for move in match.legal_moves(seat)
        if move.verb in ("take", "ten", "top", "grab")
        for event in played_on_a_copy(match, seat, str(move))
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_hint_is_true_and_legal(game):
    coach, claims = game.coach, 0
    for match, seat in positions(game, range(14)):
        view = match.view(seat)
        hint = coach.hint(view)
        assert hint.nudge and hint.answer
        assert_true(hint.nudge, hint.lead, hint.answer)
        if explanation := hint.explanation:
            assert_true(*explanation.steps, explanation.result)
            assert explanation.result.endswith(str(ends_on(explanation.picture)))
        if hint.move is None:
            assert seat not in view.waiting
            assert not match.legal_moves(seat)
            continue
        events = played_on_a_copy(match, seat, hint.move)
        made = [event for event in events if isinstance(event, Claimed)]
        for claim in made:
            claims += 1
            assert claim.wilds <= claim.total - sum(claim.addends) <= 9 * claim.wilds
        if made and hint.sum:
            promised = (sorted(hint.sum.addends), hint.sum.total)
            assert promised in [(sorted(claim.addends), claim.total) for claim in made]
        elif not made and "challenge" not in view.can:
            assert not can_make_a_sum(match, seat), "the hint passes over a sum"
    assert claims > 10


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_child_who_only_follows_hints_finishes_the_game_without_a_slip(game):
    coach = game.coach
    match = new_game(game.name, ["Ana", "Ben"], preset="quick", seed=3)
    attempts = []
    while not match.outcome:
        view = match.view(match.waiting[0])
        attempts += coach.judge_move(view, match.play(view.seat, coach.hint(view).move))
    assert attempts
    assert all(attempt.right for attempt in attempts)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_evidence_and_questions_are_true(game):
    coach = game.coach
    for match, seat in positions(game, range(20, 24)):
        view = match.view(seat)
        for move in match.legal_moves(seat)[:2]:
            for attempt in coach.judge_move(view, played_on_a_copy(match, seat, str(move))):
                if attempt.kind in ("claim", "missed") and not attempt.wilds:
                    assert sum(attempt.addends) == attempt.total
        if question := coach.how_much_more(view):
            assert question.answer > 0
        if question := coach.own_score(view):
            assert question.answer == view.sheet[-1][seat]


def test_guided_cards_are_exactly_those_that_fit():
    game = GAMES["kardkuro"]
    for match, seat in positions(game, [5]):
        if guide := game.coach.guide(view := match.view(seat)):
            for card in set(view.hand):
                try:
                    fits = bool(played_on_a_copy(match, seat, f"play {card}"))
                except Refusal:
                    fits = False
                assert fits == (card in guide.fitting)


def test_guided_dice_are_exactly_those_in_some_ten():
    game = GAMES["ten-in-the-middle"]
    for match, seat in positions(game, [5, 6]):
        guide = game.coach.guide(view := match.view(seat))
        if guide and len(view.middle) < 10:
            groups = (g for size in range(1, 10) for g in combinations(view.middle, size))
            tens = [g for g in groups if sum(g) == view.options.make]
            assert set(guide.fitting) == {str(face) for ten in tens for face in ten}


@pytest.mark.parametrize(
    ("name", "swell"),
    [
        ("kardkuro", lambda state: state.hands[0].extend(list("123456789W") * 3)),
        ("constructens", lambda state: state.hands[0].extend(state.deck[:35])),
        ("ten-in-the-middle", lambda state: state.middle.extend([1, 2, 3, 4, 5, 6] * 10)),
    ],
)
def test_forty_cards_or_sixty_dice_still_get_a_hint(name, swell):
    """Trying every subset of these would never finish."""
    match = new_game(name, ["Ana", "Ben"], first=0, seed=2)
    swell(match.state)
    coach, view = match.game.coach, match.view(0)
    assert coach.guide(view).fitting
    assert match.play(0, coach.hint(view).move)
