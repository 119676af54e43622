import pytest

from tests.devices import Device


def test_it_lists_lettered_ways_up_to_the_longest_length(server):
    ways = Device().get(server, "/api/sums/10?longest=3").json()
    assert list(ways) == ["2", "3"]
    assert ways["3"] == {"a": [1, 2, 7], "b": [1, 3, 6], "c": [1, 4, 5], "d": [2, 3, 5]}


@pytest.mark.parametrize("query", ["0", "46", "ten", "10?longest=8"])
def test_it_refuses_what_no_game_asks_for(server, query):
    assert Device().get(server, f"/api/sums/{query}").status_code in (400, 422)
