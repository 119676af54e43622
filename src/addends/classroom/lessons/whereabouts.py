"""Where the pupils on one device should be."""

from dataclasses import dataclass

from sqlalchemy import Connection

from addends.classroom.lessons import planning
from addends.store import lessons, pupils
from addends.store.lessons import Lesson, Place
from addends.store.pupils import Pupil


@dataclass(frozen=True)
class Whereabouts:
    pupils: list[Pupil]
    lesson: Lesson | None
    places: dict[int, Place]
    """Of those of `pupils` who are in the lesson."""

    @classmethod
    def read(cls, connection: Connection, device: str, now: float) -> "Whereabouts":
        signed_in = pupils.on_device(connection, device, now)
        lesson = lessons.running(connection, signed_in[0].class_id) if signed_in else None
        places = lessons.places_in(connection, lesson.id) if lesson else {}
        return cls(signed_in, lesson, {p.id: places[p.id] for p in signed_in if p.id in places})

    def page_of(self, pupil_id: int) -> str | None:
        place = self.places.get(pupil_id)
        if place is None or self.lesson is None:
            return None
        if place.table_code:
            return f"/t/{place.table_code}"
        return planning.solo_page(self.lesson.plan)

    @property
    def pages(self) -> set[str]:
        return set(filter(None, map(self.page_of, self.places)))

    @property
    def only_page(self) -> str | None:
        """Where the device can go unasked: it must be right for everyone in the lesson."""
        taking_turns = self.lesson and planning.solo_page(self.lesson.plan) and len(self.places) > 1
        return next(iter(self.pages)) if len(self.pages) == 1 and not taking_turns else None
