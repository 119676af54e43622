"""Sentences that every game's wording uses."""

from collections.abc import Iterable, Sequence

from addends.engine.contract import View
from addends.engine.dice import Rolled
from addends.engine.errors import Refusal, excerpt
from addends.engine.events import Event, GameEnded
from addends.language import listed, tr, trn
from addends.sums.problems import added

Names = Sequence[str]


def named(seats: Iterable[int], names: Names) -> str:
    return listed(names[seat] for seat in seats)


def state_total(addends: Sequence[int]) -> str:
    if len(addends) == 1:
        return tr("You have {total}.", total=addends[0])
    return tr("{sum} is {total}.", sum=added(addends), total=sum(addends))


def compare_total(addends: Sequence[int], target: int) -> str:
    """6 + 5 is 11. That is 1 too many."""
    gap = sum(addends) - target
    if gap > 0:
        how_far = tr("That is {gap} too many.", gap=gap)
    else:
        how_far = tr("You need {gap} more to make {target}.", gap=-gap, target=target)
    return f"{state_total(addends)} {how_far}"


def winners(seats: Sequence[int], names: Names) -> str:
    return trn("{names} wins!", "{names} share the win!", len(seats), names=named(seats, names))


def common_refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "game_over":
            return tr("The game is over.")
        case "not_your_turn":
            return tr("It is {name}'s turn.", name=named(facts["waiting"], names))
        case "no_such_seat":
            return tr("Nobody sits in seat {seat}.", **facts)
        case "unknown_verb":
            return tr(
                "{word} is not a move in this game. Its moves are {verbs}.",
                word=excerpt(facts["word"]),
                verbs=", ".join(facts["verbs"]),
            )
        case "unknown_word":
            return tr("{word} has no place in this move.", word=excerpt(facts["word"]))
        case "missing_word":
            return tr("First choose what to make this move with.")
        case "extra_word":
            return tr("Choose just one for this move.")
        case "too_long":
            return tr("That is too long to be a move.")
        case "foreign_move":
            return tr("That is not a move in this game.")
    raise LookupError(f"no wording for the refusal {refusal.code}")


def common_event(event: Event, names: Names) -> str | None:
    name = names[event.seat]
    match event:
        case Rolled(face=8):
            return tr("{name} rolls an 8.", name=name)
        case Rolled():
            return tr("{name} rolls a {face}.", name=name, face=event.face)
        case GameEnded(reason="turns"):
            return " ".join([tr("That was the last turn."), winners(event.winners, names)])
        case GameEnded():
            return winners(event.winners, names)
    return None


def drew(name: str, count: int) -> str:
    if count:
        return tr("{name} draws a card.", name=name)
    return tr("There are no cards left to draw.")


def waiting_prompt(view: View, names: Names) -> str:
    """For a seat that has nothing to do."""
    if view.outcome:
        return winners(view.outcome.winners, names)
    if len(view.waiting) == 1:
        return tr("{name}'s turn.", name=names[view.waiting[0]])
    return tr("Waiting for {names}.", names=named(view.waiting, names))
