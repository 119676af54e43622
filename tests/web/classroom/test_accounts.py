import io
from datetime import date, timedelta

import pytest

from addends.classroom.accounts.teachers import DAY, HOUR
from addends.cli import main
from addends.store.school import pupils, staff
from tests.school import LESSON, PASSWORD, Classroom, Person, Teacher, fields_of, key_in, words
from tests.servers import HOST


def is_signed_in(person):
    return person.get("/teacher").url.path != "/teacher/sign-in"


def sign_in(person, name, password=PASSWORD):
    return person.post("/teacher/sign-in", name=name, password=password)


def test_only_the_printed_link_makes_the_first_teacher_and_only_once(start_server):
    server = start_server()
    earlier = server.services.welcome_path.partition("#")[2]
    server.restart()
    key = server.services.welcome_path.partition("#")[2]
    pupil, teacher = Person(server), Person(server)
    assert "one-time link" in words(pupil.get("/teacher"))
    assert "Set up your teacher account" not in words(pupil.get("/"))
    claim = {"name": "Me", "password": PASSWORD}
    assert pupil.post("/teacher/register", claim, key="CCCC-CCCC-CCCC-CCCC").status_code == 400

    home = teacher.do("/teacher/key", key=key, link="yes")
    assert home.url.path == "/"
    assert "Set up your teacher account" in words(home)
    form = fields_of(teacher.get("/teacher")) | {"name": "Ms Rivera"}
    assert "from 8 to" in words(teacher.post("/teacher/register", form, password="short"))
    teacher.do("/teacher/register", form, password=PASSWORD)
    assert is_signed_in(teacher)
    assert "Set up your teacher account" not in words(teacher.get("/"))

    for spent in (key, earlier):
        assert pupil.post("/teacher/register", claim, key=spent).status_code == 400
    server.restart()
    assert server.services.welcome_path == "/"
    assert is_signed_in(teacher)
    saved = b"".join(file.read_bytes() for file in server.data.glob("addends.sqlite3*"))
    assert b"$argon2id$" in saved
    assert PASSWORD.encode() not in saved
    assert teacher.cookies["addends_staff"].encode() not in saved


def test_a_sign_in_forgives_spelling_and_ends_by_itself_or_on_request(school):
    Teacher(school, "Ms. O’Neil")
    laptop, desktop = Person(school), Person(school)
    for person in (laptop, desktop):
        assert sign_in(person, " ms o'neil ").url.path == "/teacher"
    copied = Person(school, headers={"Cookie": laptop.as_device().headers["Cookie"]})
    assert is_signed_in(copied)
    laptop.do("/teacher/sign-out")
    assert not is_signed_in(copied)
    school.skip(11 * HOUR)
    assert is_signed_in(desktop)
    school.skip(HOUR)
    assert not is_signed_in(desktop)


def test_wrong_passwords_are_slowed(school):
    name, guesser = Teacher(school).name, Person(school)
    assert "do not match" in words(sign_in(guesser, "Nobody"))
    for _ in range(3):
        assert "do not match" in words(sign_in(guesser, name, "wrong guess"))
    assert sign_in(guesser, name).status_code == 429
    school.skip(5)
    assert sign_in(guesser, name).is_success


def test_a_wrong_date_locks_nobody_out_once_it_is_corrected(room, school):
    room.do("open", open="yes")
    guesser, ana = Person(school), room["Ana"]
    with school.services.db.writing() as connection:
        a_year_ahead = {"guesses": 3, "next_guess": school.services.now() + 365 * DAY}
        staff.change_teacher(connection, room.teacher.id, **a_year_ahead)
        pupils.change(connection, ana.id, **a_year_ahead)
    assert sign_in(guesser, room.teacher.name).is_success
    guesser.do("/class/code", code=room.code)
    assert 'data-wait="0"' in guesser.get(f"/class/pictures/{ana.id}").text
    assert "Ana" in words(guesser.do(f"/class/pictures/{ana.id}", pictures=" ".join(ana.pictures)))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": HOST},
        {"X-Forwarded-For": "192.0.2.9"},
        {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Proto": "http"},
        {"Forwarded": "for=192.0.2.9"},
    ],
)
def test_no_password_is_taken_from_the_network_or_through_a_plain_proxy(school, headers):
    name, person = Teacher(school).name, Person(school, headers=headers)
    assert 'type="password"' not in person.get("/teacher/sign-in").text
    assert sign_in(person, name).status_code == 403


