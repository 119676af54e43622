"""Who is listening at a device, and so whether it reads aloud."""

from typing import Final

import msgspec
from sqlalchemy import Connection

from addends.classroom.household import Household
from addends.classroom.lessons.rota import Rota
from addends.classroom.reports.findings import findings_on
from addends.language import Phrase
from addends.learning.child.ranges import YEARS
from addends.learning.skills import RANGES
from addends.store.school import classes, lessons
from addends.store.school.pupils import Pupil

# Translators: spoken in sums. Every number from 0 up, in order, with commas between.
_NUMBERS: Final = Phrase(
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, "
    "twenty-three, twenty-four, twenty-five, twenty-six, twenty-seven, twenty-eight, twenty-nine, "
    "thirty, thirty-one, thirty-two, thirty-three, thirty-four, thirty-five, thirty-six, "
    "thirty-seven, thirty-eight, thirty-nine, forty, forty-one, forty-two, forty-three, "
    "forty-four, forty-five, forty-six, forty-seven, forty-eight, forty-nine, fifty, fifty-one, "
    "fifty-two, fifty-three, fifty-four, fifty-five, fifty-six, fifty-seven, fifty-eight, "
    "fifty-nine, sixty, sixty-one, sixty-two, sixty-three, sixty-four, sixty-five, sixty-six, "
    "sixty-seven, sixty-eight, sixty-nine, seventy, seventy-one, seventy-two, seventy-three, "
    "seventy-four, seventy-five, seventy-six, seventy-seven, seventy-eight, seventy-nine, eighty, "
    "eighty-one, eighty-two, eighty-three, eighty-four, eighty-five, eighty-six, eighty-seven, "
    "eighty-eight, eighty-nine, ninety, ninety-one, ninety-two, ninety-three, ninety-four, "
    "ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine, one hundred"
)


class Listeners(msgspec.Struct, kw_only=True):
    chosen: bool | None = None
    """What a teacher or parent decided."""
    young: bool = False
    """Somebody here works within 10."""
    sound: bool = True
    """No lesson asks for quiet."""
    guest: bool = False
    pupils: str = ""
    """Tells apart those who use a class's tablet in turn."""
    numbers: list[str] = msgspec.field(
        default_factory=lambda: [name.strip() for name in str(_NUMBERS).split(",")]
    )


def listeners_at(connection: Connection, here: Household, door: str) -> Listeners:
    """`door` names the class that the device was last used in, if any."""
    if here.pupils:
        return _of_pupils(connection, here)
    young = _is_young(connection, here.learner)
    if here.current:
        return Listeners(chosen=here.current.support.read_aloud, young=young)
    if school_class := door and classes.by_door(connection, door):
        year = school_class.year
        young = young or (year is not None and YEARS[year].within == RANGES[0])
        in_lesson = lessons.running(connection, school_class.id) is not None
        return Listeners(young=young, sound=not in_lesson, guest=True)
    return Listeners(young=young, guest=True)


def _of_pupils(connection: Connection, here: Household) -> Listeners:
    """A shared tablet reads if any of its pupils needs it to."""
    choices = {pupil.read_aloud for pupil in here.pupils}
    undecided = [pupil for pupil in here.pupils if pupil.read_aloud is None]
    return Listeners(
        chosen=True if True in choices else None if undecided else False,
        young=any(_is_young(connection, pupil.learner) for pupil in undecided),
        sound=all(_may_sound(connection, pupil) for pupil in here.pupils),
        pupils=" ".join(sorted(pupil.learner for pupil in here.pupils)),
    )


def _is_young(connection: Connection, learner: str) -> bool:
    return findings_on(connection, learner).within == RANGES[0]


def _may_sound(connection: Connection, pupil: Pupil) -> bool:
    lesson = lessons.running(connection, pupil.class_id)
    return lesson is None or Rota.of(lesson).centre_of(pupil.id).sound
