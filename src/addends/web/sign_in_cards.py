"""Pupils' sign-in cards, as a PDF."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

from addends.classroom.accounts.pictures import PICTURES
from addends.language import current, preferred, reading, tr
from addends.paper import Paper, Sheet, qr_code, render
from addends.paper.typesetter import TEMPLATES
from addends.store.school.classes import SchoolClass
from addends.store.school.pupils import Pupil
from addends.tables.avatars import AVATARS

_STATIC: Final = Path(__file__).parent / "static"


def cards_pdf(school_class: SchoolClass, pupils: Sequence[Pupil], base: str, paper: Paper) -> bytes:
    """`base` is the server's address."""
    cards = [_card(pupil, school_class.code, base) for pupil in pupils]
    sheet = Sheet(TEMPLATES / "sign-in-cards.typ", {"class": school_class.name, "pupils": cards})
    # One-sided, since the back of one child's card must never be another's.
    return render([sheet], Paper(paper.size, paper.ink), tr("Sign-in cards"))


def _card(pupil: Pupil, code: str, base: str) -> dict[str, object]:
    """Worded here, since the cards on one sheet may be in several languages."""
    with reading(preferred(pupil.language or pupil.class_language or current().key)):
        return {
            "name": pupil.name,
            # A namesake has to look for a mark in the list of names.
            "on-screen": pupil.short_name if pupil.mark > 1 else "",
            "avatar": _svg("art/avatars", AVATARS[pupil.avatar]),
            # Browsers do not send what follows #, so it reaches no log, not even a proxy's.
            "qr": qr_code(f"{base}/class/card#{pupil.card}"),
            "address": f"{base.removeprefix('http://')}/class",
            "code": code,
            "pictures": [
                (str(PICTURES[name]), _svg("class/pictures", name)) for name in pupil.pictures
            ],
            "words": {
                "address": tr("Or go to {address}", address="{address}"),
                "code": tr("Class code"),
                "care": tr("Keep this card safe. It signs you in."),
            },
        }


def _svg(folder: str, name: str) -> str:
    return (_STATIC / folder / f"{name}.svg").read_text(encoding="utf-8")
