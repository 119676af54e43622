"""Where a table leaves time for sums, as each device is told."""

from random import Random

import pytest

from addends.games import GAMES
from addends.tables import protocol
from addends.tables.model import Policy, Seat
from tests.tables.core.rig import Table

FOUR = ("Ann", "Ben", "Cat", "Dan")


def gaps(browser):
    latest = next(m for m in reversed(browser.messages) if m["type"] in ("room", "update"))
    return latest.get("you", latest).get("gaps", [])


def offers(browsers):
    """For each device: the occasion, "near" if a round may only go on, or None."""
    firsts = [next(iter(gaps(browser)), None) for browser in browsers]
    return [gap and (gap["occasion"] if gap["offered"] else "near") for gap in firsts]


def test_sums_are_offered_two_or_more_seats_from_the_turn():
    table = Table("dice-battle-x", *FOUR)
    browsers = table.open_all()
    assert offers(browsers) == ["warm_up"] * 4
    browsers[0].play("roll")
    assert offers(browsers) == [None, "near", "waiting", "waiting"]
    browsers[0].play("place a1", "done")
    assert offers(browsers) == ["waiting", None, "near", "waiting"]


def test_a_table_warms_up_while_it_waits_for_someone_to_sit_down():
    table = Table("dice-battle-x", *FOUR)
    ann, cat = table.open("Ann"), table.open("Cat")
    ann.play("roll", "place a1", "done")
    assert offers([ann, cat]) == ["warm_up", "warm_up"]
    ben = table.open("Ben")
    assert offers([ann, ben, cat]) == ["waiting", None, "near"]


def test_a_lobby_has_a_warm_up_for_those_who_are_seated():
    table = Table("dice-battle-x", *FOUR, start=False)
    assert offers([table.open("Ann"), table.open("a watcher")]) == ["warm_up", None]


@pytest.mark.parametrize(
    ("card", "expected"),
    [("QS", ["waiting", "waiting", "near", None]), ("JS", ["waiting", "waiting", None, "near"])],
)
def test_play_that_turns_round_or_skips_is_followed(card, expected):
    table = Table("constructens", *FOUR)
    table.state.match.state.hands[0][0] = card
    browsers = table.open_all()
    assert browsers[0].play("draw", f"discard {card}") == "done"
    assert offers(browsers) == expected


def test_a_player_who_is_out_is_not_counted_and_always_has_time():
    table = Table("ten-in-the-middle", *FOUR)
    table.state.match.state.piles[1] = 0
    browsers = table.open_all()
    browsers[0].play("roll")
    assert offers(browsers) == [None, "waiting", "near", "waiting"]


def test_there_is_no_gap_while_a_take_can_be_challenged():
    table = Table("ten-in-the-middle", *FOUR)
    table.state.match.state.middle = [4, 6]
    browsers = table.open_all()
    browsers[0].play("roll", "take 4 6", "done")
    assert offers(browsers) == ["waiting", None, None, None]


@pytest.mark.parametrize(
    ("options", "between"),
    [({"all_score": True}, "between"), ({}, None), ({"all_score": True, "seconds": 60}, None)],
)
def test_rolling_frenzy_stops_between_rounds_only_where_speed_does_not_count(options, between):
    table = Table(
        "rolling-frenzy", "Ann", "Ben", options=options, draws={"target": ["4"], "die": ["4"]}
    )
    ann, ben = table.open_all()
    ann.play("start", "fold")
    assert offers([ann, ben]) == ["waiting", None]
    ben.play("roll", "keep", "grab")
    assert offers([ann, ben]) == [between, between]
    ben.play("start")
    assert offers([ann, ben]) == [None, None]


def test_a_shared_device_has_no_gap_while_one_of_its_players_needs_it():
    seats = [Seat(name=name, device="tablet" if name in ("Ann", "Dan") else name) for name in FOUR]
    table = Table("dice-battle-x", *seats)
    tablet, _, _ = map(table.open, ("tablet", "Ben", "Cat"))
    tablet.play("roll")
    assert gaps(tablet) == []
    tablet.play("place a1", "done")
    assert [(gap["seat"], gap["offered"]) for gap in gaps(tablet)] == [(0, True), (3, True)]


def test_only_a_round_that_keeps_a_classmate_waiting_has_a_limit():
    ann, ben = Table("kardkuro", "Ann", "Ben", lesson="1").open_all()
    (alone,) = Table("kardkuro", "Ann", Seat(bot="easy")).open_all()
    found = [(gap["longest"], gap["rest"]) for one in (ann, ben, alone) for gap in gaps(one)]
    assert found == [(45, 60), (None, 60), (None, None)]


def test_a_pause_and_the_teachers_switches_stop_them():
    table = Table("dice-battle-x", *FOUR, policy=Policy(sums_off=("warm_up",)))
    browsers = table.open_all()
    assert offers(browsers) == [None] * 4
    browsers[0].play("roll")
    assert offers(browsers)[2] == "waiting"
    browsers[0].do(protocol.Pause())
    assert offers(browsers) == [None] * 4


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_nobody_who_can_move_has_a_gap_except_before_a_round(game):
    table = Table(game.name, *FOUR, options=game.preset("quick", 4, forgiving=True))
    browsers, match, random, met = table.open_all(), table.state.match, Random(1), set()
    while not match.outcome:
        seat = random.choice(match.waiting)
        browsers[seat].play(str(game.bots["medium"].choose(match.view(seat), random)))
        shown = offers(browsers)
        met.update(shown)
        assert all(shown[seat] in (None, "between") for seat in match.waiting)
    assert shown == ["between"] * 4
    assert "waiting" in met
