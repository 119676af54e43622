import msgspec
import pytest

from addends import Record, Refusal, replay, seen_by
from addends.games.kardkuro.how_to_play import ONE_SHORT, SHED_DUPLICATES, SHED_HIGH
from addends.learning.attempts import Attempt
from addends.learning.evidence import fact_tested
from addends.learning.support import Support
from addends.learning.tutoring.tutor import Tutor, TutorRequest


class Pupil:
    """Seat 0 of a prepared game, with a tutor that is restarted whenever `restarts` is set."""

    def __init__(self, game, draws, moves=(), options=None, restarts=False, **support):
        record = Record(
            format=1,
            game=game,
            players=["Ana", "Ben"],
            options=options or {},
            first=0,
            seed=1,
            draws={source: text.split() for source, text in draws.items()},
            moves=list(moves),
        )
        self.match = replay(record)
        self.now, self.saved, self.restarts = 0.0, None, restarts
        self.tutor = Tutor(
            self.match.game.coach,
            self.match.game.tips,
            self.match.view(0),
            Support(**support),
            self.now,
        )

    def play(self, move, seat=0, own=True):
        try:
            events = seen_by(0, self.match.play(seat, move))
        except Refusal as refusal:
            return self._keep(self.tutor.refused(refusal, self.now))
        view = self.match.view(0)
        return self._keep(self.tutor.moved(view, events, self.now, own=own and seat == 0))

    def ask(self, kind, value=0):
        return self._keep(self.tutor.asked(TutorRequest(kind, value), self.now))

    @property
    def panel(self):
        return self.tutor.panel()

    def _keep(self, attempts):
        if self.tutor.unsaved:
            self.saved = self.tutor.save()
        if self.restarts:
            view, support = self.match.view(0), self.tutor.support
            self.tutor = Tutor(
                self.match.game.coach, self.match.game.tips, view, support, self.now, self.saved
            )
        return list(attempts)


def middle(faces="6 5 4", gentle=True, **more):
    """Ten in the Middle, with Ana having just rolled the third die."""
    moves = ["0 roll", "0 done", "1 roll", "1 done", "0 roll"]
    return Pupil("ten-in-the-middle", {"die": faces}, moves, {"gentle": gentle}, **more)


def kardkuro(ana, ben, numbers, moves=(), highest=42, **more):
    draws = {"digits": f"{ana} {ben}", "numbers": numbers}
    options = {"hand": len(ana.split()), "rounds": 2, "highest": highest}
    return Pupil("kardkuro", draws, moves, options, **more)


def faces(pieces):
    return " ".join(piece.face or "_" for piece in pieces)


def test_a_right_first_try_is_unaided_and_timed():
    ana = middle()
    ana.play("done")
    ana.now = 10
    ana.play("roll", 1)
    ana.play("done", 1)
    ana.now = 12.5
    assert ana.play("take 6 4") == [Attempt("claim", (6, 4), 10, True, millis=2500)]


@pytest.mark.parametrize("restarts", [False, True])
def test_a_hint_goes_one_step_at_a_time_and_marks_the_claim(restarts):
    ana = middle(restarts=restarts)
    assert ana.panel.hint is None
    steps = [(ana.ask("hint"), ana.panel.hint) for _ in range(3)]
    assert [attempts[0].answer for attempts, _ in steps] == [1, 2, 3]
    assert [faces(hint.pieces) for _, hint in steps] == ["_ + _ = 10", "4 + _ = 10", "4 + 6 = 10"]
    assert [hint.move for _, hint in steps] == [None, None, "take 6 4"]
    assert steps[1][1].explanation.result == ""
    assert ana.ask("hint") == []
    [claim] = ana.play("take 6 4")
    assert claim.hinted and claim.first_try
    assert ana.panel.hint is None


@pytest.mark.parametrize("restarts", [False, True])
def test_two_refusals_in_a_row_bring_the_picture_and_three_tell_the_teacher(restarts):
    ana = middle(restarts=restarts)
    [wrong] = ana.play("take 6 5")
    assert (fact_tested(wrong), wrong.right, wrong.first_try, ana.panel.hint) == (
        (4, 6),
        False,
        True,
        None,
    )
    wrong, hint = ana.play("take 5 4")
    assert (wrong.first_try, hint.kind) == (False, "hint")
    assert ana.panel.hint.explanation
    assert ana.tutor.stuck(ana.now) is None
    ana.play("take 6 5 4")
    assert ana.tutor.stuck(ana.now) == "tries"
    [claim] = ana.play("take 6 4")
    assert claim.right and not claim.unaided
    assert ana.tutor.stuck(ana.now) is None
    assert ana.tutor.stuck(ana.now + 60) == "waiting"


