import re

from addends.store.opening import open_database
from addends.store.school import pupils
from tests.school import LESSON, PASSWORD, Person, fields_of, key_in
from tests.servers import ProcessServer

CLASS = "/teacher/classes/1"


def test_the_server_prints_the_first_link_and_no_other_secret_or_name(tmp_path):
    server = ProcessServer(tmp_path / "data")
    try:
        greeting, teacher, tablet = server.output, Person(server), Person(server)
        key = re.search(r"/teacher/key#([\w-]+)", greeting)[1]
        teacher.do("/teacher/register", key=key, name="Ms Rivera", password=PASSWORD)
        preview = teacher.do("/teacher/classes", name="Room 12", names="Xanthe Quillfeather")
        teacher.do(f"{CLASS}/pupils/confirm", fields_of(preview))
        teacher.do(f"{CLASS}/lesson/start", LESSON)
        with open_database(server.data) as db, db.reading() as connection:
            card = pupils.by_id(connection, 1).card
        tablet.do("/class/card", card=card)
        tablet.go_to_table().close()
        pairing = key_in(teacher.do("/teacher/account/pair"))
        tablet.do("/teacher/key", key=pairing)
        assert tablet.post("/teacher/sign-in", name="Xanthe", password=PASSWORD).is_client_error
    finally:
        server.stop()
    later = server.output.removeprefix(greeting)
    cookies = [*teacher.cookies.values(), *tablet.cookies.values()]
    secrets = ["Xanthe", "Quillfeather", "Rivera", PASSWORD, key, card, pairing, *cookies]
    assert [secret for secret in secrets if secret in later] == []