def test_a_public_https_address_counts_as_tls_but_its_bare_port_does_not(start_server):
    server = start_server(public_url=f"https://{HOST}")
    name = Teacher(server).name
    proxied = Person(server, headers={"Host": HOST, "Origin": f"https://{HOST}"})
    assert sign_in(proxied, name).url.path == "/teacher"
    assert sign_in(Person(server, remote=True), name).status_code == 403
    declared = Person(server, headers={"Host": HOST, "X-Forwarded-Proto": "https"})
    assert "Secure" in sign_in(declared, name).history[0].headers.get_list("set-cookie")[-1]


def test_a_tablet_pairs_once_and_cannot_let_anyone_else_in(room, school):
    key = key_in(room.teacher.do("/teacher/account/pair"))
    tablet = Person(school, remote=True)
    tablet.do("/teacher/key", key=key.lower().replace("-", " "))
    assert "Ana Quill" in words(tablet.get(f"{room.path}/pupils"))
    assert Person(school).post("/teacher/key", key=key).status_code == 400
    room.teacher.invite()
    for path in (
        "account/pair",
        "school/invite",
        f"classes/{room.id}/teachers/add",
        f"classes/{room.id}/move",
    ):
        assert tablet.post(f"/teacher/{path}").status_code == 403
    tablet.scan(room["Ana"])
    assert not is_signed_in(tablet), "a child who is handed the tablet is not the teacher"

    stale = key_in(room.teacher.do("/teacher/account/pair"))
    school.skip(301)
    assert tablet.post("/teacher/key", key=stale).status_code == 400


def test_a_browser_is_signed_in_for_an_adult_or_for_pupils_and_never_both(room, school):
    laptop = Person(school)
    sign_in(laptop, room.teacher.name)
    kept = Person(school, headers={"Cookie": laptop.as_device().headers["Cookie"]})
    assert "Ana" in words(laptop.scan(room["Ana"]))
    assert not is_signed_in(laptop)
    assert not is_signed_in(kept)

    sign_in(laptop, room.teacher.name)
    assert is_signed_in(laptop)
    assert "Ana" not in words(laptop.get("/class"))


def test_a_pupil_cannot_use_an_invitation_that_was_left_open(room, school):
    laptop = Person(school)
    laptop.do("/teacher/key", key=room.teacher.invite(f"{room.path}/teachers/invite"))
    laptop.scan(room["Ana"])
    assert laptop.get("/teacher/register").url.path == "/teacher/sign-in"


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(school):
    teacher, tablet = Teacher(school), Person(school, remote=True)
    tablet.do("/teacher/key", key=key_in(teacher.do("/teacher/account/pair")))
    path = "/teacher/account/password"
    assert (
        teacher.post(path, old_password="not this one", new_password="another one").status_code
        == 400
    )
    teacher.do(path, old_password=PASSWORD, new_password="another one")
    assert is_signed_in(teacher)
    assert not is_signed_in(tablet)
    assert sign_in(Person(school), teacher.name, "another one").is_success


def test_an_invitation_makes_one_account_that_sees_only_the_class_it_names(room, school):
    other_class = Classroom(school, teacher=room.teacher, name="Room 13")
    key, colleague = room.teacher.invite(f"{room.path}/teachers/invite"), Person(school)
    form = fields_of(colleague.do("/teacher/key", key=key)) | {"password": PASSWORD}
    assert "has that name" in words(
        colleague.post("/teacher/register", form, name=room.teacher.name)
    )
    colleague.do("/teacher/register", form, name="Mr Adeyemi")
    assert colleague.get(f"{room.path}/pupils").is_success
    assert colleague.get(f"{other_class.path}/pupils").status_code == 404
    assert Person(school).post("/teacher/key", key=key).status_code == 400

    withdrawn = room.teacher.invite()
    room.teacher.do("/teacher/school/withdraw", fields_of(room.teacher.get("/teacher/school")))
    assert Person(school).post("/teacher/key", key=withdrawn).status_code == 400