def test_with_no_hints_only_the_players_own_slip_is_pictured():
    ana = middle(help="none")
    assert ana.ask("hint") == []
    ana.play("take 5 4")
    ana.play("take 6 5")
    assert ana.panel.hint is None
    assert ana.panel.review.result == "6 + 5 = 11"


def test_only_guided_play_shows_what_fits_and_its_claims_are_helped():
    assert middle().panel.guide is None
    ana = middle(help="guided")
    assert ana.panel.guide.fitting == ("4", "6")
    assert not ana.play("take 6 4")[0].unaided


def test_a_ten_left_behind_is_missed():
    [missed] = middle().play("done")
    assert (missed.kind, fact_tested(missed), missed.right) == ("missed", (4, 6), False)
    assert middle("6 5 3").play("done") == []


def test_a_bot_in_the_seat_earns_nothing():
    assert middle().play("take 6 4", own=False) == []


def test_challenges_are_evidence_right_or_wrong():
    ana = middle("6 1 1 5", gentle=False)
    for seat, move in [(0, "done"), (1, "roll"), (1, "take 6 5"), (1, "done")]:
        ana.play(move, seat)
    [wrong], [right] = ana.play("challenge 12"), ana.play("challenge 11")
    assert (wrong.kind, fact_tested(wrong), wrong.answer, wrong.right) == (
        "challenge",
        (5, 6),
        12,
        False,
    )
    assert (right.answer, right.right, right.first_try) == (11, True, False)


def test_summing_help_counts_for_one_sum_even_if_opened_before_the_turn():
    ana = kardkuro("1 3 4 1 2 9", "2 9 9 9 9 9", "10 3", ["0 play 1"])
    ana.ask("summing_help")
    ana.play("play 2", 1)
    [claim] = ana.play("play 3 4")
    assert (claim.summing_help, claim.addends, claim.given) == (True, (1, 2, 3, 4), 2)
    assert ana.play("play 1 2")[0].unaided


@pytest.mark.parametrize(
    ("ben", "numbers", "moves", "move", "tip"),
    [
        ("9 9 9 9 9 9 9 9", "7 4", [], "play 1 2 4", SHED_DUPLICATES),
        ("9 9 9 9 9 9 9 9", "7 9", ["0 play 1 2 4"], "play 3 5", ONE_SHORT),
    ],
)
def test_the_coach_knows_the_designers_tips(ben, numbers, moves, move, tip):
    ana = kardkuro("1 1 2 3 4 5 8 8", ben, numbers, moves)
    for _ in range(3):
        ana.ask("hint")
    assert (ana.panel.hint.move, ana.panel.hint.tip) == (move, str(tip))


def test_high_digits_go_first_when_a_rival_is_nearly_out():
    ana = kardkuro("1 3 3 9", "1 2 3 9", "6 12", ["0 play 1", "1 play 2 3", "1 play 1"])
    for _ in range(3):
        ana.ask("hint")
    assert (ana.panel.hint.move, ana.panel.hint.tip) == ("play 9", str(SHED_HIGH))


def scored_round(**more):
    ana = kardkuro("1 7 8 W", "2 3 1 2", "6 3", ["0 play 1", "1 play 2 3"], **more)
    ana.play("play 1 2", 1)
    return ana


@pytest.mark.parametrize("restarts", [False, True])
def test_a_wrong_score_gets_help_and_another_try_and_changes_nothing(restarts):
    ana = scored_round(restarts=restarts)
    assert faces(ana.panel.question.pieces) == "7 + 8 + W = _"
    assert b"25" not in msgspec.json.encode(ana.panel)
    [wrong] = ana.ask("answer", 24)
    assert ana.panel.question.help
    assert b"25" not in msgspec.json.encode(ana.panel)
    [right] = ana.ask("answer", 25)
    assert (wrong.kind, wrong.right, wrong.unaided) == ("total", False, True)
    assert (right.right, right.unaided) == (True, False)
    assert ana.panel.question is None
    assert ana.ask("answer", 25) == []
    assert ana.match.scores == (25, 0)


def test_a_game_of_small_numbers_asks_for_no_score_beyond_them():
    assert scored_round(highest=20).panel.question is None
    assert scored_round(highest=21).panel.question


