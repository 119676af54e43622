"""One person's tutor at a table. It does no I/O, and is told the time.

The game's coach knows the sums. The tutor knows this player: how far a hint has gone, which
question is open, and so how much help each attempt had. Hints and questions follow from the
view, so a restart needs only the few counters in `Memory`. It keeps no words: `panel` finds
them, in the language of whoever is reading.
"""

from collections.abc import Collection, Sequence
from typing import Any, Final, Literal

import msgspec
from msgspec.structs import replace

from addends.engine.contract import View
from addends.engine.dice import Rolled
from addends.engine.errors import Refusal
from addends.engine.events import Claimed, Event
from addends.language import Phrase
from addends.learning.attempts import Attempt
from addends.learning.support import Support
from addends.learning.tutoring.coach import Coach, CoachQuestion, Hint
from addends.learning.tutoring.recap import Highlights, correction, recap
from addends.learning.tutoring.tutor_panel import ANSWER, PICTURE, Panel, asking, hint_step, marked
from addends.sums.explain import explain_sum

REFUSALS_FOR_PICTURE: Final = 2
TRIES_AT_A_QUESTION: Final = 3
STUCK_AFTER: Final = 3
"""Refusals in a row, or sums in a row that needed the whole hint."""
STUCK_SECONDS: Final = 60

Stuck = Literal["tries", "hints", "waiting"]


class TutorRequest(msgspec.Struct, frozen=True):
    """What a browser may ask of its seat's tutor."""

    kind: Literal["hint", "summing_help", "answer", "skip", "panel"]
    """`panel` changes nothing: it is for a browser that wants the panel again."""
    value: int = 0


class Effort(msgspec.Struct, omit_defaults=True):
    """What has gone into the sum that the player is working on."""

    turn: int = 0
    step: int = 0
    """How much of the hint is on show."""
    refusals: int = 0
    slipped: bool = False
    hinted: bool = False
    review: tuple[int, ...] = ()


class Quiz(msgspec.Struct, omit_defaults=True):
    """What has gone into the question with this key."""

    key: str = ""
    tries: int = 0
    helped: bool = False


class Memory(msgspec.Struct, omit_defaults=True):
    effort: Effort | None = None
    quiz: Quiz | None = None
    closed: dict[str, int] = {}
    """For each kind of question, the last occasion that is done with."""
    consulted: bool = False
    """Summing Help has been open since the last play, perhaps in another player's turn."""
    answers_given: int = 0
    """Sums in a row for which the hint went all the way."""
    stood: tuple[Claimed, ...] = ()
    """Wrong sums that nobody caught, to be put right until the player's next move."""
    missed: tuple[int, ...] = ()
    """The sum that the player's last turn left behind."""
    highlights: Highlights = msgspec.field(default_factory=Highlights, name="tally")


