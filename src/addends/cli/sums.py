"""`addends sums`: Summing Help for one Number."""

from typing import Annotated

import typer

from addends.engine.errors import AddendsError
from addends.sums.combinations import LONGEST, SHORTEST, lengths, lettered

app = typer.Typer()


@app.command(context_settings={"ignore_unknown_options": True})
def sums(
    number: Annotated[int, typer.Argument(help="From 3 to 42.")],
    length: Annotated[int | None, typer.Option(help="Only the ways with this many digits.")] = None,
) -> None:
    """Print Summing Help. It lists each way to make NUMBER from different digits."""
    possible = lengths(number)
    if not possible:
        raise AddendsError(
            f"{SHORTEST} to {LONGEST} different digits add up to between 3 and 42, not {number}"
        )
    if length is not None and length not in possible:
        raise AddendsError(
            f"{number} has no combination of length {length}; "
            f"its lengths are {', '.join(map(str, possible))}"
        )
    for size in possible if length is None else (length,):
        ways = lettered(number, size).items()
        listing = "  ".join(f"{letter} {''.join(map(str, digits))}" for letter, digits in ways)
        print(f"{number} in {size} digits:  {listing}")
