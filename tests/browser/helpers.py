"""What browser tests ask of a page."""

import os
from functools import cache
from pathlib import Path

HOST = "classroom.test"
"""Mapped to loopback. Like a school's network, and unlike localhost, it is no secure context."""

PHONE = {"width": 390, "height": 844}
PHONE_SIDEWAYS = {"width": 844, "height": 390}
TABLET = {"width": 1024, "height": 768}
LAPTOP = {"width": 1366, "height": 768}
ZOOMED = {"width": 640, "height": 400}
"""A 1280 × 800 window at 200%."""

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

_SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter((animation) => animation.effect.getComputedTiming().endTime < 3000)
  .map((animation) => animation.finished))"""

_RUN_AXE = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""

_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((control) => control.checkVisibility() && !control.closest("[inert], .skip-link"))
  .filter((control) => control.closest("dialog") || !document.querySelector("dialog"))
  .filter((control) => getComputedStyle(control).display !== "inline")
  .map((control) => control.closest("label") ?? control)
  .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
  .map((control) => control.outerHTML.slice(0, 120))"""


@cache
def _axe_source():
    return _AXE.read_text(encoding="utf-8")


def assert_accessible(page):
    """axe-core finds nothing, best practices included."""
    # The content security policy blocks a script tag, but not `evaluate`.
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    page.evaluate(_SETTLE)
    violations = page.evaluate(_RUN_AXE)
    assert not violations, "\n".join(violations)


def assert_big_targets(page):
    """Every control but a link within a sentence is at least 44 px each way."""
    small = page.evaluate(_SMALL_TARGETS)
    assert not small, "\n".join(small)


def assert_no_sideways_scroll(page):
    spare = page.evaluate("innerWidth - document.documentElement.scrollWidth")
    assert spare >= 0, f"the page is {-spare} px too wide"


def tab_to(page, locator, limit=80):
    """Press Tab until the element has focus, as somebody with no pointer would."""
    locator.wait_for(state="attached")
    for _ in range(limit):
        if locator.evaluate_all("(found) => found.includes(document.activeElement)"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {locator}")


def snapshot(page, name, *, full_page=False):
    """Save a picture to look at, if ADDENDS_SCREENSHOTS names a folder."""
    if folder := os.environ.get("ADDENDS_SCREENSHOTS"):
        page.evaluate("document.fonts.ready")
        page.evaluate(_SETTLE)
        page.screenshot(path=Path(folder) / f"{name}.png", full_page=full_page)
