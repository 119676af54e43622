"""The forms that describe a lesson. Its pages hand a plan on to each other as JSON."""

from typing import Annotated
from urllib.parse import urlencode

import msgspec
from pydantic import BaseModel, ConfigDict, Field

from addends.classroom.lessons import planning
from addends.engine.errors import AddendsError, FieldError
from addends.games import find_game
from addends.language import tr
from addends.store.lessons import Grouping, LessonPlan
from addends.web.forms import concerning
from addends.web.guards import as_id

Id = Annotated[int, Field(ge=0, lt=2**31)]
_Word = Annotated[str, Field(max_length=60)]


class PlanForm(BaseModel):
    """Besides these, `option.GAME.NAME` is a house rule and `table.PUPIL` a table's number."""

    model_config = ConfigDict(extra="allow")

    plan: Annotated[str, Field(max_length=2000)] = ""
    """A whole plan, in place of the fields that follow."""
    activity: _Word = ""
    preset: _Word = "quick"
    table_size: int = 3
    grouping: Grouping = "random"
    goal: int = 200
    forgiving: bool = False
    real_cards: bool = False
    sound: bool = False
    reactions: bool = False
    warm_up: bool = True
    between: bool = True
    waiting: bool = True

    absent: list[Id] = []
    arranged: bool = False
    back: bool = False
    """From the tables to the plan."""

    def under(self, prefix: str) -> dict[str, str]:
        return {
            name.removeprefix(prefix): text
            for name, text in (self.model_extra or {}).items()
            if name.startswith(prefix) and isinstance(text, str) and text.strip()
        }

    def lesson_plan(self) -> LessonPlan:
        plan = self._carried() if self.plan else self._chosen()
        planning.check(plan)
        return plan

    def arranged_tables(self, members: list[int]) -> dict[int, int]:
        """Numbered again from 1, as a table may have been emptied."""
        chosen = self.under("table.")
        tables = {pupil: as_id(chosen.get(str(pupil))) for pupil in members}
        numbers = sorted(set(tables.values()) - {0})
        return {pupil: numbers.index(table) + 1 for pupil, table in tables.items() if table}

    def present(self, members: list[int]) -> list[int]:
        if self.arranged:
            return list(self.arranged_tables(members))
        return [pupil for pupil in members if pupil not in self.absent]

    def _carried(self) -> LessonPlan:
        try:
            return msgspec.json.decode(self.plan, type=LessonPlan)
        except (msgspec.DecodeError, RecursionError):
            raise AddendsError(tr("That is not a lesson. Please choose one again.")) from None

    def _chosen(self) -> LessonPlan:
        if self.activity in planning.PUZZLE_ACTIVITIES:
            return LessonPlan(activity=self.activity, preset=self.preset, goal=self.goal)
        with concerning("activity"):
            game = find_game(self.activity)
        typed = self.under(prefix := f"option.{game.name}.")
        for name, option in game.rules.options.declared().items():
            if name in typed and not option.accepts(option.parse(typed[name])):
                slots = {"rule": option.about.label, "allowed": option.allowed_text}
                raise FieldError(prefix + name, tr("{rule} must be {allowed}.", **slots))
        options = game.rules.options.parsed(typed)
        named = self.model_dump(include=set(LessonPlan.__struct_fields__) - {"activity", "options"})
        sums_off = tuple(gap for gap in planning.GAPS if not getattr(self, gap))
        return LessonPlan(activity=game.name, options=options, sums_off=sums_off, **named)


class PlanQuery(PlanForm):
    saved: Id = 0
    game: _Word = ""
    """A report links to the plan with `?game=…&option.sides=10`."""
    mix: Id = 0
    """Seeds the tables, so that a reload shows the same ones."""


def as_json(plan: LessonPlan) -> str:
    return msgspec.json.encode(plan).decode()


def as_query(plan: LessonPlan, absent: list[int], **more: int) -> str:
    return urlencode({"plan": as_json(plan), "absent": absent, **more}, doseq=True)
