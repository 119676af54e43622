"""Playing one simulated game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import Final

from addends.engine.chance import Chance
from addends.engine.contract import CLOCK, Move, State, TakingTurns, View
from addends.engine.events import Claimed, Event, TurnBegan
from addends.engine.options import Options
from addends.games.bots import Bot
from addends.games.game import Game

RANDOM: Final = "random"
"""Picks any listed move. It is the baseline, and is not offered at tables."""

_RANDOM_PAUSE: Final = 1.5


@dataclass(frozen=True, slots=True)
class Playing:
    """How one game went. It has no winners if it ran out of moves."""

    moves: int
    steps: float
    """Moves one after another. When four players move at once, each move is a quarter."""
    turns: int
    rounds: int | None
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    sums: list[Claimed]
    """The right sums of two or more pieces."""
    takes: int | None
    """How many turns had one. None where all play at once."""
    seconds: float


def play(
    game: Game,
    options: Options,
    levels: Sequence[str],
    random: Random,
    *,
    most_moves: int,
    seconds_per_move: float,
) -> Playing:
    """Seat 0 starts, so that wins by seat show what starting is worth."""
    bots = [None if level == RANDOM else game.bots[level] for level in levels]
    pauses = [bot.pause if bot else _RANDOM_PAUSE for bot in bots]
    time_limit = game.rules.time_limit(options) if game.rules.time_limit else None
    # Dice and cards have their own stream, so a change to a bot does not change the deal.
    chance = Chance(Random(random.getrandbits(64)))
    started = perf_counter()
    state = game.rules.new_state(len(levels), options, chance)
    events = state.begin(0)
    moves, steps, uniform = 0, 0.0, random.random
    ready_at: list[float] = []
    looked_at_turn = -1
    while (waiting := state.waiting()) and moves < most_moves:
        if time_limit and steps * seconds_per_move >= time_limit[0]:
            events += state.apply(CLOCK, time_limit[1])
            time_limit = None
            continue
        if state.turns != looked_at_turn:
            looked_at_turn, ready_at = state.turns, []
            if state.onlookers():
                moves += _let_onlookers_move(state, bots, random, events)
                continue
        seat = waiting[0]
        if len(waiting) > 1:
            ready_at = ready_at or [pause * (0.5 + uniform()) for pause in pauses]
            seat = min(waiting, key=ready_at.__getitem__)
            ready_at[seat] += pauses[seat] * (0.75 + uniform() / 2)
        if bot := bots[seat]:
            move = bot.choose(state.view(seat), random)
            assert move is not None
        else:
            listed = state.legal_moves(seat)
            move = listed[int(uniform() * len(listed))]
        events += state.apply(seat, move)
        moves += 1
        steps += 1 / len(waiting)
    seconds = perf_counter() - started
    sums = list(_right_sums(events))
    return Playing(
        moves,
        steps,
        state.turns,
        getattr(state, "round", None),
        state.outcome.winners if state.outcome else (),
        state.scores(),
        [claim for _, claim in sums],
        len({turn for turn, _ in sums}) if isinstance(state, TakingTurns) else None,
        seconds,
    )


def _let_onlookers_move(
    state: State, bots: Sequence[Bot[View] | None], random: Random, events: list[Event]
) -> int:
    """Give each seat that may move out of turn its chance. Returns how many moves they made."""
    moves = 0
    for seat in state.onlookers():
        while seat in state.onlookers() and (
            move := _interruption(state, seat, bots[seat], random)
        ):
            events += state.apply(seat, move)
            moves += 1
    return moves


def _interruption(state: State, seat: int, bot: Bot[View] | None, random: Random) -> Move | None:
    if bot:
        return bot.choose(state.view(seat), random)
    listed = state.legal_moves(seat)
    return random.choice(listed) if listed else None


def _right_sums(events: Sequence[Event]) -> Iterator[tuple[int, Claimed]]:
    """Each with the number of its turn."""
    turn = 0
    for event in events:
        if isinstance(event, TurnBegan):
            turn += 1
        elif isinstance(event, Claimed) and _is_right_sum(event):
            yield turn, event


def _is_right_sum(claim: Claimed) -> bool:
    return len(claim.addends) + claim.wilds > 1 and (
        claim.wilds > 0 or sum(claim.addends) == claim.total
    )
