"""A class with a history, put straight into a database. The benchmark uses it too."""

import random
import secrets
from dataclasses import dataclass

from addends.classroom.accounts.keys import digest
from addends.classroom.rosters import enrolment
from addends.games import GAMES
from addends.store.learners.child_models import catch_up
from addends.store.learners.progress import save_attempts, save_result
from addends.store.school import pupils, staff
from addends.store.school.pupils import Pupil
from addends.web.access.guards import STAFF_COOKIE
from tests.classroom.reports.simulated import Simulated
from tests.devices import Device

DAY = 86400
GIVEN = (
    "Amara Ben Chloé Dev Elif Finn Grace Hugo Imani José Kai Lena Mateo Nia Omar Priya Quinn Rosa "
    "Sami Tam Uma Victor Wen Ximena Yusuf Zoë Ada Bao Cleo Dara"
)
FAMILY = "Okafor Marsh Peña Shah Kaya O'Neill Oakes Nguyen Berg Ito Ruiz"


@dataclass
class Group:
    id: int
    pupils: list[Pupil]
    teacher: Device
    secret: str

    @property
    def path(self):
        return f"/teacher/classes/{self.id}"

    @property
    def learners(self):
        return [pupil.learner for pupil in self.pupils]

    def get(self, server, path):
        return self.teacher.get(server, self.path + path)

    def post(self, server, path, **fields):
        fields["csrf"] = digest(f"csrf {self.teacher.id} {self.secret}")
        return self.teacher.request(server, "POST", self.path + path, data=fields)


def made_up_names(count):
    return [f"{name} {FAMILY.split()[n % 11]}" for n, name in enumerate(GIVEN.split()[:count])]


def add_group(connection, names, now):
    """With a teacher who is signed in for good. A name may be a `ListedPupil`."""
    secret = secrets.token_hex()
    teacher_id = staff.add_teacher(connection, "Ms Vale", secret, "no password", now)
    staff.add_sign_in(
        connection, digest=digest(secret), teacher_id=teacher_id, paired=False, expires=1e11
    )
    class_id = enrolment.create_class(connection, teacher_id, "Class 3B", now)
    listed = [enrolment.typed_pupil(n) if isinstance(n, str) else n for n in names]
    enrolment.add_pupils(connection, class_id, listed, now)
    device = Device()
    device.headers["Cookie"] += f"; {STAFF_COOKIE}={secret}"
    return Group(class_id, pupils.of_class(connection, class_id), device, secret)


def play_lessons(connection, learners, now, lessons, sums, children=None):
    """A lesson every three days up to `now`, in threes, with `sums` attempts a pupil in each."""
    rng = random.Random(1)
    children = {learner: Simulated() for learner in learners} | (children or {})
    for lesson in range(lessons):
        at = now - 3 * DAY * (lessons - lesson)
        game = list(GAMES)[lesson % len(GAMES)]
        seated = rng.sample(learners, len(learners))
        for first in range(0, len(seated), 3):
            table, match = seated[first : first + 3], f"old.{lesson}.{seated[first]}"
            for learner in table:
                made = enumerate(children[learner].attempts(rng, sums))
                save_attempts(
                    connection,
                    [
                        (learner, f"old.{lesson}", game, match, at + 15 * n, each)
                        for n, each in made
                    ],
                )
            players = [(learner, False, 0, learner == table[0]) for learner in table]
            save_result(connection, match, game, f"old.{lesson}", at + 1200, True, players)
    for learner in learners:
        while catch_up(connection, learner):
            pass
