"""Walks every route and socket of the app, so that a new one is covered on the day it is added."""

import re
from contextlib import closing
from http.client import HTTPConnection

import pytest
from fastapi.routing import APIWebSocketRoute
from sqlalchemy import select
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from addends.store.schema.whole import whole_schema
from addends.store.school import pupils
from addends.web import assets
from addends.web.app import ROUTERS
from tests.devices import play_to_the_end
from tests.school import LESSON, Classroom, Person
from tests.servers import ThreadServer
from tests.web.classroom.test_homework import assign

FORM = "application/x-www-form-urlencoded"
CLASS = "/teacher/classes/{class_id}"
SPOKEN_MARKS = f"/api{CLASS}/small-group/marks"
WAYS_IN = {f"/teacher/{way}" for way in ("sign-in", "sign-out", "key", "register", "new-password")}
FOR_ANYONE = WAYS_IN | {"/teacher/data-sheet"}
FOR_A_SUBSTITUTE = {"/teacher", CLASS, "/score/lesson/{lesson_id}", SPOKEN_MARKS} | {
    f"{CLASS}/{page}"
    for page in (
        *("open", "share", "sign-out-pupils", "projector", "lesson", "lesson/tables"),
        *("lesson/start", "lesson/teach", "lesson/control", "lesson/pupils/{pupil_id}"),
        *("lesson/ended", "lesson/discuss", "small-group", "projector/garden"),
    )
}
PRIVATE_PARAMETERS = re.compile(r"\{(class_id|pupil_id|lesson_id|code)\}")
VICTIMS = ("Xanthe Quillfeather", "Yorick Ruddock")
CLASS_DATA = (
    *("classes", "class_teachers", "pupils", "kept_apart", "saved_lessons", "lessons", "places"),
    *("attempts", "results", "steps", "seats"),
)


def routes_under(routes, prefix=""):
    for route in routes:
        if nested := getattr(route, "original_router", None):
            yield from routes_under(nested.routes, prefix + route.include_context.prefix)
        elif isinstance(route, APIWebSocketRoute):
            yield "SOCKET", prefix + route.path
        elif route is not assets.route:
            yield from ((method, prefix + route.path) for method in route.methods - {"HEAD"})


ROUTES = sorted({found for router in ROUTERS for found in routes_under(router.routes)})


class Scene:
    """A lesson in which two pupils have finished a game, and a classmate sits elsewhere."""

    def __init__(self, server):
        self.server = server
        self.room = room = Classroom(server, [*VICTIMS, "Cy Stowe", "Dee Thorn"])
        self.next_door = Classroom(server, ["Zed Young"])
        self.victim = room["Xanthe"]
        with server.services.db.writing() as connection:
            pupils.change(connection, self.victim.id, ids={"sis_id": "SIS-90417"})
        room.start("Xanthe Yorick", "Cy Dee", **{"option.dice-battle-x.turns": "2"})
        self.own_tablet = room.tablet("Xanthe")
        tabs = [self.own_tablet.go_to_table(), room.tablet("Yorick").go_to_table()]
        play_to_the_end(tabs)
        assigned = assign(room, "Xanthe")
        room.do(f"{assigned}/sheets")
        self.parameters = {
            "assignment_id": assigned.split("/")[1],
            "class_id": room.id,
            "pupil_id": self.victim.id,
            "lesson_id": room.lesson.id,
            "code": tabs[0].code,
            "game": "dice-battle-x",
        }
        self.secrets = ["Quillfeather", "Ruddock", "SIS-90417", self.victim.card]

    def visitor(self, who):
        return {
            "stranger": lambda: Person(self.server, remote=True),
            "classmate": lambda: self.room.tablet("Cy"),
            "another class's pupil": lambda: self.next_door.tablet("Zed"),
            "substitute": self.room.substitute,
            "another class's teacher": lambda: Classroom(self.server, ()).teacher,
        }[who]()

    def path(self, pattern):
        return re.sub(r"\{(\w+)[^}]*\}", lambda m: str(self.parameters.get(m[1], 1)), pattern)

    def send(self, person, method, pattern, *, token=True):
        """With every field that some form needs, so that only a guard can say no."""
        fields = LESSON | {
            "name": "Room 12",
            **dict.fromkeys(("one", "pupil"), self.victim.id),
            "other": self.room["Yorick"].id,
            "teacher": self.next_door.teacher.id,
            "do": "end",
            "help": "none",
            "given": "Changed",
            "names": "New Child",
            "keep": 0,
        }
        return person.http.request(
            method,
            self.path(pattern),
            data=None if method == "GET" else fields,
            headers={"X-CSRF-Token": person.csrf} if token else {},
            follow_redirects=False,
        )

    def first_message(self, person, pattern):
        url = self.server.url.replace("http", "ws") + self.path(pattern)
        try:
            with connect(url, additional_headers=person.as_device().headers, proxy=None) as socket:
                if pattern.endswith("/echo"):  # A table speaks first, unless a ping overtakes it.
                    socket.send("hello")
                return socket.recv(30)
        except WebSocketException:
            return ""

    def saved(self):
        tables = whole_schema().tables
        with self.server.services.db.reading() as connection:
            return {name: set(connection.execute(select(tables[name]))) for name in CLASS_DATA}


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    server = ThreadServer(tmp_path_factory.mktemp("walk"))
    yield Scene(server)
    server.stop()


