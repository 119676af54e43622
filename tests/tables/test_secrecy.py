"""Twin tables differ only in cards that one seat cannot see. That seat must get the same bytes."""

import json
from random import Random

import msgspec
import pytest

import addends
from addends.engine.errors import AddendsError
from addends.engine.events import seen_by
from addends.engine.match import Match
from addends.tables.model import Policy
from tests.devices import Device
from tests.tables.tables import plan_for, sit_down

MOVES = 10


def seen_by_seat_0(game, record):
    try:
        match = Match.at_start_of(game, record)
        seen = [match.view(0)]
        match.follow(record, lambda events: seen.append((seen_by(0, events), match.view(0))))
    except AddendsError:
        return None
    return seen


def twin_records(game, source):
    match, random = addends.new_game(game, ["Ana", "Ben"], first=0, seed=5), Random(5)
    deck = sorted({piece for pile in match.state.hidden_from(0) for piece in pile})
    while len(match.moves) < MOVES:
        seat = match.waiting[0]
        match.play(seat, random.choice(match.legal_moves(seat)))
    record, twin = match.record(), match.record()
    truth = seen_by_seat_0(match.game, record)
    for index, card in enumerate(record.draws[source]):
        for other in [*random.sample(deck, 8), card]:
            twin.draws[source][index] = other
            if seen_by_seat_0(match.game, twin) == truth:
                break
    return record, twin


def transcripts(server, record):
    """What Ana, a watcher and Ben are sent, over sockets and polls, reconnecting at each move."""
    ana, ben, watcher = Device(), Device(), Device()
    code = server.create(plan_for(record.game, [ana, ben], draws=record.draws))
    tabs = [device.open(server, code) for device in (ana, ben, watcher)]
    polls = [device.poll(server, code) for device in (ana, ben, watcher)]
    extra = [[], [], []]
    for index, (seat, move) in enumerate(record.seated_moves()):
        number = tabs[seat].do("play", id=f"move-{index}", **tabs[seat].move(move))["number"]
        for tab, poll, more in zip(tabs, polls, extra, strict=True):
            tab.reach(number), poll.reach(number)
            more += tab.device.poll(server, code).messages
            more.append(tab.device.get(server, f"/api/tables/{code}/record").text)
    for seat in (0, 1):
        tabs[seat].send("ask", id="hint", seat=seat, topic="hint")
        tabs[seat].send("play", id="wrong", **tabs[seat].move("play 1 1 1"))
    sent = []
    for tab, poll, more in zip(tabs, polls, extra, strict=True):
        more += tab.device.open(server, code).messages
        more.append(tab.device.get(server, f"/t/{code}").text)
        sent.append(json.dumps([tab.messages, poll.messages, more]).replace(code, ""))
    return sent


@pytest.mark.parametrize(("game", "source"), [("kardkuro", "digits"), ("constructens", "cards")])
def test_nothing_sent_to_a_seat_or_a_watcher_depends_on_a_hidden_card(server, game, source):
    (ana, ben, watcher), twin = (transcripts(server, r) for r in twin_records(game, source))
    assert ben != twin[1]
    assert ana == twin[0]
    assert watcher == twin[2]


def test_a_drawn_card_is_told_to_its_owner_alone(server):
    ana, ben = sit_down(server, "constructens")
    watcher = Device().open(server, ana.code)
    update = ana.play("draw")
    card = next(e["card"] for e in update["sights"][0]["events"] if e["type"] == "Received")
    for tab in (ben, watcher):
        assert f'"{card}"'.encode() not in msgspec.json.encode(tab.settle().messages)


def test_open_hands_shows_every_seat(server):
    (ana,) = sit_down(server, "kardkuro", 1, ["easy"], policy=Policy(open_hands=True))
    assert [len(sight["view"]["hand"]) for sight in ana.update["sights"]] == [12, 12]
