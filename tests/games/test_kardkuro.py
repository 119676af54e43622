"""KardKuro's corners that the known records do not reach."""

from itertools import combinations as choose
from random import Random

import pytest

import addends
from addends import MalformedMove, Record, Refusal
from addends.games.kardkuro.field import Field
from addends.games.kardkuro.terms import digit_deck, number_deck
from addends.sums.combinations import combinations, lengths


def dealt(hands, numbers, moves=(), later="", players=None, **options):
    """Hands are given as strings of four cards, such as "789W"."""
    draws = {"digits": list("".join(hands) + later), "numbers": numbers.split()}
    record = Record(
        format=1,
        game="kardkuro",
        players=["Ana", "Ben", "Cleo"][: players or len(hands)],
        options={"hand": 4} | options,
        first=0,
        seed=1,
        draws=draws,
        moves=list(moves),
    )
    return addends.replay(record)


def refusal(match, seat, move):
    with pytest.raises(Refusal) as caught:
        match.play(seat, move)
    return caught.value.message


def test_the_decks():
    assert (len(digit_deck(8)), len(digit_deck(9)), len(number_deck(42, 7))) == (110, 220, 54)
    assert " ".join(number_deck(12, 2)[:-6]) == "3 4 5 6 7 8 9 10 10 11 12 12"
    assert max(int(card) for card in number_deck(42, 3) if card.isdigit()) == 24


def test_the_listed_plays_are_those_that_the_written_rule_allows():
    random = Random(0)
    for _ in range(300):
        number = random.randint(3, 42)
        length, one_wild = random.choice(lengths(number)), random.random() < 0.5
        field = Field(number, length, one_wild)
        field.add(
            random.choice([p for p in field.plays("123456789W") if len(p.cards) < length]).cards
        )
        hand = sorted(random.choices("123456789W", k=7))
        allowed = set()
        for cards in {cards for size in range(1, 8) for cards in choose(hand, size)}:
            laid = field.cards + cards
            digits = [int(card) for card in laid if card != "W"]
            if (
                len(laid) <= length
                and len(set(digits)) == len(digits)
                and any(set(digits) <= set(way) for way in combinations(number, length))
                and not (one_wild and laid.count("W") > 1)
            ):
                allowed.add(cards)
        assert {play.cards for play in field.plays(hand)} == allowed
        assert field.takes_any(hand) == bool(allowed)


@pytest.mark.parametrize(
    ("hand", "number", "move", "words"),
    [
        ("1345", "4", "play 1 4", "1 + 4 is 5. That is 1 too many."),
        ("1234", "11", "play 1 2 3 4", "1 + 2 + 3 + 4 is 10. You need 1 more to make 11."),
        (
            "1234",
            "4",
            "play 2",
            "You have 2. That leaves 2 for 1 more card. You can't use 2 twice.",
        ),
        ("1234", "4", "play 4", "You have 4. But 4 needs 1 more card."),
        (
            "1289",
            "29",
            "play 1 2",
            "1 + 2 is 3. That leaves 26 for 2 more cards. That is too much.",
        ),
        (
            "1238",
            "12",
            "play 8",
            "You have 8. That leaves 4 for 3 more cards. That is too little.",
        ),
        ("1123", "10", "play 1 1", "Two 1s! Each digit must differ."),
        ("1234", "3", "play 1 2 3", "There is only room for 2 cards."),
        ("1234", "10", "play 5", "You can only use cards from your hand."),
        ("1999", "10", "draw", "A card fits. Look again!"),
    ],
)
def test_a_refusal_explains_the_sum(hand, number, move, words):
    assert refusal(dealt([hand, "5555"], number), 0, move) == words


@pytest.mark.parametrize(
    ("number", "down", "move", "words"),
    [
        (
            "7",
            "4 W",
            "3",
            "4 + 3 is 7. A Wild counts at least 1.",
        ),
        ("7", "4 W", "5", "4 + 5 is 9. That is more than 7, even without a Wild."),
        ("8", "W", "3 2", "2 + 3 is 5. That leaves 3 for the Wild. You can't use 3 twice."),
        ("20", "W", "3 2", "2 + 3 is 5. That leaves 15 for the Wild. That is too much."),
        ("7", "W W", "5", "You have 5. That leaves 2 for the 2 Wilds. That is too little."),
        ("7", "W", "5", "You have 5. That leaves 2 for the Wild and the rest. That is too little."),
    ],
)
def test_a_refusal_counts_the_wilds_that_are_down(number, down, move, words):
    match = dealt(["4WW9", "2359"], number, [f"0 play {down}"], longest=3)
    assert refusal(match, 1, f"play {move}") == words


