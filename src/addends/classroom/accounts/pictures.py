"""Picture passwords: three pictures in order, for a child who cannot yet type."""

import secrets
from typing import Final

from addends.language import Phrase

PICTURES: Final = {
    "apple": Phrase("apple"),
    "boat": Phrase("boat"),
    "sun": Phrase("sun"),
    "tree": Phrase("tree"),
    "house": Phrase("house"),
    "fish": Phrase("fish"),
    "moon": Phrase("moon"),
    "car": Phrase("car"),
    "flower": Phrase("flower"),
    "kite": Phrase("kite"),
    "cake": Phrase("cake"),
    "umbrella": Phrase("umbrella"),
}
"""Their outlines all differ, so they can be told apart in black ink and without colour vision."""
LENGTH: Final = 3


def new_pictures() -> tuple[str, ...]:
    return tuple(secrets.SystemRandom().sample(list(PICTURES), LENGTH))
