"""28 pupils, each on their own connection, have a lesson of every game. Much goes wrong.

Without `ADDENDS_FUZZ`, all come to one of the lessons, and eight to each of the others.
"""

import csv
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle

from addends.classroom.reports.period import Period
from addends.classroom.reports.report import pupil_reports
from addends.games import GAMES
from tests.children import Child, by_table, finish, play
from tests.fuzz.mangling import EFFORT
from tests.school import Classroom, words

GIVEN = (
    "Amara Björn Chen Dara Élodie Farid Gita Hugo Inés Jomo Kaito Lena Malik Noor Oona Pavel "
    "Quinn Rosa Sanjay Tala Umar Vera Wren Ximena Yusuf Zoë Ari Bao"
)
FAMILY = ("Quill", "Rudd", "Stowe", "Thorn", "Voss")
NAMES = [f"{given} {family}" for given, family in zip(GIVEN.split(), cycle(FAMILY))]


def together(action, each):
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(action, each))


def lesson(room, children, game, late, wiped):
    punctual = [child for child in children if child not in late]
    here = {child.pupil.id for child in punctual}
    absent = [pupil.given for pupil in room.pupils if pupil.id not in here]
    room.start(activity=game, table_size=4, grouping="new", absent=absent)
    together(Child.sit_down, punctual)
    together(partial(play, moves=4), by_table(punctual))

    together(Child.sign_in, [*late, wiped])
    together(Child.sit_down, [*late, wiped])
    assert "Nobody needs you" in words(room.get("lesson"))
    together(partial(play, moves=4), by_table(children))

    before = [child.tab.settle().number for child in children]
    room.server.restart()
    together(Child.sit_down, children)
    assert all(child.tab.number >= number for child, number in zip(children, before, strict=True))

    together(finish, by_table(children))
    room.control("end")
    together(Child.leave, children)


def check(room, children):
    found = room.read(pupil_reports, [child.pupil.learner for child in children], Period())
    room.do("credit", per_game="2", per_sum="0.1", per_partner="1")
    exported = room.get("credit/credit.csv").content.decode("utf-8-sig").splitlines()
    points = {row[0]: float(row[-1]) for row in csv.reader(exported[1:])}
    for child in children:
        did, progress = child.diary, found[child.pupil.learner]
        sums = progress.activity.sums
        assert (sums.right, sums.tries - sums.right) == (did.right, did.wrong), child.pupil.name
        assert (sums.helped_right, progress.hints) == (did.helped, did.hints)
        assert (progress.activity.games, progress.partners) == (did.games, did.partners)
        tenths = 20 * did.games.total() + did.right + did.helped + 10 * len(did.partners)
        assert points[child.pupil.name] == tenths / 10

    busiest = max(children, key=lambda child: child.diary.right)
    did, page = busiest.diary, words(room.get(f"report/{busiest.pupil.id}"))
    assert f"{did.right} of {did.right + did.wrong} first tries" in page
    assert f"{did.helped} right with help" in page and f"; {did.hints} hint" in page


def test_reports_and_credit_match_what_each_pupil_did(start_server):
    room = Classroom(start_server(), NAMES)
    children = [Child(room, pupil) for pupil in room.pupils]
    together(Child.sign_in, children)
    for number, game in enumerate(GAMES):
        some = (2 * children)[4 * number : 4 * number + 8]
        if EFFORT > 1 or game == "ten-in-the-middle":
            lesson(room, children, game, late=some[:3], wiped=some[3])
        else:
            lesson(room, some, game, late=some[:1], wiped=some[3])
    assert all(sum(getattr(c.diary, kind) for c in children) for kind in ("wrong", "hints"))
    check(room, children)
