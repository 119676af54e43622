"""Who is who at a table. Each avatar has a picture of the same name among the web's art."""

from typing import Final

AVATARS: Final = (
    "fox",
    "panda",
    "frog",
    "owl",
    "cat",
    "rabbit",
    "lion",
    "penguin",
    "dog",
    "koala",
    "tiger",
    "octopus",
    "bear",
    "chick",
    "mouse",
    "whale",
)

BOT_NAMES: Final = {"easy": "Pip", "medium": "Bolt", "hard": "Nova", "match": "Echo"}
"""The character for each level of bot. Its avatar is `bot-<level>`."""
