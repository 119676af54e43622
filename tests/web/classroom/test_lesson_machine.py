"""A lesson in which anything may happen in any order, checked after every step.

`ADDENDS_FUZZ=20` runs twenty such lessons.
"""

from collections import Counter
from random import Random

import pytest
from sqlalchemy import select

from addends.store import lessons
from addends.store.schema.progress import results
from addends.store.schema.tables import tables
from tests.fuzz.mangling import EFFORT
from tests.school import NAMES, Classroom
from tests.servers import eventually

STEPS = 70
LAST_ROUND_FROM = 58
CLASS = (*NAMES, "Gus Wren", "Hal Yates")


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
        self.adult = room.substitute(**{"option.dice-battle-x.turns": "2"})
        numbers = {f"table.{p}": n for p, n in zip(ids, (1, 2, 2, 3, 3, 3), strict=False)}
        self.adult.do(f"{room.path}/lesson/start", numbers, arranged="yes")
        self.adult.http.follow_redirects = False
        self.lesson = room.lesson
        self.present, self.taken_out = set(ids[:6]), set()
        self.tablets, self.played, self.owed = {}, set(), set()
        self.finishing = False

    # What is so

    def games(self):
        live = self.server.call(self.server.tables.of_lesson, self.lesson.key)
        return {table.code: table.setup for table in live}

    def homes(self):
        """The code of each pupil's table."""
        seated = [
            (int(seat.learner), code)
            for code, setup in self.games().items()
            for seat in setup.seats
            if seat.learner
        ]
        assert Counter(pupil for pupil, _ in seated) == Counter(self.present), "one seat each"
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
        return response.is_redirect

    def control(self, action, **more):
        assert self.adult.post(f"{self.room.path}/lesson/control", do=action, **more).is_redirect

    def arrive(self, tablet=None):
        pupil = self.anyone(self.pupils.keys() - self.tablets.keys())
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
        one, other, homes, games = self.anyone(), self.anyone(), self.homes(), self.games()
        if self.seat_action(one, "swap", other=other) and homes[one] != homes[other]:
            after = self.games()
            assert (self.homes()[one], self.homes()[other]) == (homes[other], homes[one])
            for leaving, coming in ((one, other), (other, one)):
                if (game := games[homes[leaving]]).phase == "playing":
                    seat = [seat.learner for seat in game.seats].index(str(leaving))
                    assert after[homes[leaving]].seats[seat].learner == str(coming)
        assert self.together(homes) <= self.together(self.homes()), "nobody is stranded"

    def move(self):
        homes = self.homes()
        self.seat_action(self.anyone(), "move", table=self.random.randrange(5))
        assert self.together(homes) <= self.together(self.homes()), "nobody is stranded"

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

    def play(self):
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
        tabs = [tablet.open(code) for tablet in {self.tablets[p]: 0 for p in table if p in here}]
        for _ in range(self.random.choice((2, 100))):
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

    def waiting_for_a_person(self, code):
        overview = self.server.call(self.server.tables.overview, code)
        people = any(not overview.setup.seats[seat].automatic for seat in overview.waiting)
        return overview if people or overview.setup.phase != "playing" else None

    # What must stay true

    def step(self, action):
        before, numbers = self.games(), self.room.read(lessons.places_in, self.lesson.id)
        action()
        after, homes = self.games(), self.homes()
        places = self.room.read(lessons.places_in, self.lesson.id)
        assert {pupil: at.table_code for pupil, at in places.items()} == homes
        for pair in self.apart:
            assert len({homes.get(pupil, pupil) for pupil in pair}) == 2, "kept apart"

        in_use = {at.table_number for at in places.values()}
        for pupil, at in numbers.items():
            game = before[at.table_code]
            if game.phase == "playing" and (at.table_number in in_use or pupil in self.taken_out):
                assert after[at.table_code].match == game.match, "no game is lost"

        self.owed = {
            (code, match, pupil)
            for code, match, pupil in self.owed
            if homes.get(pupil) == code and after[code].match == match
        }
        earned = {key for key in self.owed if after[key[0]].phase == "over"}
        assert earned <= self.credited() <= self.played, "credit goes to those who played"


@pytest.mark.parametrize("seed", range(EFFORT))
def test_anything_may_happen_in_a_lesson(start_server, seed):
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
        m.play: 5,
    }
    # A restart is dear, so there is just one.
    once = {m.random.randrange(10, LAST_ROUND_FROM): m.restart, LAST_ROUND_FROM: m.finish}
    for number in range(STEPS):
        (action,) = m.random.choices(list(weights), list(weights.values()))
        action = once.get(number, action)
        print(number, action.__name__)
        m.step(action)
    m.control("end")
    assert m.games() == {}
    assert m.credited(), "or nothing was put to the test"
    assert m.credited() <= m.played
