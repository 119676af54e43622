"""Every table. Importing an area's module is what puts its tables on `metadata`."""

from sqlalchemy import MetaData

from addends.store.schema import (  # noqa: F401
    classroom,
    clock,
    goals,
    groups,
    histories,
    homework,
    metadata,
    progress,
    puzzles,
    rounds,
    school,
    score_sheets,
    tables,
)


def whole_schema() -> MetaData:
    return metadata
