"""One playing of a game: the rules, the players' names, and the record so far."""

from collections.abc import Callable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Final

from addends.engine.chance import Chance, Draws
from addends.engine.contract import CLOCK, STOPPED, Move, Outcome, Playable, View
from addends.engine.errors import InvalidRecord, InvalidSetup, Refusal, RefusedRecord, excerpt
from addends.engine.events import Event
from addends.engine.record import FORMAT, Record
from addends.language import tr

_SYSTEM_RANDOM: Final = SystemRandom()


class Match:
    """Start one with `addends.new_game` or `addends.replay`."""

    def __init__(
        self,
        game: Playable,
        players: Sequence[str],
        options: Mapping[str, object] | None = None,
        *,
        first: int | None = None,
        chance: Chance | None = None,
    ) -> None:
        game.check_players(len(players))
        if first is not None and not 0 <= first < len(players):
            raise InvalidSetup(
                tr(
                    "first must be a seat from 0 to {last}, not {seat}",
                    last=len(players) - 1,
                    seat=excerpt(first),
                )
            )
        self.game = game
        self.players = tuple(players)
        self.options = game.rules.options.checked(options or {})
        self.chance = chance or Chance(_SYSTEM_RANDOM)
        self.state = game.rules.new_state(len(players), self.options, self.chance)
        self.opening_events = self.state.begin(first)
        self.moves: list[tuple[int, Move]] = []
        self._first = first
        self._draws_before_last_move = 0

    @classmethod
    def at_start_of(cls, game: Playable, record: Record) -> "Match":
        """A record's opening position, with its chance outcomes lined up."""
        chance = Chance(None if record.seed is None else Random(record.seed), record.draws)
        return cls(game, record.players, record.options, first=record.first, chance=chance)

    @classmethod
    def replay(cls, game: Playable, record: Record) -> "Match":
        """Play a record to its last move. The match can then be played on."""
        match = cls.at_start_of(game, record)
        match.follow(record)
        match.chance.random = match.chance.random or _SYSTEM_RANDOM
        return match

    def follow(self, record: Record, each: Callable[[list[Event]], object] | None = None) -> None:
        """Make a record's moves from its opening position, handing each one's events to `each`."""
        moves = record.seated_moves()
        for index, (seat, text) in enumerate(moves):
            try:
                events = self.play(seat, text)
            except Refusal as refusal:
                raise RefusedRecord(index, record.moves[index], refusal) from None
            except InvalidRecord as error:
                raise InvalidRecord(tr("move {index}: {cause}", index=index, cause=error)) from None
            if record.stopped and index == len(moves) - 1 and not self.outcome:
                events += self.state.stop(seat)
            if each:
                each(events)

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""
        return self.state.waiting()

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores()

    @property
    def outcome(self) -> Outcome | None:
        """The winners and why the game ended, or None while it goes on."""
        return self.state.outcome

    def legal_moves(self, seat: int) -> Sequence[Move]:
        """A bounded list of sound moves. `play` is the judge, and accepts others too."""
        return self.state.legal_moves(self._checked(seat))

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move and return all its events, or raise `Refusal` and change nothing."""
        draws_before = len(self.chance.log)
        try:
            if not CLOCK <= seat < len(self.players):
                raise Refusal("no_such_seat", seat=seat)
            if isinstance(move, str):
                move = self.game.rules.parse(move)
            events = self.state.apply(seat, move)
        except Refusal as refusal:
            refusal.message = self.game.wording.refusal(refusal, self.players)
            raise
        self.moves.append((seat, move))
        self._draws_before_last_move = draws_before
        return events

    def view(self, seat: int | None = None) -> View:
        """What a seat may know. With no seat, what a watcher may know."""
        return self.state.view(None if seat is None else self._checked(seat))

    def record(self) -> Record:
        """The game so far, with every option and every chance outcome."""
        return Record(
            format=FORMAT,
            game=self.game.name,
            players=list(self.players),
            options=self.options.values(),
            first=self._first,
            draws=self.chance.draws(),
            moves=[f"{seat} {move}" for seat, move in self.moves],
            stopped=self.outcome is not None and self.outcome.reason == STOPPED,
        )

    def last_draws(self) -> Draws:
        """The chance outcomes that the last move used, or the opening's before any move."""
        return self.chance.draws(self._draws_before_last_move)

    def tell(self, events: Sequence[Event]) -> list[str]:
        """Events as sentences. Pass them through `seen_by` first if a player will read them."""
        sentences = (self.game.wording.event(event, self.players) for event in events)
        return [sentence for sentence in sentences if sentence]

    def _checked(self, seat: int) -> int:
        if not 0 <= seat < len(self.players):
            raise IndexError(f"there is no seat {seat} among {len(self.players)} players")
        return seat
