import html
import re
from urllib.parse import urlsplit

import pytest

from addends.classroom.rosters import MAX_FULL_NAME
from addends.games import GAMES
from addends.learning.attempts import Attempt
from addends.store.learners.progress import save_attempts
from tests.paper.kits import runs_in, squashed
from tests.paper.reading import LETTER, Pdf
from tests.school import Classroom, Person, words

MARKUP = r'#panic("x") *b* _i_ $y$ <l> @r `c` [z] \n // ~ -- ...'
NO_FONT_HAS = "\u0378"


def fetched(room, page):
    return Pdf(room.get(f"print/{page}").raise_for_status().content)


def test_a_cards_qr_code_decodes_and_signs_its_pupil_in(server):
    room = Classroom(server)
    cards = fetched(room, "cards.pdf")
    codes = cards.qr_codes()
    assert cards.is_vector
    assert cards.text.count(room.code) == len(set(codes)) == len(room.pupils)

    own_card = fetched(room, f"cards.pdf?pupil={room['Cy'].id}&paper=letter&ink=black")
    [code] = own_card.qr_codes()
    assert code in codes
    assert re.search(".*".join(room["Cy"].pictures), own_card.text)
    assert "Ben" not in own_card.text
    tablet = Person(server)
    assert "Cy" in words(tablet.do(urlsplit(code).path, card=urlsplit(code).fragment))


def test_a_namesakes_mark_is_the_same_on_screen_on_paper_and_in_exports(server):
    room = Classroom(server, ["Sam Brown", "Sam Brown"])
    room.do(f"erase/{room.pupils[0].id}")
    assert "Sam B. 2" in words(room.tablet("Sam").get("/class"))
    card = fetched(room, "cards.pdf").text
    assert "Sam B. 2" in card
    report = f"report/{room['Sam'].id}"
    pages = (room.get(page).text for page in ("print", report, "credit/credit.csv", "export"))
    for text in (card, fetched(room, "reports.pdf").text, *pages):
        assert "Sam Brown 2" in text


@pytest.mark.parametrize("page", ["cards.pdf", "reports.pdf"])
def test_a_name_full_of_markup_prints_as_typed(server, page):
    room = Classroom(server, [MARKUP], name="= #Room *1*")
    assert squashed(room.pupils[0].name) == squashed(MARKUP)
    on_paper = squashed("".join(run.text for run in runs_in(fetched(room, page))))
    assert squashed(MARKUP) in on_paper
    assert "=#Room*1*" in on_paper


def test_the_longest_name_stays_on_its_card(server):
    card = fetched(Classroom(server, ["W" * MAX_FULL_NAME]), "cards.pdf?paper=a4")
    name = [run for run in card.runs(0) if "WW" in run.text]
    assert "".join(run.text for run in name) == "W" * MAX_FULL_NAME
    assert all(20 < run.x < 70 and 18 < run.y < 36 for run in name)
    assert len(card.qr_codes()) == 1


def test_a_name_with_no_font_is_named_in_a_warning(server):
    assert "no font" not in words(Classroom(server, ["Zoë Nguyễn"]).get("print"))
    room = Classroom(server, ["Zoë Nguyễn", f"Mei {NO_FONT_HAS}"])
    assert f"in this name, so they would print as boxes: Mei {NO_FONT_HAS}." in words(
        room.get("print")
    )
    assert len(fetched(room, "cards.pdf").qr_codes()) == 2


def test_each_report_is_one_page_about_one_pupil(server):
    room = Classroom(server, ["Ana Quill", "Ben Rudd", "Cy " + "Wolfeschlegelstein" * 4])
    right = Attempt("total", (6, 4), 10, True)
    wrong = [Attempt("total", (n, n), 2 * n, False) for n in (1, 2, 3, 4, 6, 7, 8, 9, 7)]
    made = [
        (room["Ana"].learner, None, "x", "m", server.services.now(), a)
        for a in [right] * 20 + wrong
    ]
    with server.services.db.writing() as connection:
        save_attempts(connection, made)

    reports = fetched(room, "reports.pdf?paper=letter&duplex=true")
    assert reports.sizes == {LETTER}
    ana, ben, _ = reports.pages
    assert "Ana Quill" in ana
    assert "Ben" not in ana
    assert "20 sums right alone" in ana
    assert re.search(r"can do Pairs to ten, like 3 \+ 7 What comes next Doubles,", ana)
    assert "We are still finding out" in ben
    assert min(map(reports.narrowest_margin, range(3))) > 6.35

    [long_ago] = fetched(room, f"reports.pdf?pupil={room['Ana'].id}&to=2020-01-31").pages
    assert "Up to 31 January 2020" in long_ago
    assert "0 sums right alone" in long_ago


def test_the_kit_for_a_lesson_has_its_tables_and_its_kind_rules(server):
    room = Classroom(server)
    assert "kit for this lesson" not in words(room.get("print"))
    room.start(activity="ten-in-the-middle", preset="standard", real_cards="on", absent=["Fay"])
    link = html.unescape(
        re.search(r'href="([^"]+)">.*The kit for this lesson', room.get("print").text)[1]
    )
    contents = Pdf(room.teacher.get(link.replace("?", "/kit.pdf?part=contents&")).content).text
    assert "5 players at 1 table of 3 and 1 table of 2" in contents
    assert GAMES["ten-in-the-middle"].preset("standard", 2, forgiving=True)["gentle"]
    assert "Gentle" in contents


@pytest.mark.parametrize(
    ("names", "page", "status", "cause"),
    [
        ([], "cards.pdf", 404, "no pupils yet"),
        (["Ana"], "cards.pdf?pupil=0", 404, "no such pupil"),
        (["Ana"], "reports.pdf?from=soon", 400, "not a date"),
    ],
)
def test_what_cannot_be_printed_says_why(server, names, page, status, cause):
    response = Classroom(server, names).get(f"print/{page}")
    assert response.status_code == status
    assert cause in words(response)


def test_another_classs_pupil_has_no_card_here(server):
    stranger = Classroom(server)["Ana"]
    assert Classroom(server).get(f"print/cards.pdf?pupil={stranger.id}").status_code == 404
