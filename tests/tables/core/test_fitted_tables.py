import re
from random import Random

import pytest

from addends.games.fitting import Fit, Fitting
from addends.tables import protocol as send
from tests.tables.core.rig import Table


def take_a_turn_each(table, *browsers):
    for square in ("a1", "b3"):
        assert (
            browsers[table.state.match.waiting[0]].play("roll", f"place {square}", "done") == "done"
        )


def test_play_again_moves_on_to_other_sums_until_the_classic_game_is_chosen():
    fit = Fit(20, 10, ({"make": 13, "sides": 9}, {"make": 8}))
    table = Table("dice-battle-x", "Ana", "Ben", options={"turns": 1}, start=False, fit=fit)
    ana, ben = table.open_all()

    ana.do(send.Start())

    def make():
        return ana.last("room")["options"]["make"]

    assert make() == 13
    take_a_turn_each(table, ana, ben)
    ana.do(send.Rematch())
    assert make() == 8
    take_a_turn_each(table, ana, ben)
    ana.do(send.Rematch(lobby=True))
    ana.do(send.Configure("quick", fit=Fitting(20, 5)))
    assert (make(), ana.last("room")["fit"]) == (13, {"within": 20, "minutes": 5})
    ana.do(send.Configure("quick", fit=Fitting(10, 5)))
    assert make() <= 10
    ana.do(send.Configure("quick"))
    assert (make(), ana.last("room")["fit"]) == (10, None)


@pytest.mark.parametrize(("fit", "within"), [(Fit(10, 10), 10), (Fit(20, 10), 20), (None, 1000)])
def test_nobody_is_asked_a_score_beyond_the_sums_that_the_table_chose(fit, within):
    table = Table("constructens", "Ana", "Ben", options={"target": 200}, fit=fit)
    browsers, match, largest = table.open_all(), table.state.match, []
    while not match.outcome:
        [seat] = match.waiting
        move = match.bots["medium"].choose(match.view(seat), Random(1))
        assert browsers[seat].play(str(move)) == "done"
        if question := match.tutors[0].panel().question:
            largest.append(max(map(int, re.findall(r"\d+", str(question.pieces)))))
    assert max(largest, default=0) <= within
    assert fit or max(largest) > 20
