"""The games of tens with another total to make."""

import re
from collections import Counter
from random import Random

import pytest

from addends import InvalidSetup, Refusal, new_game, replay
from addends.games import GAMES
from addends.games.constructens.tens import Tens
from addends.lab.simulation import Simulation
from addends.learning.evidence import fact_tested
from addends.learning.support import Support
from addends.learning.tutoring.tutor import Tutor
from tests.games.test_constructens import dealt
from tests.games.test_dice_games import played
from tests.games.test_every_sum_shown import Table
from tests.paper.kits import printed
from tests.sums.truth import assert_row_is_true, assert_true

RANGES = {"constructens": (10, 20), "dice-battle-x": (5, 20), "ten-in-the-middle": (5, 20)}
games_of_tens = pytest.mark.parametrize("game", [GAMES[name] for name in RANGES], ids=RANGES)

# A name, and every 10 that is a card, a count, a size or a sum's true total.
NOT_THE_AIM = re.compile(
    r"Ten in the Middle|ten-frames?|Ages 6–10|9 10 11"
    r"|10 (?:[+−](?: 10)?|dice|dados|turn|cm\b|cards|sums|more|too many|points)|[+−] 10\b"
    r"|(?:[Rr]ound|the|with|worth|valen|counts?|to get|biggest,) 10\b"
    r"|(?:from|Then add|[Bb]ank|hold|away|,| and) 10\b"
    r"|\d (?:is|=|makes|is not) 10\b|(?:You have|That is|They make) 10\b|^10$|10 and how many"
)


def assert_no_ten(*texts):
    for text in filter(None, texts):
        assert not re.search(r"\b(tens?|diez|10)\b", NOT_THE_AIM.sub("", text), re.IGNORECASE), text


def every_total(game):
    return game.rules.options.declared()["make"].about.allowed


class Listener(Table):
    """A table of children who slip, guess and ask, at which nothing may speak of ten."""

    def read(self, *sentences):
        super().read(*sentences)
        assert_no_ten(*sentences)

    def look_at(self, explanation):
        super().look_at(explanation)
        if explanation:
            assert_no_ten(explanation.title, *explanation.steps)

    def check_guide(self, view, guide):
        super().check_guide(view, guide)
        assert not guide or guide.target == view.options.make

    def check_hint(self, view, hint):
        super().check_hint(view, hint)
        assert_no_ten(hint.tip)
        assert not hint.sum or hint.sum.total % view.options.make == 0

    def check_question(self, seat):
        """A round's points are added in tens and ones, whatever the total to make."""


@games_of_tens
def test_nothing_in_play_speaks_of_ten(game):
    seen, (lowest, highest) = Counter(), RANGES[game.name]
    others = {"multiples": True} if game.name == "constructens" else {"sides": 9}
    for seed, make in enumerate([13, 13, 17, highest, lowest if lowest < 10 else 11]):
        Listener(game, {"make": make} | (others if seed % 2 == 0 else {}), seed, seen).play()
    assert min(seen[kind] for kind in ("sentences", "pictures", "answered", "recaps")) > 5


@games_of_tens
def test_nothing_in_the_kit_speaks_of_ten(game):
    parts = ["contents", "rules", *(part.name for part in game.kit.parts if part.name != "deck")]
    pdf = printed(game.name, *parts, *["take-home"] * bool(game.take_home), players=2, make=13)
    for page in pdf.pages:
        assert_no_ten(" ".join(page.split()))
        assert re.search(r"\b13\b", page), page


@games_of_tens
def test_the_rules_and_their_pictures_follow_every_total(game):
    declared = game.rules.options.declared()
    others = [{}, {"sides": 9}, {"size": 3}, {"gentle": True}, {"multiples": True}]
    for make in every_total(game):
        for other in (other for other in others if other.keys() <= declared.keys()):
            options = game.rules.options(make=make, **other)
            text = game.rule_text(options)
            scenes = [section.scene for section in text.sections if section.scene]
            assert assert_true(*(scene.caption for scene in scenes)) or make == 10
            for row in (row for scene in scenes for row in scene.rows):
                dice = [int(piece.face) for piece in row if piece.kind == "die"]
                assert all(0 < face <= options.sides for face in dice)
                if any(piece.face == "+" for piece in row):
                    assert_row_is_true(row)
            if text.example.board:
                assert sum(int(p.face) for p in text.example.rows[0] if p.marked) == make
            if make == 13:
                rules = [rule.text for section in text.sections for rule in section.rules]
                titles = [section.title for section in text.sections]
                helps = [f"{o.about.label}. {o.about.help}" for o in declared.values()]
                assert_no_ten(text.goal, *rules, *titles, *helps, *map(str, game.tips))


@games_of_tens
def test_the_tutorial_teaches_every_total(game):
    for make in every_total(game):
        tutorial = game.tutorial(game.rules.options(make=make))
        match = replay(tutorial.record(game, 0))
        for step in tutorial.steps:
            before = match.view(step.seat)
            attempts = game.coach.judge_move(before, match.play(step.seat, step.move))
            if step.seat == tutorial.learner:
                assert all(attempt.right or attempt.wilds for attempt in attempts), (make, step)
        assert (match.options.make, match.outcome.winners) == (make, (tutorial.learner,))
        assert match.record().moves == tutorial.record(game).moves
        said = [step.say for step in tutorial.steps]
        assert assert_true(*said)
        if make == 13:
            assert_no_ten(*said, tutorial.farewell)


