"""What goes on a pupil's sign-in card."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from fastapi import Request

from addends.classroom.accounts.pictures import PICTURES
from addends.language import Phrase, current
from addends.store import classes, pupils
from addends.store.classes import SchoolClass
from addends.tables.avatars import AVATARS
from addends.web.services import Services

_STATIC: Final = Path(__file__).parent / "static"


@dataclass(frozen=True)
class SignInCard:
    pupil_id: int
    name: str
    on_screen: str
    """Empty unless a namesake has to look for a mark in the list of names."""
    avatar: Path
    url: str
    """For the QR code."""
    address: str
    """Where to type `code`."""
    code: str
    pictures: Sequence[tuple[Phrase, Path]]
    language: str


async def cards_to_print(
    request: Request, services: Services, school_class: SchoolClass, pupil_id: int | None = None
) -> list[SignInCard]:
    """Notes the address on the cards, so that the teacher can be told when it changes."""
    base = services.network.base_url(request).rstrip("/")
    members = await services.db.read(pupils.of_class, school_class.id)
    # One new card does not mend the others.
    if pupil_id is None or school_class.cards_address is None:
        await services.db.write(classes.change, school_class.id, cards_address=base)
    return [
        SignInCard(
            pupil_id=pupil.id,
            name=pupil.name,
            on_screen=pupil.short_name if pupil.mark > 1 else "",
            avatar=_STATIC / "art" / "avatars" / f"{AVATARS[pupil.avatar]}.svg",
            # Browsers do not send what follows #, so it reaches no log, not even a proxy's.
            url=f"{base}/class/card#{pupil.card}",
            address=f"{base.removeprefix('http://')}/class",
            code=school_class.code,
            pictures=[
                (PICTURES[name], _STATIC / "class" / "pictures" / f"{name}.svg")
                for name in pupil.pictures
            ],
            language=pupil.language or pupil.class_language or current().key,
        )
        for pupil in members
        if pupil_id in (None, pupil.id)
    ]
