"""All that a page needs to offer a game's rules."""

from typing import Self

from msgspec import Struct

from addends.engine.options import PRESET_TITLES, Option, OptionValues
from addends.games.fitting import lengths_on_offer
from addends.games.game import PRESETS, Game
from addends.learning.skills import RANGES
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
    titles: dict[str, str]
    """Of the presets, by name."""
    presets: dict[str, dict[int, PresetChoice]]
    """By name, and then by the number of players."""
    fitted: dict[int, dict[int, list[list[int]]]]
    """The minutes on offer, by range, number of players and mode."""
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
        modes = [mode.options for mode in game.modes] or [{}]
        fitted = {
            within: {
                n: [lengths_on_offer(game, within, n, mode) for mode in modes] for n in game.players
            }
            for within in RANGES
        }
        return cls(
            game.name,
            game.title,
            picture_url(game),
            (game.players[0], game.players[-1]),
            {name: str(title) for name, title in PRESET_TITLES.items()},
            presets,
            fitted,
            [ModeChoice(str(m.label), str(m.text), m.icon, m.options) for m in game.modes],
            [OptionChoice.of(option) for option in game.rules.options.declared().values()],
        )