@games_of_tens
def test_a_total_out_of_range_is_refused_with_the_range(game):
    lowest, highest = RANGES[game.name]
    for make in (lowest - 1, highest + 1):
        with pytest.raises(InvalidSetup, match=f"make must be .* from {lowest} to {highest}"):
            new_game(game.name, ["Ana", "Ben"], {"make": make})


@pytest.mark.parametrize(
    ("make", "cards", "rule", "total"),
    [
        (13, "10H", "", None),
        (13, "KH", "", None),
        (13, "KH 10S", "", 13),
        (13, "KH 3S", "", None),
        (13, "KH 4S", "", 13),
        (18, "KH KS", "", 18),
        (19, "KH KS", "", None),
        (20, "KH KS KD", "", 20),
        (20, "KH 10S", "", None),
        (13, "JH 3S", "", None),
        (13, "JH 3S", "faces_are_tens", 13),
        (13, "QH", "faces_are_tens", None),
        (20, "QH JH", "faces_are_tens", 20),
        (13, "9H 9S 8C", "", None),
        (13, "9H 9S 8C", "multiples", 26),
        (13, "10H 10S", "multiples", None),
        (13, "KH 9S 8C", "multiples", 26),
        (13, "KH 9S 7C", "multiples", None),
        (13, "KH KS 7C", "multiples", None),
    ],
)
def test_which_cards_may_be_banked(make, cards, rule, total):
    judge, cards = Tens(rule == "multiples", rule == "faces_are_tens", make), tuple(cards.split())
    assert (sorted(cards) in map(sorted, judge.find(cards))) == bool(total)
    if total:
        assert judge.judge(cards)[1] == total
    else:
        with pytest.raises(Refusal):
            judge.judge(cards)


def test_a_king_can_be_too_little():
    match = dealt("3D 5S KH KC 2D 9C 9D 9H 9S 8C 8D 8H", ["0 draw"], make=19)
    with pytest.raises(Refusal, match=r"^You have 3\. A King counts 9 at most"):
        match.play(0, "ten 3D KH")
    with pytest.raises(Refusal, match=r"^A King counts 9 at most"):
        match.play(0, "ten KC KH")


def tutor_at(match, seat):
    return Tutor(match.game.coach, match.game.tips, match.view(seat), Support(), 0)


def test_claims_slips_and_missed_chances_are_evidence_of_the_totals_own_facts():
    def after(move):
        moves = "0 roll, 0 done, 1 roll, 1 done, 0 roll"
        match = played("ten-in-the-middle", "285", moves, make=13, sides=9, gentle=True)
        tutor = tutor_at(match, 0)
        try:
            events = match.play(0, move)
            [attempt] = tutor.moved(match.view(0), events, 0, own=True)
        except Refusal as refusal:
            [attempt] = tutor.refused(refusal, 0)
        return attempt.kind, attempt.right, fact_tested(attempt)

    assert after("take 8 5") == ("claim", True, (5, 8))
    assert after("take 8 2") == ("claim", False, (5, 8))
    assert after("done") == ("missed", False, (5, 8))


@pytest.mark.parametrize(("faces", "total", "spotted"), [("64", 10, True), ("65", 11, False)])
def test_taking_ten_is_a_mistake_to_spot_and_taking_the_total_is_not(faces, total, spotted):
    moves = f"0 roll, 0 done, 1 roll, 1 take {' '.join(faces)}, 1 done"
    match = played("ten-in-the-middle", faces, moves, make=11)
    tutor = tutor_at(match, 0)
    try:
        events = match.play(0, f"challenge {total}")
        tutor.moved(match.view(0), events, 0, own=True)
    except Refusal as refusal:
        assert str(refusal).startswith("11 is a fair take.")
        tutor.refused(refusal, 0)
    events = match.state.stop(0)
    tutor.moved(match.view(0), events, 0, own=False)
    assert ("You spotted 1 mistake." in tutor.panel().recap.well) == spotted


def test_a_take_that_is_judged_at_once_is_judged_by_the_total():
    match = played("ten-in-the-middle", "641", "0 roll, 0 done, 1 roll, 1 done, 0 roll", make=11)
    live, parse = match.game.live(match), match.game.rules.parse
    live.judge(0, parse("take 6 4 1"))
    with pytest.raises(Refusal) as refused:
        live.judge(0, parse("take 6 4"))
    assert "1 more to make 11" in match.game.wording.refusal(refused.value, match.players)


@pytest.mark.parametrize("name", ["dice-battle-x", "ten-in-the-middle"])
def test_one_die_can_make_a_small_total(name):
    moves = "0 roll, 0 place b1" if name == "dice-battle-x" else "0 roll"
    match = played(name, "5", moves, make=5)
    assert match.game.bots["medium"].choose(match.view(0), Random(0)).verb == "take"
    match.play(0, match.game.coach.hint(match.view(0)).move)
    assert match.scores == (10, 10)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("dice-battle-x", {"make": 20, "size": 3}),
        ("ten-in-the-middle", {"make": 20, "dice": 3}),
        ("ten-in-the-middle", {"make": 5, "sides": 9}),
    ],
)
def test_a_game_ends_though_little_or_nothing_can_be_taken(name, options):
    assert all(game.winners for game in Simulation(name, 2, 5, ("medium",), options, 1).run())
