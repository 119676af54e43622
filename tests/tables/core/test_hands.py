"""Nobody who holds a hand sees another in that round, whatever they send."""

from collections import defaultdict
from random import Random

import pytest

from addends.tables import protocol as send
from addends.tables.core.decide import Attend
from addends.tables.model import Policy, Seat
from tests.tables.core.rig import Table

BOT = Seat(bot="medium")


def hands_shown(browser):
    """By match and round, the seats whose hands this browser was sent."""
    shown, match = defaultdict(set), 0
    for message in browser.messages:
        if message["type"] == "room":
            match = (message["match"], len(message["seats"]))
        for sight in message.get("sights", ()):
            if not sight["view"]["outcome"]:
                shown[match, sight["view"]["round"]].add(sight["view"]["seat"])
    return shown


def test_a_player_cannot_borrow_a_bots_seat():
    (ana,) = (table := Table("kardkuro", "Ana", BOT)).open_all()
    assert [seat["takeable"] for seat in ana.last("room")["seats"]] == [False, False]
    assert ana.do(send.Sit(seat=1)) == "second_hand"
    assert ana.do(send.Remove(0)) == "done"
    assert ana.do(send.Sit(seat=1)) == "second_hand"
    assert ana.do(send.Sit("Ana", seat=0)) == "done"
    assert table.names == ["Ana", "Bolt"]


@pytest.mark.parametrize("game", ["constructens", "dice-battle-x"])
def test_a_host_cannot_take_the_seat_of_someone_who_is_there(game):
    ana, ben = Table(game, "Ana", "Ben").open_all()
    assert ana.do(send.Sit(seat=1)) == "still_here"
    assert ben.seats == (1,)


def test_a_host_cannot_remove_someone_look_and_let_them_back():
    ana, ben = Table("constructens", "Ana", "Ben").open_all()
    ana.do(send.Remove(1))
    assert ana.do(send.Sit(seat=1)) == "second_hand"
    ana.do(send.Admit(ana.last("room")["removed"][0]["ticket"]))
    assert ben.seats == (1,)


def test_the_next_round_wipes_what_was_seen():
    table = Table("kardkuro", "Ana", BOT, BOT, options={"turns": 1})
    (ana,) = table.open_all()
    ana.do(send.Remove(0))
    while ana.do(send.Sit(seat=1)) == "second_hand":
        assert table.state.match.view().round == 1
        table.wait(1)
    assert (ana.seats, table.state.match.view().round) == ((1,), 2)


def test_open_hands_and_dice_games_have_nothing_to_hide():
    for table in (
        Table("kardkuro", "Ana", BOT, policy=Policy(open_hands=True)),
        Table("dice-battle-x", "Ana", BOT),
    ):
        assert table.open("Ana").do(send.Sit(seat=1)) == "done"


def test_a_wiped_tablet_gets_back_both_seats_that_it_was_dealt_and_no_third():
    shared = [Seat(name=name, device="tablet") for name in ("Ben", "Cy")]
    table = Table("kardkuro", "Ana", *shared, BOT)
    ana, wiped = table.open("Ana"), table.open("wiped")
    for seat in (1, 2):
        wiped.do(send.Sit(seat=seat))
        ana.do(send.Admit(ana.last("room")["requests"][0]["ticket"]))
    assert wiped.seats == (1, 2)
    assert [wiped.do(send.Sit(seat=seat)) for seat in (0, 3)] == ["second_hand"] * 2


def any_command(random, browser, table):
    seat, room = random.randrange(len(table.names) or 1), browser.last("room")
    tickets = [each["ticket"] for each in room["requests"] + room["removed"]] or ["none"]
    return random.choice(
        [
            *[send.Sit(seat=seat)] * 4,
            *[send.Admit(random.choice(tickets))] * 3,
            *[send.Remove(seat)] * 2,
            send.StandIn(seat),
            send.ComeBack(seat),
            send.PassHosting(seat),
            send.Edit(seat, level="easy"),
            send.Ask(seat, "hint"),
            send.Pause(random.random() < 0.2),
            send.Rematch(),
            send.Sit() if not browser.seats and table.state.match else send.AddBot(),
            send.Start(),
        ]
    )


@pytest.mark.parametrize("game", ["kardkuro", "constructens"])
def test_no_sequence_of_commands_shows_anyone_two_hands_in_a_round(game):
    seats_taken = 0
    for seed in range(25):
        random = Random(seed)
        options = {"turns": 2} if game == "kardkuro" else {}
        table = Table(game, "Ana", "Ben", BOT, BOT, options=options, seed=seed)
        browsers = [table.open(name) for name in ("Ana", "Ben", "Cy", "Dee")]
        for _ in range(80):
            browser = random.choice(browsers)
            if browser not in table.audience.listeners:
                browser.arriving, browser.room, browser.shown_seats = True, 0, None
                table.audience.listeners.append(browser)
                table.submit(browser, Attend(table.audience.visitors))
            elif random.random() < 0.1:
                table.leave(browser)
            elif random.random() < 0.15:
                table.wait(random.choice([2, 25]))
            else:
                before = browser.seats or ()
                browser.do(any_command(random, browser, table))
                seats_taken += len(browser.seats or ()) > len(before)
        for browser in browsers:
            assert all(len(seats) == 1 for seats in hands_shown(browser).values()), seed
    assert seats_taken > 50
