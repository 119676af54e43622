"""Sentences and phrases that every game's wording uses."""

from collections.abc import Iterable, Sequence

from addends.engine.contract import View
from addends.engine.dice import Rolled
from addends.engine.errors import Refusal, excerpt
from addends.engine.events import Event, GameEnded

Names = Sequence[str]


def listed(items: Iterable[object]) -> str:
    """Ana, Ben and Cleo."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} and {last}" if most else last


def added(addends: Iterable[object]) -> str:
    return " + ".join(map(str, addends))


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def a(number: object) -> str:
    """A 7, an 8, an Ace."""
    text = str(number)
    return f"an {text}" if text[0] in "8A" or text in ("11", "18") else f"a {text}"


def state_total(addends: Sequence[int]) -> str:
    """6 + 5 is 11."""
    if len(addends) == 1:
        return f"You have {addends[0]}."
    return f"{added(addends)} is {sum(addends)}."


def compare_total(addends: Sequence[int], target: int) -> str:
    """6 + 5 is 11. That is 1 too many."""
    gap = sum(addends) - target
    verdict = f"That is {gap} too many." if gap > 0 else f"You need {-gap} more to make {target}."
    return f"{state_total(addends)} {verdict}"


def winners(seats: Sequence[int], names: Names) -> str:
    who = listed(names[seat] for seat in seats)
    return f"{who} wins!" if len(seats) == 1 else f"{who} share the win!"


def common_refusal(refusal: Refusal, names: Names) -> str:
    facts = refusal.facts
    match refusal.code:
        case "game_over":
            return "The game is over."
        case "not_your_turn":
            return f"It is {listed(names[seat] for seat in facts['waiting'])}'s turn."
        case "no_such_seat":
            return f"Nobody sits in seat {facts['seat']}."
        case "unknown_verb":
            verbs = ", ".join(facts["verbs"])
            return f"{excerpt(facts['word'])} is not a move in this game. Its moves are {verbs}."
        case "unknown_word":
            return f"{excerpt(facts['word'])} is not a {facts['kind']}."
        case "missing_word":
            return f"Choose a {facts['kind']} first."
        case "extra_word":
            return f"Choose just one {facts['kind']}."
        case "too_long":
            return "That is too long to be a move."
        case "foreign_move":
            return "That is not a move in this game."
    raise LookupError(f"no wording for the refusal {refusal.code}")


def common_event(event: Event, names: Names) -> str | None:
    if isinstance(event, Rolled):
        return f"{names[event.seat]} rolls {a(event.face)}."
    return winners(event.winners, names) if isinstance(event, GameEnded) else None


def waiting_prompt(view: View, names: Names) -> str:
    """For a seat that has nothing to do."""
    if view.outcome:
        return winners(view.outcome.winners, names)
    if len(view.waiting) == 1:
        return f"{names[view.waiting[0]]}'s turn."
    return f"Waiting for {listed(names[seat] for seat in view.waiting)}."