def is_turned_away(response):
    onward = response.headers.get("location")
    way_in = onward in ("/teacher/sign-in", "/class", "/class/names")
    # The tables' HTTP fallback says no as their socket does.
    return response.status_code in (401, 403, 404) or way_in or '"type":"gone"' in response.text


def is_allowed(who, pattern):
    if who == "substitute":
        return pattern in FOR_A_SUBSTITUTE or "{code}" in pattern or "{lesson_id}" in pattern
    return who == "classmate" and "{lesson_id}" in pattern


def is_private(who, pattern):
    for_teachers = pattern.startswith("/teacher") and pattern not in FOR_ANYONE
    return bool(PRIVATE_PARAMETERS.search(pattern)) or (for_teachers and "teacher" not in who)


def test_the_walk_finds_the_whole_app(scene):
    assert sorted(set(routes_under(scene.server.app.routes))) == ROUTES
    assert ("SOCKET", "/api/tables/{code}/socket") in ROUTES
    assert {pattern for _, pattern in ROUTES} >= FOR_A_SUBSTITUTE | FOR_ANYONE


def test_those_who_belong_get_in_by_the_same_paths(scene):
    """Or the refusals below might only be of addresses that lead nowhere."""
    for method, pattern in ROUTES:
        if PRIVATE_PARAMETERS.search(pattern) and not pattern.startswith("/class/pictures"):
            person = scene.own_tablet if pattern.startswith("/class") else scene.room.teacher
            if method == "SOCKET":
                assert "Xanthe" in scene.first_message(person, pattern)
            elif method == "GET" and not re.search(r"\{(?!\w+_id|code|game)", pattern):
                assert not is_turned_away(scene.send(person, method, pattern)), pattern


@pytest.mark.parametrize(
    "who",
    ["stranger", "classmate", "another class's pupil", "substitute", "another class's teacher"],
)
def test_nothing_of_a_class_is_shown_to_or_changed_by(scene, who):
    person = scene.visitor(who)
    before, failures = scene.saved(), []
    # Classmates and substitutes are meant to know first names.
    hidden = scene.secrets + ([] if who in ("classmate", "substitute") else ["Xanthe", "Yorick"])
    for method, pattern in sorted(ROUTES, key=lambda route: "sign-out" in route[1]):
        allowed = is_allowed(who, pattern)
        if allowed and method not in ("GET", "SOCKET"):
            continue
        if method == "SOCKET":
            shown = scene.first_message(person, pattern)
            turned_away = '"room"' not in shown
        else:
            response = scene.send(person, method, pattern)
            shown, turned_away = response.text + str(response.headers), is_turned_away(response)
            if response.status_code >= 500:
                failures.append(f"{method} {pattern} fails")
        # Whoever has the class code may try anyone's pictures.
        guessing = who == "classmate" and pattern.startswith("/class/pictures")
        if is_private(who, pattern) and not (turned_away or allowed or guessing):
            failures.append(f"{method} {pattern} is not refused")
        failures += [f"{method} {pattern} shows {each}" for each in hidden if each in shown]
        if guessing:
            scene.room.do(f"pupils/{scene.victim.id}/forgive")
    assert not failures
    after = scene.saved()
    assert {name: rows - after[name] for name, rows in before.items() if rows - after[name]} == {}
    assert len(scene.room.pupils) == 4


def test_every_classroom_form_needs_its_csrf_token(scene):
    before = scene.saved()
    for method, pattern in ROUTES:
        if method not in ("GET", "SOCKET") and pattern.startswith(
            ("/teacher", "/class", "/api/class")
        ):
            person = scene.room.teacher if pattern.startswith("/teacher") else scene.own_tablet
            assert scene.send(person, method, pattern, token=False).status_code == 403, pattern
    assert scene.saved() == before


LARGER_BODIES = {  # In KB. Any other route takes 16 at most.
    r"/api/replay": 4096,
    r"/teacher/classes(/\{class_id\}/pupils/(preview|preview/again|confirm))?": 4000,
    r"/api/score/.*|.*/lesson/(groups|tables|start|teach|save)": 64,
}


def test_every_route_refuses_a_body_that_is_too_large_for_it_without_reading_it(scene):
    person = scene.room.teacher
    cookies = person.as_device().headers["Cookie"]
    for method, pattern in ROUTES:
        if method in ("GET", "SOCKET"):
            continue
        most = next((kb for paths, kb in LARGER_BODIES.items() if re.fullmatch(paths, pattern)), 16)
        with closing(HTTPConnection("127.0.0.1", scene.server.port, timeout=30)) as connection:
            # No body follows, so a route that began to read one would wait.
            headers = {"Content-Length": most * 1024 + 1, "Content-Type": FORM, "Cookie": cookies}
            connection.request(method, scene.path(pattern), headers=headers)
            response = connection.getresponse()
            assert response.status == 413, pattern
            words = "detail" if pattern.startswith("/api/") else "That is too big"
            assert words in response.read().decode(), pattern


@pytest.mark.parametrize("path", ["/class/code", "/api/score/kardkuro", "/api/sharing"])
def test_a_body_of_no_stated_length_is_cut_off_too(scene, path):
    chunks = (b"%41" * 1000 for _ in range(30))
    assert (
        Person(scene.server).http.post(path, content=chunks, headers={"Content-Type": FORM})
    ).status_code == 413


def test_no_address_has_room_for_a_name_or_a_secret():
    for _, pattern in ROUTES:
        if pattern.startswith(("/teacher", "/class")):
            assert not re.search(r"\{(name|token|key|card|code)", pattern)
