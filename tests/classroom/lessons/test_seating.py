from dataclasses import replace

import pytest

from addends.classroom.lessons.chart import Chart, ChartPosition, TableGame
from addends.classroom.lessons.rota import Rota
from addends.classroom.lessons.seating import (
    Arrive,
    FinishAll,
    MovePupil,
    PauseAll,
    PlayAgain,
    Regroup,
    Rotate,
    Share,
    Swap,
    TakeOut,
    Turn,
    decide,
)
from addends.engine.errors import AddendsError
from addends.store.school.lessons import Centre, LessonGroup, LessonPlan

ANA, BEN, CY, DEE, ELI = range(1, 6)
BOT = None
DICE = Centre(activity="dice-battle-x")


def chart_of(*tables, over=(), **more):
    games = {
        number: TableGame(f"code {number}", seats, "over" if number in over else "playing")
        for number, seats in enumerate(tables, 1)
    }
    positions = {
        p: ChartPosition(number) for number, game in games.items() for p in game.seats if p
    }
    return Chart(positions, Rota(LessonPlan.of(DICE)), games=games, **more)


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
    chart = decide(chart_of((ANA, BEN), (CY, BOT), over=[2]), FinishAll())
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
    for action in (MovePupil(BEN, 1), Swap(ANA, CY)):
        with pytest.raises(AddendsError, match="own teacher"):
            decide(chart, action)
        assert decide(chart, replace(action, keep_apart=False)) != chart


def test_a_pupil_whose_table_filled_up_on_the_way_gets_a_new_one():
    chart = chart_of((ANA, BEN), paused=True)
    after = decide(replace(chart, positions=chart.positions | {CY: ChartPosition(1)}))
    assert list(after.games.values())[1] == TableGame(None, (CY, BOT), paused=True)


def test_a_table_that_was_paused_alone_stays_so_until_it_is_resumed():
    chart = decide(chart_of((ANA, BEN), (CY, DEE)), PauseAll(table=2), Arrive(ELI))
    assert [game.paused for game in chart.games.values()] == [False, True, False]
    assert not any(game.paused for game in decide(chart, PauseAll(False)).games.values())


def test_nobody_is_shown_a_second_hand_in_one_round():
    chart = chart_of((CY, BEN, BOT), (ANA, DEE))
    chart = replace(chart, games=chart.games | {1: replace(chart.games[1], hands_seen={ANA: 0})})
    for action in (Swap(ANA, BEN), MovePupil(ANA, 1)):
        with pytest.raises(AddendsError, match="second hand"):
            decide(chart, action)
    assert seats(decide(chart, Swap(ANA, CY)))[0] == (ANA, BEN, BOT)
    sharing = replace(chart, devices={ANA: "tablet", BEN: "tablet"})
    assert ANA not in seats(decide(sharing, Share(ANA)))[0]
    assert seats(decide(chart, MovePupil(CY), MovePupil(ANA, 1)))[0] == (ANA, BEN, BOT)


def centres(**more):
    """Ana and Ben play at table 1, and Cy and Dee are with the teacher. Eli is away."""
    playing = LessonGroup(DICE, "kite", pupils=(ANA, BEN))
    taught = LessonGroup(Centre(activity="teacher"), "boat", pupils=(CY, DEE, ELI))
    chart = chart_of((ANA, BEN), **more).placed({CY: ChartPosition(0), DEE: ChartPosition(0)})
    return replace(chart, rota=Rota(LessonPlan((playing, taught))))


NEXT = Turn({ANA: 0, BEN: 0, CY: 1, DEE: 1})


def test_groups_move_on_only_after_the_round_and_its_result():
    chart = decide(centres(devices={ANA: "tablet"}, paused=True), Rotate(0), NEXT)
    assert (chart.rota.turn, chart.games[1].finishing, chart.paused) == (0, True, False)
    over = replace(chart.games[1], phase="over")
    assert not replace(chart, games={1: replace(over, just_ended=True)}).is_due_to_turn
    after = decide(replace(chart, games={1: over}), NEXT)
    assert (after.rota.turn, after.games) == (1, {1: TableGame(None, (CY, DEE))})
    assert decide(after, Rotate(0), Rotate(0, at_once=True)) == after, "a second tap"


def test_a_rotation_does_not_wait_for_an_empty_table_or_an_impatient_teacher():
    assert decide(centres(), Rotate(0)).is_due_to_turn
    assert decide(centres(devices={ANA: "tablet"}), Rotate(0, at_once=True)).is_due_to_turn
    assert not decide(centres(), Rotate(0), FinishAll()).is_due_to_turn
    assert not decide(chart_of((ANA, BEN)), Rotate(0)).rotating


def test_whoever_was_away_finds_their_group_where_it_is_now():
    tables = {ANA: 0, BEN: 0, CY: 1}
    chart = decide(centres(), TakeOut(DEE), Rotate(0), Turn(tables))
    assert seats(decide(chart, Arrive(ELI), Arrive(DEE, by_teacher=True))) == [(CY, DEE, ELI)]


def test_a_tablet_serves_one_group():
    shared = centres(devices=dict.fromkeys((ANA, BEN, CY), "tablet"))
    assert decide(shared, Arrive(CY)).devices.keys() == {CY}
    moved = decide(centres(devices={ANA: "tablet", BEN: "tablet"}), Regroup(BEN, 1))
    assert (moved.devices.keys(), moved.present[BEN], seats(moved)) == ({ANA}, 0, [(ANA, BOT)])
