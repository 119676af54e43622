"""The database's tables. Each module here describes one area on the shared `metadata`."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Final

from sqlalchemy import BigInteger, Integer, MetaData

metadata: Final = MetaData(
    # SQLite can alter a constraint only if it has a name.
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "pk": "pk_%(table_name)s",
    }
)

Id: Final = BigInteger().with_variant(Integer(), "sqlite")
"""A 64-bit key. SQLite numbers a key by itself only if it is declared INTEGER."""


def whole_schema() -> MetaData:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return metadata
