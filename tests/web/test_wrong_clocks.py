"""A school's data and sign-ins under a clock that jumps, and through a real holiday."""

import pytest

from addends.classroom.privacy import retention
from addends.store.ages import DAY
from addends.store.daily_backups import DAILY_BACKUPS
from addends.store.school import classes, pupils
from addends.tables.model import Plan
from addends.web import jobs
from tests.school import Classroom, Person, Teacher, words
from tests.store.damage import zero_an_index
from tests.tables.tables import sit_down

HOUR, YEAR = 3600, 365 * DAY


class School:
    """A server that has been in use for six weeks, with a week of backups."""

    def __init__(self, server):
        self.server, self.clock = server, server.services.clock
        for days in (35, *[1] * DAILY_BACKUPS):
            self.run_for(days * DAY)

    def run_for(self, seconds):
        self.clock.skipped += seconds
        for job in (jobs.note_the_time, jobs.tidy_lessons, jobs.back_up_then_expire):
            self.server.call(job, self.server.services)

    def set_clock(self, wrong_by, *, restart):
        if restart:
            self.server.stop()
        self.clock.wrong_by = wrong_by
        if restart:
            self.server.start()

    def close_for(self, seconds):
        self.server.stop()
        self.clock.skipped += seconds
        self.server.start()

    def save_a_game(self):
        ana, ben = sit_down(self.server)
        ana.play("roll")
        ana.close(), ben.close()
        return ana.code

    def has(self, code):
        return bool(self.server.call(self.server.tables.find, code))

    @property
    def backups(self):
        return set(self.server.data.glob("backups/*"))


@pytest.fixture
def school(start_server):
    return School(start_server())


def is_signed_in(person):
    return not person.get("/teacher").url.path.endswith("/sign-in")


@pytest.mark.parametrize("restart", [True, False])
@pytest.mark.parametrize("wrong_by", [YEAR, -20 * YEAR])
def test_a_wrong_date_deletes_nothing_and_all_is_well_once_it_is_corrected(
    school, wrong_by, restart
):
    lobby = school.server.create(Plan(game="kardkuro", seats=[], start=False))
    before, backups = school.save_a_game(), school.backups
    room = Classroom(school.server, ["Ana"])
    invitation = room.teacher.invite()

    school.set_clock(wrong_by, restart=restart)
    school.run_for(HOUR)
    during = school.save_a_game()
    assert len(backups - school.backups) <= 1, "the one that a new backup replaces"
    school.set_clock(0, restart=restart)
    school.run_for(HOUR)
    assert all(map(school.has, (lobby, before, during)))
    assert "Make your teacher account" in words(
        Person(school.server).post("/teacher/key", key=invitation)
    )
    assert "will be erased" not in words(Teacher(school.server).get("/teacher"))

    backups = school.backups
    school.run_for(DAY)
    assert len(school.backups - backups) == 1
    school.run_for(22 * DAY)
    assert school.has(before) and school.has(during)
    school.run_for(16 * DAY)
    assert not school.has(before) and not school.has(during)
    assert len(school.backups) == 2


@pytest.mark.parametrize("wrong_by", [YEAR, -YEAR])
def test_a_lesson_carries_on_through_a_jump_and_still_ends_in_its_time(start_server, wrong_by):
    server = start_server()
    room = Classroom(server, ["Ana", "Ben"])
    room.start()
    ana, substitute = room.tablet("Ana"), room.substitute()
    server.services.clock.wrong_by = wrong_by
    assert ana.place()["go"].startswith("/t/")
    assert is_signed_in(room.teacher) and is_signed_in(substitute)
    for hours, is_running in [(7, True), (2, False)]:
        server.services.clock.skipped += hours * HOUR
        server.call(jobs.tidy_lessons, server.services)
        assert (room.lesson.ended is None) == is_running
    assert not room.read(pupils.devices, room.id, server.services.now())


def test_what_began_under_a_date_ahead_ends_in_its_time(school):
    school.set_clock(YEAR, restart=True)
    lapsed = Teacher(school.server)
    school.run_for(13 * HOUR)
    room = Classroom(school.server, ["Ana", "Ben"])
    invitation = room.teacher.invite()
    room.start()
    school.set_clock(0, restart=True)
    assert (is_signed_in(room.teacher), is_signed_in(lapsed)) == (True, False)
    school.run_for(8 * DAY)
    assert room.lesson.ended and not is_signed_in(room.teacher)
    assert not room.read(classes.by_id, room.id).is_open(school.clock.now())
    assert Person(school.server).post("/teacher/key", key=invitation).status_code == 400


def test_no_pupil_is_erased_by_jumps_however_far(school):
    room = Classroom(school.server, ["Ana"])
    for years in (2, 3, 4):
        school.set_clock(years * YEAR, restart=True)
        school.run_for(DAY)
    school.set_clock(0, restart=True)
    assert room.pupils and not room.read(retention.expiring, room.id, school.clock.now())


def test_a_pupil_added_under_an_early_date_is_not_taken_for_an_old_one(school):
    school.set_clock(-20 * YEAR, restart=True)
    room = Classroom(school.server, ["Ana"])
    school.set_clock(0, restart=True)
    for _ in range(2):
        school.run_for(61 * DAY)
    assert room.pupils and not room.read(retention.expiring, room.id, school.clock.now())


def test_after_a_holiday_sign_ins_are_over_and_old_things_go_in_their_turn(school):
    room, game, backups = Classroom(school.server, ["Ana"]), school.save_a_game(), school.backups
    room.start()
    school.close_for(42 * DAY)
    school.run_for(HOUR)
    assert room.lesson.ended and not is_signed_in(room.teacher)
    assert school.has(game)
    assert (len(school.backups - backups), len(school.backups & backups) >= 6) == (1, True)
    for _ in range(4):
        school.close_for(6 * DAY)
        school.run_for(DAY)
    assert not school.has(game)
    assert not school.backups & backups


def test_damage_displaces_no_backup_and_teachers_are_told(school):
    game, backups = school.save_a_game(), school.backups
    zero_an_index(school.server.services.folder.database)
    school.server.services.db.engine.dispose()  # SQLite still has the good page in memory.
    school.clock.skipped += 40 * DAY
    with pytest.raises(Exception, match="damaged"):
        school.run_for(0)
    assert (school.backups, school.has(game)) == (backups, True)
    teacher = Teacher(school.server)
    assert "Backups are failing. The database is damaged" in words(teacher.get("/teacher"))
    assert teacher.get("/healthz").status_code == 503


def test_teachers_are_told_while_backups_cannot_be_written(start_server):
    server = start_server()
    teacher, in_the_way = Teacher(server), server.data / "backups"
    in_the_way.touch()
    with pytest.raises(Exception, match="cannot be written"):
        server.call(jobs.back_up_then_expire, server.services)
    assert "Backups are failing. Check that the disk has room" in words(teacher.get("/teacher"))
    assert "Backups" not in words(Person(server).get("/teacher/sign-in"))
    in_the_way.unlink()
    server.call(jobs.back_up_then_expire, server.services)
    assert "Backups" not in words(teacher.get("/teacher"))
