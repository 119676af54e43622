"""A game's rules on one page, from the same text as its rule page."""

from typing import Any

from addends.engine.options import PRESET_TITLES, Options
from addends.language import Phrase
from addends.learning.tutoring.rule_text import RULING_MARK, RULING_NOTE, on_paper
from addends.paper.kit import Part, Printable
from addends.paper.typesetter import TEMPLATES


def rule_sheet(game: Printable) -> Part[Any]:
    def data(options: Options, _players: int) -> dict[str, object]:
        return {
            "rules": on_paper(game.rule_text(options)),
            "tips": [str(tip) for tip in game.tips],
            "ruling": {"mark": RULING_MARK, "note": str(RULING_NOTE)},
            "house_rules": house_rules(options),
        }

    return Part("rules", Phrase("Rules"), TEMPLATES / "rules.typ", data)


def game_facts(game: Printable, preset: str = "standard") -> dict[str, object]:
    """What the side of the box would say."""
    return {
        "name": game.name,
        "title": game.title,
        "colour": game.kit.colour,
        "ages": game.ages,
        "players": (game.players[0], game.players[-1]),
        "preset": str(PRESET_TITLES[preset]),
        "picture": (game.folder / "picture.svg").read_text(encoding="utf-8"),
    }


def house_rules(options: Options) -> list[str]:
    """The options that differ from the standard game, in words."""
    values = options.values()
    return [
        str(option.about.label) if values[name] is True else option.stated(values[name])
        for name, option in options.declared().items()
        if values[name] != option.default
    ]
