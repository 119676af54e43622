"""Whatever a browser sends to a table, it gets one answer, and the table can still be read."""

import json
import logging

import pytest

from addends.games import GAMES
from addends.tables.model import Plan
from addends.tables.protocol import MAX_MESSAGE_BYTES
from tests.devices import Device
from tests.fuzz.mangling import cases, mangled_json, mangled_text
from tests.tables.tables import plan_for

IN_PLAY = [
    {"type": "ask", "seat": 0, "topic": "hint", "data": {}},
    {"type": "ask", "seat": 0, "topic": "answer", "data": {"value": 7}},
    {"type": "wait", "seat": 0, "seconds": 0},
    {"type": "accept", "seat": 0},
    {"type": "react", "seat": 0, "reaction": "wow"},
    {"type": "raise_hand", "seat": 0, "raised": True},
    {"type": "come_back", "seat": 0},
]
ANY_TIME = [
    {"type": "sit", "name": "Zoë", "avatar": 2, "seat": 1},
    {"type": "sit", "name": "Zoë", "avatar": 2},
    {"type": "edit", "seat": 0, "name": "Ana B", "avatar": 3, "settings": {"help": "guided"}},
    {"type": "edit", "seat": 2, "level": "medium"},
    {"type": "stand_in", "seat": 1},
    {"type": "remove", "seat": 2},
    {"type": "add_bot", "level": "easy"},
    {"type": "arrange", "order": [1, 0, 2]},
    {"type": "configure", "preset": "quick", "options": {"rounds": 2, "turns": 5}},
    {"type": "configure", "preset": "starter", "options": {}},
    {"type": "admit", "ticket": "abc", "allow": True},
    {"type": "pass_hosting", "seat": 1},
    {"type": "rematch", "lobby": True},
]


def messages(tab, count):
    for random in cases(count):
        command = random.choice(ANY_TIME + IN_PLAY * (2 if tab.update else 0))
        if tab.update and random.random() < 0.4 and (move := tab.sound_move(random)):
            command = {"type": "play"} | move
        command = command | {"id": f"{random.getrandbits(40):x}"}
        # Some sound ones keep the game moving.
        data = mangled_json(command, random) if random.random() < 0.8 else json.dumps(command)
        if len(data) <= MAX_MESSAGE_BYTES:
            yield data


def answers_to(tab, data):
    since = len(tab.messages)
    tab.write(data)
    tab.send("accept", seat=-1)
    marker = len(tab.messages) - 1
    news = tab.messages[since:marker]
    if answers := [message for message in news if "id" in message or "ack" in message]:
        return answers
    # A roll is held while the bots check a take, so it is answered after the marker.
    return [tab.answer(json.loads(data).get("id", ""), marker)]


@pytest.mark.parametrize("start", [True, False], ids=["playing", "lobby"])
@pytest.mark.parametrize("game", GAMES)
def test_socket_messages(server, caplog, game, start):
    host = Device()
    plan = plan_for(game, [host, host], ["easy"])
    code = server.create(
        plan if start else Plan(game=game, host=host.id, seats=plan.seats, start=False)
    )
    tab = host.open(server, code)
    for data in messages(tab, 80 if start else 30):
        (answer,) = answers_to(tab, data)
        assert answer.get("code") != "not_saved", data
    assert host.open(server, code).room["code"] == code
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


def test_the_same_over_plain_http(server):
    host = Device()
    code = server.create(plan_for("kardkuro", [host, host], ["easy"]))
    tab = host.poll(server, code)
    for data in messages(tab, 40):
        response = host.request(server, "POST", f"/api/tables/{code}/send", content=data)
        (answer,) = response.raise_for_status().json()["messages"]
        assert answer.get("code") != "not_saved", data
    for random in cases(20):
        # With no room shown yet, a poll has something to say at once.
        parts = [mangled_text("1", random)[:20], "0", mangled_text("3", random)[:20], "0"]
        cursor = "-".join(part.replace("-", "") for part in parts).encode(errors="replace").decode()
        response = host.get(server, f"/api/tables/{code}/poll", params={"cursor": cursor})
        assert response.raise_for_status().json()["messages"], cursor
