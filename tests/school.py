"""People who use a test server's classroom pages, over HTTP as a browser would."""

import html
import itertools
import re
from functools import cache
from html.parser import HTMLParser

import httpx

from addends.classroom.accounts import keys, passwords, teachers
from addends.classroom.lessons.rota import EMBLEMS
from addends.classroom.rosters import enrolment
from addends.store.learners.holdings import holdings
from addends.store.school import classes, lessons, pupils, staff
from addends.web.access.guards import STAFF_COOKIE
from addends.web.access.security import COOKIE
from tests.devices import Device
from tests.servers import HOST, PATIENCE

PASSWORD = "correct horse"
NAMES = ("Ana Quill", "Ben Rudd", "Cy Stowe", "Dee Thorn", "Eli Underhill", "Fay Voss")
LESSON = {
    "activity": "dice-battle-x",
    "preset": "starter",
    "table_size": 2,
    "grouping": "random",
    "forgiving": "on",
    "goal": 200,
}
_numbers = itertools.count(1)


@cache
def _password_hash():
    return passwords.hash_now(PASSWORD)


def words(response):
    """A page's text."""
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", response.text)).split())


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields = {}

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self._menu = given["name"]
        elif tag == "option" and "selected" in given:
            self.fields[self._menu] = [given["value"]]
        elif tag == "input" and (
            given.get("type") not in ("checkbox", "radio") or "checked" in given
        ):
            self.fields.setdefault(given["name"], []).append(given.get("value", ""))


def fields_of(response):
    """What the page's forms would send, left as they are."""
    parser = _Fields()
    parser.feed(response.text)
    return parser.fields


class Person:
    """A browser. It is on the host computer, unless it is `remote` or sends other `headers`."""

    def __init__(self, server, *, remote=False, headers=None):
        self.server = server
        headers = (headers or {}) | ({"Host": f"{HOST}:{server.port}"} if remote else {})
        self.http = httpx.Client(
            base_url=server.url,
            headers=headers,
            follow_redirects=True,
            trust_env=False,
            timeout=PATIENCE,
            verify=False,
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        self.device = Device()
        self._keep(COOKIE, self.device.token)

    def _keep(self, name, value):
        self.http.cookies.set(name, value, domain="127.0.0.1")

    @property
    def cookies(self):
        return {cookie.name: cookie.value for cookie in self.http.cookies.jar}

    @property
    def csrf(self):
        return keys.digest(f"csrf {self.device.id} {self.cookies.get(STAFF_COOKIE, '')}")

    def get(self, path, **options):
        return self.http.get(path, **options)

    def post(self, path, fields=None, files=None, **more):
        data = {"csrf": self.csrf} | (fields or {}) | more
        return self.http.post(path, data=data, files=files)

    def do(self, path, fields=None, /, **more):
        response = self.post(path, fields, **more)
        assert response.is_success, words(response)
        return response

    def as_device(self):
        """For opening sockets, with the cookies that this browser has now."""
        self.device.headers = {"Cookie": "; ".join(map("=".join, self.cookies.items()))}
        return self.device

    def open(self, code):
        return self.as_device().open(self.server, code)

    def scan(self, pupil):
        return self.do("/class/card", card=pupil.card)

    def place(self, at="/class"):
        return self.get("/api/class/place", params={"at": at}).json()

    def go_to_table(self):
        return self.open(self.place()["go"].removeprefix("/t/"))


class Teacher(Person):
    """Signed in, with no need to wait for a password's hash."""

    def __init__(self, server, name=None):
        super().__init__(server)
        self.name, secret, now = (
            name or f"Teacher {next(_numbers)}",
            keys.new_secret(),
            server.services.now(),
        )
        with server.services.db.writing() as connection:
            self.id = teachers.add_teacher(connection, self.name, _password_hash(), now)
            staff.add_sign_in(
                connection,
                digest=keys.digest(secret),
                teacher_id=self.id,
                paired=False,
                expires=now + teachers.SIGN_IN_SECONDS,
            )
        self._keep(STAFF_COOKIE, secret)

    def invite(self, path="/teacher/school/invite"):
        """Becomes an administrator, and gives the key of a new invitation."""
        with self.server.services.db.writing() as connection:
            staff.change_teacher(connection, self.id, administrator=True)
        return key_in(self.do(path))


def key_in(response):
    return re.search(r'class="staff-key">([\w-]+)<', response.text)[1]


class Classroom:
    """A teacher with a class. `room["Ana"]` is a pupil as now saved."""

    def __init__(self, server, names=NAMES, teacher=None, name="Room 12"):
        self.server, self.teacher, now = server, teacher or Teacher(server), server.services.now()
        with server.services.db.writing() as connection:
            self.id = enrolment.create_class(connection, self.teacher.id, name, now)
            enrolment.add_pupils(connection, self.id, list(map(enrolment.typed_pupil, names)), now)
        self.path = f"/teacher/classes/{self.id}"

    def read(self, query, *arguments):
        with self.server.services.db.reading() as connection:
            return query(connection, *arguments)

    @property
    def pupils(self):
        return self.read(pupils.of_class, self.id)

    @property
    def code(self):
        return self.read(classes.by_id, self.id).code

    @property
    def lesson(self):
        return self.read(lessons.latest, self.id)

    def __getitem__(self, given):
        return next(pupil for pupil in self.pupils if pupil.given == given)

    def get(self, page):
        return self.teacher.get(f"{self.path}/{page}")

    def post(self, page, fields=None, /, **more):
        return self.teacher.post(f"{self.path}/{page}", fields, **more)

    def do(self, page, fields=None, /, **more):
        return self.teacher.do(f"{self.path}/{page}", fields, **more)

    def start(self, *tables, absent=(), **plan):
        """Each of `tables` is given names with spaces between. With none, the lesson forms them."""
        seating = {
            f"table.{self[given].id}": number
            for number, table in enumerate(tables, 1)
            for given in table.split()
        }
        arranged = seating | {"arranged": "yes"} if tables else {}
        away = [self[given].id for given in absent]
        return self.do("lesson/start", LESSON | plan | arranged, absent=away)

    def groups(self, *groups):
        """A form for several groups, each as given names with spaces between, and its centre."""
        form = {"groups": list(EMBLEMS)[: len(groups)]}
        for emblem, (names, centre) in zip(EMBLEMS, groups, strict=False):
            form |= {f"group.{emblem}.{name}": value for name, value in (LESSON | centre).items()}
            form |= {f"in.{self[given].id}": emblem for given in names.split()}
        return form

    def control(self, action, **more):
        return self.do("lesson/control", do=action, **more)

    def change_seat(self, given, action, **more):
        return self.post(f"lesson/pupils/{self[given].id}", do=action, **more)

    def tablet(self, *given_names):
        person = Person(self.server, remote=True)
        for given in given_names:
            person.scan(self[given])
        return person

    def substitute(self, **plan):
        saved = fields_of(self.do("lesson/save", LESSON | plan))
        person = Person(self.server, remote=True)
        made = self.do("lesson/saved/pass", saved=saved["saved"][0], day=saved["day"][0])
        person.do("/teacher/key", key=key_in(made))
        return person

    def results(self, given):
        return self.read(holdings, self[given].id)["results"]

    def live_tables(self):
        return self.server.call(self.server.tables.of_lesson, self.lesson.key)

    def seating(self):
        """Who is at each live table, by given name, with "bot" for a bot."""
        return sorted(
            " ".join(sorted("bot" if s.bot else s.name.split()[0] for s in table.setup.seats))
            for table in self.live_tables()
        )
