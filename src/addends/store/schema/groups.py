"""Who is in which group of a lesson, or of a saved one."""

from sqlalchemy import Column, ForeignKey, Integer, Table

from addends.store.schema import Id, metadata

group_members = Table(
    "group_members",
    metadata,
    Column("id", Id, primary_key=True),
    Column("lesson_id", Id, ForeignKey("lessons.id", ondelete="CASCADE"), index=True),
    Column("saved_lesson_id", Id, ForeignKey("saved_lessons.id", ondelete="CASCADE"), index=True),
    Column("pupil_id", Id, ForeignKey("pupils.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("group_number", Integer, nullable=False),  # Its place in the plan, from 0.
)
