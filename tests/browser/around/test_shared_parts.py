"""Dialogs and names, which every page shares."""

from playwright.sync_api import expect

from tests.browser.helpers import assert_no_sideways_scroll

_OPEN = """async (options) => {
  const { button, dialog, toast } = await import("/static/dom.js");
  dialog({ body: "", ...options });
  const dismiss = toast(button("", `About ${options.title}`, () => dismiss()), 0);
}"""
_SHOW_NAME = """async (name) => {
  const { button, h, named, toast } = await import("/static/dom.js");
  document.querySelector("main").replaceChildren(
    h("h1", {}, "Hello, ", named(name)),
    h("div", { class: "row" }, button("home", name, () => {})),
    h("a", { class: "tile" }, h("span", {}, h("strong", {}, named(name)))),
    h("table", { class: "data" }, h("tr", {}, h("td", {}, named(name)))),
  );
  toast(name);
  return [...document.querySelectorAll("bdi, .named")].map((shown) => {
    const range = document.createRange();
    range.selectNodeContents(shown);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
}"""


def test_escape_closes_only_the_top_dialog_and_never_one_that_must_be_answered(page):
    page.goto("/join")
    page.evaluate(_OPEN, {"title": "Under", "dismissible": False})
    page.get_by_role("button", name="About Under").click()
    page.evaluate(_OPEN, {"title": "Over"})
    for _ in range(4):
        page.keyboard.press("Escape")
    expect(page.locator("dialog:modal h2")).to_have_text(["Under"])
    page.get_by_role("button", name="About Over").click()
    expect(page.locator(".toast")).to_have_count(0)


def test_a_tall_dialog_opens_at_its_top(page):
    page.goto("/join")
    page.evaluate(_OPEN, {"title": "Rules", "body": "Roll a die. " * 900})
    expect(page.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)


def test_a_long_name_wraps_only_between_words_and_never_widens_the_page(new_device):
    page = new_device(viewport={"width": 320, "height": 568})
    page.goto("/join")
    assert page.evaluate(_SHOW_NAME, "Wolfeschlegelsteinhausenbergerdorff" * 2) == [1] * 5
    assert_no_sideways_scroll(page)
    assert page.evaluate(_SHOW_NAME, "Wolfeschlegelstein Hausenbergerdorffer") == [2] * 4 + [1, 2]
