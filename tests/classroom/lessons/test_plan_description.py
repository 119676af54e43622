from addends.classroom.lessons.planning import describe
from addends.store.school.lessons import Centre


def test_a_plans_house_rules_read_as_they_do_on_the_rule_page():
    options = {"hand": 6, "turns": 0, "one_wild": False}
    described = set(describe(Centre(activity="kardkuro", options=options)))
    assert {"Cards dealt: 6", "Turns each: no limit", "One Wild only: off"} <= described
