"""Ten in the Middle's printed kit."""

from pathlib import Path
from typing import Final

from addends.games.ten_in_the_middle.options import TenInTheMiddleOptions
from addends.paper.kit import Kit, Part, dice


def _circle(options: TenInTheMiddleOptions, players: int) -> dict[str, object]:
    return {"players": players, "dice": options.dice}


KIT: Final = Kit[TenInTheMiddleOptions](
    parts=[Part("circle", "Circle", Path(__file__).with_name("printed") / "circle.typ", _circle)],
    gather=lambda options, players: [dice(options.dice * players, options.sides)],
    colour="teal",
)
