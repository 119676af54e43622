"""Fitted tables and simulated lengths, without a browser."""

import pytest

from tests.devices import Device

TWO = [{}, {"bot": "easy"}]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"fit": {"within": 50, "minutes": 10}}, "10, 20"),
        ({"fit": {"within": 20, "minutes": 7}}, "5, 10"),
        ({"fit": {"within": 20, "minutes": 5}, "options": {"make": 4}}, "5 to 20"),
    ],
)
def test_a_bad_fit_is_refused_with_its_cause(server, body, cause):
    path = "/api/games/dice-battle-x/tables"
    response = Device().request(server, "POST", path, json={"seats": TWO} | body)
    assert (response.status_code, cause in response.json()["detail"]) == (400, True)


@pytest.mark.parametrize(
    ("query", "cause"), [("players=9", "2 to 4"), ("players=2&make=99", "5 to 20")]
)
def test_minutes_are_simulated_only_for_a_game_that_can_be_played(server, query, cause):
    response = Device().get(server, f"/api/games/dice-battle-x/minutes?{query}")
    assert (response.status_code, cause in response.json()["detail"]) == (400, True)
