"""Rolling Frenzy's house rules."""

from typing import Annotated

from addends.engine.options import About, Options


class RollingFrenzyOptions(Options, frozen=True):
    rounds: Annotated[
        int, About("Rounds", "How many to play, when there is no clock.", range(1, 51))
    ] = 10
    seconds: Annotated[
        int, About("Clock", "Play for this many seconds instead.", range(30, 3601), zero="no clock")
    ] = 0
    calm: Annotated[
        bool, About("Calm", "No race. The right grab with the fewest rolls wins the round.")
    ] = False
    all_score: Annotated[
        bool, About("Everyone can score", "No race. Every right grab wins the round.")
    ] = False

    @property
    def is_race(self) -> bool:
        return not (self.calm or self.all_score)
