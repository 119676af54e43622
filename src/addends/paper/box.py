"""A game's whole box, for one table or a class: what to print, how many, and what to gather."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final

from addends.engine.errors import InvalidSetup, excerpt
from addends.engine.options import Options
from addends.language import Phrase, listed, tr, trn
from addends.paper.document import Paper, Sheet, bind
from addends.paper.kit import Part, Printable, Thing
from addends.paper.rule_sheet import game_facts, house_rules, rule_sheet
from addends.paper.take_home import take_home_part
from addends.paper.typesetter import TEMPLATES

MOST_PUPILS: Final = 200
USUAL_TABLE: Final = 4
CONTENTS: Final = "contents"
EVERYTHING: Final = "all"


def parts_of(game: Printable) -> list[Part[Any]]:
    contents = Part[Any](
        CONTENTS, Phrase("Contents page"), TEMPLATES / "contents.typ", lambda *_: {}
    )
    home = [take_home_part(game, game.take_home)] if game.take_home else []
    return [contents, rule_sheet(game), *game.kit.parts, *home]


def table_sizes(game: Printable, pupils: int, size: int) -> list[int]:
    """As few tables as will seat everyone, as even as can be. Nobody is left on their own."""
    game.check_players(size)
    fewest = game.players[0]
    if not fewest <= pupils <= MOST_PUPILS:
        raise InvalidSetup(
            tr(
                "the number of pupils must be {fewest} to {most}, not {pupils}",
                fewest=fewest,
                most=MOST_PUPILS,
                pupils=pupils,
            )
        )
    tables = min(-(-pupils // size), pupils // fewest)
    each, extra = divmod(pupils, tables)
    return [each + 1] * extra + [each] * (tables - extra)


@dataclass(frozen=True)
class Box:
    game: Printable
    preset: str
    options: Options
    tables: Sequence[int]
    """The number of players at each."""
    parts: Sequence[Part[Any]]

    @classmethod
    def packed(
        cls,
        game: Printable,
        *,
        players: int | None = None,
        pupils: int | None = None,
        preset: str = "standard",
        changes: Mapping[str, object] | None = None,
        parts: Sequence[str] = (),
    ) -> "Box":
        """`pupils` sit at tables of `players`. No `parts` means all but the optional ones."""
        if players is None:
            players = min(max(USUAL_TABLE, game.players[0]), game.players[-1])
        options = game.rules.options.checked({**game.preset(preset, players), **(changes or {})})
        tables = table_sizes(game, players if pupils is None else pupils, players)
        return cls(game, preset, options, tables, _chosen(game, parts))

    @property
    def seating(self) -> str:
        """Such as "29 players at 5 tables of 4 and 3 tables of 3"."""
        players = sum(self.tables)
        if len(self.tables) == 1:
            return trn("{count} player", "{count} players", players)
        tables = listed(
            trn("{count} table of {size}", "{count} tables of {size}", count, size=size)
            for size, count in Counter(self.tables).items()
        )
        return trn(
            "{count} player at {tables}", "{count} players at {tables}", players, tables=tables
        )

    def copies(self, part: Part[Any]) -> int:
        if part.name == CONTENTS:
            return 1
        return sum(self.tables) if part.each == "player" else len(self.tables)

    @cached_property
    def things(self) -> list[Thing]:
        """What all the tables together need, besides what is printed."""
        printed = {part.name for part in self.parts}
        counts = Counter[Thing]()
        for players in self.tables:
            for thing in self.game.kit.gather(self.options, players):
                if thing.unless not in printed:
                    counts[replace(thing, count=0)] += thing.count
        return [replace(thing, count=count) for thing, count in counts.items()]

    def pdf(self, paper: Paper) -> bytes:
        """This blocks, so a server calls it in a thread."""
        sheets = [sheet for part in self.parts for sheet in self._sheets(part)]
        typeset = [(sheet, sheet.pages(paper)) for sheet in sheets]
        if (first := self.parts[0]).name == CONTENTS:
            two_sided = {str(part.title) for part in self.parts if part.each == "player"}
            lines = [
                {
                    "title": sheet.title,
                    "copies": sheet.copies,
                    "pages": len(reader.pages),
                    "two_sided": sheet.title in two_sided and len(reader.pages) == 2,
                }
                for sheet, reader in typeset
            ]
            contents = Sheet(first.template, self._contents(lines), str(first.title))
            typeset.insert(0, (contents, contents.pages(paper)))
        return bind(typeset, paper, tr("{game}: print and play", game=self.game.title))

    def _sheets(self, part: Part[Any]) -> Iterator[Sheet]:
        """One sheet for all the tables, or one for each size of table where that matters."""
        if part.name == CONTENTS:
            return
        tables = Counter(self.tables)
        data = {players: part.data(self.options, players) for players in tables}
        if all(each == data[self.tables[0]] for each in data.values()):
            yield self._sheet(part, data[self.tables[0]], str(part.title), self.copies(part))
            return
        for players, count in tables.items():
            copies = count * players if part.each == "player" else count
            title = tr("{part}, for {players}", part=part.title, players=players)
            yield self._sheet(part, data[players], title, copies)

    def _sheet(self, part: Part[Any], data: Mapping[str, object], title: str, copies: int) -> Sheet:
        game = game_facts(self.game, self.preset)
        return Sheet(part.template, {**data, "game": game}, title, copies)

    def _contents(self, lines: Sequence[Mapping[str, object]]) -> dict[str, object]:
        return {
            "game": game_facts(self.game, self.preset),
            "goal": self.game.rule_text(self.options).goal,
            "seating": self.seating,
            "house_rules": house_rules(self.options),
            "parts": lines,
            "things": [str(thing) for thing in self.things],
        }


def _chosen(game: Printable, names: Sequence[str]) -> list[Part[Any]]:
    parts = parts_of(game)
    known = [part.name for part in parts]
    for name in names:
        if name not in (*known, EVERYTHING):
            raise InvalidSetup(
                f"unknown part {excerpt(name)}; {game.title} has {', '.join(known)}, "
                f"or {EVERYTHING}"
            )
    if EVERYTHING in names:
        return parts
    return [part for part in parts if (part.name in names if names else not part.optional)]
