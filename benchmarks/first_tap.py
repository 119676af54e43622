"""What a child feels: from opening a table to the first tap, and from that tap to its paint.

    python -m benchmarks.first_tap [PATH] [--runs N] [--games NAME ...] [--language es]

PATH is another checkout, which takes turns with this one. Chromium's CPU is slowed six times, and
the device has a 28th of a 5 Mbit/s link, for requests and responses with all their headers.
A control counts once it is painted, styled, enabled and uncovered, and it must answer a real tap.
"""

import argparse
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os import environ, pathsep
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from addends.games import GAMES
from addends.web.access.security import COOKIE
from benchmarks.slow_link import SlowLink
from tests.browser.conftest import launch_chromium
from tests.browser.helpers import HOST, TABLET

BYTES_A_SECOND = 5_000_000 / 8 / 28
CPU_SLOWDOWN = 6
REST_LOADS_MS = 7000
REQUEST_LINE = re.compile(rb"(?:GET|POST) /\S* HTTP/1")
WATCH = """{
  const now = () => performance.timeOrigin + performance.now();
  const frame = () => new Promise(requestAnimationFrame);
  const afterPaint = () => new Promise((done) => setTimeout(() => done(now())));
  const open = (kind) => document.querySelectorAll(`.table [data-${kind}][aria-disabled=false]`);
  window.ready = (async () => {
    for (;;) {
      await frame();
      if (performance.now() > 60000) throw new Error("There is nothing to tap");
      for (const control of [...open("pick"), ...open("verb")]) {
        if (getComputedStyle(control).cursor !== "pointer") continue;
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        if (control.contains(document.elementFromPoint(x, y))) return [await afterPaint(), x, y];
      }
    }
  })();
  const state = () => [...document.querySelectorAll(".table :is(button, .piece, .say)")]
    .map((part) => [part.ariaPressed, part.ariaDisabled, part.dataset.face, part.textContent])
    .join();
  window.tapped = new Promise((done, fail) => addEventListener("click", async ({ timeStamp }) => {
    setTimeout(() => fail(new Error("The tap did nothing")), 30000);
    const [at, before] = [performance.timeOrigin + timeStamp, state()];
    await frame();
    const painted = afterPaint();
    while (state() === before) await frame();
    const answered = afterPaint();
    done([(await painted) - at, (await answered) - at]);
  }, { capture: true }));
}"""


class Visit(NamedTuple):
    kilobytes: float
    requests: float
    seconds: float
    paint_ms: float
    answer_ms: float


class Checkout:
    def __init__(self, server: "subprocess.Popen[str]") -> None:
        assert server.stdin
        assert server.stdout
        self._asking, self._answers = server.stdin, server.stdout
        port, self.token = self._answers.readline().split()
        self.port = int(port)

    def deal(self, game: str) -> str:
        print(game, file=self._asking, flush=True)
        return self._answers.readline().strip()


@contextmanager
def serving(root: Path) -> Iterator[Checkout]:
    env = environ | {"PYTHONPATH": pathsep.join([str(root / "src"), str(root)])}
    command, pipe = [sys.executable, "-P", Path(__file__).with_name("dealer.py")], subprocess.PIPE
    with subprocess.Popen(command, env=env, stdin=pipe, stdout=pipe, text=True) as server:
        yield Checkout(server)


def visit(page: Page, link: SlowLink, code: str) -> Visit:
    page.goto("about:blank")
    link.carried.clear()
    page.context.new_cdp_session(page).send(
        "Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN}
    )
    page.goto(f"http://{HOST}:{link.port}/t/{code}", wait_until="commit")
    ready_at, x, y = page.evaluate("ready")
    page.touchscreen.tap(x, y)
    paint, answer, opened_at = page.evaluate(
        "async () => [...await tapped, performance.timeOrigin]"
    )
    sent = b"".join(packet for at, packet in link.carried if at <= ready_at / 1000)
    seconds = (ready_at - opened_at) / 1000
    return Visit(len(sent) / 1000, len(REQUEST_LINE.findall(sent)), seconds, paint, answer)


def cold_and_warm(browser: Browser, checkout: Checkout, game: str, locale: str) -> list[Visit]:
    with (
        SlowLink(checkout.port, BYTES_A_SECOND) as link,
        browser.new_context(viewport=TABLET, has_touch=True, locale=locale) as device,
    ):
        device.add_cookies([{"name": COOKIE, "value": checkout.token, "domain": HOST, "path": "/"}])
        device.add_init_script(WATCH)
        page = device.new_page()
        cold = visit(page, link, checkout.deal(game))
        page.wait_for_timeout(REST_LOADS_MS)
        warm = visit(page, link, checkout.deal(game))
        link.shutdown()
    return [cold, warm]


def report(game: str, visits: dict[tuple[str, Path], list[Visit]]) -> None:
    print(f"{GAMES[game].title:<20}     KB  requests  seconds  tap's paint, ms  answer, ms  ratio")
    others: dict[str, float] = {}
    for (cache, root), runs in sorted(visits.items(), key=lambda item: item[0][0]):
        size, requests, seconds, paint, answer = map(median, zip(*runs, strict=True))
        print(
            f"  {cache} {root.name:<13}{size:7.1f}{requests:10.0f}{seconds:9.2f}{paint:17.0f}"
            f"{answer:12.0f}{seconds / others.setdefault(cache, seconds):7.2f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="*", type=Path)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--language", default="en")
    asked = parser.parse_args()
    roots = [*(path.resolve() for path in asked.other), Path(__file__).resolve().parents[1]]
    with ExitStack() as stack:
        checkouts = {root: stack.enter_context(serving(root)) for root in roots}
        browser = launch_chromium(stack.enter_context(sync_playwright()))
        for game in asked.games:
            visits = defaultdict(list)
            for root in roots * asked.runs:
                cold, warm = cold_and_warm(browser, checkouts[root], game, asked.language)
                visits["cold", root].append(cold)
                visits["warm", root].append(warm)
            report(game, visits)


if __name__ == "__main__":
    main()
