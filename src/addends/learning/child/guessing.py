"""Telling a child who taps at random from one who is trying, and often wrong.

A child who tries is right far more often than chance, whatever their wrong answers look like.
"""

from typing import Final

import msgspec

_NEAR_MISS: Final = 2
"""An answer this close says nothing either way."""

# What each answer adds to the suspicion: roughly, the log of how much likelier it is in a tapper.
_RIGHT: Final = -1.5
_FAR_OFF: Final = 0.55
_SAME_AS_LAST: Final = 0.8
"""To another sum. The same slip on the same sum is a belief, and no tap."""

_CONVINCED: Final = 6
_CLEARED: Final = 3
_MOST: Final = 12
"""So that a few right answers end it, however long it went on."""


class Guessing(msgspec.Struct, array_like=True, gc=False):
    suspicion: float = 0
    is_likely: bool = False
    last_answer: int | None = None
    last_right_answer: int | None = None

    def note(self, answer: int, right_answer: int) -> None:
        if answer == right_answer:
            change = _RIGHT
        elif answer == self.last_answer and right_answer != self.last_right_answer:
            change = _SAME_AS_LAST
        else:
            change = _FAR_OFF if abs(answer - right_answer) > _NEAR_MISS else 0
        self.suspicion = min(max(self.suspicion + change, 0), _MOST)
        self.is_likely = self.suspicion >= (_CLEARED if self.is_likely else _CONVINCED)
        self.last_answer, self.last_right_answer = answer, right_answer
