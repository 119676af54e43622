"""Children at home: who is playing, their gardens, and the grown-ups' page."""

import re
from html import unescape

from addends.learning.attempts import Attempt
from addends.store.ages import DAY
from addends.store.learners import guests, progress
from addends.web import jobs
from addends.web.access.at_home import CHILD_COOKIE
from addends.web.access.security import COOKIE
from tests.devices import play_to_the_end
from tests.school import Classroom, Person, words
from tests.web.test_sums import Page, rows_about, sums_of


def add(person, name, avatar, age=7):
    person.do("/who/new", name=name, avatar=avatar, age=age)
    with person.server.services.db.reading() as connection:
        found = guests.children_on(connection, person.device.id)
    return next(child for child in found if child.avatar == avatar)


def new_table(person, *seats):
    wanted = {"seats": seats, "options": {"turns": 12}}
    made = person.http.post("/api/games/dice-battle-x/tables", json=wanted)
    return made.raise_for_status().json()["code"]


def stages(page):
    return {name: stage for stage, name in re.findall(r'"plot (\w+).*?key="(\w+)', page.text)}


def test_siblings_of_one_name_share_a_table_and_each_has_their_own_evidence(server):
    home = Person(server)
    first, second = add(home, "Ana", 0), add(home, "Ana", 1)
    code = new_table(home, {"learner": first.learner}, {"learner": second.learner})
    tab = home.open(code)
    play_to_the_end([tab])
    for seat, child in enumerate((first, second)):
        before = len(sums_of(server, child.learner))
        Page(home, "between", table=code, seat=seat).answer()
        assert len(sums_of(server, child.learner)) == before + 1
        (held,) = home.get(f"/grown-ups/{child.key}/export").json()["children"]
        assert [result["score"] for result in held["results"]] == [tab.view["scores"][seat]]
        assert "garden-news" in home.get(f"/api/tables/{code}/grown?seat={seat}").text
    assert "garden-news" not in Person(server).get(f"/api/tables/{code}/grown").text


def test_a_finished_game_is_not_credited_with_what_grew_later(server):
    home = Person(server)
    ana = add(home, "Ana", 0)
    code = new_table(home, {"learner": ana.learner}, {"bot": "easy"})
    tab = home.open(code)
    play_to_the_end([tab])
    grown, garden = home.get(f"/api/tables/{code}/grown").text, stages(home.get("/garden"))
    Page(home, child=ana.key).finish()
    home.open(code)
    assert stages(home.get("/garden")) != garden
    assert home.get(f"/api/tables/{code}/grown").text == grown


def test_a_child_within_ten_is_not_asked_to_add_up_a_score(server):
    home = Person(server)
    children = [add(home, "Ana", 0, age=6), add(home, "Ben", 1, age=7)]
    assert [child.support.score_yourself for child in children] == [False, True]


def test_saved_games_and_gardens_follow_whoever_is_playing(server):
    home = Person(server)
    guests_game = new_table(home, {}, {"bot": "easy"})
    ana = add(home, "Ana", 0, age=5)
    anas_game = new_table(home, {"learner": ana.learner}, {"bot": "easy"})
    Page(home, child=ana.key).finish()
    ben = add(home, "Ben", 1, age=9)
    for key, games, plants, has_grown in (
        (ben.key, [], 93, False),
        (ana.key, [anas_game], 51, True),
        ("", [guests_game], 91, False),
    ):
        assert re.findall(r'href="/t/(\w+)', home.do("/who", child=key).text) == games
        garden = stages(home.get("/garden"))
        assert (len(garden), set(garden.values()) != {"seed"}) == (plants, has_grown)
    assert home.open(anas_game).seats == [0]


def test_an_animal_is_one_childs_and_a_second_tap_adds_nobody(server):
    home = Person(server)
    assert add(home, "", 3) == add(home, "", 3)
    refused = home.post("/who/new", name="<i>Bo", avatar=3, age=7)
    assert refused.status_code == 400 and "Owl has that animal" in words(refused)
    add(home, "<i>Bo", 4)
    for path in ("/", "/garden", "/grown-ups"):
        assert "&lt;i&gt;Bo" in home.get(path).text and "<i>" not in home.get(path).text


def test_a_child_cannot_be_reached_from_another_device(server):
    ana, stranger = add(Person(server), "Ana", 0), Person(server)
    stranger.http.cookies.set(CHILD_COOKIE, ana.key, domain="127.0.0.1")
    assert "Ana" not in words(stranger.get("/garden")) + words(stranger.do("/who", child=ana.key))
    own = f"/grown-ups/{ana.key}"
    for refused in (
        stranger.get(f"{own}/export"),
        stranger.post(f"{own}/erase"),
        stranger.post(own),
    ):
        assert refused.status_code == 404
    asked = {"occasion": "my_sums", "child": ana.key}
    assert stranger.http.post("/api/sums/round", json=asked).status_code == 409


