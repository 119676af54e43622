"""A lesson in which anything may happen in any order, checked after every step.

`ADDENDS_FUZZ=20` runs twenty such lessons, of three groups and of one by turns.
"""

from collections import Counter
from random import Random

import pytest
from sqlalchemy import select

from addends.classroom.lessons import planning
from addends.classroom.lessons.rota import Rota
from addends.classroom.lessons.snapshot import RESULT_SECONDS
from addends.store.schema.progress import results
from addends.store.schema.tables import tables
from addends.store.school import lessons, pupils
from tests.fuzz.mangling import EFFORT
from tests.school import NAMES, Classroom
from tests.servers import eventually
from tests.web.classroom.steps import SHORT

STEPS = 80
LAST_ROUND_FROM = 70
CLASS = (*NAMES, "Gus Wren", "Hal Yates", "Ivy Zorn", "Jo Abbot")
GROUPS = (
    ("Ana Ben Cy Dee", SHORT),
    ("Eli Fay Gus Jo", SHORT | {"table_size": 3}),
    ("Hal Ivy", {"activity": "teacher"}),
)


class Machine:
    """A substitute runs the lesson, since only the class's own teacher may overrule keep-apart."""

    def __init__(self, server, seed):
        self.server, self.random = server, Random(seed)
        self.room = room = Classroom(server, CLASS)
        self.pupils = {pupil.id: pupil for pupil in room.pupils}
        ana, ben, cy, *_ = ids = list(self.pupils)
        self.apart = [{ana, ben}, {ana, cy}]
        for one, other in self.apart:
            room.do("apart", one=one, other=other)
        groups = GROUPS if seed % 2 == 0 else [(" ".join(n.split()[0] for n in CLASS), SHORT)]
        self.centres = [centre for _, centre in groups]
        self.group = {room[g].id: n for n, (names, _) in enumerate(groups) for g in names.split()}
        self.adult = room.substitute(**room.groups(*groups))
        self.adult.do(f"{room.path}/lesson/start", absent=ids[8:])
        self.adult.http.follow_redirects = False
        self.lesson = room.lesson
        self.present, self.taken_out = set(ids[:8]), set()
        self.tablets, self.played, self.owed = {}, set(), set()
        self.finishing, self.rotating, self.turn = False, False, 0

    # What is so

    def games(self):
        live = self.server.call(self.server.tables.of_lesson, self.lesson.key)
        return {table.code: table.setup for table in live}

    def playing(self):
        """Those whose group is at a game."""
        centres = self.centres[self.turn % len(self.centres) :] + self.centres
        return {pupil for pupil in self.present if "activity" not in centres[self.group[pupil]]}

    def homes(self):
        """The code of each pupil's table."""
        seated = [
            (int(seat.learner), code)
            for code, setup in self.games().items()
            for seat in setup.seats
            if seat.learner
        ]
        assert Counter(pupil for pupil, _ in seated) == Counter(self.playing()), "one seat each"
        return dict(seated)

    def credited(self):
        def read(connection):
            codes = dict(connection.execute(select(tables.c.id, tables.c.code)).all())
            rows = connection.execute(select(results).filter_by(lesson=self.lesson.key))
            keys = ((*map(int, row.match.split(".")), int(row.learner)) for row in rows)
            return {(codes[table], match, pupil) for table, match, pupil in keys}

        return self.room.read(read)

    def together(self, homes):
        """The pairs who share both a tablet and a table."""
        here = [pupil for pupil in self.tablets if pupil in homes]
        return {
            (one, other)
            for one in here
            for other in here
            if self.tablets[one] is self.tablets[other] and homes[one] == homes[other]
        }

    # What happens

    def anyone(self, among=None):
        return self.random.choice(sorted(among or self.pupils))

    def seat_action(self, pupil, action, **more):
        response = self.adult.post(f"{self.room.path}/lesson/pupils/{pupil}", do=action, **more)
        assert response.status_code in (303, 400)
        self.note_turn()
        return response.is_redirect

    def control(self, action, **more):
        assert self.adult.post(f"{self.room.path}/lesson/control", do=action, **more).is_redirect

    def note_turn(self):
        """A rotation that was asked for comes when its last table stops holding it up."""
        lesson = self.room.lesson
        assert lesson.turn in (self.turn, self.turn + self.rotating), "only when asked, and once"
        self.turn, self.rotating = lesson.turn, lesson.rotating

    def arrive(self, tablet=None, among=None):
        pupil = self.anyone(among or self.pupils.keys() - self.tablets.keys())
        for other, theirs in list(self.tablets.items()):
            if theirs is tablet and self.group[other] != self.group[pupil]:
                del self.tablets[other]
        self.tablets[pupil] = tablet = tablet or self.room.tablet()
        tablet.scan(self.pupils[pupil])
        tablet.do(f"/class/pupils/{pupil}/join")
        if not (self.finishing or pupil in self.taken_out):
            self.present.add(pupil)

    def share(self):
        self.arrive(self.tablets.get(self.anyone(self.tablets)))

    def leave(self):
        if tablet := self.tablets.pop(pupil := self.anyone(), None):
            tablet.do(f"/class/pupils/{pupil}/sign-out")

    def swap(self):
        one, homes, games, turn = self.anyone(), self.homes(), self.games(), self.turn
        other = self.anyone([pupil for pupil in homes if self.group[pupil] == self.group[one]])
        swapped = self.seat_action(one, "swap", other=other)
        if self.turn != turn:
            return
        if swapped and homes[one] != homes[other]:
            after = self.games()
            assert (self.homes()[one], self.homes()[other]) == (homes[other], homes[one])
            for leaving, coming in ((one, other), (other, one)):
                if (game := games[homes[leaving]]).phase == "playing":
                    seat = [seat.learner for seat in game.seats].index(str(leaving))
                    assert after[homes[leaving]].seats[seat].learner == str(coming)
        assert self.together(homes) <= self.together(self.homes()), "nobody is stranded"

    def move(self):
        homes, turn = self.homes(), self.turn
        self.seat_action(self.anyone(), "move", table=self.random.randrange(5))
        if self.turn == turn:
            assert self.together(homes) <= self.together(self.homes()), "nobody is stranded"

    def regroup(self):
        pupil, group = self.anyone(), self.random.randrange(len(self.centres))
        assert self.seat_action(pupil, "regroup", group=group)
        sharing = list(self.tablets.values()).count(self.tablets.get(pupil)) > 1
        if sharing and group != self.group[pupil]:
            del self.tablets[pupil]
        self.group[pupil] = group

    def rotate(self):
        self.rotating = len(self.centres) > 1 and not self.finishing
        self.control("rotate", turn=self.turn)

    def move_on(self):
        """Twice, as from two of the adult's devices."""
        moves = self.rotating = len(self.centres) > 1 and not self.finishing
        for _ in range(2):
            self.control("move_on", turn=self.turn)
        assert self.room.lesson.turn == self.turn + moves

    def wait(self):
        self.server.skip(RESULT_SECONDS)
        assert self.adult.get(f"{self.room.path}/projector").is_success
        self.note_turn()
        games = self.games()
        awaited = (games[code].phase for p, code in self.homes().items() if p in self.tablets)
        assert not self.rotating or "playing" in awaited, "a rotation waits only for play"

    def leave_class(self):
        pupil = self.anyone(self.present)
        if self.random.random() < 0.5:
            self.room.do(f"pupils/{pupil}/archive")
        else:
            self.room.do("move", kind="move", pupils=pupil, to="new", name=f"Room {pupil}b")
        del self.pupils[pupil], self.group[pupil]
        self.tablets.pop(pupil, None)
        self.present.discard(pupil)
        self.taken_out.discard(pupil)

    def take_out(self):
        pupil = self.anyone(self.present)
        if pupil in self.present and self.seat_action(pupil, "absent"):
            self.present.remove(pupil)
            self.taken_out.add(pupil)

    def bring_back(self):
        pupil = self.anyone(self.pupils.keys() - self.present)
        assert self.seat_action(pupil, "arrived")
        self.present.add(pupil)
        self.taken_out.discard(pupil)

    def pause(self):
        paused = self.random.random() < 0.4
        self.control("pause" if paused else "resume")
        assert all(setup.paused == paused for setup in self.games().values())

    def again(self):
        self.control("again", table=self.random.randrange(1, 5))

    def finish(self):
        self.control("finish")
        self.finishing = True

    def restart(self):
        before = self.games()
        self.server.restart()
        assert self.games() == before

    def play(self, lengths=(2, 100)):
        """Some moves at one table. A bot keeps the seat of anyone who is not signed in."""
        homes = self.homes()
        if not (here := self.tablets.keys() & homes.keys()):
            return
        code = homes[self.anyone(here)]
        table = [pupil for pupil in homes if homes[pupil] == code]
        if (game := self.games()[code]).paused or game.phase != "playing":
            return
        for pupil in set(table) - here:
            self.seat_action(pupil, "stand_in")
        if code not in self.games():
            return
        tabs = [tablet.open(code) for tablet in {self.tablets[p]: 0 for p in table if p in here}]
        for _ in range(self.random.choice(lengths)):
            overview = eventually(lambda: self.waiting_for_a_person(code))
            if overview.setup.phase != "playing":
                break
            tab, move = next((tab, m) for tab in tabs if (m := tab.settle().sound_move()))
            tab.do("play", **move)
            mover = (code, game.match, int(game.seats[move["seat"]].learner))
            self.played.add(mover)
            self.owed.add(mover)
        eventually(lambda: self.waiting_for_a_person(code))
        for tab in tabs:
            tab.close()

    def whole_game(self):
        """So that every lesson has some credit to check."""
        self.arrive(among=self.playing())
        self.play(lengths=[100])

    def waiting_for_a_person(self, code):
        overview = self.server.call(self.server.tables.overview, code)
        people = any(not overview.setup.seats[seat].automatic for seat in overview.waiting)
        return overview if people or overview.setup.phase != "playing" else None

    # What must stay true

    def step(self, action):
        before, numbers = self.games(), self.room.read(lessons.places_in, self.lesson.id)
        turn = self.turn
        action()
        self.note_turn()
        after, homes = self.games(), self.homes()
        places = self.room.read(lessons.places_in, self.lesson.id)
        codes = {pupil: at.table_code for pupil, at in places.items()}
        assert codes == dict.fromkeys(self.present) | homes
        rota = Rota.of(self.room.lesson)
        assert {pupil: rota.group_of(pupil) for pupil in self.pupils} == self.group
        for pupil in homes:
            assert rota.group_at(places[pupil].table_number) == self.group[pupil]
        signed_in = self.room.read(pupils.devices, self.room.id, self.server.services.now())
        assert signed_in == {pupil: tablet.device.id for pupil, tablet in self.tablets.items()}
        for pair in self.apart:
            assert len({homes.get(pupil, pupil) for pupil in pair}) == 2, "kept apart"

        in_use = {at.table_number for at in places.values()}
        for pupil, at in numbers.items():
            game = before.get(at.table_code) if self.turn == turn else None
            if (
                game
                and game.phase == "playing"
                and (at.table_number in in_use or pupil in self.taken_out)
            ):
                assert after[at.table_code].match == game.match, "no game is lost"

        self.owed = {
            (code, match, pupil)
            for code, match, pupil in self.owed
            if homes.get(pupil) == code and after[code].match == match
        }
        earned = {key for key in self.owed if after[key[0]].phase == "over"}
        assert earned <= self.credited() <= self.played, "credit goes to those who played"


@pytest.mark.parametrize("seed", range(EFFORT))
def test_anything_may_happen_in_a_lesson(start_server, seed, monkeypatch):
    monkeypatch.setattr(planning, "Random", lambda: Random(seed))
    m = Machine(start_server(), seed)
    weights = {
        m.arrive: 3,
        m.share: 3,
        m.leave: 1,
        m.swap: 5,
        m.move: 2,
        m.take_out: 2,
        m.bring_back: 2,
        m.pause: 1,
        m.again: 1,
        m.play: 6,
        m.regroup: 2,
        m.rotate: 1,
        m.wait: 2,
    }
    # A restart is dear, so there is just one, which comes in the middle of a rotation.
    at = m.random.randrange(10, LAST_ROUND_FROM - 20)
    once = {at: m.rotate, at + 1: m.restart, at + 8: m.leave_class, at + 16: m.move_on}
    once |= {0: m.whole_game, LAST_ROUND_FROM: m.finish}
    for number in range(STEPS):
        (action,) = m.random.choices(list(weights), list(weights.values()))
        action = once.get(number, action)
        print(number, action.__name__)
        m.step(action)
    m.control("end")
    assert m.games() == {}
    assert m.credited(), "or nothing was put to the test"
    assert m.credited() <= m.played
