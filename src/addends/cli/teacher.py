"""`addends teacher`: teachers' accounts, for whoever can reach the database."""

import sys
import time
from typing import Annotated, Literal

import typer
from sqlalchemy import Connection

from addends.classroom.accounts import passwords, teachers
from addends.cli.options import DatabaseOption, DataOption
from addends.engine.errors import AddendsError, excerpt
from addends.store.opening import open_database
from addends.store.school import classes, staff
from addends.store.school.staff import Teacher

app = typer.Typer(name="teacher", help="Look after teachers' accounts.")

Name = Annotated[str, typer.Argument(help="The name that the teacher signs in with.")]


@app.command("list")
def list_teachers(data: DataOption = None, database: DatabaseOption = None) -> None:
    """List the teachers and their classes."""
    with open_database(data, database) as db, db.reading() as connection:
        everyone = staff.all_teachers(connection)
        for teacher in everyone:
            taught = ", ".join(each.name for each in classes.of_teacher(connection, teacher.id))
            print(f"{teacher.name}: {taught or 'no classes'}")
    if not everyone:
        print(f"There are no teachers yet in {db.url.database}")


@app.command()
def add(name: Name, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Add a teacher. The password is asked for, or read from standard input."""
    with open_database(data, database) as db:
        password_hash = _new_password()
        with db.writing() as connection:
            teachers.add_teacher(connection, name, password_hash, time.time())
    print("Added. Sign in at /teacher.")


@app.command()
def reset(name: Name, data: DataOption = None, database: DatabaseOption = None) -> None:
    """Give a teacher a new password, and sign them out everywhere."""
    with open_database(data, database) as db:
        with db.reading() as connection:
            teacher = _named(connection, name)
        password_hash = _new_password()
        with db.writing() as connection:
            teachers.set_password(connection, teacher.id, password_hash)
    print("The password is changed.")


@app.command()
def remove(
    name: Name,
    heir: Annotated[
        str | None, typer.Option("--classes-to", metavar="NAME", help="Who takes their classes.")
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Remove a teacher who has left. The last administrator's role passes to another."""
    with open_database(data, database) as db, db.writing() as connection:
        teacher = _named(connection, name)
        successor = _named(connection, heir) if heir else teacher
        for taught in classes.of_teacher(connection, teacher.id):
            classes.add_teacher(connection, taught.id, successor.id)
            if len(staff.teachers_of(connection, taught.id)) == 1:
                raise AddendsError(
                    f"{excerpt(taught.name)} would have no teacher; name another with --classes-to"
                )
        staff.remove_teacher(connection, teacher.id)
        others = staff.all_teachers(connection)
        role_passes = others and not staff.administrators(connection, locking=True)
        if role_passes:
            successor = successor if successor != teacher else min(others, key=lambda t: t.id)
            staff.change_teacher(connection, successor.id, administrator=True)
    print(f"Removed. {successor.name} is now the administrator." if role_passes else "Removed.")


@app.command()
def administrator(
    name: Annotated[str | None, typer.Argument(help="A teacher to make one.")] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """List the administrators, after naming another."""
    with open_database(data, database) as db, db.writing() as connection:
        if name:
            staff.change_teacher(connection, _named(connection, name).id, administrator=True)
        for teacher in staff.administrators(connection):
            print(teacher.name)


@app.command("plain-http")
def plain_http(
    setting: Annotated[Literal["allow", "refuse"], typer.Argument(metavar="allow|refuse")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Allow or refuse passwords sent without TLS. By default only the host may send them."""
    with open_database(data, database) as db, db.writing() as connection:
        staff.turn(connection, teachers.PLAIN_HTTP, on=setting == "allow")
    if setting == "allow":
        print("Passwords are now taken over plain HTTP. Anyone on the network can read them.")
    else:
        print("Passwords are now taken only on this computer or over TLS.")


def _named(connection: Connection, name: str) -> Teacher:
    teacher = staff.find_teacher(connection, login=teachers.login_of(name))
    if teacher is None:
        raise AddendsError(f"no teacher is called {excerpt(name)}; see `addends teacher list`")
    return teacher


def _new_password() -> str:
    """Never an argument, which other users of the computer and the shell's history could read."""
    if sys.stdin.isatty():
        typed = typer.prompt("New password", hide_input=True, confirmation_prompt=True)
    else:
        typed = sys.stdin.readline().rstrip("\r\n")
    return passwords.hash_now(typed)
