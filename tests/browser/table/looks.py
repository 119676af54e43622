"""What every state of a table must satisfy."""

from tests.browser.helpers import (
    PHONE,
    TABLET,
    assert_accessible,
    assert_big_targets,
    assert_no_sideways_scroll,
    snapshot,
)

_LAID_OUT = """async () => {
  await document.fonts.ready;
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
}"""
_TOO_TALL_BY = "document.documentElement.scrollHeight - innerHeight"
_COVERED = """() => [...document.querySelectorAll(".table button")]
  .filter((button) => button.checkVisibility({ visibilityProperty: true }))
  .filter((button) => {
    button.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    return x + width > innerWidth || (!button.contains(top) && !top?.closest(".backdrop, .shield"));
  })
  .map((button) => button.outerHTML.slice(0, 120))"""


_SPILT = """() => [...document.querySelectorAll(".player .standing > *")].filter((token) =>
  token.getBoundingClientRect().right > token.closest(".player").getBoundingClientRect().right
).map((token) => token.textContent)"""


def inspect(page, name, sizes=(PHONE, TABLET)):
    """No violation, nothing out of reach, and no scrolling."""
    problems = []
    for size in sizes:
        page.set_viewport_size(size)
        page.evaluate(_LAID_OUT)
        snapshot(page, f"{name}-{size['width']}", full_page=True)
        assert_no_sideways_scroll(page)
        assert_big_targets(page)
        problems += [f"covered at {size}: {button}" for button in page.evaluate(_COVERED)]
        problems += [f"outside its badge at {size}: {text}" for text in page.evaluate(_SPILT)]
        if (extra := page.evaluate(_TOO_TALL_BY)) > 0:
            problems.append(f"{extra} px too tall at {size}")
    assert not problems, "\n".join(problems)
    assert_accessible(page)
