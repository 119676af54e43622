"""A game's rules on one page, from the same text as its rule page."""

from typing import Any

from addends.engine.game import Game
from addends.engine.options import Options
from addends.learning.rule_text import RULING_MARK, RULING_NOTE, on_paper, rule_text
from addends.paper.kit import Part, kit_of
from addends.paper.typesetter import TEMPLATES


def rule_sheet(game: Game) -> Part[Any]:
    def data(options: Options, _players: int) -> dict[str, object]:
        return {
            "rules": on_paper(rule_text(game, options.values())),
            "ruling": {"mark": RULING_MARK, "note": RULING_NOTE},
            "house_rules": house_rules(options),
        }

    return Part("rules", "Rules", TEMPLATES / "rules.typ", data)


def game_facts(game: Game, preset: str = "standard") -> dict[str, object]:
    """What the side of the box would say."""
    picture = game.folder / "picture.svg"
    return {
        "name": game.name,
        "title": game.title,
        "blurb": game.blurb,
        "colour": kit_of(game).colour,
        "ages": game.ages,
        "players": (game.players[0], game.players[-1]),
        "preset": preset.capitalize(),
        "picture": picture.read_text(encoding="utf-8") if picture.exists() else None,
    }


def house_rules(options: Options) -> list[str]:
    """The options that differ from the standard game, in words."""
    changed = []
    for name, value in options.values().items():
        option = options.declared()[name]
        if value == option.default:
            continue
        if option.is_switch:
            changed.append(option.about.label if value else f"{option.about.label}: off")
        else:
            changed.append(f"{option.about.label}: {value or option.about.zero}")
    return changed
