"""All that a page needs to offer a game's rules."""

from typing import Self

from msgspec import Struct

from addends.engine.options import Option, OptionValues
from addends.games.game import PRESETS, Game
from addends.web.templating import picture_url


class PresetChoice(Struct):
    options: OptionValues
    minutes: int | None


class ModeChoice(Struct):
    label: str
    text: str
    icon: str
    options: OptionValues


class OptionChoice(Struct):
    """A switch has neither a range nor values."""

    name: str
    label: str
    help: str
    zero: str
    """What 0 means, where it is allowed."""
    range: tuple[int, int] | None
    values: list[int]

    @classmethod
    def of(cls, option: Option) -> Self:
        about, allowed = option.about, option.about.allowed
        words = (str(about.label), str(about.help), str(about.zero or ""))
        if isinstance(allowed, range):
            return cls(option.name, *words, (allowed[0], allowed[-1]), [])
        return cls(option.name, *words, None, list(allowed))


class GameChoices(Struct):
    name: str
    title: str
    picture: str
    players: tuple[int, int]
    presets: dict[str, dict[int, PresetChoice]]
    """By name, and then by the number of players."""
    modes: list[ModeChoice]
    options: list[OptionChoice]

    @classmethod
    def of(cls, game: Game) -> Self:
        presets = {
            name: {
                n: PresetChoice(game.preset(name, n), game.minutes(name, n)) for n in game.players
            }
            for name in PRESETS
        }
        return cls(
            game.name,
            game.title,
            picture_url(game),
            (game.players[0], game.players[-1]),
            presets,
            [ModeChoice(str(m.label), str(m.text), m.icon, m.options) for m in game.modes],
            [OptionChoice.of(option) for option in game.rules.options.declared().values()],
        )
