"""What each game says it is good for, checked against the evidence that real play gives."""

from collections import Counter
from random import Random

import pytest

from addends import new_game, seen_by
from addends.classroom.reports.subjects import subjects_of
from addends.games import GAMES
from addends.learning.evidence import evidence_of
from addends.learning.standards import Strand
from addends.learning.support import Support
from addends.learning.tutoring.tutor import Tutor, TutorRequest
from tests.classroom.reports.simulated import findings


def flawless_play(game, options, seed):
    """Seat 0's attempts in one game between two bots that never add wrongly."""
    rng = Random(seed)
    match = new_game(
        game.name, ["Ana", "Ben"], game.preset("quick", 2, forgiving=True) | options, seed=seed
    )
    tutor = Tutor(game.coach, game.tips, match.view(0), Support(how_much_more=True), 0)
    while not match.outcome:
        seat = match.waiting[0]
        events = match.play(seat, str(game.bots["medium"].choose(match.view(seat), rng)))
        yield from tutor.moved(match.view(0), seen_by(0, events), 0, own=seat == 0)
        while question := tutor._question():
            yield from tutor.asked(TutorRequest("answer", question.answer), 0)


def tries_at(made):
    found = [evidence_of(attempt) for attempt in made if attempt.unaided]
    return Counter(subject for each in found if each.judged for subject in subjects_of(each.topic))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_an_offer_gives_the_practice_promised(game):
    for offer in game.offers[:: 1 + len(game.offers) // 7]:
        made, seeds = [], iter(range(20))
        while not all(tries_at(made)[skill] for skill in offer.skills):
            made += flawless_play(game, offer.options, next(seeds))
        assert not findings(made, within=100).needing_practice()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_claims_the_standards_that_its_play_gives_evidence_for(game):
    made = [attempt for seed in range(10) for attempt in flawless_play(game, {}, seed)]
    tries = tries_at(made)
    often = {strand for strand in Strand if tries[strand] >= 10}
    assert often <= set(game.skills.strands), tries
    assert all(tries[strand] for strand in game.skills.strands if strand.assessed), tries
