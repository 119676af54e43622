"""Picture passwords: three pictures in order, for a child who cannot yet type."""

import secrets
from typing import Final

PICTURES: Final = (
    "apple", "boat", "sun", "tree",
    "house", "fish", "moon", "car",
    "flower", "kite", "cake", "umbrella",
)  # fmt: skip
"""Their outlines all differ, so they can be told apart in black ink and without colour vision."""
LENGTH: Final = 3


def new_pictures() -> tuple[str, ...]:
    return tuple(secrets.SystemRandom().sample(PICTURES, LENGTH))
