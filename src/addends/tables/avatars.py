"""Who is who at a table. Each avatar has a picture of the same name among the web's art."""

from typing import Final

from addends.language import Phrase

_ANIMALS: Final = {
    "fox": Phrase("Fox"),
    "panda": Phrase("Panda"),
    "frog": Phrase("Frog"),
    "owl": Phrase("Owl"),
    "cat": Phrase("Cat"),
    "rabbit": Phrase("Rabbit"),
    "lion": Phrase("Lion"),
    "penguin": Phrase("Penguin"),
    "dog": Phrase("Dog"),
    "koala": Phrase("Koala"),
    "tiger": Phrase("Tiger"),
    "octopus": Phrase("Octopus"),
    "bear": Phrase("Bear"),
    "chick": Phrase("Chick"),
    "mouse": Phrase("Mouse"),
    "whale": Phrase("Whale"),
}
AVATARS: Final = tuple(_ANIMALS)

BOT_NAMES: Final = {"easy": "Pip", "medium": "Bolt", "hard": "Nova", "match": "Echo"}
"""The character for each level of bot. Its avatar is `bot-<level>`."""


def animal_name(avatar: int) -> str:
    """What a child who gives no name is called."""
    return str(_ANIMALS[AVATARS[avatar]])
