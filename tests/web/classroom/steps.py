from addends.store.learners import progress

SHORT = {"option.dice-battle-x.turns": "2"}


def seated(room, *given_names):
    return [room.tablet(given).go_to_table() for given in given_names]


def attention(room):
    page = room.get("lesson").text
    return page.partition('id="attention"')[2].partition('id="tables"')[0]


def save_attempts(room, attempts):
    lesson, now = room.lesson, room.server.services.now()
    rows = [(room[given].learner, lesson.key, "kardkuro", "", now, a) for given, a in attempts]
    with room.server.services.db.writing() as connection:
        progress.save_attempts(connection, rows)
