"""Setting up a new table, and dealing a new match."""

from sqlalchemy import Connection

from addends.engine.errors import InvalidSetup
from addends.engine.record import FORMAT, Record
from addends.games import find_game
from addends.store import tables as store
from addends.tables import saving
from addends.tables.codes import LENGTH, new_code
from addends.tables.model import Plan, Setup
from addends.tables.seats import completed, options_of
from addends.tables.sitting import Sitting


def setup_for(plan: Plan) -> Setup:
    """Check a plan."""
    game = find_game(plan.game)
    if plan.start or len(plan.seats) > game.players[-1]:
        game.check_players(len(plan.seats))
    if plan.record and not (plan.start and plan.record.game == plan.game):
        raise InvalidSetup(f"the record must be of {game.title}, and the game must start at once")
    setup = Setup(
        game=game.name,
        host=plan.host,
        preset=plan.preset,
        forgiving=plan.forgiving,
        options=plan.record.options if plan.record else plan.options,
        lesson=plan.lesson,
        policy=plan.policy,
        phase="playing" if plan.start else "lobby",
    )
    for seat in plan.seats:
        setup.seats.append(completed(seat, setup.seats))
    options_of(setup)
    return setup


def open_table(connection: Connection, plan: Plan, setup: Setup, now: float) -> str:
    """Save a new table, and return its code."""
    table_id, tries = None, 0
    while table_id is None:
        code = new_code(LENGTH + tries // 4)
        table_id, tries = store.add(connection, code, setup.game, setup.lesson), tries + 1
    steps = [store.Step(table_id, 1, None, None, None, None, None, 0, now)]
    if needs_matching(setup):
        set_matching_level(setup, saving.matching_level(connection, setup))
    if plan.start:
        sitting = deal(setup, 1, plan.record)
        store.add_match(connection, steps[0], setup.match, saving.as_json(sitting.opening))
        steps += _prepared_moves(plan, sitting, steps[0])
        if sitting.match.outcome:
            setup.phase = "over"
    saving.save_setup(connection, steps[0], setup)
    store.add_steps(connection, steps)
    return code


def needs_matching(setup: Setup) -> bool:
    return setup.phase == "playing" and any(seat.bot and not seat.level for seat in setup.seats)


def set_matching_level(setup: Setup, level: str) -> None:
    for seat in setup.seats:
        if seat.bot and not seat.level:
            seat.level = level


def deal(setup: Setup, first_step: int, prepared: Record | None = None) -> Sitting:
    fresh = Record(format=FORMAT, game=setup.game, players=[], options=options_of(setup))
    return Sitting(find_game(setup.game), prepared or fresh, setup.seats, first_step)


def _prepared_moves(plan: Plan, sitting: Sitting, first: store.Step) -> list[store.Step]:
    match = sitting.match
    steps = []
    for seat, text in plan.record.seated_moves()[: plan.played] if plan.record else ():
        match.play(seat, text)
        move, draws = str(match.moves[-1][1]), saving.as_json(match.last_draws())
        steps.append(first._replace(number=len(match.moves) + 1, seat=seat, move=move, draws=draws))
    return steps
