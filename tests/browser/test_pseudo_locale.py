"""Walks pages and tables in the pseudo-locale, where any English has missed the catalogue."""

import re

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from addends.games import GAMES
from tests import pseudo_locale
from tests.browser.helpers import HOST
from tests.browser.table.driver import Driver
from tests.browser.table.players import record_of
from tests.browser.table.positions import SHORT
from tests.browser.test_paper import as_person
from tests.devices import play_to_the_end
from tests.pseudo_locale import accented, english_in
from tests.school import Classroom, Teacher
from tests.servers import ThreadServer
from tests.web.classroom.test_every_route import ROUTES
from tests.web.classroom.test_homework import assign
from tests.web.reports.test_goal_pages import give_goal

NAMES = ["Ànà Qüîll", "Bén Rüdd", "Cý Stõwé", "Déé Thõrn"]

# Notes all that the page ever shows or says, however briefly.
_READER = """
const texts = new Set();
const spoken = ["aria-label", "title", "alt", "placeholder", "data-say", "data-confirm"];
function read(node) {
  if (node instanceof Text && !node.parentElement?.closest("script, code, noscript, [data-kind]")) {
    texts.add(node.data);
  } else if (node instanceof Element) {
    for (const name of spoken) texts.add(node.getAttribute(name) ?? "");
    node.childNodes.forEach(read);
  }
}
new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    (type === "childList" ? addedNodes : [target]).forEach(read);
  }
}).observe(document, {
  subtree: true, childList: true, characterData: true, attributeFilter: spoken,
});
window.allText = () => [...texts];
"""


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    server = ThreadServer(tmp_path_factory.mktemp("pseudo"))
    with pseudo_locale.on_offer():
        yield server
    server.stop()


@pytest.fixture(scope="module")
def page(browser, own_server):
    address = f"http://{HOST}:{own_server.port}"
    page = browser.new_page(base_url=address, locale=pseudo_locale.CODE, reduced_motion="reduce")
    page.add_init_script(f"{{ {_READER} }}")
    yield page
    page.close()


@pytest.fixture(scope="module")
def driver(page, own_server):
    return Driver(page, own_server)


def english_on(page):
    expect(page.locator("html")).to_have_attribute("lang", pseudo_locale.CODE)
    return sorted({text.strip() for text in page.evaluate("allText()") if english_in(text)})


def walk(page, addresses):
    """By address, the English on each that is a page. A redirect is followed."""
    found = {}
    for address in addresses:
        page.goto(address)
        page.wait_for_function("document.body.innerText.trim()")
        if english := english_on(page):
            found[address] = english
    return found


def pages_under(*beginnings, **parameters):
    files = re.compile(r"^/(api|static|healthz)|\.\w+$|\{file\}|/export|/listeners")
    patterns = [path for method, path in ROUTES if method == "GET" and not files.search(path)]
    return [path.format(**parameters) for path in patterns if path.startswith(beginnings)]


def test_the_pages_for_anyone(page):
    page.context.clear_cookies()
    private = ("/teacher", "/class", "/score/lesson", "/t/")
    ids = dict.fromkeys(("class_id", "pupil_id", "lesson_id", "assignment_id", "offer_id"), 1)
    every = pages_under("/", name="kardkuro", game="kardkuro", code="BCDF", **ids)
    own = [f"/{kind}/{game}" for kind in ("new", "rules") for game in GAMES]
    public = [address for address in every if not address.startswith(private)]
    assert len(public) > 10
    assert not walk(
        page, [*dict.fromkeys([*public, *own]), "/nowhere", "/t/BCDF", "/class", "/teacher"]
    )


def test_a_child_at_home_with_a_slip_at_each_sum(page):
    page.context.clear_cookies()
    page.goto("/who/new")
    page.get_by_role("radio", name="10", exact=True).check()
    page.get_by_role("button", name=accented("That’s me")).click()
    page.get_by_role("link", name=accented("My sums")).click()
    while not page.locator(".sums-done").count():
        page.locator(".number-pad").wait_for()
        with page.expect_response("**/api/sums/answer") as reply:
            page.keyboard.type("0\n")
        if reply.value.json()["marked"]["explanation"]:
            page.get_by_role("button", name=accented("Next")).click()
        else:
            expect(page.locator("output.entry")).to_have_text("?")
    page.locator(".garden-news").wait_for()
    assert not english_on(page)
    assert not walk(page, ["/garden", "/grown-ups"])


def test_the_pages_of_a_class(page, own_server):
    room = Classroom(own_server, NAMES, Teacher(own_server, "Ms Rîvérà"), "Rõõm")
    room.do("credit", title="Éxtrà")  # A gradebook's column is the teacher's own text.
    ana = room["Ànà"]
    assigned = assign(room, "Ànà", "Bén")
    room.do(f"{assigned}/sheets")
    room.do(f"{assigned}/pupils/{ana.id}", wrong=0)
    ids = {"class_id": room.id, "pupil_id": ana.id, "assignment_id": assigned.split("/")[1]}
    colleague = Teacher(own_server, "Mr Bõà")
    support = Classroom(own_server, NAMES[:1], colleague, "Clüb")
    support.do("move", kind="share", pupils=support["Ànà"].id, to=f"teacher.{room.teacher.id}")
    room.do("move", kind="share", pupils=ana.id, to="new", name="Õthér")
    ids["offer_id"] = 1
    as_person(page, room.teacher)
    give_goal(own_server, ana, [2, 5])
    own = ("lesson", f"small-group?pupil={ana.id}", f"goals/{room['Bén'].id}")
    found = walk(page, [f"{room.path}/{each}" for each in own])

    room.start("Ànà Bén", "Cý Déé", **{"option.dice-battle-x.turns": "2"})
    tablets = [room.tablet(name) for name in ("Ànà", "Bén")]
    play_to_the_end([tablet.go_to_table() for tablet in tablets])
    found |= walk(page, pages_under("/teacher", "/score/lesson", **ids, lesson_id=room.lesson.id))
    room.control("end")
    found |= walk(page, [f"{room.path}/lesson/ended"])

    room.do("open", open="yes")
    page.context.clear_cookies()
    as_person(page, tablets[0])
    assert not found | walk(page, pages_under("/class", "/garden", **ids))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_with_slips_and_hints_and_its_tutorial(page, driver, game):
    page.context.clear_cookies()
    record = record_of(game, 2, SHORT.get(game), seed=1)
    driver.resume(replace(record, players=["Ànà", "Bén"]), (1024, 768), shared=False)
    driver.run(game, "play", {"seed": 1, "slips": 0.4, "hints": 0.5})
    assert not english_on(page)

    page.goto(f"/tutorial/{game}")
    page.get_by_role("button", name=accented("Start")).click()
    assert driver.run(game, "learn")["finished"]
    assert not english_on(page)
