"""Writes docs/rules.md from the games' own rule text and options: `python -m tools.rules_doc`."""

from pathlib import Path

from addends.games import GAMES
from addends.learning.tutoring.rule_text import RULING_MARK

PATH = Path(__file__).parents[1] / "docs" / "rules.md"

_INTRODUCTION = f"""\
# Rules

The rules under each game's default options, in the words that children see at `/rules/GAME` and
on the printed sheets. Those two follow the options chosen, as in `/rules/kardkuro?hand=6`.

The games' published rules leave gaps. A rule marked {RULING_MARK} is our ruling, as are the options
and the largest numbers of players.

This page is generated. Change a game's `how_to_play.py` or `terms.py`, then run
`python -m tools.rules_doc`."""


def markdown():
    contents = " · ".join(
        f"[{game.title}](#{game.title.lower().replace(' ', '-')})" for game in GAMES.values()
    )
    blocks = [block for game in GAMES.values() for block in _game(game)]
    return "\n\n".join([_INTRODUCTION, contents, *blocks]) + "\n"


def _game(game):
    text = game.rule_text(game.rules.options())
    yield f"## {game.title}"
    yield f"`{game.name}`, {game.players[0]} to {game.players[-1]} players. {text.goal}"
    for section in text.sections:
        yield f"### {section.title}"
        yield "\n".join(
            f"{f'{place}.' if section.steps else '-'} {rule.text}{RULING_MARK * rule.ours}"
            for place, rule in enumerate(section.rules, 1)
        )
    if game.tips:
        yield "### Tips"
        yield "\n".join(f"- {tip}" for tip in game.tips)
    yield "### Options"
    rows = [
        f"| `{option.name}` | {str(option.default).lower()} | {option.allowed_text} "
        f"| {option.about.label}. {option.about.help} |"
        for option in game.rules.options.declared().values()
    ]
    yield "\n".join(["| Option | Default | Allowed | Meaning |", "|---|---|---|---|", *rows])


if __name__ == "__main__":
    PATH.write_text(markdown(), encoding="utf-8", newline="\n")