class Tutor:
    """Tell it of every move. Whenever it is `unsaved`, store `save()` with its attempts."""

    def __init__(
        self,
        coach: Coach[Any],
        tips: Sequence[str | Phrase],
        view: View,
        support: Support,
        now: float,
        saved: str | None = None,
    ) -> None:
        self.support = support
        self.bots: Collection[int] = ()
        """Seats whose wrong sums this player may be told of. A person's are their own affair."""
        self.within: int | None = None
        """The size of sums that the table chose, if it did. Nobody is asked a score beyond it."""
        self.unsaved = False
        self._tips = tips
        self._coach = coach
        self._view = view
        self._memory = msgspec.json.decode(saved, type=Memory) if saved else Memory()
        self._finished: tuple[CoachQuestion, bool] | None = None
        self._last_active = now
        # A tutor that was loaded in mid-game cannot know when the choice came up.
        self._since = None if saved or view.turns else now
        self._forget_earlier_turn()

    def moved(
        self, view: View, events: Sequence[Event], now: float, *, own: bool
    ) -> Sequence[Attempt]:
        """`own` is for a move that this person made, and not a bot or clock in their place."""
        before = self._view
        attempts: Sequence[Attempt] = ()
        if own:
            if question := self._question():
                self._close(question)
            self._finished = None
            attempts = self._record(self._coach.judge_move(before, events), now)
            if self._memory.consulted and (attempts or not view.can):
                self._memory.consulted, self.unsaved = False, True
            self._note_what_was_missed(attempts, before, view)
        self._view = view
        # A roll may come by itself, before the player has had time to read.
        read = own and not isinstance(events[0], Rolled)
        if (stood := self._coach.stood_though_wrong(before, view, events)) or read:
            self._note_what_stood(stood, read=read)
        if own or view.can != before.can:
            self._since = self._last_active = now
            if self._memory.effort:
                self._move_on(self._memory.effort, before, attempts, own=own)
        self._forget_earlier_turn()
        if attempts and not view.can and attempts[-1].kind != "missed":
            self._review_lost_chance(attempts[-1])
        return attempts

    def refused(self, refusal: Refusal, now: float) -> Sequence[Attempt]:
        if not self._view.can or refusal.code == "not_your_turn":
            return ()
        attempts = self._record(self._coach.judge_refusal(self._view, refusal), now, refused=True)
        self._since = self._last_active = now
        effort = self._effort()
        effort.refusals += 1
        effort.slipped |= any(not attempt.right for attempt in attempts)
        if effort.refusals < REFUSALS_FOR_PICTURE or effort.step >= PICTURE:
            return attempts
        if self.support.help != "none":
            return [*attempts, *self._show_hint(PICTURE)]
        # Without hints, the picture is of the player's own try, and points to no move.
        if attempts and attempts[-1].kind == "claim":
            effort.review = attempts[-1].addends
        return attempts

    def asked(self, ask: TutorRequest, now: float) -> Sequence[Attempt]:
        """An ask that does not apply just now is ignored: the screen may have been behind."""
        self._last_active = now
        question = self._question()
        if ask.kind == "summing_help":
            self._memory.consulted = self.unsaved = True
        elif ask.kind == "hint" and self.support.help != "none":
            return self._help_with(question) if question else self._show_hint(self._step + 1)
        elif question and ask.kind == "answer" and abs(ask.value) < 10_000:
            return self._mark(question, ask.value, now)
        elif question and ask.kind == "skip":
            self._close(question)
            self._since = now
        return ()

    def panel(self) -> Panel:
        panel, view, memory = Panel(self.support), self._view, self._memory
        effort, by_tens = memory.effort, self._coach.by_tens
        if self._finished:
            question, right = self._finished
            panel.marked = marked(question, right=right)
        if unanswered := self._question():
            quiz = self._quiz_for(unanswered)
            panel.question = asking(unanswered, quiz.tries, helped=quiz.helped)
        elif self.support.help == "guided" and view.can:
            panel.guide = self._coach.guide(view)
        if effort and effort.step and (hint := self._hint()):
            panel.hint = hint_step(hint, effort.step)
        if effort and effort.review:
            panel.review = explain_sum(effort.review, by_tens=by_tens(view))
        elif memory.stood:
            panel.review = correction(memory.stood, by_tens=by_tens(view))
        if memory.missed and self._coach.is_gone(view, memory.missed):
            panel.missed = memory.missed
        if view.outcome:
            panel.recap = recap(memory.highlights, memory.stood, self._tips, by_tens=by_tens(view))
        return panel

    def stuck(self, now: float) -> Stuck | None:
        memory, view = self._memory, self._view
        if view.outcome:
            return None
        if memory.effort and memory.effort.refusals >= STUCK_AFTER:
            return "tries"
        if memory.answers_given >= STUCK_AFTER:
            return "hints"
        idle = view.seat in view.waiting and now - self._last_active >= STUCK_SECONDS
        return "waiting" if idle else None

    def save(self) -> str:
        self.unsaved = False
        return msgspec.json.encode(self._memory).decode()

    # Hints

    @property
    def _step(self) -> int:
        return self._memory.effort.step if self._memory.effort else 0

    def _hint(self) -> Hint | None:
        return self._coach.hint(self._view) if self._view.can else None

    def _show_hint(self, step: int) -> list[Attempt]:
        if step > ANSWER or not (hint := self._hint()):
            return []
        effort = self._effort()
        effort.step, effort.hinted = hint_step(hint, step).step, True
        addends, total = (hint.sum.addends, hint.sum.total) if hint.sum else ((), 0)
        return [Attempt("hint", addends, total, False, answer=effort.step)]

    def _effort(self) -> Effort:
        """For changing."""
        self.unsaved = True
        if self._memory.effort is None:
            self._memory.effort = Effort(self._coach.turn(self._view))
        return self._memory.effort

    def _forget_earlier_turn(self) -> None:
        effort = self._memory.effort
        if effort and effort.turn != self._coach.turn(self._view):
            self._memory.effort = None

    def _move_on(
        self, effort: Effort, before: View, attempts: Sequence[Attempt], *, own: bool
    ) -> None:
        self.unsaved = True
        if any(attempt.right for attempt in attempts):
            self._memory.effort = None
        elif not (own and self._coach.hint_outlasts_move(before, self._view)):
            effort.step, effort.refusals, effort.review = 0, 0, ()

    def _review_lost_chance(self, attempt: Attempt) -> None:
        """A slip that puts a player out gets its picture at once, since there is no next try."""
        if not attempt.right and len(attempt.addends) > 1 and self.support.help != "none":
            self._effort().review = attempt.addends

    def _note_what_was_missed(self, attempts: Sequence[Attempt], before: View, after: View) -> None:
        missed = self._memory.missed
        if after.turns != before.turns:
            missed = next((each.addends for each in attempts if each.kind == "missed"), ())
        elif missed and attempts and not self._coach.is_gone(before, missed):
            missed = ()  # They may have just found it after all.
        if missed != self._memory.missed:
            self._memory.missed, self.unsaved = missed, True

    def _note_what_stood(self, stood: Sequence[Claimed], *, read: bool) -> None:
        memory = self._memory
        if read and memory.stood:
            memory.stood, self.unsaved = (), True
        for claim in stood:
            if claim.seat == self._view.seat or claim.seat in self.bots:
                memory.stood, self.unsaved = (*memory.stood, claim), True

    def _record(
        self, attempts: Sequence[Attempt], now: float, *, refused: bool = False
    ) -> Sequence[Attempt]:
        """Add the help and the time to what the coach saw, and count it toward the recap."""
        if not attempts:
            return ()
        memory = self._memory
        effort = memory.effort or Effort()
        attempts = [
            replace(
                attempt,
                first_try=not effort.slipped,
                hinted=effort.hinted,
                guided=self.support.help == "guided",
                summing_help=memory.consulted,
                millis=self._millis(now),
            )
            for attempt in attempts
        ]
        for attempt in attempts:
            memory.highlights.add(attempt, refused=refused)
        if attempts[-1].right:
            memory.answers_given = memory.answers_given + 1 if effort.step == ANSWER else 0
        self.unsaved = True
        return attempts

    def _millis(self, now: float) -> int | None:
        return None if self._since is None else max(0, round(1000 * (now - self._since)))

    # Questions

    def _question(self) -> CoachQuestion | None:
        support, coach = self.support, self._coach
        scoring = coach.own_score(self._view) if support.score_yourself else None
        if scoring and self._is_open(scoring) and self._is_within_reach(scoring):
            return scoring
        missing = coach.how_much_more(self._view) if support.how_much_more else None
        return missing if missing and self._is_open(missing) else None

    def _is_open(self, question: CoachQuestion) -> bool:
        return self._memory.closed.get(question.kind) != question.occasion

    def _is_within_reach(self, question: CoachQuestion) -> bool:
        return not self.within or max(question.total, *map(abs, question.addends)) <= self.within

    def _quiz_for(self, question: CoachQuestion) -> Quiz:
        quiz = self._memory.quiz
        return quiz if quiz and quiz.key == question.key else Quiz(question.key)

    def _help_with(self, question: CoachQuestion) -> list[Attempt]:
        quiz = self._memory.quiz = self._quiz_for(question)
        if quiz.helped:
            return []
        quiz.helped = self.unsaved = True
        return [Attempt("hint", question.addends, question.total, False, answer=PICTURE)]

    def _mark(self, question: CoachQuestion, answer: int, now: float) -> list[Attempt]:
        quiz = self._memory.quiz = self._quiz_for(question)
        attempt = Attempt(
            question.kind,
            question.addends,
            question.total,
            answer == question.answer,
            answer=answer,
            first_try=not quiz.tries,
            hinted=quiz.helped,
            summing_help=self._memory.consulted,
            millis=self._millis(now),
        )
        self._memory.highlights.add(attempt)
        self._since, self.unsaved = now, True
        quiz.tries += 1
        quiz.helped |= not attempt.right
        if attempt.right or quiz.tries == TRIES_AT_A_QUESTION:
            self._close(question)
            self._finished = question, attempt.right
        return [attempt]

    def _close(self, question: CoachQuestion) -> None:
        if question.kind == "missing" and self._quiz_for(question).helped:
            # The picture of what is missing also helps with the move that follows.
            self._effort().hinted = True
        self._memory.closed[question.kind] = question.occasion
        self._memory.quiz = None
        self.unsaved = True
