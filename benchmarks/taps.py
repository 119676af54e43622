"""Taps for each sum in the two games of tens: `python -m benchmarks.taps [OTHER_CHECKOUT]`.

A child who finds every ten plays seeded games on the real page, with the fewest taps that it
allows, and the easy bot's moves are made for the other seat. A move that the page makes by itself
is free. Needs Chromium.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from playwright.sync_api import Browser, sync_playwright

import addends
from addends.games import GAMES
from tests.browser.conftest import launch_chromium
from tests.browser.helpers import HOST
from tests.browser.table.players import record_of, sit
from tests.servers import ThreadServer

SEEDS = range(4)
COUNTED = ("taps", "sums", "drags")
TABLES: dict[str, tuple[str, dict[str, Any]]] = {
    "Dice Battle X": ("dice-battle-x", {"turns": 20}),
    "Ten in the Middle, gentle": ("ten-in-the-middle", {"turns": 20, "gentle": True}),
    "Ten in the Middle, with challenges": ("ten-in-the-middle", {"turns": 20}),
}
CHILD = """async () => {
  const count = { taps: 0, sums: 0, drags: 0 };
  const open = (selector) => document.querySelector(`${selector}[aria-disabled=false]`);
  const tap = (control) => {
    count.taps++;
    control.click();
  };
  Object.defineProperty(document, "hidden", { value: true });
  document.documentElement.style.opacity = 0;
  while (!table.scene.view.outcome) {
    const { scene } = table;
    const updated = new Promise((done) => connection.on("update", done));
    let move = await think(scene.view);
    // Where the roll comes by itself, takes follow it.
    if (!scene.seat && table.game.unasked && /^take/.test(move) && scene.can("roll")) move = "roll";
    const [verb, ...words] = move.split(" ");
    if (scene.seat || move === table.game.unasked?.(scene)?.move) {
      connection.play(scene.seat, move);
    } else if (verb === "challenge") {
      count.taps += 2 + words[0].length;
      connection.play(0, move);
    } else {
      if (verb === "take") count.sums += scene.view.lines ? words.length : 1;
      for (const word of verb === "take" ? scene.picked() : []) {
        if (words.includes(word)) words.splice(words.indexOf(word), 1);
        else tap(open(`[data-pick="${word}"][aria-pressed=true]`));
      }
      for (const word of words) tap(open(`[data-pick="${word}"][aria-pressed=false]`));
      // Dragging the last die onto the target does the work of two taps.
      if (verb === "take" && table.game.firstPicks && words.length) count.drags++;
      const confirm = open(`[data-verb="${verb}"]`);
      if (confirm) tap(confirm);
    }
    await updated;
  }
  return count;
}"""


def play(browser: Browser, server: ThreadServer, name: str, options: Any, seed: int) -> Any:
    record, random = record_of(name, 2, options, seed=seed, first=0), Random(seed)
    view_type = type(addends.replay(record).view(0))

    def think(view: dict[str, Any]) -> str:
        player = GAMES[name].bots["easy" if view["seat"] else "medium"]
        return str(player.choose(msgspec.convert(view, view_type), random))

    with browser.new_page(base_url=f"http://{HOST}:{server.port}", reduced_motion="reduce") as page:
        page.expose_function("think", think)
        sit(page, server, record, here=2)
        return page.evaluate(CHILD)


def count_here() -> None:
    totals = {}
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server, browser = ThreadServer(Path(data)), launch_chromium(playwright)
        try:
            for title, (name, options) in TABLES.items():
                games = [play(browser, server, name, options, seed) for seed in SEEDS]
                totals[title] = [sum(game[key] for game in games) for key in COUNTED]
        finally:
            server.stop()
    print(json.dumps(totals))


def count_in(checkout: Path) -> Any:
    path = os.pathsep.join([str(checkout / "src"), str(checkout)])
    command = [sys.executable, "-P", __file__, "--here"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": path}))


def main() -> None:
    checkouts = [*(Path(path).resolve() for path in sys.argv[1:]), Path(__file__).parents[1]]
    for checkout in checkouts:
        print(checkout)
        for title, (taps, sums, drags) in count_in(checkout).items():
            print(f"  {title}: {taps} taps for {sums} sums, {taps / sums:.1f} each")
            if drags:
                print(f"    {(taps - drags) / sums:.1f} each if the last die is dragged")


if __name__ == "__main__":
    if sys.argv[1:] == ["--here"]:
        count_here()
    else:
        main()
