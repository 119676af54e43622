"""KardKuro's house rules."""

from typing import Annotated

from addends.engine.options import About, Options


class KardKuroOptions(Options, frozen=True):
    rounds: Annotated[
        int, About("Rounds", "How many rounds to play.", range(1, 21), zero="no set number")
    ] = 3
    limit: Annotated[
        int, About("Score limit", "The game ends when a total goes above this.", range(20, 1000))
    ] = 99
    hand: Annotated[int, About("Cards dealt", "Digits in each starting hand.", range(4, 13))] = 12
    highest: Annotated[
        int, About("Highest Number", "Larger Number cards are left out.", range(10, 43))
    ] = 42
    longest: Annotated[
        int, About("Longest sum", "The most cards that one Number can take.", range(2, 8))
    ] = 7
    one_wild: Annotated[bool, About("One Wild only", "At most one Wild on a Number.")] = False
    action_resets_length: Annotated[
        bool, About("Action cards reset the length", "They put the pointer back to 4.")
    ] = False
