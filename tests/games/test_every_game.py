"""Properties that every registered game must have, over random options and player counts."""

from contextlib import suppress
from random import Random

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import addends
from addends import Match, Record, Refusal, seen_by
from addends.engine.chance import Chance
from addends.engine.contract import CLOCK
from addends.engine.events import Secret
from addends.games import GAMES
from addends.games.bots import LEVELS
from addends.games.game import LENGTHS_FILE, PRESETS
from tests.fuzz.mangling import EFFORT

MOST_MOVES = 250

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
games_with_secrets = pytest.mark.parametrize(
    "game", [game for game in GAMES.values() if game.hidden_hands], ids=lambda game: game.name
)
seeded = settings(
    max_examples=12 * EFFORT,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


def option_values(option):
    if option.is_switch:
        return st.booleans()
    values = st.sampled_from(option.about.allowed)
    return values | st.just(0) if option.about.zero else values


def start(game, data):
    players = data.draw(st.sampled_from(game.players), "players")
    declared = game.rules.options.declared()
    options = data.draw(
        st.fixed_dictionaries({}, optional={k: option_values(v) for k, v in declared.items()})
    )
    seed = data.draw(st.integers(0, 2**32), "seed")
    first = data.draw(st.none() | st.integers(0, players - 1), "first")
    names = [f"P{seat}" for seat in range(players)]
    return addends.new_game(game.name, names, options, first=first, seed=seed), Random(seed)


def seats(match):
    return range(len(match.players))


def next_move(match, random):
    """A listed move, or now and then a beginner's, who makes the mistakes that the rules allow."""
    seat = random.choice([seat for seat in seats(match) if match.legal_moves(seat)])
    beginners = random.random() < 0.4 and match.game.bots["easy"].choose(match.view(seat), random)
    return seat, beginners or random.choice(match.legal_moves(seat))


def positions(match, random, most=MOST_MOVES):
    """Play on, pausing at each position."""
    for _ in range(most):
        yield
        if match.outcome:
            return
        match.play(*next_move(match, random))


def everything(match):
    """All that could tell two positions apart."""
    return (
        [match.view(seat) for seat in (None, *seats(match))],
        [sorted(pile) for pile in match.state.hidden_from(None)],
        len(match.moves),
        len(match.chance.log),
    )


def twin_of(match):
    return addends.replay(match.record())


@every_game
@seeded
@given(st.data())
def test_cards_and_dice_are_conserved(game, data):
    match, random = start(game, data)
    pieces = sorted(match.state.pieces())
    assert pieces
    for _ in positions(match, random):
        assert sorted(match.state.pieces()) == pieces


@every_game
@seeded
@given(st.data())
def test_views_built_together_are_those_built_one_by_one(game, data):
    match, random = start(game, data)
    for _ in positions(match, random, 40):
        together = match.state.views(seats(match))
        assert together == {seat: match.view(seat) for seat in {*together, *seats(match)}}


@every_game
@seeded
@given(st.data())
def test_an_unfinished_game_lists_a_move_for_each_awaited_seat(game, data):
    match, random = start(game, data)
    for _ in positions(match, random):
        assert bool(match.waiting) == (match.outcome is None)
        assert all(match.legal_moves(seat) for seat in match.waiting)
        for seat in seats(match):
            assert {move.verb for move in match.legal_moves(seat)} <= set(match.view(seat).can)


@every_game
@seeded
@given(st.data())
def test_listed_moves_are_accepted_as_text_in_any_case_and_spacing(game, data):
    match, random = start(game, data)
    for _ in positions(match, random, 60):
        if random.random() < 0.1:
            listed = [(seat, move) for seat in seats(match) for move in match.legal_moves(seat)]
            for seat, move in random.sample(listed, min(4, len(listed))):
                assert twin_of(match).play(seat, f"  {move}\t".swapcase().replace(" ", "  "))


@every_game
@seeded
@given(st.data())
def test_a_refused_move_changes_nothing_and_is_explained(game, data):
    match, random = start(game, data)
    texts, refused = ["", "dance", "roll 3"], 0
    for _ in positions(match, random, 80):
        texts += [str(move) for seat in match.waiting for move in match.legal_moves(seat)[:3]]
        # Old moves, and moves spliced from two of them, are mostly near misses.
        text = " ".join([random.choice(texts), *random.choice(texts).split()[1:][:2]])
        for seat in (*match.waiting[:1], random.randrange(CLOCK - 1, len(match.players) + 1)):
            before = everything(match)
            try:
                match.play(seat, random.choice([text, random.choice(texts)]))
            except Refusal as refusal:
                refused += 1
                assert everything(match) == before
                assert refusal.message[-1] in ".!?"
    assert refused


@every_game
@seeded
@given(st.data())
def test_the_record_replays_to_the_same_state_without_a_seed(game, data):
    match, random = start(game, data)
    for _ in positions(match, random, data.draw(st.integers(0, 1500))):
        pass
    record = Record.from_json(match.record().to_json())
    assert record.seed is None
    assert set(record.options) == set(game.rules.options.declared())
    assert everything(addends.replay(record)) == everything(match)


def redeal_unseen_cards(match, seat, random):
    """Shuffle together the cards that `seat` can't see, but for those it saw being picked up."""
    known = {card for cards in getattr(match.view(seat), "seen_taking", ()) for card in cards}
    piles = match.state.hidden_from(seat)
    places = [(pile, at) for pile in piles for at, card in enumerate(pile) if card not in known]
    cards = [pile[at] for pile, at in places]
    random.shuffle(cards)
    for (pile, at), card in zip(places, cards, strict=True):
        pile[at] = card


@games_with_secrets
@seeded
@given(st.data())
def test_changing_hidden_cards_changes_nothing_that_another_seat_is_shown(game, data):
    match, random = start(game, data)
    for _ in range(60):
        if match.outcome:
            break
        seat = random.choice([None, *seats(match)])
        twin = twin_of(match)
        redeal_unseen_cards(twin, seat, random)
        assert twin.view(seat) == match.view(seat)

        mover, move = next_move(match, random)
        round_before = match.view().round
        events = seen_by(seat, match.play(mover, move))
        after = match.view(seat)
        gets_cards = any(isinstance(event, Secret) for event in events)
        if after.outcome or after.round != round_before or gets_cards:
            continue  # The seat is meant to see cards now: at the scoring, or in its own hand.
        # Cards turned face up must fall the same way. Those drawn face down are left to differ.
        face_up = {"numbers": match.last_draws().get("numbers", [])}
        twin.state.chance = Chance(random, face_up)
        if move.verb == "give" and mover != seat:
            move = random.choice([gift for gift in twin.legal_moves(mover) if gift.to == move.to])
        with suppress(Refusal):  # With other cards, the mover may not have this move.
            assert seen_by(seat, twin.play(mover, move)) == events
            assert twin.view(seat) == after


@every_game
@seeded
@given(st.data())
def test_everything_shown_has_words_and_a_wire_form(game, data):
    match, random = start(game, data)
    told = match.tell(match.opening_events)
    while not match.outcome and len(match.moves) < 120:
        events = match.play(*next_move(match, random))
        told += match.tell(events)
        view = match.view(random.choice([None, *seats(match)]))
        assert game.wording.prompt(view, match.players)
        assert msgspec.json.decode(msgspec.json.encode([view, events]))[0]["seat"] == view.seat
    assert told
    assert all(sentence[-1] in ".!?" for sentence in told)


@every_game
@seeded
@given(st.data())
def test_a_game_that_is_stopped_takes_no_more_moves_and_replays_so(game, data):
    match, random = start(game, data)
    for _ in positions(match, random, 5):
        pass
    seat, move = next_move(match, random) if not match.outcome else (0, match.moves[-1][1])
    assert match.outcome or match.tell(match.state.stop(match.moves[-1][0]))
    assert not match.waiting
    assert everything(addends.replay(Record.from_json(match.record().to_json()))) == everything(
        match
    )
    assert not any(match.view(seat).can or match.legal_moves(seat) for seat in seats(match))
    with pytest.raises(Refusal, match="over"):
        match.play(seat, move)


@every_game
@pytest.mark.parametrize("level", LEVELS)
@settings(seeded, max_examples=4)
@given(st.data())
def test_bots_make_legal_moves_that_repeat(game, level, data):
    match, random = start(game, data)
    bot = game.bots[level]
    for _ in positions(match, random, 200):
        if random.random() < (0.01 if bot.searches else 0.1):
            for seat in match.waiting:
                move = bot.choose(match.view(seat), Random(1))
                assert move == bot.choose(match.view(seat), Random(1))
                assert twin_of(match).play(seat, move)


@every_game
def test_every_preset_is_valid_at_every_player_count(game):
    for players in game.players:
        for preset in PRESETS:
            for forgiving in (False, True):
                options = game.preset(preset, players, forgiving=forgiving)
                assert Match(game, ["P"] * players, options).record().options == options


@every_game
def test_a_game_has_the_parts_that_mypy_cannot_see(game):
    files = {path.name for path in game.folder.iterdir()}
    assert files >= {"table.js", "table.css", "picture.svg", LENGTHS_FILE}
    assert tuple(game.bots) == LEVELS
