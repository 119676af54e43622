"""A new table, its seats' names and avatars, and the options that the number of players decides."""

import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import Final

from msgspec.structs import replace

from addends.engine.errors import InvalidSetup, excerpt
from addends.engine.options import OptionValues
from addends.games import find_game
from addends.tables.avatars import AVATARS, BOT_NAMES, animal_name
from addends.tables.model import MAX_NAME, Plan, Seat, Setup

STAND_IN_LEVEL: Final = "medium"
_JOINERS: Final = "\u200c\u200d"
"""Invisible, but part of how Persian, Indic scripts and emoji are spelled."""


def tidy_name(typed: str) -> str:
    """One short line, without the control characters that could disturb a screen or a file."""
    words = " ".join(unicodedata.normalize("NFC", typed[:200]).split())
    kept = (
        character
        for character in words
        if character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept)[:MAX_NAME].strip(" " + _JOINERS)


def completed(seat: Seat, others: Sequence[Seat]) -> Seat:
    """The seat with a name and an avatar that tell it from the others."""
    avatar = seat.avatar
    if seat.bot:
        if seat.bot not in BOT_NAMES:
            raise InvalidSetup(
                f"unknown bot {excerpt(seat.bot)}; choose from {', '.join(BOT_NAMES)}"
            )
        avatar, default = None, BOT_NAMES[seat.bot]
        seat = replace(seat, device=None, learner=None, stand_in=None)
        seat.level = None if seat.bot == "match" else seat.bot
    else:
        worn = {other.avatar for other in others}
        free = [index for index in range(len(AVATARS)) if index not in worn]
        avatar = avatar if avatar in free else free[0]
        default = animal_name(avatar)
    name = tidy_name(seat.name) or default
    taken = {other.name.casefold() for other in others}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return replace(seat, avatar=avatar, name=next(n for n in names if n.casefold() not in taken))


def options_of(setup: Setup) -> OptionValues:
    """Every option's value, were the game to start with the players now seated."""
    game = find_game(setup.game)
    players = min(max(len(setup.seats), game.players[0]), game.players[-1])
    values = game.preset(setup.preset, players, forgiving=setup.forgiving) | setup.options
    if setup.fit:
        game.rules.options.checked(setup.options)
        values = setup.fit.options(
            game, players, setup.match, forgiving=setup.forgiving, house_rules=setup.options
        )
    return game.rules.options.checked(values).values()


def setup_for(plan: Plan) -> Setup:
    game = find_game(plan.game)
    if plan.start or len(plan.seats) > game.players[-1]:
        game.check_players(len(plan.seats))
    if plan.record and not (plan.start and plan.record.game == plan.game):
        raise InvalidSetup(f"the record must be of {game.title}, and the game must start at once")
    setup = Setup(
        game=game.name,
        host=plan.host,
        preset=plan.preset,
        forgiving=plan.forgiving,
        options=plan.record.options if plan.record else plan.options,
        fit=plan.fit,
        lesson=plan.lesson,
        policy=plan.policy,
        phase="playing" if plan.start else "lobby",
    )
    for seat in plan.seats:
        setup.seats.append(completed(seat, setup.seats))
    options_of(setup)
    return setup
