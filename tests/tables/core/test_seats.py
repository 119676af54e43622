"""Latecomers, the next game, and a lesson's seats."""

import pytest

from addends.language import Language, reading
from addends.learning.support import Support
from addends.tables import protocol as send
from addends.tables.core.seating import Reseat
from addends.tables.core.showing import overview_of
from addends.tables.model import Policy, Seat, Visitor
from tests.tables.core.rig import Table

BOT = Seat(bot="easy")
GUIDED = Support(help="guided")
TEACHER = Visitor("desk", supervisor=True)


def pupil(name):
    return Seat(name=name, learner=name)


def signed_in(name):
    return Visitor(f"{name}'s tablet", frozenset([name]), players=(pupil(name),))


def lesson(*seats):
    policy = Policy(supervised=True)
    table = Table("dice-battle-x", *seats, options={"turns": 1}, lesson="1", policy=policy)
    return table, *(table.open(signed_in(seat.learner)) for seat in seats if seat.learner)


def take_a_turn_each(*browsers):
    for browser, square in zip(browsers, ["a1", "b3"], strict=False):
        assert browser.play("roll", f"place {square}", "done") == "done"


def test_a_child_who_was_typing_at_start_is_dealt_in():
    table = Table("kardkuro", "Ana", BOT, start=False)
    ana, ben = table.open("Ana"), table.open("Ben")
    ana.do(send.Start())
    assert ben.do(send.Sit("Ben", settings=GUIDED)) == "done"
    assert ben.you["seats"][0]["settings"]["help"] == "guided"
    for browser in (ana, ben):
        update = browser.last("update")
        assert update["snapshot"] and len(update["sights"][0]["view"]["hand_sizes"]) == 3
    assert table.restarted().match.view(2) == table.state.match.view(2)
    assert ana.do(send.Sit("A new deal, please")) == "already_started"


def test_at_a_full_table_such_a_child_takes_a_bots_seat():
    table = Table("dice-battle-x", "Ana", BOT, BOT, BOT)
    assert table.open("Ben").do(send.Sit("Ben")) == "done"
    assert table.names[:2] == ["Ana", "Ben"]


def test_once_somebody_has_moved_a_latecomer_who_stays_plays_the_next_game():
    table = Table("dice-battle-x", "Ana", "Ben", options={"turns": 1})
    ana, ben, cy, dee = map(table.open, ["Ana", "Ben", "Cy", "Dee"])
    take_a_turn_each(ana, ben)
    for late in (cy, cy, dee):
        late.do(send.Sit(late.visitor.device))
    assert (cy.you["next"], cy.seats) == (True, ())
    table.leave(dee)
    ben.do(send.Rematch())
    assert (table.names, cy.you["next"], cy.seats) == (["Ana", "Ben", "Cy"], False, (2,))


def test_the_host_changes_the_rules_without_taking_others_from_their_result():
    table = Table("dice-battle-x", "Ana", "Ben", options={"turns": 1})
    ana, ben = table.open_all()
    take_a_turn_each(ana, ben)
    ana.do(send.Rematch(lobby=True))
    ana.do(send.Configure("quick"))
    assert [each.last("room")["phase"] for each in (ana, ben)] == ["lobby", "over"]
    assert ben.do(send.Rematch()) == "done"
    assert (ben.last("room")["phase"], ben.last("room")["preset"]) == ("lobby", "quick")


def test_a_game_that_is_over_at_the_deal_can_be_played_again():
    options, draws = {"rounds": 1, "turns": 1}, {"numbers": ["draw1", "draw1"]}
    ana, _ = Table("kardkuro", "Ana", "Ben", options=options, draws=draws).open_all()
    assert ana.last("room")["phase"] == "over"
    assert ana.do(send.Rematch()) == "done"


def test_two_children_at_one_table_read_their_own_languages():
    table = Table("dice-battle-x", "Ana", "Ben")
    with reading(Language("es", {"The game is paused.": ("Pausa.",)})):
        ana = table.open("Ana")
    ben = table.open("Ben")
    ana.do(send.Pause())
    for each in (ana, ben):
        each.play("roll")
    assert [each.last("refused")["message"] for each in (ana, ben)] == [
        "Pausa.",
        "The game is paused.",
    ]


