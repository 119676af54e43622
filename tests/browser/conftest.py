"""Chromium, and devices that reach the server over plain HTTP on a made-up name."""

import os
import re
import shutil
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.helpers import HOST, TABLET
from tests.browser.trolley import PATIENCE_MS, Trolley

# The headless shell comes first, because it opens a page with a third of the work.
_CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


# With no memory for tiles, Chromium lays a page out but draws no pixels, which only a screenshot
# would miss. And no page here lives long enough to repay an optimising compiler.
_THRIFT = (
    "--force-gpu-mem-available-mb=1",
    "--js-flags=--max-opt=1 --no-flush-bytecode --min-semi-space-size=16",
)


def launch_chromium(playwright, *flags):
    """ADDENDS_CHROMIUM, else the system's Chromium, else the one that Playwright installs."""
    found = filter(None, map(shutil.which, _CHROMIUM_NAMES))
    return playwright.chromium.launch(
        executable_path=os.environ.get("ADDENDS_CHROMIUM") or next(found, None),
        args=[
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            *flags,
        ],
    )


# Playwright keeps an event loop running in this thread, so it must stop before other tests run.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = () if os.environ.get("ADDENDS_SCREENSHOTS") else _THRIFT
        chromium = launch_chromium(playwright, *flags)
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def site(server):
    """The address of the shared server. Override this fixture to visit another."""
    return f"http://{HOST}:{server.port}"


@pytest.fixture
def expected_errors():
    """Patterns of the console errors that a test means to cause. Any other error fails it."""
    return []


@pytest.fixture(scope="package")
def trolley(browser):
    return Trolley(browser)


@pytest.fixture
def new_device(trolley, site, expected_errors):
    """Opens a page with cookies and storage of its own. Takes Playwright's context options."""
    yield partial(trolley.lend, base_url=site, viewport=TABLET, reduced_motion="reduce")
    surprises = [
        error
        for error in trolley.collect()
        if not any(re.search(pattern, error) for pattern in expected_errors)
    ]
    assert not surprises, "\n".join(surprises)


@pytest.fixture
def page(new_device):
    return new_device()
