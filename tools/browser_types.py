"""Writes the scripts' type declarations from the structs that the server sends and reads.

Run `python -m tools.browser_types` after changing one. A test fails while a file is stale.
"""

import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct, inspect

import addends
from addends.classroom.listeners import Listeners
from addends.engine.contract import View
from addends.engine.events import Claimed, Event, GameEnded, Opened, TurnBegan
from addends.engine.match import Match
from addends.engine.options import OptionValues
from addends.games import GAMES
from addends.games.game import Game
from addends.games.playback import Playback
from addends.kakuro.messages import OpenedPuzzle, PracticeReply, PuzzleReply
from addends.language import Phrase
from addends.learning.asking.rounds import RoundView
from addends.learning.tutoring.tutorial import Tutorial
from addends.tables import protocol
from addends.tables.model import BotLevel
from addends.web.game_choices import GameChoices

STATIC = Path(addends.__file__).parent / "web" / "static"
HEADING = "// Written by `python -m tools.browser_types`. Do not edit. No browser loads this.\n"

PLAIN = {
    inspect.AnyType: "any",
    inspect.RawType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


@dataclass
class Declarations:
    """One file. Every struct that these mention is declared too, or imported from `structs.js`."""

    path: Path
    sent: list[object] = field(default_factory=list)
    unions: dict[str, object] = field(default_factory=dict)
    read: dict[str, object] = field(default_factory=dict)
    """Unions that a browser sends, in which it may leave out whatever has a default."""


def files() -> list[Declarations]:
    return [
        Declarations(
            STATIC / "structs.d.ts",
            sent=[View, Opened, Claimed, TurnBegan, GameEnded, Playback, Tutorial, Listeners],
            unions={
                "Message": protocol.AnyMessage,
                "Reply": protocol.Reply,
                "Reaction": protocol.Reaction,
                "BotLevel": BotLevel,
                "Options": OptionValues,
            },
            read={"Command": protocol.AnyCommand},
        ),
        Declarations(STATIC / "kakuro/messages.d.ts", [OpenedPuzzle, PuzzleReply, PracticeReply]),
        Declarations(STATIC / "sums/messages.d.ts", [RoundView]),
        Declarations(STATIC / "setup/choices.d.ts", [GameChoices]),
        *map(_of_game, GAMES.values()),
    ]


def _of_game(game: Game) -> Declarations:
    view = type(Match(game, ["?"] * game.players[0]).view())
    terms = vars(sys.modules[view.__module__]).values()
    events = [term for term in terms if isinstance(term, type) and issubclass(term, Event)]
    own = [event for event in events if event.__module__ == view.__module__]
    return Declarations(game.folder / "view.d.ts", sent=[view, *own])


class Writer:
    def __init__(self, shared: dict[type, str]) -> None:
        self.declared: dict[type, str] = {}
        self._shared = shared
        self._imported: set[str] = set()
        self._reading = False

    def text(self, file: Declarations) -> str:
        for root in file.sent:
            self._type(inspect.type_info(root))
        unions = list(self._unions(file.unions))
        self._reading = True
        unions += self._unions(file.read)
        names = [struct.__name__ for struct in self.declared]
        if twice := {name for name in names if names.count(name) > 1}:
            raise ValueError(f"{file.path.name} would have two types called {', '.join(twice)}")
        imported = ", ".join(sorted(self._imported))
        imports = [f'import type {{ {imported} }} from "/static/structs.js";\n'] * bool(imported)
        return "\n".join([HEADING, *imports, *sorted(self.declared.values()), *unions])

    def _unions(self, unions: dict[str, object]) -> Iterator[str]:
        for name, union in unions.items():
            yield f"export type {name} = {self._type(inspect.type_info(union))};\n"

    def _type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata(type=inner):
                return self._type(inner)
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.UnionType(types=types):
                return " | ".join(dict.fromkeys(map(self._type, types)))
            case inspect.CollectionType(item_type=item):
                text = self._type(item)
                return f"({text})[]" if "|" in text else f"{text}[]"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self._type, items))}]"
            case inspect.DictType(key_type=key, value_type=value):
                return f"Record<{self._type(key)}, {self._type(value)}>"
            case inspect.CustomType(cls=cls) | inspect.DataclassType(cls=cls) if cls is Phrase:
                return "string"
            case inspect.StructType() | inspect.DataclassType():
                return self._struct(info)
        return PLAIN[type(info)]

    def _struct(self, info: inspect.StructType | inspect.DataclassType) -> str:
        struct = info.cls
        if struct in self._shared:
            self._imported.add(struct.__name__)
        elif struct not in self.declared:
            self.declared[struct] = ""
            lines = "".join(f"  {line};\n" for line in self._fields(info))
            lines, views = re.subn(r": View\b", ": V", lines)
            name = struct.__name__ + ("<V = View>" if views else "")
            self.declared[struct] = f"export interface {name} {{\n{lines}}}\n"
        return struct.__name__

    def _fields(self, info: inspect.StructType | inspect.DataclassType) -> Iterator[str]:
        # Each game has its own views and events, which shared scripts pass along unread.
        if info.cls in (View, Event):
            yield "[field: string]: any"
        if isinstance(info, inspect.StructType) and info.tag_field:
            yield f"{info.tag_field}: {'string' if info.cls is Event else json.dumps(info.tag)}"
        defaults_left_out = self._reading or (
            issubclass(info.cls, Struct) and info.cls.__struct_config__.omit_defaults
        )
        for each in info.fields:
            optional = defaults_left_out and not each.required
            text = self._type(each.type)
            if optional and each.default is None and not self._reading:
                text = text.removesuffix(" | null")
            yield f"{each.encode_name}{'?' * optional}: {text}"


def texts() -> Iterator[tuple[Path, str]]:
    shared: dict[type, str] = {}
    for file in files():
        writer = Writer(shared)
        yield file.path, writer.text(file)
        shared = shared or writer.declared


if __name__ == "__main__":
    for path, text in texts():
        path.write_text(text, encoding="utf-8", newline="\n")
