"""Killing a server under load, and checking that it kept every move that anyone saw."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import msgspec
from websockets.exceptions import ConnectionClosed

from addends.store.opening import open_database
from addends.tables.core.match import TableMatch
from addends.tables.live import saving
from tests.devices import Device, play_turn
from tests.servers import PATIENCE
from tests.tables.tables import plan_for, saved_table

LONG_GAMES = {
    "kardkuro": {"rounds": 20, "limit": 999},
    "constructens": {"target": 2000},
    "dice-battle-x": {"dice": 20},
    "ten-in-the-middle": {"dice": 20},
}


class Load:
    """Tables of two on one device each, playing as fast as they can."""

    def __init__(self, data, tables):
        self.data = data
        self.devices = {}
        self.seen = {}
        """By code, the last update that reached a player."""
        self.moves = 0
        for index in range(tables):
            game, device = list(LONG_GAMES)[index % len(LONG_GAMES)], Device()
            plan = plan_for(game, [device, device], options=LONG_GAMES[game], seed=None)
            self.devices[saved_table(data, plan)] = device

    def kill_in_mid_play(self, server, after_moves):
        tabs = [device.open(server, code) for code, device in self.devices.items()]
        under_way, wanted = threading.Event(), self.moves + after_moves

        def play(tab):
            with suppress(ConnectionClosed):
                while True:
                    tab.send("rematch") if tab.view["outcome"] else play_turn([tab])
                    self.moves += 1
                    if self.moves >= wanted:
                        under_way.set()
            self.seen[tab.code] = tab.update

        with ThreadPoolExecutor(len(tabs)) as threads:
            playing = threads.map(play, tabs)
            reached = under_way.wait(PATIENCE)
            server.kill()
            list(playing)
        assert reached

    def losses(self):
        """The tables whose saved moves do not lead to exactly what a player last saw."""
        with open_database(self.data) as database, database.reading() as connection:
            saved = {code: saving.load(connection, code) for code in self.seen}
        return [code for code, seen in self.seen.items() if not leads_to(saved[code], seen)]


def leads_to(saved, update):
    if saved.steps[-1].number < update["number"]:
        return False
    if saved.first_step > update["number"]:
        return True  # A rematch was saved, so the game that was seen had been saved to its end.
    match = TableMatch(saved.opening, saved.summary.setup.seats, saved.first_step)
    match.repeat([step for step in saved.steps if step.number <= update["number"]], stopped=False)
    shown = [sight["view"] for sight in update["sights"]]
    views = msgspec.json.encode([match.view(view["seat"]) for view in shown])
    return msgspec.json.decode(views) == shown
