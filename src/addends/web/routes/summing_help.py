"""Summing Help, for a table to show."""

from typing import Annotated

from fastapi import APIRouter, Path, Query

from addends.sums.combinations import DIGITS, LONGEST, SHORTEST, Combination, lengths, lettered

router = APIRouter()


@router.get("/api/sums/{number}")
async def summing_help(
    number: Annotated[int, Path(ge=1, le=sum(DIGITS))],
    longest: Annotated[int, Query(ge=SHORTEST, le=LONGEST)] = LONGEST,
) -> dict[int, dict[str, Combination]]:
    """The lettered combinations, by length."""
    return {length: lettered(number, length) for length in lengths(number, longest)}