def test_a_removed_co_teacher_has_no_way_back_and_the_last_teacher_stays(room, school):
    colleague = Teacher(school)
    room.do("teachers/add", teacher=colleague.id)
    spare_key = colleague.invite(f"{room.path}/teachers/invite")
    room.do("teachers/remove", teacher=colleague.id)
    assert colleague.get(f"{room.path}/pupils").status_code == 404
    assert Person(school).post("/teacher/key", key=spare_key).status_code == 400
    assert "needs a teacher" in words(room.post("teachers/remove", teacher=room.teacher.id))

    colleague.do("/teacher/key", key=room.teacher.invite(f"{room.path}/teachers/invite"))
    assert colleague.get(f"{room.path}/pupils").is_success


def test_a_substitute_runs_the_saved_lesson_and_no_other(room):
    substitute = room.substitute(activity="constructens", table_size=3)
    assert "Constructens" in words(substitute.get("/teacher"))
    substitute.do(f"{room.path}/lesson/start", LESSON, absent=room["Ana"].id)
    assert (room.lesson.plan.groups[0].starts_at.activity, len(room.seating())) == (
        "constructens",
        2,
    )
    assert "Ana" not in " ".join(room.seating())
    assert "Hints when asked" not in words(
        substitute.get(f"{room.path}/lesson/pupils/{room['Ben'].id}")
    )
    ended = substitute.do(f"{room.path}/lesson/control", do="end")
    assert "The lesson is over" in words(ended)
    assert "/report" not in ended.text

    room.do("lesson/saved/withdraw", fields_of(room.get("lesson/saved")))
    assert not is_signed_in(substitute)


def test_a_pass_works_on_its_day_only(room, school):
    form = fields_of(room.do("lesson/save", LESSON))
    today = date.fromisoformat(form["day"][0])
    for day, cause in (("soon", "Choose a date"), (today - timedelta(2), "today, or")):
        assert cause in words(room.post("lesson/saved/pass", form, day=str(day)))
    key = key_in(room.do("lesson/saved/pass", form, day=str(today + timedelta(1))))
    devices = Person(school), Person(school, remote=True)
    assert "later day" in words(devices[0].post("/teacher/key", key=key))
    school.skip(DAY)
    for device in devices:
        assert device.do("/teacher/key", key=key).url.path == f"{room.path}/lesson"
    school.skip(DAY)
    assert not is_signed_in(devices[0])
    assert devices[0].post("/teacher/key", key=key).status_code == 400


def test_the_command_line_looks_after_accounts_while_the_server_runs(
    start_server, monkeypatch, capsys
):
    server = start_server()
    room = Classroom(server, teacher=Teacher(server, "Ms Rivera"))

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{typed}\n"))
        status = main(["teacher", *words, "--data", str(server.data)])
        return status, "".join(capsys.readouterr())

    assert run("reset", "Mr Nobody") == (
        1,
        "addends: no teacher is called 'Mr Nobody'; see `addends teacher list`\n",
    )
    assert run("reset", "ms rivera", typed="short")[0] == 1
    assert is_signed_in(room.teacher)
    assert run("reset", "ms rivera", typed="a new password")[0] == 0
    assert not is_signed_in(room.teacher)

    tablet = Person(server, remote=True)
    run("plain-http", "allow")
    assert sign_in(tablet, "Ms Rivera", "a new password").url.path == "/teacher"
    run("plain-http", "refuse")
    assert sign_in(tablet, "Ms Rivera", "a new password").status_code == 403

    run("add", "Mr Adeyemi", typed=PASSWORD)
    assert "would have no teacher" in run("remove", "Ms Rivera")[1]
    run("remove", "Ms Rivera", "--classes-to", "Mr Adeyemi")
    assert run("list") == (0, "Mr Adeyemi: Room 12\n")
