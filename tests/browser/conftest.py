"""Chromium, and devices that reach the server over plain HTTP on a made-up name."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from addends.web.assets import PREFIX
from tests.browser.helpers import HOST, TABLET

_PATIENCE_MS = 20_000
_LOAD = f"window.load = (path) => import('{PREFIX}' + path)"
"""Gives a test the page's own copy of a module."""
# The headless shell comes first, because it opens a page with a third of the work.
_CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def launch_chromium(playwright):
    """ADDENDS_CHROMIUM, else the system's Chromium, else the one that Playwright installs."""
    found = filter(None, map(shutil.which, _CHROMIUM_NAMES))
    return playwright.chromium.launch(
        executable_path=os.environ.get("ADDENDS_CHROMIUM") or next(found, None),
        args=[f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server", "--disable-gpu"],
    )


# Playwright keeps an event loop running in this thread, so it must stop before other tests run.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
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


@pytest.fixture
def new_device(browser, site, expected_errors):
    """Opens a page with cookies and storage of its own. Takes Playwright's context options."""
    contexts, errors = [], []

    def note_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location.get('url')})")

    def open_page(**options):
        defaults = {"base_url": site, "viewport": TABLET, "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(_LOAD)
        context.on("console", note_console)
        context.on(
            "weberror", lambda thrown: errors.append(thrown.error.stack or str(thrown.error))
        )
        contexts.append(context)
        return context.new_page()

    yield open_page
    surprises = [
        error
        for error in errors
        if not any(re.search(pattern, error) for pattern in expected_errors)
    ]
    for context in contexts:
        context.close()
    assert not surprises, "\n".join(surprises)


@pytest.fixture
def page(new_device):
    return new_device()
