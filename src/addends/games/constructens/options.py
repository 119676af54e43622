"""Constructens' house rules."""

from typing import Annotated

from addends.engine.options import About, Options


class ConstructensOptions(Options, frozen=True):
    target: Annotated[
        int, About("Points to win", "The game ends when a total reaches this.", range(20, 2001))
    ] = 500
    multiples: Annotated[
        bool, About("20 and 30 count too", "Any multiple of 10 is a ten, with one King at most.")
    ] = False
    no_negatives: Annotated[bool, About("No minus scores", "A round never scores below 0.")] = False
    faces_are_tens: Annotated[
        bool, About("Bank Jacks and Queens", "They count 10, and have no power when banked.")
    ] = False
    last_discard_ends_round: Annotated[
        bool, About("An empty pile ends the round", "Taking the last discard ends the round too.")
    ] = False
