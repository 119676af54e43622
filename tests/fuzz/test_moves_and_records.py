"""Whatever the text of a move or a record, it is played, or turned down in one short line."""

import json
from collections import Counter
from random import Random

import msgspec
import pytest

import addends
from addends import AddendsError, Record, Refusal
from addends.engine.contract import CLOCK
from addends.games import GAMES, find_game
from addends.games.playback import play_back
from tests.fuzz.mangling import cases, mangled_json, mangled_text

NAMES = ["Zoë", "Ben", "Cy"]

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def new_match(game, random):
    return addends.new_game(game.name, NAMES[: game.players[-1]], seed=random.randrange(10**6))


def sound_move(match, random):
    seat = random.choice(match.waiting)
    return seat, str(random.choice(match.legal_moves(seat)))


def assert_is_one_short_line(error):
    (line,) = str(error).encode().splitlines()
    assert len(line) < 1000


@every_game
def test_move_text(game):
    match, vocabulary, met = new_match(game, Random(0)), [], Counter()
    for random in cases(800):
        if match.outcome:
            assert addends.replay(match.record()).outcome == match.outcome
            match = new_match(game, random)
        seat, text = sound_move(match, random)
        vocabulary = [*vocabulary[-100:], *text.split()]
        mover = random.choice([seat, seat, random.randint(CLOCK - 1, len(match.players))])
        before = match.view(seat)
        try:
            match.tell(match.play(mover, mangled_text(text, random, vocabulary)))
            met["played"] += 1
        except Refusal as refusal:
            met[refusal.code] += 1
            assert_is_one_short_line(refusal)
            assert match.view(seat) == before
            match.play(seat, text)
    assert met.keys() > {"played", "unknown_verb", "too_long", "no_such_seat"}


@pytest.mark.parametrize(
    "swelling",
    [{"players": ["A" * 10**6, "B"], "first": 0}, {"draws": {"cut": ["1"] * 60_000 + ["6", "1"]}}],
    ids=["name", "tied openings"],
)
def test_a_small_record_cannot_fill_the_memory_with_positions(swelling):
    fields = {"players": NAMES[:2], "seed": 1, "moves": ["0 start"] + ["0 roll"] * 99} | swelling
    record = Record(format=1, game="rolling-frenzy", **fields)
    with pytest.raises(AddendsError, match="too long to step through"):
        play_back(find_game(record.game), record, range(100))


@every_game
def test_records(game):
    match, met = new_match(game, random := Random(0)), Counter()
    while len(match.moves) < 25 and not match.outcome:
        match.play(*sound_move(match, random))
    good = json.loads(match.record().to_json()) | {"seed": 1, "first": None}
    for random in cases(200):
        try:
            record = Record.from_json(mangled_json(good, random))
            assert msgspec.json.encode(play_back(find_game(record.game), record, range(0, 26, 12)))
            saved = addends.replay(record).record()
            assert Record.from_json(saved.to_json().encode()) == saved
            met["played"] += 1
        except AddendsError as error:
            met[type(error).__name__] += 1
            assert_is_one_short_line(error)
    assert met.keys() == {"played", "InvalidRecord", "InvalidSetup", "RefusedRecord"}
