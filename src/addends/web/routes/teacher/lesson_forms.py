"""The forms that describe a lesson. Its pages hand a plan on to each other as JSON."""

from typing import Annotated
from urllib.parse import urlencode

import msgspec
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from addends.classroom.lessons import planning, saved
from addends.classroom.lessons.activities import FITTED, OTHER_ACTIVITIES
from addends.classroom.lessons.rota import EMBLEMS, Rota
from addends.engine.errors import AddendsError, FieldError
from addends.games import find_game
from addends.language import tr
from addends.language.typed_names import clean_name
from addends.store.school.lessons import Centre, Grouping, LessonGroup, LessonPlan
from addends.web.access.guards import as_id
from addends.web.forms import concerning

Id = Annotated[int, Field(ge=0, lt=2**31)]
Word = Annotated[str, Field(max_length=60)]


class CentreForm(BaseModel):
    """Besides these, `option.GAME.NAME` is a house rule."""

    model_config = ConfigDict(extra="allow")

    activity: Word = ""
    preset: Word = "quick"
    minutes: int = 10
    table_size: int = 3
    grouping: Grouping = "random"
    forgiving: bool = False
    real_cards: bool = False
    sound: bool = False
    reactions: bool = False
    warm_up: bool = True
    between: bool = True
    waiting: bool = True

    def under(self, prefix: str) -> dict[str, str]:
        """Of a field that was sent twice, the last."""
        sent = {
            name.removeprefix(prefix): value[-1] if isinstance(value, list) else value
            for name, value in (self.model_extra or {}).items()
            if name.startswith(prefix)
        }
        return {name: text for name, text in sent.items() if isinstance(text, str) and text.strip()}

    def centre(self) -> Centre:
        centre = self._chosen()
        planning.check_centre(centre)
        return centre

    def _chosen(self) -> Centre:
        if other := OTHER_ACTIVITIES.get(self.activity):
            has_level = other.levels and self.preset != FITTED
            return Centre(activity=self.activity, preset=self.preset if has_level else "quick")
        with concerning("activity"):
            game = find_game(self.activity)
        typed = self.under(prefix := f"option.{game.name}.")
        for name, option in game.rules.options.declared().items():
            if name in typed and not option.accepts(option.parse(typed[name])):
                slots = {"rule": option.about.label, "allowed": option.allowed_text}
                raise FieldError(prefix + name, tr("{rule} must be {allowed}.", **slots))
        options = game.rules.options.parsed(typed)
        named = self.model_dump(
            include=set(Centre.__struct_fields__) - {"activity", "options", "sums_off"}
        )
        sums_off = tuple(gap for gap in planning.GAPS if not getattr(self, gap))
        return Centre(activity=game.name, options=options, sums_off=sums_off, **named)


class PlanForm(CentreForm):
    """The whole class's centre, or else `groups`, each with its fields under `group.EMBLEM.`.

    `in.PUPIL` is the emblem of a pupil's group, and `table.PUPIL` the number of their table.
    """

    plan: Annotated[str, Field(max_length=20_000)] = ""
    """A whole plan, in place of the other fields."""
    groups: Annotated[list[Word], Field(max_length=len(EMBLEMS))] = []
    goal: int = 200
    name: Annotated[str, Field(max_length=saved.LONGEST_NAME)] = ""
    """To save it under."""

    absent: list[Id] = []
    arranged: bool = False
    back: bool = False
    """From the tables to the plan."""
    add: bool = False
    remove: Word = ""
    group: Id = 0
    """Whose game to teach on the projector."""

    def lesson_plan(self, members: list[int]) -> LessonPlan:
        if self.plan:
            plan = self._carried()
        elif self.groups:
            kept = (emblem for emblem in self.groups if emblem != self.remove)
            plan = LessonPlan(tuple(self._group(emblem, members) for emblem in kept), self.goal)
        else:
            plan = LessonPlan.of(self.centre(), self.goal)
        planning.check(plan)
        return Rota(plan).for_class(members).plan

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
            raise _no_lesson() from None

    def _group(self, emblem: str, members: list[int]) -> LessonGroup:
        fields, homes = self.under(prefix := f"group.{emblem}."), self.under("in.")
        try:
            centre = CentreForm.model_validate(fields).centre()
        except ValidationError:
            raise _no_lesson() from None
        except FieldError as error:
            raise FieldError(prefix + error.field, str(error)) from error
        pupils = tuple(pupil for pupil in members if homes.get(str(pupil)) == emblem)
        return LessonGroup(centre, emblem, clean_name(fields.get("name", "")), pupils)


def _no_lesson() -> AddendsError:
    return AddendsError(tr("That is not a lesson. Please choose one again."))


class PlanQuery(PlanForm):
    saved: Id = 0
    game: Word = ""
    """A report links to the plan with `?game=…&option.sides=10`."""
    mix: Id = 0
    """Seeds the tables, so that a reload shows the same ones."""
    count: Annotated[int, Field(ge=0, le=len(EMBLEMS))] = 0
    """How many groups to propose, or 0 for as many as there are needs."""
    tablets: Id | None = None
    """None for one each."""

    @field_validator("tablets", mode="before")
    @classmethod
    def _blank_is_none(cls, typed: object) -> object:
        return None if typed == "" else typed


def plan_as_text(plan: LessonPlan) -> str:
    return msgspec.json.encode(plan).decode()


def as_query(plan: LessonPlan, absent: list[int], **more: int | str) -> str:
    return urlencode({"plan": plan_as_text(plan), "absent": absent, **more}, doseq=True)
