import pytest

from addends.web import pdf
from tests.paper.reading import A4, LETTER, Pdf
from tests.school import Person, words

BOARD = "/print/dice-battle-x/kit.pdf?part=board"


@pytest.mark.parametrize(
    ("language", "query", "size"),
    [("en-GB,en-US;q=0.8", "", A4), ("es-MX", "", LETTER), ("en-US", "&paper=a4", A4)],
)
def test_paper_follows_the_browsers_country_unless_it_is_chosen(server, language, query, size):
    response = Person(server, headers={"Accept-Language": language}).get(BOARD + query)
    assert response.headers["content-type"] == "application/pdf"
    assert Pdf(response.content).sizes == {size}


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/print/chess", 404, "no game with that name"),
        (f"{BOARD}&players=5", 400, "2 to 4 players"),
        (f"{BOARD}&pupils=9999", 400, "2 to 200"),
        (f"{BOARD}&option=size=6", 400, "from 3 to 5"),
        (f"{BOARD}&paper=a3", 400, "'a4' or 'letter'"),
    ],
)
def test_a_bad_order_names_its_cause(server, path, status, cause):
    response = Person(server).get(path)
    assert response.status_code == status
    assert cause in words(response)


def test_a_full_queue_turns_orders_away_until_there_is_room(server):
    for _ in range(pdf.MOST_WAITING):
        pdf._places.acquire()
    try:
        assert Person(server).get(BOARD).status_code == 429
    finally:
        for _ in range(pdf.MOST_WAITING):
            pdf._places.release()
    assert Person(server).get(BOARD).status_code == 200
