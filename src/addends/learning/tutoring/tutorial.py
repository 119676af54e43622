"""A game that you learn by playing: a prepared record, with a word before its moves."""

from collections.abc import Mapping

import msgspec

from addends.engine.contract import Playable
from addends.engine.match import Match
from addends.engine.options import OptionValues
from addends.engine.record import FORMAT, Record


class Cue(msgspec.Struct, frozen=True):
    seat: int
    move: str
    say: str = ""
    """Another player's move waits for Next if it has words, and plays by itself if not."""
    puzzle: bool = False
    """The learner finds this move. It is pointed out only after a wrong try, or on request."""


class Tutorial(msgspec.Struct, frozen=True, kw_only=True):
    players: tuple[str, ...]
    learner: int
    options: OptionValues
    draws: Mapping[str, str]
    """Each source's outcomes, with spaces between."""
    steps: tuple[Cue, ...]
    farewell: str

    def record(self, game: Playable, moves: int | None = None) -> Record:
        """The whole game, or its first `moves`."""
        return Record(
            format=FORMAT,
            game=game.name,
            players=list(self.players),
            options=dict(self.options),
            first=self.steps[0].seat,
            draws={source: text.split() for source, text in self.draws.items()},
            moves=[f"{step.seat} {step.move}" for step in self.steps[:moves]],
        )

    def is_expected(self, game: Playable, index: int, text: str) -> bool:
        """Whether a move is the one at `index`. One that breaks a rule raises its `Refusal`."""
        match = Match.replay(game, self.record(game, index))
        match.play(self.learner, text)
        return match.moves[-1] == (self.steps[index].seat, game.rules.parse(self.steps[index].move))