def test_a_question_gives_way_after_three_tries_or_a_skip():
    ana = scored_round()
    for _ in range(3):
        ana.ask("answer", 1)
    assert (ana.panel.question, ana.panel.marked.right, ana.panel.marked.answer) == (None, 0, 25)
    ana = scored_round()
    assert (ana.ask("skip"), ana.panel.question) == ([], None)
    assert scored_round(score_yourself=False).panel.question is None


@pytest.mark.parametrize(("no_negatives", "answer"), [(False, -30), (True, None)])
def test_a_negative_difference_is_asked_only_where_the_rules_have_one(no_negatives, answer):
    draws = {"cards": "10C JC JD JH JS AC 9C 2C 8C 10D 5C QC QD 10H"}
    options = {"no_negatives": no_negatives}
    ana = Pupil("constructens", draws, ["0 draw", "0 ten 10C", "0 discard QC"], options)
    for move in ["draw", "ten AC 9C", "ten 2C 8C", "ten 10D", "discard QD"]:
        ana.play(move, 1)
    if answer is None:
        assert ana.panel.question is None
    else:
        [attempt] = ana.ask("answer", answer)
        assert (attempt.operation, attempt.addends, attempt.right) == ("subtract", (10, -40), True)


def frenzy(options):
    draws = {"target": "13", "die": "6 4 5"}
    ana = Pupil("rolling-frenzy", draws, ["0 start"], options, how_much_more=True)
    ana.play("roll")
    ana.play("keep")
    return ana


def test_how_much_more_is_asked_once_a_round_and_never_in_a_race():
    assert frenzy({}).panel.question is None
    ana = frenzy({"calm": True})
    [attempt] = ana.ask("answer", 7)
    assert (attempt.kind, fact_tested(attempt), attempt.right) == ("missing", (6, 7), True)
    ana.play("roll")
    ana.play("keep")
    assert ana.panel.question is None


def test_going_over_the_target_is_pictured_and_comes_back_in_the_recap():
    ana = frenzy({"rounds": 1})
    for move in ["roll", "keep", "roll", "keep"]:
        ana.play(move)
    assert ana.panel.review.result == "6 + 4 + 5 = 15"
    assert ana.panel.recap is None
    ana.match.state.finish(0, "stopped")
    ana.tutor.moved(ana.match.view(0), [], 0, own=False)
    assert "6 + 4 + 5" in ana.panel.recap.try_next


@pytest.mark.parametrize("restarts", [False, True])
def test_the_recap_praises_what_happened_and_suggests_one_thing(restarts):
    options = {"gentle": True, "turns": 2}
    moves = ["0 roll", "0 done", "1 roll", "1 done", "0 roll"]
    ana = Pupil("ten-in-the-middle", {"die": "6 5 4 1"}, moves, options, restarts)
    for seat, move in [(0, "take 6 5"), (0, "take 6 4"), (0, "done"), (1, "roll"), (1, "done")]:
        ana.play(move, seat)
    recap = ana.panel.recap
    assert recap.well == ("You made 1 sum.", "You tried again when it was tricky, and you got it.")
    assert (recap.best, recap.explanation.result) == ((6, 4), "6 + 5 = 11")


def hints(pupil):
    return [(pupil.ask("hint"), pupil.panel.hint)[1] for _ in range(3)]


def test_a_wild_that_is_down_is_part_of_the_hint():
    ana = kardkuro("4 2 3 9", "W 9 9 9", "7 3", ["0 play 4", "1 play W"], how_much_more=True)
    nudge, picture, answer = hints(ana)
    assert "Wild" in nudge.text
    assert picture.text.startswith("One way to make 7 is 1 + 2 + 4. A Wild can")
    assert (faces(answer.pieces), answer.move) == ("4 + W + 2 = 7", "play 2")


def constructens(hand, pile, phase):
    ana = Pupil("constructens", {})
    state = ana.match.state
    state.hands[0], state.discards, state.phase = hand.split(), pile.split(), phase
    return ana.match


def test_a_lone_card_is_not_offered_as_the_start_of_a_ten():
    match = constructens("6C", "QH", "bank")
    hint = match.game.coach.hint(match.view(0))
    assert (hint.lead, hint.explanation, hint.move) == ("", None, "discard 6C")


