"""Remake the README's pictures of the five tables: `python -m tools.screenshots`."""

import tempfile
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from tests.browser.conftest import launch_chromium
from tests.browser.helpers import HOST, TABLET
from tests.browser.table.players import Tapper, sit
from tests.browser.table.positions import LIVELY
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
    Tapper(page).pick(*str(move).split()[1:])
    page.wait_for_load_state("networkidle")
    page.mouse.move(0, 0)
    picture = page.screenshot(animations="disabled")
    page.close()
    return picture


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server, browser = ThreadServer(Path(data)), launch_chromium(playwright)
        try:
            for game in LIVELY:
                picture = Image.open(BytesIO(photograph(browser, server, game))).convert("RGB")
                path = IMAGES / f"{game}.png"
                picture.save(path, optimize=True)  # A palette would put bands in the felt.
                print(f"{path.name}: {path.stat().st_size // 1024} KB")
        finally:
            browser.close()
            server.stop()


if __name__ == "__main__":
    main()
