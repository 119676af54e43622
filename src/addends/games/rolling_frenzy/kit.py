"""Rolling Frenzy on paper: its printed kit, and scoring with real pieces."""

from functools import partial
from pathlib import Path
from typing import Final

from addends.games.rolling_frenzy.rules import ending
from addends.games.rolling_frenzy.terms import DICE, TARGET_SIDES, RollingFrenzyOptions
from addends.language import Phrase, tr, trn
from addends.paper.kit import PENCIL, Kit, Part, Thing, dice
from addends.paper.score_keeping import Entry, Round, ScoreKeeping


def score_keeping(options: RollingFrenzyOptions, _players: int) -> ScoreKeeping:
    def objection(entered: Round) -> str | None:
        winners = sum(won for (won,) in entered)
        if not winners:
            return tr("Who won? If everyone was out, the round does not count.")
        return (
            tr("Only the first right grab wins a race.")
            if options.is_race and winners > 1
            else None
        )

    if options.seconds:
        goal = tr("Play until time is up. Whoever wins the most rounds wins the game.")
    else:
        goal = trn(
            "Play {count} round. Whoever wins the most rounds wins the game.",
            "Play {count} rounds. Whoever wins the most rounds wins the game.",
            options.rounds,
        )
    return ScoreKeeping(
        how=tr("Mark who won each round."),
        goal=goal,
        entries=[Entry(tr("Won the round"), 1)],
        ending=partial(ending, options),
        objection=objection,
    )


_PRINTED: Final = Path(__file__).with_name("printed")
_ROUNDS_AGAINST_THE_CLOCK: Final = 40
_TIMER: Final = Thing(1, lambda count: trn("{count} timer", "{count} timers", count))


def _mats(options: RollingFrenzyOptions, players: int) -> dict[str, object]:
    # With one die left to take away, a player may stand above any target.
    highest = max(TARGET_SIDES, (DICE - 1) * options.sides) if options.minus else TARGET_SIDES
    return {"players": players, "dice": DICE, "minus": options.minus, "highest": highest}


def _tally(options: RollingFrenzyOptions, players: int) -> dict[str, object]:
    return {
        "players": players,
        "rounds": _ROUNDS_AGAINST_THE_CLOCK if options.seconds else options.rounds,
        "goal": score_keeping(options, players).goal,
    }


def _gather(options: RollingFrenzyOptions, players: int) -> list[Thing]:
    timer = [_TIMER] if options.seconds else []
    return [dice(DICE * players, options.sides), dice(1, TARGET_SIDES), *timer, PENCIL]


KIT: Final = Kit[RollingFrenzyOptions](
    parts=(
        Part("mats", Phrase("Set of player mats"), _PRINTED / "mats.typ", _mats),
        Part("tally", Phrase("Round tally"), _PRINTED / "tally.typ", _tally),
    ),
    gather=_gather,
    colour="red",
)