@pytest.mark.parametrize("text", ["play", "play 10", "play ²", "draw 1", "give x 1 2", "roll"])
def test_text_that_is_no_move_is_malformed(text):
    with pytest.raises(MalformedMove):
        dealt(["1234", "5555"], "10").play(0, text)


def test_a_drawn_card_that_fits_may_be_kept():
    match = dealt(["9999", "5555"], "10", ["0 draw", "0 pass"], later="1")
    assert match.waiting == (1,)
    assert match.view(0).hand == ("1", "9", "9", "9", "9")


def test_giving_away_the_last_card_ends_the_round():
    match = dealt(["1239", "5555"], "6 give2", ["0 play 1 2 3"], rounds=1)
    assert refusal(match, 0, "give 0 9") == "Choose another player to give your cards to."
    match.play(0, "give 1 9")
    assert (match.scores, match.outcome.winners) == ((0, 29), (0,))


def test_an_empty_deck_is_made_again_from_the_used_cards():
    match = dealt(["1299", "5555"], "3 4", ["0 play 1 2"])
    match.state.hands[1] += match.state.digits
    match.state.digits.clear()
    match.play(0, "draw")
    assert match.view(0).drawn in ("1", "2")
    assert (match.view().digits_left, match.view().used_digits) == (1, "")


def test_with_no_card_anywhere_the_player_draws_nothing_and_passes():
    match = dealt(["9999", "5555"], "3")
    match.state.digits.clear()
    match.play(0, "draw")
    assert [str(move) for move in match.legal_moves(0)] == ["pass"]


def test_stopping_in_mid_round_scores_the_cards_still_held():
    match = dealt(["1239", "555W"], "10", ["0 play 1 2"])
    match.state.stop(0)
    assert (match.scores, match.outcome.winners) == ((12, 25), (0,))


def test_the_buttons_never_tell_whether_a_card_fits():
    assert dealt(["1234", "5555"], "10").view(0).can == dealt(["9999", "5555"], "10").view(0).can


def test_a_round_ends_when_its_turns_run_out_and_says_why():
    match = dealt(["1239", "555W"], "10 11", ["0 play 1"], rounds=1, turns=1)
    assert match.view().turns_left == 1
    told = match.tell(match.play(1, "play W"))
    assert (match.scores, match.view().last_round.why) == ((14, 15), "turns")
    assert "That was the last turn of the round." in " ".join(told)
    assert match.record().draws["numbers"] == ["10"]


def test_going_out_on_the_last_turn_is_still_going_out():
    match = dealt(["5555", "1234"], "draw1 10", ["1 play 1 2 3 4"], rounds=1, turns=1)
    assert match.view().last_round.why == "went_out"
    assert dealt(["5555", "1234"], "10").view().turns_left is None


@pytest.mark.parametrize("actions", ["draw1", "draw1 draw1 draw1", "give2", "draw1 give2"])
def test_the_cut_stays_on_show_when_action_cards_come_first(actions):
    draws = {"cut": ["9", "1"], "numbers": [*actions.split(), "10"]}
    match = addends.replay(
        Record(format=1, game="kardkuro", players=["Ana", "Ben"], seed=1, draws=draws)
    )
    assert match.view().opening.seat == 0
    turns = match.view().turns
    while match.view().turns == turns:
        match.play(match.waiting[0], match.legal_moves(match.waiting[0])[0])
    assert match.view().opening is None


def test_the_scoring_stays_on_show_when_action_cards_open_the_next_round():
    match = dealt(["1234", "5555"], "10 draw1 draw1 10", ["0 play 1 2 3 4"])
    assert (match.view().round, match.view().last_round.round) == (2, 1)


def test_stopping_between_rounds_does_not_count_the_round_that_was_only_dealt():
    match = dealt(["1234", "5555"], "10 draw1 10", ["0 play 1 2 3 4"])
    match.state.stop(0)
    assert (match.scores, match.view().round) == ((0, 20), 1)


def test_action_cards_alone_can_play_a_whole_game():
    rounds = 180
    options = {"rounds": 0, "limit": 899, "turns": 1}
    match = dealt([], "draw1 " * 2 * rounds, later="1" * 10 * rounds, players=2, **options)
    assert (match.outcome.reason, match.view().round, match.moves) == ("limit", rounds, [])


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_on_its_last_turn_a_bot_sheds_the_most_points(level):
    match = dealt(["1W99", "5555"], "20", longest=3, one_wild=True, rounds=1, turns=1)
    assert str(match.game.bots[level].choose(match.view(0), Random(0))) == "play 9 W"
