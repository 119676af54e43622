"""Teachers, their classes, pupils and lessons, and who is signed in.

Games and evidence refer to pupils and lessons by id with no foreign key, so no id is used twice.
"""

from typing import Any

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Table, Text, false, true

from addends.store.schema import Id, metadata


def _belongs(name: str, owner: str, **options: Any) -> Column[int]:
    return Column(name, Id, ForeignKey(f"{owner}.id", ondelete="CASCADE"), **options)


teachers = Table(
    "teachers",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),
    Column("login", Text, nullable=False, unique=True),  # The name, folded for comparing.
    Column("password", Text, nullable=False),  # argon2
    Column("guesses", Integer, nullable=False),
    Column("next_guess", Float, nullable=False),
    Column("created", Float, nullable=False),
    Column("administrator", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

classes = Table(
    "classes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", Text, nullable=False),
    Column("code", Text, nullable=False, unique=True),
    Column("door", Text, nullable=False, unique=True),  # What a device keeps in place of the code.
    Column("open_until", Float, nullable=False),
    Column("cards_address", Text),  # The server's address when cards were last printed.
    Column("created", Float, nullable=False),
    # The highest mark of a pupil who was erased or renamed. Later namesakes get higher ones.
    Column("retired_mark", Integer, nullable=False, server_default="1"),
    Column("my_sums", Boolean, nullable=False, server_default=true()),
    Column("year", Integer),
    Column("language", Text),
    Column("archived", Float),
    sqlite_autoincrement=True,
)

class_teachers = Table(
    "class_teachers",
    metadata,
    _belongs("class_id", "classes", primary_key=True),
    _belongs("teacher_id", "teachers", primary_key=True, index=True),
)

pupils = Table(
    "pupils",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs("class_id", "classes", nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("given", Text, nullable=False),
    Column("family", Text, nullable=False),
    Column("ids", Text, nullable=False),  # JSON: each ID by its source
    Column("avatar", Integer, nullable=False),
    Column("help", Text, nullable=False),
    Column("read_aloud", Boolean),  # Null until a teacher chooses.
    # Not hashed, since a teacher must be able to print a card again.
    Column("pictures", Text, nullable=False),
    Column("card", Text, nullable=False, unique=True),
    Column("guesses", Integer, nullable=False),
    Column("next_guess", Float, nullable=False),
    Column("created", Float, nullable=False),
    Column("mark", Integer, nullable=False, server_default="1"),  # The 2 of "Sam B. 2".
    Column("archived", Float),
    Column("within", Integer),  # The range that an adult chose.
    Column("language", Text),
    Column("family_language", Text),
    Column("departed", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

kept_apart = Table(
    "kept_apart",
    metadata,
    _belongs("pupil_id", "pupils", primary_key=True),  # The lower id.
    _belongs("other_id", "pupils", primary_key=True, index=True),
)

# A pupil is signed in on one device at a time. A device may have several pupils.
pupil_sign_ins = Table(
    "pupil_sign_ins",
    metadata,
    _belongs("pupil_id", "pupils", primary_key=True),
    Column("device", Text, nullable=False, index=True),
    Column("started", Float, nullable=False),
    Column("expires", Float, nullable=False),
)

saved_lessons = Table(
    "saved_lessons",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs("class_id", "classes", nullable=False, index=True),
    Column("plan", Text, nullable=False),  # JSON
    Column("created", Float, nullable=False),
    Column("name", Text, nullable=False, server_default=""),
    sqlite_autoincrement=True,
)

lessons = Table(
    "lessons",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs("class_id", "classes", nullable=False, index=True),
    # The class again until the lesson ends, so that a class cannot start two at once.
    Column("running_for", Id, unique=True),
    Column("plan", Text, nullable=False),  # JSON
    Column("paused", Boolean, nullable=False),
    Column("finishing", Boolean, nullable=False),
    Column("busy_until", Float, nullable=False),  # A lease on changing the seating.
    Column("discussion", Text, nullable=False),  # JSON: the sums on the projector
    Column("started", Float, nullable=False),
    Column("ended", Float),
    Column("turn", Integer, nullable=False, server_default="0"),  # How often its groups moved on.
    Column("rotating", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

# One row for each pupil who is present, or was until the teacher took them out.
places = Table(
    "places",
    metadata,
    _belongs("lesson_id", "lessons", primary_key=True),
    _belongs("pupil_id", "pupils", primary_key=True, index=True),
    Column("table_number", Integer, nullable=False),  # 0 at a centre with no tables
    Column("table_code", Text),  # NULL until the live table exists, or if there is none
    Column("hand_raised", Boolean, nullable=False),  # Away from a live table, which has its own.
    Column("moved_from", Integer),  # The table left to share a tablet, until the teacher has seen.
    # For a pupil who works alone, and so has no table to notice them.
    Column("seen", Float),
    Column("working_since", Float),
    Column("seat", Integer),  # The one to take on coming to the table.
    Column("taken_out", Boolean, nullable=False, server_default=false()),
    Column("spare_pictures", Text),  # Lent to a pupil who has lost their card.
)

# The first-teacher link, invitations, password resets, pairing codes and substitutes' passes.
staff_keys = Table(
    "staff_keys",
    metadata,
    Column("id", Id, primary_key=True),
    Column("digest", Text, nullable=False, unique=True),
    Column("kind", Text, nullable=False),
    _belongs("teacher_id", "teachers", index=True),
    _belongs("class_id", "classes", index=True),
    _belongs("saved_lesson_id", "saved_lessons", index=True),
    Column("starts", Float, nullable=False),
    Column("expires", Float, nullable=False),
    Column("label", Text, nullable=False, server_default=""),  # Whom a pass is for.
    sqlite_autoincrement=True,
)

staff_sign_ins = Table(
    "staff_sign_ins",
    metadata,
    Column("digest", Text, primary_key=True),
    _belongs("teacher_id", "teachers", index=True),  # NULL for a substitute
    _belongs("pass_id", "staff_keys", index=True),
    Column("paired", Boolean, nullable=False),
    Column("expires", Float, nullable=False),
)

classroom_switches = Table(
    "classroom_switches",
    metadata,
    Column("name", Text, primary_key=True),  # A switch is on if it has a row.
)
