"""Every table. Importing an area's module is what puts its tables on `metadata`."""

from sqlalchemy import MetaData

from addends.store.schema import classroom, clock, metadata, progress, puzzles, score_sheets, tables  # noqa: F401


def whole_schema() -> MetaData:
    return metadata
