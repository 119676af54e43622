from dataclasses import replace

import pytest

from addends.classroom.lessons.seating import (
    Arrive,
    Chart,
    Finish,
    Move,
    Pause,
    PlayAgain,
    Position,
    Share,
    Swap,
    TableGame,
    TakeOut,
    decide,
)
from addends.engine.errors import AddendsError

ANA, BEN, CY, DEE, ELI = range(1, 6)
BOT = None


def chart_of(*tables, over=(), **more):
    games = {
        number: TableGame(f"code {number}", seats, "over" if number in over else "playing")
        for number, seats in enumerate(tables, 1)
    }
    positions = {p: Position(number) for number, game in games.items() for p in game.seats if p}
    return Chart(positions, range(2, 5), games=games, **more)


def seats(chart):
    return [game.seats for game in chart.games.values()]


def codes(chart):
    return [game.code for game in chart.games.values()]


def test_a_settled_chart_stays_as_it_is():
    chart = chart_of((ANA, BOT), (BEN, BOT, CY), over=[2])
    assert decide(chart) == chart


def test_a_swap_keeps_both_games_and_gives_each_the_other_s_seat():
    after = decide(chart_of((BOT, ANA), (BOT, BEN, CY)), Swap(ANA, CY))
    assert (codes(after), seats(after)) == (["code 1", "code 2"], [(BOT, CY), (BOT, BEN, ANA)])


def test_a_finished_table_deals_its_next_game_for_a_newcomer_and_drops_needless_bots():
    after = decide(chart_of((ANA, BEN), (CY, BOT, DEE), over=[2]), Swap(ANA, CY))
    assert after.games[2] == TableGame("code 2", (ANA, DEE), "playing")


def test_nobody_joins_a_table_that_has_played_its_last_game():
    chart = decide(chart_of((ANA, BEN), (CY, BOT), over=[2]), Finish())
    with pytest.raises(AddendsError, match="last game"):
        decide(chart, Swap(ANA, CY))
    assert decide(chart, PlayAgain(2), Arrive(DEE)) == chart
    assert seats(decide(chart, Arrive(DEE, by_teacher=True)))[2] == (DEE, BOT)


def test_those_on_one_tablet_move_together_or_not_at_all():
    devices = {ANA: "tablet", BEN: "tablet"}
    roomy = chart_of((BEN, ANA), (BOT, CY, DEE), devices=devices)
    assert seats(decide(roomy, Swap(ANA, DEE))) == [(BOT, DEE), (BEN, CY, ANA)]
    with pytest.raises(AddendsError, match="share a tablet move together"):
        decide(chart_of((ANA, BEN), (CY, DEE), devices=devices), Swap(DEE, ANA))


def test_sharing_takes_a_bot_s_seat_before_it_disturbs_anyone():
    chart = chart_of((ANA, BOT), (BEN, CY), devices={ANA: "tablet", BEN: "tablet"})
    assert seats(decide(chart, Share(BEN))) == [(ANA, BEN), (BOT, CY)]
    benched = replace(chart, benched={BEN})
    assert decide(benched, Share(BEN)) == benched


def test_only_the_teacher_brings_back_a_pupil_whose_game_and_seat_have_waited():
    chart = chart_of((BOT, ANA), (BEN, BOT))
    out = decide(chart, TakeOut(ANA))
    assert seats(out) == [(BOT, BOT), (BEN, BOT)]
    assert decide(out, Arrive(ANA), Share(ANA)) == out
    assert decide(out, Arrive(ANA, by_teacher=True)).games == chart.games


def test_only_the_class_s_own_teacher_overrules_keep_apart():
    chart = chart_of((ANA, BOT), (BEN, CY), apart={frozenset((ANA, BEN))})
    for action in (Move(BEN, 1), Swap(ANA, CY)):
        with pytest.raises(AddendsError, match="own teacher"):
            decide(chart, action)
        assert decide(chart, replace(action, keep_apart=False)) != chart


def test_a_pupil_whose_table_filled_up_on_the_way_gets_a_new_one():
    chart = chart_of((ANA, BEN), paused=True)
    after = decide(replace(chart, positions=chart.positions | {CY: Position(1)}))
    assert list(after.games.values())[1] == TableGame(None, (CY, BOT), paused=True)


def test_a_table_that_was_paused_alone_stays_so_until_it_is_resumed():
    chart = decide(chart_of((ANA, BEN), (CY, DEE)), Pause(table=2), Arrive(ELI))
    assert [game.paused for game in chart.games.values()] == [False, True, False]
    assert not any(game.paused for game in decide(chart, Pause(False)).games.values())
