"""The Print page: a game's kit, for one table or a class. It needs no account."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from addends.games import GAMES
from addends.language import reading
from addends.paper.box import MOST_PUPILS, Box, parts_of
from addends.web.pdf import PaperDep, PrintedInDep, in_print_queue, pdf_response
from addends.web.routes.setup import GameDep
from addends.web.templating import render

router = APIRouter()


def _box(
    game: GameDep,
    players: int | None = None,
    pupils: int | None = None,
    preset: str = "standard",
    option: Annotated[list[str] | None, Query()] = None,
    part: Annotated[list[str] | None, Query()] = None,
) -> Box:
    return Box.packed(
        game,
        players=players,
        pupils=pupils,
        preset=preset,
        changes=game.rules.options.assigned(option or ()),
        parts=part or (),
    )


BoxDep = Annotated[Box, Depends(_box)]


@router.get("/print")
async def choose_game(request: Request) -> Response:
    contents = {name: [part.title for part in parts_of(game)[1:]] for name, game in GAMES.items()}
    return render(request, "paper/print.html", contents=contents)


@router.get("/print/{name}")
async def kit_page(
    request: Request, box: BoxDep, paper: PaperDep, players: int | None = None
) -> Response:
    """The query sets the form's first values, so that a class's page can link to its own set."""
    return render(
        request,
        "paper/kit.html",
        box=box,
        parts=parts_of(box.game),
        players=players or box.tables[0],
        paper=paper,
        most_pupils=MOST_PUPILS,
    )


@router.get("/api/print/{name}")
async def quantities(box: BoxDep) -> dict[str, object]:
    return {
        "seating": box.seating,
        "copies": [{"title": str(part.title), "count": box.copies(part)} for part in box.parts],
        "things": [str(thing) for thing in box.things],
    }


@router.get("/print/{name}/kit.pdf")
async def kit(box: BoxDep, paper: PaperDep, language: PrintedInDep) -> Response:
    with reading(language):
        pdf = await in_print_queue(box.pdf, paper)
    return pdf_response(pdf, f"{box.game.name} {box.preset}")
