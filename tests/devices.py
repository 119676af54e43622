"""Stand-ins for browsers, which speak the table protocol over real connections."""

import json
import secrets
from functools import cache
from random import Random

import httpx
import msgspec
from websockets.sync.client import connect

from addends import Match
from addends.games import find_game
from addends.tables.model import Seat
from addends.web.access.security import COOKIE, device_id
from tests.servers import PATIENCE

_CLIENT = httpx.Client(trust_env=False, timeout=PATIENCE, verify=False)


class Device:
    """A browser's cookie jar."""

    def __init__(self, token=None):
        self.token = token or secrets.token_urlsafe(24)
        self.id = device_id(self.token)
        self.headers = {"Cookie": f"{COOKIE}={self.token}"}

    @classmethod
    def of_page(cls, page):
        """The device behind a Playwright page."""
        page.goto("/api/check")
        return cls(next(c["value"] for c in page.context.cookies() if c["name"] == COOKIE))

    def seat(self, name="", **fields):
        return Seat(name=name, device=self.id, **fields)

    def request(self, server, method, path, headers=None, **options):
        headers = self.headers | (headers or {})
        return _CLIENT.request(method, server.url + path, headers=headers, **options)

    def get(self, server, path, **options):
        return self.request(server, "GET", path, **options)

    def open(self, server, code, **options):
        return SocketTab(self, server, code, **options).arrived()

    def poll(self, server, code):
        return PollingTab(self, server, code).arrived()


class Tab:
    """Keeps every message that it has read, and the latest room and update."""

    def __init__(self, device, server, code):
        self.device, self.server, self.code = device, server, code
        self.messages = []
        self.room = self.update = self.gone = None

    def arrived(self):
        self.until(lambda: self.gone or self.room)
        if self.room and self.room["phase"] != "lobby" and not self.room["you"]["removed"]:
            self.until(lambda: self.update)
        return self

    def until(self, condition):
        while not (result := condition()):
            self.read()
        return result

    def take(self, message):
        self.messages.append(message)
        if message["type"] in ("room", "update", "gone"):
            setattr(self, message["type"], message)

    def post(self, kind, **fields):
        """Send a command without waiting. Returns its id."""
        command = {"type": kind, "id": secrets.token_hex(6)} | fields
        self.write(json.dumps(command))
        return command["id"]

    def answer(self, command_id, since=0):
        while True:
            for message in self.messages[since:]:
                if command_id in (message.get("id"), message.get("ack")):
                    return message
            since = len(self.messages)
            self.read()

    def send(self, kind, **fields):
        since = len(self.messages)
        return self.answer(self.post(kind, **fields), since)

    def do(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer["type"] != "refused", answer
        return answer

    def refusal(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["code"]

    def move(self, text, seat=None):
        """The fields of a play command."""
        return {"seat": self.seats[0] if seat is None else seat, "move": text, "seen": self.number}

    def play(self, text, seat=None):
        return self.do("play", **self.move(text, seat))

    def reach(self, number):
        self.until(lambda: self.number >= number)
        return self

    @property
    def number(self):
        return self.update["number"] if self.update else 0

    @property
    def seats(self):
        return [own["seat"] for own in self.room["you"]["seats"]]

    @property
    def view(self):
        return (self.update["sights"] or [self.update["public"]])[0]["view"]

    def sound_move(self, random=None):
        """What a medium bot would play for one of this tab's awaited seats, if there is one."""
        for sight in self.update["sights"]:
            if (seat := sight["view"]["seat"]) in sight["view"]["waiting"]:
                game = find_game(self.room["game"])
                view = msgspec.convert(sight["view"], _view_type(game))
                return self.move(str(game.bots["medium"].choose(view, random or Random(0))), seat)
        return None


@cache
def _view_type(game):
    return type(Match(game, ["P"] * game.players[0]).view())


class SocketTab(Tab):
    def __init__(self, device, server, code, **options):
        super().__init__(device, server, code)
        url = f"{server.url.replace('http', 'ws')}/api/tables/{code}/socket"
        options = {"additional_headers": device.headers, "close_timeout": 1} | options
        self.socket = connect(url, proxy=None, max_queue=None, ping_interval=None, **options)
        self.socket.__enter__()

    def read(self):
        self.take(json.loads(self.socket.recv(PATIENCE)))

    def write(self, text):
        self.socket.send(text)

    def settle(self):
        """Read all that the table has sent so far."""
        self.send("accept", seat=-1)
        return self

    def close(self):
        self.socket.close()


class PollingTab(Tab):
    cursor = ""

    def read(self):
        path = f"/api/tables/{self.code}/poll?cursor={self.cursor}"
        self.cursor = self._take_all(self.device.get(self.server, path))["cursor"]

    def write(self, text):
        path = f"/api/tables/{self.code}/send"
        self._take_all(self.device.request(self.server, "POST", path, content=text))

    def _take_all(self, response):
        body = response.raise_for_status().json()
        for message in body["messages"]:
            self.take(message)
        return body


def play_turn(tabs):
    """One sound move by whichever tab is awaited, once every tab has caught up."""
    latest = max(tab.number for tab in tabs)
    for tab in tabs:
        tab.reach(latest)
    for tab in tabs:
        if move := tab.sound_move():
            tab.send("play", **move)
            return tab.reach(move["seen"] + 1)
    for tab in tabs:
        for seat in set(tab.update.get("checking", ())) & set(tab.seats):
            tab.do("accept", seat=seat)
            return tab.reach(latest + 1)
    return tabs[0].reach(latest + 1) if not tabs[0].view["outcome"] else tabs[0]


def play_to_the_end(tabs):
    while not play_turn(tabs).view["outcome"]:
        pass
    for tab in tabs:
        tab.until(lambda tab=tab: tab.room["phase"] == "over" and tab.view["outcome"])
