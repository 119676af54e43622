"""Supervised tables, with a stand-in for the classroom that says who each device is."""

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from addends.store.schema.progress import attempts, results
from addends.store.schema.whole import whole_schema
from addends.tables import protocol
from addends.tables.model import Policy, Seat, Visitor
from addends.web.services import device_of
from tests.devices import Device, play_to_the_end
from tests.servers import ThreadServer
from tests.tables.tables import names, plan_for

SIGNED_IN = {}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    async def identify(connection, table):
        learner = SIGNED_IN.get(device := device_of(connection))
        return Visitor(device, frozenset([learner])) if learner else None

    server = ThreadServer(tmp_path_factory.mktemp("data"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("addends.web.access.joining.identify", identify)
        patch.setattr("addends.web.routes.tables.socket.identify", identify)
        yield server
    server.stop()


def lesson(server, game="dice-battle-x", **details):
    """Two pupils, whose learner ids are their devices' ids."""
    devices = [Device(), Device()]
    policy = Policy(supervised=True, reactions=False)
    plan = plan_for(game, devices, lesson=devices[0].id, policy=policy, **details)
    plan.seats = [Seat(name=f"Pupil {d.id[:8]}", learner=d.id) for d in devices]
    SIGNED_IN.update({device.id: device.id for device in devices})
    code = server.create(plan)
    return [device.open(server, code).settle() for device in devices]


def rows(server, table, tab):
    with server.services.db.reading() as connection:
        return connection.execute(select(table).where(table.c.learner == tab.device.id)).all()


def teacher(server, tab, command):
    server.call(server.tables.command, tab.code, command)


TEN_ON_THE_BOARD = {
    "draws": {"die": ["6", "4"]},
    "moves": ["0 roll", "0 place a1", "0 done", "1 roll", "1 place b1"],
}


def test_pupils_cannot_run_the_table(server):
    ana, _ = lesson(server)
    for command, fields in [
        ("remove", {"seat": 0}),
        ("edit", {"seat": 0, "name": "X"}),
        ("sit", {}),
        ("pause", {}),
        ("close", {}),
    ]:
        assert ana.refusal(command, **fields) == "teacher_only"
    assert ana.refusal("stand_in", seat=1) == "still_here"
    assert ana.refusal("react", seat=0, reaction="wow") == "no_reactions"
    ana.do("raise_hand", seat=0)
    assert server.call(server.tables.overview, ana.code).setup.seats[0].hand_raised


def test_a_stranger_is_kept_out_of_a_lessons_table(server):
    ana, _ = lesson(server)
    stranger = Device()
    assert stranger.open(server, ana.code).gone["code"] == "not_allowed"
    assert stranger.poll(server, ana.code).gone["code"] == "not_allowed"
    assert stranger.get(server, f"/t/{ana.code}").headers["location"] == "/class"
    for path in ("record", "invite", "qr.svg"):
        assert stranger.get(server, f"/api/tables/{ana.code}/{path}").status_code == 403


def test_a_pupils_seat_follows_them_to_another_device_and_ends_with_their_sign_in(server):
    ana, _ = lesson(server)
    spare = Device()
    SIGNED_IN[spare.id] = SIGNED_IN.pop(ana.device.id)
    assert spare.open(server, ana.code).seats == [0]
    server.skip(16)
    with pytest.raises(ConnectionClosed):
        ana.until(lambda: False)


def test_claims_and_wrong_tries_are_saved_once_each(server):
    _, ben = lesson(server, **TEN_ON_THE_BOARD)
    wrong = ben.move("take col-a")
    for _ in range(2):
        assert ben.refusal("play", id="same-tap", **wrong) == "not_ten"
    ben.play("take row-1")
    assert [(row.kind, row.correct) for row in rows(server, attempts, ben)] == [
        ("claim", False),
        ("claim", True),
    ]


def test_a_stand_ins_moves_are_not_the_childs_but_the_game_counts(server):
    ana, ben = lesson(server, options={"turns": 3}, **TEN_ON_THE_BOARD)
    ben.play("done")
    ben.do("stand_in", seat=1)
    play_to_the_end([ana])
    assert ana.view["turns"] == 6, "the bot took Ben's turns"
    assert [row.kind for row in rows(server, attempts, ben)] == ["missed"]
    assert [row.finished for row in rows(server, results, ben)] == [True]


def test_a_move_whose_evidence_cannot_be_saved_is_not_made(server, monkeypatch):
    ana, ben = lesson(server, **TEN_ON_THE_BOARD)
    before = ben.view
    with monkeypatch.context() as patch:
        patch.setattr("addends.store.learners.progress.save_attempts", lambda *_: 1 / 0)
        assert ben.refusal("play", **ben.move("take row-1")) == "not_saved"
    assert ben.device.open(server, ben.code).view == before == ben.settle().view
    assert ana.settle().view["scores"] == before["scores"]
    ben.play("take row-1")


def test_the_teacher_finishes_pauses_and_closes(server):
    ana, ben = lesson(server)
    teacher(server, ana, protocol.Finish())
    play_to_the_end([ana, ben])
    assert ana.refusal("rematch") == "no_rematch"
    teacher(server, ana, protocol.Rematch())
    ana, ben = sorted((ana.settle(), ben.settle()), key=lambda tab: not tab.view["can"])
    ana.play("roll")
    for _ in range(2):
        teacher(server, ana, protocol.Close())
    assert ana.settle().refusal("play", **ana.move("roll")) == "closed"
    assert sorted(row.finished for row in rows(server, results, ana)) == [False, True]
    assert [row.finished for row in rows(server, results, ben)] == [True], "made no move"
    assert server.call(server.tables.of_lesson, ana.device.id) == []


def test_forgetting_a_learner_leaves_no_name_in_any_saved_game(server):
    ana, ben = lesson(server, options={"turns": 1})
    name = names(ben)[1]
    play_to_the_end([ana, ben])
    ana.do("rematch")
    server.call(server.tables.forget, [ben.device.id])
    assert (names(ana.settle())[1], ben.settle().seats) == ("Former player", [])
    with server.services.db.reading() as connection:
        tables = whole_schema().sorted_tables
        assert name not in str([connection.execute(table.select()).all() for table in tables])
    play_to_the_end([ana])


def test_deleting_a_lesson_tells_those_still_at_its_tables(server):
    ana, _ = lesson(server)
    server.call(server.tables.delete_lessons, [ana.device.id])
    assert ana.until(lambda: ana.gone)["code"] == "no_table"
