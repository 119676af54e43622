"""Writes what this version saves, for `tests/test_releases.py` to open in every later one.

Run `python -m tools.release_samples` once for each release, and commit the new folder. A released
version's folder is never made again. Every name and secret in it is invented.
"""

import json
import shutil
import sys
import tempfile
from datetime import date, timedelta
from importlib.metadata import version
from pathlib import Path
from typing import Any, Final

from addends.cli import main as addends
from addends.games import GAMES
from addends.tables.model import Plan
from tests.children import Child, by_table, finish, play
from tests.devices import Device, play_to_the_end, play_turn
from tests.school import PASSWORD, Classroom, Person, Teacher
from tests.servers import ThreadServer
from tests.web.reports.test_small_group import mark
from tests.web.test_children import add
from tests.web.test_sums import Page

RELEASES: Final = Path(__file__).parents[1] / "tests" / "fixtures" / "releases"
NAMES: Final = ("Ana Quill", "Ben Rudd", "José Peña", "Zoë Marsh")
PUZZLE: Final = {"size": 5, "level": "easy"}


def casual_tables(server: ThreadServer, folder: Path) -> dict[str, Any]:
    """A finished and an unfinished game of each, for two people who share a device."""
    device, tables = Device(), {}
    seats = [device.seat("Ida"), device.seat("Noé")]
    for game in GAMES:
        plan = Plan(game=game, host=device.id, seats=seats, preset="starter", forgiving=True)
        over, going = (device.open(server, server.create(plan)) for _ in range(2))
        play_to_the_end([over])
        # A game that its table cut short has a record with no ending.
        while over.view["outcome"]["reason"] == "stopped":
            over.close()
            over = device.open(server, server.create(plan))
            play_to_the_end([over])
        for _ in range(5):
            play_turn([going])
        record = device.get(server, f"/api/tables/{over.code}/record").raise_for_status()
        (folder / f"{game}.json").write_bytes(record.content)
        tables[game] = {
            "finished": {"code": over.code, "scores": over.view["scores"]},
            "unfinished": {"code": going.code, "view": going.view},
        }
        over.close()
        going.close()
    return {"device": device.token, "tables": tables}


def puzzle_in_progress(child: Child) -> dict[str, Any]:
    def send(step: str, **fields: object) -> Any:
        body = PUZZLE | {"pupil": child.pupil.id} | fields
        headers = {"X-CSRF-Token": child.tablet.csrf}
        answer = child.tablet.http.post(f"/api/kakuro/{step}", json=body, headers=headers)
        return answer.raise_for_status().json()

    opened = send("open")
    work = opened["work"]
    work["entries"][0], work["marks"][1] = 3, 6
    send("work", number=opened["number"], work=work, wants="save")
    return PUZZLE | {"pupil": child.pupil.id, "entries": work["entries"], "marks": work["marks"]}


def school(server: ThreadServer, teacher: Teacher) -> dict[str, Any]:
    """Two lessons that have ended, and one that is under way. The counts are the pupils' own."""
    room = Classroom(server, NAMES, teacher)
    children = [Child(room, pupil) for pupil in room.pupils]
    for child in children:
        child.sign_in()
    puzzle = puzzle_in_progress(children[0])
    for game, ends in (("kardkuro", True), ("ten-in-the-middle", True), ("constructens", False)):
        room.start(activity=game, grouping="new")
        for child in children:
            child.sit_down()
        for table in by_table(children):
            finish(table) if ends else play(table, moves=12)
        if ends:
            room.control("end")
    room.do("credit", per_game="2", per_sum="0.5")
    room.do("credit/adjustments", pupil=children[0].pupil.id, points="3", note="Helped tidy up")
    pupils = []
    for child in children:
        child.leave()
        did, adjusted = child.diary, 3 * (child is children[0])
        pupils.append(
            {
                "id": child.pupil.id,
                "name": child.pupil.name,
                "card": child.pupil.card,
                "games": did.games.total(),
                "right": did.right,
                "tries": did.right + did.wrong,
                "points": 2 * did.games.total() + (did.right + did.helped) / 2 + adjusted,
            }
        )
    account = {"name": teacher.name, "password": PASSWORD}
    return {"teacher": account, "class": room.id, "pupils": pupils, "puzzle": puzzle}


def week(server: ThreadServer, teacher: Teacher) -> dict[str, Any]:
    """Groups, homework, a goal, a teacher's mark, languages, a shared pupil and a child at home.

    Gives words that some pages must show, and what each export must hold.
    """
    room = Classroom(server, ("Ines Varo", "Kit Webb", "Lior Yates"), teacher, "Room 7")
    support = Classroom(server, (), teacher, "Support")
    ines, kit, _ = room.pupils
    in_a_month = date.fromtimestamp(server.services.now()) + timedelta(30)
    room.do("language", language="es")
    room.do(f"pupils/{ines.id}/language", language="en", family_language="es")
    room.do(f"goals/{ines.id}", skill="doubles", target=7, due=in_a_month)
    for _ in range(3):
        Page(room.tablet("Ines"), pupil=ines.id).finish()
    given = room.do("homework", activity="sums", pupil=[ines.id, kit.id], day=in_a_month)
    homework = given.url.path.removeprefix(f"{room.path}/")
    room.do(f"{homework}/sheets")
    room.do(f"{homework}/pupils/{kit.id}", wrong=[0])
    mark(room, kit, 0, "right").raise_for_status()
    groups = room.groups(("Ines Kit", {"activity": "kardkuro"}), ("Lior", {"activity": "sums"}))
    room.do("lesson/save", groups, name="Monday's centres")
    room.do("move", kind="share", to=f"class.{support.id}", pupils=[ines.id])
    home = Person(server)
    child = add(home, "Odile", 3)
    Page(home, child=child.key).finish()
    return {
        "pages": {
            f"{room.path}/{homework}": "Kit Webb 11 of 12 right",
            f"{room.path}/goals/{ines.id}": "Doubles",
            f"{room.path}/lesson/saved": "Monday's centres",
        },
        "exports": {
            path: _stored(teacher.get(path).json()["pupils"])
            for path in (f"{room.path}/export", f"{support.path}/export")
        },
        "home": {
            "device": home.device.token,
            "path": (path := f"/grown-ups/{child.key}/export"),
            "children": _stored(home.get(path).json()["children"]),
        },
    }


def _stored(children: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Verdicts are worked out afresh, and a later model may differ."""
    return [{key: held for key, held in each.items() if key != "skills"} for each in children]


def write(folder: Path, data: Path) -> None:
    server = ThreadServer(data)
    try:
        teacher = Teacher(server, "Ms Rivera")
        expected = casual_tables(server, folder) | school(server, teacher) | week(server, teacher)
        expected["made"] = server.services.now()
    finally:
        server.stop()
    if addends(["backup", str(folder / "backup.sqlite3"), "--data", str(data)]):
        sys.exit("The backup failed.")
    if list(data.glob("*-wal")):
        sys.exit("The database was not closed, so a copy of it would be incomplete.")
    shutil.copyfile(data / "addends.sqlite3", folder / "addends.sqlite3")
    text = json.dumps(expected, ensure_ascii=False, indent=1)
    (folder / "expected.json").write_text(f"{text}\n", encoding="utf-8")


def main() -> None:
    target = RELEASES / version("addends")
    if target.exists():
        sys.exit(f"{target} exists. Delete it first, and only if that version was never released.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "samples"
        folder.mkdir()
        write(folder, Path(scratch) / "data")
        shutil.copytree(folder, target)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
