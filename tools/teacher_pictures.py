"""Remakes the manual's pictures of teachers' pages, by teaching an invented class.

python -m tools.teacher_pictures [FOLDER]
"""

import io
import sys
import tempfile
from datetime import date
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from addends.learning.attempts import Attempt
from addends.learning.skills import Skill
from addends.store.ages import DAY
from addends.store.learners import progress
from addends.store.school import classes, goals, lessons, pupils
from tests.browser.conftest import launch_chromium
from tests.classroom.reports.school import play_lessons
from tests.classroom.reports.simulated import Simulated
from tests.devices import play_turn
from tests.school import Person
from tests.servers import HOST, ThreadServer

CLASS_LIST = """Room 12 class list
1. Zoë Marsh
2. Omar Haddad
3. Mei Lin
4. Lucas Ferreira
5. Priya Nair
6. Sam Okafor
7. Sam Whitlock
8. Inés Delgado
9. Noah Brandt
10. Amara Diallo
11. Kenji Mori
12. Freya Lund
13. Mateo Ruiz
14. Hana Novak
15. Isaac Bell
16. Leila Karimi
17. Theo Papas
18. Ruby Walsh
19. Tariq Aziz"""
SLIPS = (
    Attempt("total", (8, 7), 15, right=False, answer=14),
    Attempt("missing", (6,), 10, right=False, answer=3),
    Attempt("total", (6, 5, 4), 15, right=False, answer=16),
    Attempt("total", (9, 4), 13, right=False, answer=12),
)

PROBES = {0: (2, 4), 1: (3, 4), 2: (3, 2), 4: (5, 2), 5: (4, 1), 6: (6, 1), 7: (7, 0)}
"""By week: how many sums were right alone, and how many had help."""