def test_a_pupil_who_signs_in_at_home_plays_as_the_pupil(server):
    home, room = Person(server), Classroom(server, ["Cy Stowe"])
    add(home, "Ana", 0)
    home.scan(room["Cy"])
    for path in ("/", "/garden", "/new/kardkuro"):
        assert "Cy S." in home.get(path).text and "Ana" not in home.get(path).text


def test_a_parent_is_told_what_to_play_and_sets_the_range(server):
    home = Person(server)
    ana = add(home, "Ana", 0, age=10)
    assert re.search(r"Tonight, play \w+.*go up to 100", words(home.get("/grown-ups")))
    page = home.do(f"/grown-ups/{ana.key}", name="Anna", avatar=2, age=10, within=10, help="none")
    assert "Anna" in words(page) and "go up to 10." in words(page)
    round_ = Page(home, child=ana.key)
    assert not round_.question["may_hint"]
    round_.finish()
    assert max(each.total for each in sums_of(server, ana.learner)) <= 10
    met = sum(stage != "seed" for stage in stages(home.get("/garden")).values())
    told = words(home.get("/grown-ups"))
    assert f" {met} plants are growing" in told and "0 have flowered" not in told


def test_tonights_game_is_played_as_its_child_and_a_friends_table_seats_them_too(server):
    home, friend = Person(server), Person(server)
    ana, _ = add(home, "Ana", 0), add(home, "Ben", 1)
    tonight = re.search(r'name="to" value="([^"]+)', home.get("/grown-ups").text)[1]
    home.do(f"/grown-ups/{ana.key}/play", to=unescape(tonight))
    assert home.cookies[CHILD_COOKIE] == ana.key
    assert home.post(f"/grown-ups/{ana.key}/play", to="/teacher").status_code == 400

    wanted = {"seats": [{}], "invite": True}
    code = friend.http.post("/api/games/kardkuro/tables", json=wanted).json()["code"]
    home.open(code).do("sit", learner=ana.learner)
    assert f"/t/{code}" in home.get("/").text


def test_erasing_a_child_leaves_their_sibling_and_no_name_at_the_table(server):
    home = Person(server)
    ben, ana = add(home, "Ben", 1), add(home, "Xanthe", 0)
    code = new_table(home, {"learner": ana.learner}, {"learner": ben.learner})
    for child in (ana, ben):
        Page(home, child=child.key).answer()
    assert "Xanthe" not in home.do(f"/grown-ups/{ana.key}/erase").text
    assert not rows_about(server, ana.learner) and rows_about(server, ben.learner)
    assert "Xanthe" not in str(home.open(code).room)
    home.get("/")
    assert CHILD_COOKIE not in home.cookies


def test_a_child_expires_after_a_year_unless_they_play_at_a_table(start_server):
    server = start_server()
    home = Person(server)
    gone, kept = add(home, "Ana", 0), add(home, "Ben", 1)
    Page(home, child=gone.key).answer()
    for _ in range(2):
        server.services.clock.skipped += 200 * DAY
        claim = (kept.learner, None, "kardkuro", "1.1", server.services.now())
        with server.services.db.writing() as connection:
            progress.save_attempts(connection, [(*claim, Attempt("claim", (4, 6), 10, True))])
        for job in (jobs.note_the_time, jobs.back_up_then_expire):
            server.call(job, server.services)
    page = home.get("/")
    assert "Ben" in words(page) and "Ana" not in words(page)
    assert not rows_about(server, gone.learner)
    assert COOKIE in page.cookies  # Or it would lapse while Ben still plays.


def test_a_tap_on_a_plant_practises_its_family_and_the_round_says_what_grew(server):
    home = Person(server)
    ana = add(home, "Ana", 0)
    Page(home, child=ana.key).answer()
    page = Page(home, child=ana.key, plant="subtract_5_8")
    page.finish()
    asked = [each.addends for each in sums_of(server, ana.learner)[1:]]
    assert asked[:3] + asked[4:] == [(13, -5), (8,), (8, 5), (13, -8)]
    assert {"subtract_5_8", "add_5_8"} <= stages(home.get("/api/sums/grown")).keys()
    assert home.get("/sums?plant=weed").status_code == 404
    assert page.post("round", plant="weed").status_code == 400