def test_a_substitute_cannot_change_a_pupils_help_or_name():
    table, _ = lesson(pupil("Ana"), BOT)
    substitute = table.open(Visitor("laptop", supervisor=True, substitute=True))
    for edit in (send.Edit(0, settings=GUIDED), send.Edit(0, name="X")):
        assert substitute.do(edit) == "teacher_only"
    assert substitute.do(send.Edit(0, settings=Support(read_aloud=True))) == "not_your_seat"
    assert substitute.do(send.Remove(0)) == "seated_by_lesson"
    assert table.open(TEACHER).do(send.Edit(0, settings=GUIDED)) == "done"


def test_a_pupil_cannot_undo_the_teachers_bot():
    table, ana = lesson(pupil("Ana"), BOT)
    teacher = table.open(TEACHER)
    teacher.do(send.StandIn(0))
    assert ana.do(send.ComeBack(0)) == "teacher_only"
    table.leave(ana)
    assert table.open(signed_in("Ana")).last("room")["seats"][0]["stand_in"] == "teacher"
    teacher.do(send.ComeBack(0))
    assert table.state.setup.seats[0].stand_in is None


def test_a_swap_keeps_the_game_and_the_newcomer_has_not_played_it():
    table, ana, _ = lesson(pupil("Ana"), pupil("Ben"))
    take_a_turn_each(ana)
    assert overview_of(table.state).played == (True, False)
    assert table.server.do(Reseat([pupil("Cy")])) == "seats_changed"
    table.server.do(Reseat([pupil("Cy"), pupil("Ben")]))
    assert (table.names, len(table.moves)) == (["Cy", "Ben"], 3)
    assert overview_of(table.restarted()).played == (False, False)


def test_someone_seated_at_a_finished_table_begins_the_next_match():
    table, ana, ben = lesson(pupil("Ana"), pupil("Ben"))
    take_a_turn_each(ana, ben)
    table.server.do(Reseat([pupil("Ben"), pupil("Ana")]))
    assert (table.state.setup.match, overview_of(table.state).winners) == (1, (0, 1))
    table.server.do(Reseat([pupil("Cy"), pupil("Ben")]))
    assert (table.state.setup.match, overview_of(table.state).winners) == (2, ())


def test_after_a_lessons_last_game_nobody_plays_again():
    table, ana, ben = lesson(pupil("Ana"), pupil("Ben"))
    assert ana.you["rematch"]
    table.server.do(send.Finish())
    take_a_turn_each(ana, ben)
    for browser in (ana, table.open(TEACHER)):
        assert (browser.you["rematch"], browser.do(send.Rematch())) == (False, "no_rematch")
    assert table.server.do(Reseat([pupil("Cy"), pupil("Ben")])) == "seats_changed"


def test_outside_a_lesson_a_pupil_sits_as_themselves_and_keeps_their_help():
    table = Table("dice-battle-x", "Host", start=False)
    ana = table.open(signed_in("Ana"))
    ana.do(send.Sit("Queen", settings=GUIDED))
    ana.do(send.Sit("Friend"))
    assert [(seat.name, seat.learner) for seat in table.state.setup.seats[1:]] == [
        ("Ana", "Ana"),
        ("Friend", None),
    ]
    assert ana.do(send.Edit(1, settings=GUIDED)) == "teacher_only"
    assert ana.do(send.Edit(1, avatar=9, settings=Support(read_aloud=True))) == "done"


@pytest.mark.parametrize("how", ["removed", "replaced"])
def test_a_pupils_name_is_kept_nowhere_but_in_their_own_seat(how):
    table = Table("dice-battle-x", "Host", Seat(name="Zenobia", learner="7", device="tablet"))
    host = table.open("Host")
    if how == "removed":
        host.do(send.Remove(1))
    else:
        table.open("other").do(send.Sit(seat=1))
        host.do(send.Admit(host.last("room")["requests"][0]["ticket"]))
    assert "Zenobia" not in str(table.state.setup)
    assert table.state.setup.seats[1].learner is None