@pytest.mark.parametrize("top", ["QH", "4D"])
def test_hints_take_a_large_pile_that_wins_the_round_and_see_it_through(top):
    match = constructens("6C 2D 7H", f"3D 4H 9S AS 7C 3C 5H 3H {top}", "take")
    while match.view(0).hand and match.view(0).can:
        match.play(0, match.game.coach.hint(match.view(0)).move)
    assert match.moves[0][1].verb == "pile"
    assert match.view(0).hand == ()


def test_a_hint_says_why_it_leaves_a_pile_with_a_ten_in_it():
    match = constructens("6C 2D", "4H JS QS JC QC 9H", "take")
    hint = match.game.coach.hint(match.view(0))
    assert (hint.move, "The pile can make ten" in hint.answer) == ("draw", True)


def play_all(pupil, moves):
    for move in moves.split(", "):
        pupil.play(move[2:], int(move[0]))


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(
    ("dice", "moves", "shown"),
    [
        ("6 5 4 1 1", "1 roll, 1 done", ()),
        ("6 5 4 1 1", "1 roll, 1 take 6 4", (6, 4)),
        ("6 5 4 1 1", "1 roll, 1 take 6 4, 1 done, 0 roll", (6, 4)),
        ("6 5 4 1 1", "1 roll, 1 take 6 4, 1 done, 0 roll, 0 done", ()),
        ("6 5 4 1 1", "1 roll, 1 done, 0 roll, 0 take 6 4", ()),
        ("6 6 4 4 1", "1 roll, 1 take 6 4, 1 done, 0 roll", ()),
    ],
    ids=["there", "gone", "rolled", "next-turn", "found", "its-twin-is-there"],
)
def test_a_missed_ten_is_shown_only_once_it_is_gone(dice, moves, shown, restarts):
    ana = middle(dice, restarts=restarts, help="none")
    play_all(ana, f"0 done, {moves}")
    assert ana.panel.missed == shown


def test_a_missed_line_is_shown_once_a_die_has_spoilt_it():
    ana = Pupil("dice-battle-x", {"die": "6 1 4 2 3"})
    play_all(ana, "0 roll, 0 place a1, 0 done, 1 roll, 1 place e4, 1 done")
    play_all(ana, "0 roll, 0 place c1, 0 done, 1 roll")
    assert ana.panel.missed == ()
    ana.play("place d1", 1)
    assert ana.panel.missed == (6, 4)


def test_a_turn_that_ends_by_itself_after_a_take_has_missed_nothing():
    ana = middle("6 4 5 5 1")
    play_all(ana, "0 done, 1 roll, 1 done, 0 roll, 0 take 5 5")
    assert ana.play("done") == []


def wrong_take(**more):
    ana = middle("5 4 1 2", gentle=False, **more)
    ana.play("take 5 4")
    ana.play("done")
    assert ana.panel.review is None
    return ana


@pytest.mark.parametrize("restarts", [False, True])
def test_a_wrong_take_that_stands_is_put_right_once_it_cannot_be_challenged(restarts):
    ana = wrong_take(restarts=restarts, help="none")
    ana.play("roll", 1)
    ana.play("done", 1)
    assert ana.panel.review.steps[0] == "5 + 4 makes 9, not 10."
    assert ana.match.scores == (10, 8)
    ana.play("roll")
    assert ana.panel.review
    ana.play("done")
    assert ana.panel.review is None


def test_a_wrong_take_that_was_challenged_is_not_brought_up_again():
    ana = wrong_take()
    ana.play("challenge 9", 1)
    ana.play("roll", 1)
    assert ana.panel.review is None


@pytest.mark.parametrize("moves", [["take 5 4", "take 1"], ["take 5 4", "take 1", "done"]])
def test_the_games_last_wrong_takes_are_in_the_recap(moves):
    ana = middle("5 4 1", gentle=False)
    for move in moves:
        ana.play(move)
    events = ana.match.state.stop(0)
    ana.tutor.moved(ana.match.view(0), events, 0, own=False)
    steps = ana.panel.recap.explanation.steps
    assert steps[:2] == ("5 + 4 makes 9, not 10.", "That was just 1, not 10.")


@pytest.mark.parametrize(("bots", "told"), [((), False), ((1,), True)])
def test_a_bots_wrong_take_is_put_right_and_another_childs_is_not(bots, told):
    ana = middle("5 4 1 2", gentle=False)
    ana.tutor.bots = bots
    for seat, move in [(0, "done"), (1, "roll"), (1, "take 5 4"), (1, "done"), (0, "roll")]:
        ana.play(move, seat)
    assert bool(ana.panel.review) is told
