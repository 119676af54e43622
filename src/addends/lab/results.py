"""A simulation's results, kept as counts so that memory does not grow with the games."""

from collections import Counter
from math import ceil, sqrt
from typing import Any, Final

from addends.lab.playing import Playing
from addends.lab.simulation import Simulation

_COMMONEST: Final = 10
_Z_95: Final = 1.959964


class Results:
    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        self.games = self.finished = self.moves = 0
        self._turns = self._takes = 0
        self.seconds = 0.0
        self.lengths: dict[str, Counter[int]] = {
            unit: Counter() for unit in ("moves", "turns", "rounds", "seconds")
        }
        self._seat_wins = [0.0] * simulation.players
        self._bot_wins = [0.0] * len(simulation.bots)
        self._sums_by_seat = [0] * simulation.players
        self._sums: Counter[tuple[tuple[int, ...], int, int]] = Counter()

    def add(self, playing: Playing) -> None:
        """Games must be added in order, because a game's number says which bot sat where."""
        for seat in playing.winners:
            self._seat_wins[seat] += 1 / len(playing.winners)
            self._bot_wins[self.simulation.bot_at(seat, self.games)] += 1 / len(playing.winners)
        self.games += 1
        self.moves += playing.moves
        self.seconds += playing.seconds
        if not playing.winners:
            return
        self.finished += 1
        if playing.takes is not None:
            self._turns += playing.turns
            self._takes += playing.takes
        self.lengths["moves"][playing.moves] += 1
        self.lengths["turns"][playing.turns] += 1
        self.lengths["seconds"][round(playing.steps * self.simulation.seconds_per_move)] += 1
        if playing.rounds:
            self.lengths["rounds"][playing.rounds] += 1
        for claim in playing.sums:
            self._sums_by_seat[claim.seat] += 1
            self._sums[tuple(sorted(claim.addends, reverse=True)), claim.wilds, claim.total] += 1

    @property
    def takes(self) -> float | None:
        """The share of turns in which a right sum was made."""
        return round(self._takes / self._turns, 4) if self._turns else None

    def minutes(self, share: float = 0.5) -> float | None:
        seconds = percentile(self.lengths["seconds"], share)
        return None if seconds is None else round(seconds / 60, 1)

    def report(self) -> dict[str, Any]:
        """The JSON of `addends simulate`. Lengths, wins and sums are over the finished games."""
        simulation, finished = self.simulation, self.finished or 1
        by_seat = [wins / finished for wins in self._seat_wins]
        by_bot = [wins / finished for wins in self._bot_wins]
        length: dict[str, dict[str, float | None]] = {
            unit: {"median": percentile(counts, 0.5), "p95": percentile(counts, 0.95)}
            for unit, counts in self.lengths.items()
            if counts and unit != "seconds"
        }
        if self.finished:
            length["minutes"] = {"median": self.minutes(), "p95": self.minutes(0.95)}
        return {
            "game": simulation.game,
            "players": simulation.players,
            "options": simulation.options,
            "bots": simulation.bots,
            "seed": simulation.seed,
            "games": self.games,
            "unfinished": self.games - self.finished,
            "max_moves": simulation.most_moves,
            "moves": self.moves,
            "seconds": round(self.seconds, 6),
            "seconds_per_move": simulation.seconds_per_move,
            "length": length,
            "wins_by_seat": by_seat,
            "wins_by_seat_95": [interval(share, self.finished) for share in by_seat],
            "wins_by_bot": by_bot,
            "wins_by_bot_95": [interval(share, self.finished) for share in by_bot],
            "sums_by_seat": [round(count / finished, 2) for count in self._sums_by_seat],
            "turns_with_a_sum": self.takes,
            "commonest_sums": {
                f"{_written(addends, wilds)} = {total}": round(count / self._sums.total(), 4)
                for (addends, wilds, total), count in self._sums.most_common(_COMMONEST)
            },
        }


def _written(addends: tuple[int, ...], wilds: int) -> str:
    return " + ".join([*map(str, addends), *["wild"] * wilds]).replace("+ -", "- ")


def percentile(counts: Counter[int], share: float) -> int | None:
    """The smallest value that at least `share` of the observations do not exceed."""
    rank = ceil(share * counts.total())
    for value in sorted(counts):
        rank -= counts[value]
        if rank <= 0:
            return value
    return None


def interval(share: float, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval. Split wins vary less than whole ones, so it errs on the wide side."""
    if not trials:
        return 0.0, 1.0
    widening = _Z_95**2 / trials
    centre = (share + widening / 2) / (1 + widening)
    reach = _Z_95 * sqrt((share * (1 - share) + widening / 4) / trials) / (1 + widening)
    return max(0.0, centre - reach), min(1.0, centre + reach)
