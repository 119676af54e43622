"""Remake the pictures of the tables, the garden and My sums: `python -m tools.screenshots`."""

import tempfile
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from addends.classroom.household import add_child
from addends.learning.asking.questions import next_question
from addends.learning.child.model import ChildModel
from addends.store.ages import DAY
from addends.store.learners.progress import save_attempts
from tests.browser.conftest import launch_chromium
from tests.browser.helpers import HOST, LAPTOP, TABLET
from tests.browser.table.players import Tapper, sit
from tests.browser.table.positions import LIVELY
from tests.devices import Device
from tests.servers import ThreadServer

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def photograph(browser: Browser, server: ThreadServer, game: str) -> bytes:
    """Ana has picked the pieces of a good move, and is about to confirm it."""
    match = LIVELY[game]()
    page = browser.new_page(
        base_url=f"http://{HOST}:{server.port}", viewport=TABLET, reduced_motion="reduce"
    )
    sit(page, server, match.record())
    move = match.game.bots["medium"].choose(match.view(0), Random(0))
    Tapper(page).choose(move)
    page.wait_for_load_state("networkidle")
    page.mouse.move(0, 0)
    picture = page.screenshot(animations="disabled")
    page.close()
    return picture


def photograph_garden(browser: Browser, server: ThreadServer) -> bytes:
    """Leo has answered twenty sums a day for three weeks, and most of them rightly."""
    page = browser.new_page(
        base_url=f"http://{HOST}:{server.port}", viewport=LAPTOP, reduced_motion="reduce"
    )
    device, now = Device.of_page(page).id, server.services.now()
    model, random = ChildModel(), Random(0)
    with server.services.db.writing() as connection:
        leo = add_child(connection, device, "Leo", 6, 9, now)
        for number in range(420):
            question = next_question(model, 100, random)
            attempt = question.attempt(question.answer + (random.random() < 0.15))
            model.observe(attempt)
            at = now - (20 - number // 20) * DAY
            save_attempts(connection, [(leo.learner, None, "sums", "sums", at, attempt)])
    page.goto("/")
    page.get_by_role("button", name="Leo").click()
    page.get_by_role("link", name="Garden").click()
    page.wait_for_url("**/garden", wait_until="networkidle")
    return page.screenshot(animations="disabled")


def photograph_slip(browser: Browser, server: ThreadServer) -> bytes:
    """A guest answers 0 until a sum is explained."""
    page = browser.new_page(
        base_url=f"http://{HOST}:{server.port}", viewport=TABLET, reduced_motion="reduce"
    )
    page.goto("/sums")
    page.get_by_role("button", name="8").click()
    while True:
        page.locator(".number-pad").wait_for()
        with page.expect_response("**/api/sums/answer") as reply:
            page.keyboard.type("0\n")
        if reply.value.json()["marked"]["explanation"]:
            page.get_by_role("button", name="Next").wait_for()
            return page.screenshot(animations="disabled")
        expect(page.locator("output.entry")).to_have_text("?")


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server, browser = ThreadServer(Path(data)), launch_chromium(playwright)
        try:
            taken = {game: photograph(browser, server, game) for game in LIVELY}
            taken["garden"] = photograph_garden(browser, server)
            taken["my-sums"] = photograph_slip(browser, server)
            for name, png in taken.items():
                picture = Image.open(BytesIO(png)).convert("RGB")
                path = IMAGES / f"{name}.png"
                picture.save(path, optimize=True)  # A palette would put bands in the felt.
                print(f"{path.name}: {path.stat().st_size // 1024} KB")
        finally:
            browser.close()
            server.stop()


if __name__ == "__main__":
    main()
