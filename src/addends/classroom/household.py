"""Who plays on one device: the pupils signed in there, or else the children of a home."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Self

from sqlalchemy import Connection

from addends.engine.errors import FieldError
from addends.language import tr
from addends.learning.child.model import ChildModel
from addends.learning.child.ranges import range_of
from addends.learning.skills import RANGES
from addends.learning.support import Support
from addends.store.learners import guests
from addends.store.learners.guests import Guest
from addends.store.school import pupils
from addends.store.school.pupils import Pupil
from addends.tables.avatars import AVATARS, animal_name
from addends.tables.core.seats import tidy_name
from addends.tables.model import Seat

AGES: Final = range(5, 13)


@dataclass(frozen=True)
class Household:
    device: str
    pupils: Sequence[Pupil] = ()
    children: Sequence[Guest] = ()
    current: Guest | None = None
    """None while a guest plays, or any pupil is signed in."""

    @classmethod
    def read(cls, connection: Connection, device: str, chosen: str | None, now: float) -> Self:
        signed_in = pupils.on_device(connection, device, now)
        children = guests.children_on(connection, device)
        current = next((child for child in children if child.key == chosen), None)
        return cls(device, signed_in, children, None if signed_in else current)

    @property
    def player(self) -> Pupil | Guest | None:
        return self.pupils[-1] if self.pupils else self.current

    @property
    def learner(self) -> str:
        return self.player.learner if self.player else guests.learner_on(self.device)

    @property
    def free_avatars(self) -> list[int]:
        worn = {child.avatar for child in self.children}
        return [avatar for avatar in range(len(AVATARS)) if avatar not in worn]

    def guest(self, connection: Connection) -> Guest:
        learner = guests.learner_on(self.device)
        return guests.find(connection, learner) or Guest(learner)

    def seats(self) -> list[Seat]:
        """The current child's, then their siblings'. A guest plays as nobody."""
        in_turn = sorted(self.children, key=lambda child: child != self.current)
        return [
            Seat(
                name=child.name or "",
                avatar=child.avatar,
                learner=child.learner,
                device=self.device,
                settings=child.support,
            )
            for child in in_turn
            if self.current
        ]


def add_child(
    connection: Connection, device: str, name: str, avatar: int, age: int, now: float
) -> Guest:
    """Asking twice for the same child makes one."""
    # A round's score can run to 100, which is far beyond the youngest.
    support = Support(score_yourself=range_of(ChildModel(), age=age).within > RANGES[0])
    child = _named(Guest(guests.new_learner(), name, avatar, age, support=support))
    for other in guests.children_on(connection, device):
        if (other.name, other.avatar, other.age) == (child.name, avatar, age):
            return other
    save_child(connection, device, child, now)
    return child


def save_child(connection: Connection, device: str, child: Guest, now: float) -> None:
    """Names may repeat. Animals may not, since they are how a child finds themselves."""
    for other in guests.children_on(connection, device):
        if other.avatar == child.avatar and other.learner != child.learner:
            taken = tr("{name} has that animal. Pick another.", name=other.name)
            raise FieldError("avatar", taken)
    guests.save(connection, _named(child), device, now)


def _named(child: Guest) -> Guest:
    if child.avatar is None:
        return child
    return child._replace(name=tidy_name(child.name or "") or animal_name(child.avatar))
