import pytest

from addends.games.bots import matched_level


@pytest.mark.parametrize(
    ("recent", "level"),
    [
        ([], "easy"),
        ([("easy", True)], "easy"),
        ([("easy", True), ("easy", True)], "medium"),
        ([("easy", True), ("easy", True), ("medium", True)], "medium"),
        ([("medium", True), ("medium", False)], "medium"),
        ([("medium", False), ("medium", False)], "easy"),
        ([("hard", True), ("hard", True)], "hard"),
        ([("easy", False), ("easy", False)], "easy"),
    ],
)
def test_two_like_results_in_a_row_move_the_level(recent, level):
    assert matched_level(recent) == level