class Tour:
    def __init__(self, server, browser, folder):
        self.server, self.browser, self.folder = server, browser, folder
        self.teacher = self.new_page(server.url)

    def new_page(self, site):
        size = {"width": 1024, "height": 768}
        context = self.browser.new_context(base_url=site, viewport=size, reduced_motion="reduce")
        return context.new_page()

    def read(self, query, *arguments):
        with self.server.services.db.reading() as connection:
            return query(connection, *arguments)

    def picture(self, page, name):
        page.wait_for_load_state()
        page.evaluate("document.fonts.ready")
        page.mouse.move(0, 0)
        image = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        few_colours = image.quantize(128, Image.Quantize.FASTOCTREE)
        few_colours.save(self.folder / f"teachers-{name}.png", optimize=True)

    def press(self, name):
        self.teacher.get_by_role("button", name=name).first.click()

    def set_up(self):
        page = self.teacher
        page.goto(self.server.services.welcome_path)
        page.get_by_role("link", name="Set up your teacher account").click()
        page.get_by_label("Your name").fill("Ms Rivera")
        page.get_by_label("Choose a password").fill("an invented password")
        self.press("Make my account")
        page.get_by_label("Class name").fill("Room 12")
        page.get_by_label("Paste the names").fill(CLASS_LIST)
        self.press("Check the list")
        page.get_by_role("heading", name="new pupils").wait_for()
        page.evaluate("scrollTo(0, 140)")
        self.picture(page, "preview")
        self.press("Confirm")
        self.press("Share on this network")
        page.get_by_text("cannot join").wait_for(state="detached")

    def start(self):
        page = self.teacher
        page.get_by_label("Constructens").first.check()
        page.get_by_label("Theo P.").check()
        page.evaluate("scrollTo(0, 140)")
        self.picture(page, "plan")
        self.press("See the tables first")
        page.get_by_text("A spare table").wait_for()
        self.picture(page, "tables")
        self.press("Start the lesson")
        page.get_by_text("Pause all").wait_for()

    def sign_in(self):
        page = self.new_page(f"http://{HOST}:{self.server.port}")
        page.goto(f"/class#{self.read(classes.by_id, 1).code}")
        page.get_by_text("Tap your name").wait_for()
        self.picture(page, "names")
        pupil = self.read(pupils.by_id, 1)
        page.get_by_text("Zoë M.").click()
        for name in pupil.pictures[:2]:
            page.get_by_role("button", name=name).click()
        self.picture(page, "pictures")
        page.context.close()

    def play(self):
        lesson, tabs = self.read(lessons.running, 1), {}
        present = list(self.read(lessons.places_in, lesson.id))
        for pupil_id in present[:-1]:
            tablet = Person(self.server)
            tablet.scan(self.read(pupils.by_id, pupil_id))
            tab = tablet.go_to_table()
            tabs.setdefault(tab.code, []).append(tab)
        full = [table for table in tabs.values() if len(table) == len(table[0].room["seats"])]
        for table in full:
            for _ in range(12):
                play_turn(table)
        full[0][0].do("raise_hand", seat=full[0][0].seats[0])
        full[1][1].do("stand_in", seat=full[1][1].seats[0])
        full[2][2].close()
        self.invent_sums(lesson, present)
        self.teacher.reload()
        self.teacher.get_by_text("Disconnected").first.wait_for()
        self.picture(self.teacher, "overview")
        return tabs

    def invent_sums(self, lesson, present):
        random, now = Random(1), self.server.services.now()
        right = [Attempt("claim", (3, 7), 10, right=True)] * 120
        attempts = right + [slip for n, slip in enumerate(SLIPS) for _ in range(7 - 2 * n)]
        with self.server.services.db.writing() as connection:
            progress.save_attempts(
                connection,
                [
                    (str(random.choice(present)), lesson.key, "constructens", "", now, attempt)
                    for attempt in attempts
                ],
            )

    def end(self):
        # By name, as a loopback address gets no QR code.
        projector = self.new_page(f"http://{HOST}:{self.server.port}")
        cookies = self.teacher.context.cookies()
        projector.context.add_cookies([cookie | {"domain": HOST} for cookie in cookies])
        projector.goto("/teacher/classes/1/projector")
        self.picture(projector, "projector")
        self.press("End the lesson")
        self.teacher.get_by_role("dialog").get_by_role("button", name="End the lesson").click()
        self.press("Put these on the projector")
        self.teacher.get_by_text("On the projector now").first.wait_for()
        self.picture(self.teacher, "ended")
        projector.get_by_role("button", name="Show one way").first.click()
        self.picture(projector, "discussion")
        self.centres(projector)

    def centres(self, projector):
        weak = (Skill.DOUBLES, Skill.MAKING_TEN, Skill.SUBTRACT_PAST_TEN, None)
        learners = [pupil.learner for pupil in self.read(pupils.of_class, 1)]
        children = {one: Simulated(weak={weak[n % 4]: 0.25}) for n, one in enumerate(learners)}
        with self.server.services.db.writing() as connection:
            play_lessons(connection, learners, self.server.services.now(), 3, 60, children)
        self.teacher.goto("/teacher/classes/1/report")
        self.picture(self.teacher, "report")
        self.teacher.goto("/teacher/classes/1/lesson/groups?count=4&tablets=4")
        self.teacher.evaluate("scrollTo(0, 140)")
        self.picture(self.teacher, "groups")
        self.press("Start the lesson")
        projector.get_by_text("With the teacher").wait_for()
        self.picture(projector, "centres")

    def small_group(self):
        page = self.teacher
        page.get_by_role("link", name="Open your table’s page").click()
        for place, mark in enumerate(("Right", "Helped", "Right", "Wrong", "Right")):
            button = page.locator(".spoken-answer").nth(place).get_by_label(mark)
            button.click()
            expect(button).to_have_attribute("aria-pressed", "true")
        page.evaluate("scrollTo(0, 140)")
        self.picture(page, "small-group")

    def goal(self):
        started = self.server.services.now() - 7 * DAY * max(PROBES)
        aim = goals.Aim(8, date.fromtimestamp(started + 7 * DAY * 11))
        with self.server.services.db.writing() as connection:
            goals.begin(connection, 1, Skill.MAKING_TEN, 20, aim, started)
            for week, (alone, helped) in PROBES.items():
                at = started + 7 * DAY * week
                probe = goals.begin_probe(connection, goals.open_for(connection, 1).id, at)
                for n in range(10):
                    goals.count_answer(
                        connection, probe.id, at, alone=n < alone, helped=n >= 10 - helped
                    )
        self.teacher.goto("/teacher/classes/1/goals/1")
        self.teacher.evaluate("scrollTo(0, 140)")
        self.picture(self.teacher, "goal")


def main(folder):
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        server = ThreadServer(Path(data), port=0)
        try:
            tour = Tour(server, launch_chromium(playwright), folder)
            tour.set_up()
            tour.start()
            tour.sign_in()
            tabs = tour.play()
            tour.end()
            tour.small_group()
            tour.goal()
            for table in tabs.values():
                for tab in table:
                    tab.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "images")
