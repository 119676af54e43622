from collections import Counter
from random import Random

import pytest

from addends.classroom.reports.findings import Findings
from addends.classroom.reports.suggestions import fit_for, suggestion_for
from addends.games import GAMES
from addends.games.fitting import MINUTES, Fit, lengths_on_offer, lively_offers, row_name
from addends.learning.child.model import ChildModel
from addends.learning.skills import RANGES, Skill
from addends.sums.facts import Family
from tests.classroom.reports.simulated import asked, findings
from tools.lively import rows_of, trial

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def needing(family, within=20):
    return findings([asked(*pair, right=False) for pair in family.facts * 2], within)


def test_every_skill_has_a_game():
    offers = [offer for game in GAMES.values() for offer in game.offers]
    assert {skill for offer in offers for skill in offer.skills} == set(Skill)
    assert all(offer.why for offer in offers)


@every_game
def test_every_table_gets_valid_options_at_any_length_and_a_small_one_ten_minutes(game):
    for within in RANGES:
        for players in game.players:
            for mode in [mode.options for mode in game.modes] or [{}]:
                assert players > 4 or 10 in lengths_on_offer(game, within, players, mode)
                for minutes in MINUTES:
                    fit = Fit(within, minutes)
                    options = fit.options(game, players, forgiving=False, house_rules=mode)
                    game.rules.options.checked(options)


@every_game
def test_the_table_of_lively_games_is_fresh(game):
    """On other deals than those that it was made from."""
    written = (game.folder / "lively.json").read_text()
    assert written.count("within") == len(list(rows_of(game)))
    assert all(f'"{row_name(*row)}"' in written for row in rows_of(game))
    random = Random(1)
    for within in RANGES:
        players, mode = random.randint(2, 4), game.modes[-1].options if game.modes else {}
        number = random.randint(1, len(lively_offers(game, within, players, mode)))
        options = Fit(within, 10).options(game, players, number, house_rules=mode)
        results = trial(game, within, players, options, games=16, seed=1)
        assert 7.5 <= results.minutes() <= 12.5, options
        assert results.takes is None or results.takes >= 1 / 4, options


@every_game
def test_sums_within_ten_are_within_ten(game):
    for offer, _ in lively_offers(game, 10, 2, {}):
        options = game.rules.options().values() | offer.options
        assert options.get("make", options.get("highest")) <= 10


@every_game
def test_each_game_at_a_table_differs_from_the_last(game):
    for within in RANGES:
        fit = fit_for(game, [], within=within)
        offers = [fit.offer(game, 2, number) for number in range(1, 8)]
        assert all(map(lambda one, other: one != other, offers, offers[1:]))


def test_a_table_begins_with_what_its_children_need():
    game = GAMES["constructens"]
    for seed in range(5):
        for family in (Family.PAIRS_TO_TEN, Family.MAKING_TEN):
            offer = fit_for(game, [needing(family)], seed=seed).offer(game, 2)
            assert Skill(family) in offer.skills
    assert fit_for(game, [needing(Family.MAKING_TEN), Findings(ChildModel(), 10)]).within == 10


def test_an_older_child_is_not_held_to_small_sums_that_they_were_never_asked():
    game, older = GAMES["constructens"], [Findings(ChildModel(), 100)]
    firsts = {fit_for(game, older, seed=seed).rota[0]["make"] for seed in range(40)}
    assert max(firsts) > 17


@pytest.mark.parametrize("children", [[], [Findings(ChildModel(), 100)]], ids=["guest", "older"])
def test_a_table_that_asks_for_eight_and_five_does_not_begin_within_ten_by_chance(children):
    game = GAMES["ten-in-the-middle"]
    firsts = {fit_for(game, children, within=20, seed=seed).rota[0]["make"] for seed in range(40)}
    assert firsts == set(range(11, 17))


def test_house_rules_stand_and_keep_to_offers_that_were_simulated_with_them():
    game = GAMES["ten-in-the-middle"]
    played = [Fit(20, 10).options(game, 2, n, house_rules={"sides": 6}) for n in range(1, 12)]
    assert {options["sides"] for options in played} == {6}
    assert max(options["make"] for options in played) <= 12


@pytest.mark.parametrize("within", RANGES)
def test_there_is_always_a_game_to_suggest(within):
    children = [Findings(ChildModel(), within)]
    for players in (1, 5, 30):
        at_home = suggestion_for(children, players=players, household=True)
        assert at_home.offer.household and within in at_home.offer.ranges
        assert at_home.options(2).get("sides", 6) == 6
        assert at_home.skill.example in at_home.reason
    first = suggestion_for(children).game
    assert suggestion_for(children, Counter({first.name: 9})).game != first


def test_the_suggestion_names_the_need():
    found = suggestion_for([needing(Family.PAIRS_TO_TEN), Findings(ChildModel(), 20)])
    assert (found.skill, found.is_need, found.pupils) == (Skill.PAIRS_TO_TEN, True, 1)
