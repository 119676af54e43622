"""The sheets as one PDF: a page for each pupil, in their family's language, and then the keys."""

from collections.abc import Sequence
from typing import Final

from addends.games import GAMES
from addends.language import Phrase, current, date_text, preferred, reading, tr
from addends.learning.skills import Skill
from addends.paper import Paper, Sheet, render
from addends.paper.take_home import game_words
from addends.paper.typesetter import TEMPLATES
from addends.store.school.homework import Assignment, HomeSheet
from addends.store.school.pupils import Pupil

_AT_ONCE: Final = 40
"""Pages. Typst holds a whole document in memory."""

# They say how to help, and never how the child stands.
_TO_HELP: Final = {
    Skill.COUNT_ON: Phrase("For sums like 6 + 2, start at the bigger number and count on: 7, 8."),
    Skill.DOUBLES: Phrase("For sums like 4 + 4, hold up the same fingers on each hand."),
    Skill.NEAR_DOUBLES: Phrase("For sums like 6 + 7, think of the double 6 + 6, and add one more."),
    Skill.PAIRS_TO_TEN: Phrase("For sums like 3 + 7, fold down 3 of ten fingers. How many are up?"),
    Skill.MAKING_TEN: Phrase("For sums like 8 + 5, add 2 to make ten, and then the other 3."),
    Skill.LONG_SUMS: Phrase("For sums like 2 + 5 + 2, look first for a double, or for a ten."),
    Skill.MISSING_ADDENDS: Phrase("For sums like 6 + ? = 9, count the steps from 6 up to 9."),
    Skill.SUBTRACT_TO_TEN: Phrase("For sums like 9 − 4, ask what goes with 4 to make 9."),
    Skill.SUBTRACT_PAST_TEN: Phrase("For sums like 13 − 5, take 3 to reach ten, and then 2 more."),
    Skill.ADD_TWO_DIGIT: Phrase("For sums like 34 + 25, add 20 to reach 54, and then 5 more."),
    Skill.SUBTRACT_TWO_DIGIT: Phrase("For sums like 58 − 23, take 20 to reach 38, then 3 more."),
}


def sheets_pdf(
    class_name: str,
    assignment: Assignment,
    sheets: Sequence[tuple[Pupil, HomeSheet]],
    paper: Paper,
) -> bytes:
    """The keys are in the language of whoever prints."""
    pages = []
    for pupil, sheet in sheets:
        with reading(preferred(pupil.home_language)):
            pages.append(_page(pupil.name, assignment, sheet))
    keys = {
        "class": class_name,
        "day": date_text(assignment.day),
        "pupils": [
            {"name": pupil.name, "sums": [(str(each), each.answer) for each in sheet.sums]}
            for pupil, sheet in sheets
        ],
    }
    parts = [
        Sheet(TEMPLATES / "home-sheets.typ", {"pages": pages[first : first + _AT_ONCE]})
        for first in range(0, len(pages), _AT_ONCE)
    ]
    parts.append(Sheet(TEMPLATES / "home-keys.typ", keys, tr("Answer keys")))
    # One-sided, since the back of one child's page must never be another's, or the keys.
    return render(parts, Paper(paper.size, paper.ink), tr("Sheets to take home"))


def _page(name: str, assignment: Assignment, sheet: HomeSheet) -> dict[str, object]:
    game = GAMES[sheet.game]
    assert game.take_home
    day = date_text(assignment.day, "MMMMd").replace(" ", "\N{NO-BREAK SPACE}")
    words = {
        "due": tr("Bring this back by {day}", day=day),
        "parent": tr("For a grown-up"),
        "letter": tr(
            "Let your child try each sum first. Fingers are welcome, and there is no hurry."
        ),
        "help": str(_TO_HELP[sheet.skill]),
        "game": tr("A game for two: {game}", game=game.title),
    }
    return {
        "name": name,
        "language": current().code,
        "sums": [str(each).split("?") for each in sheet.sums],
        "colour": game.kit.colour,
        "directions": game.take_home(game.rules.options.checked(sheet.options)),
        "words": words | game_words(game.title),
    }
