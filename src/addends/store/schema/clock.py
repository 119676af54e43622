"""What the computer's clock has shown while Addends was running."""

from sqlalchemy import Column, Float, Table

from addends.store.schema import Id, metadata

# In the order in which they happened. A new one begins after a break, or when the clock jumps.
clock_spans = Table(
    "clock_spans",
    metadata,
    Column("id", Id, primary_key=True),
    Column("began", Float, nullable=False),
    Column("ended", Float, nullable=False),
    sqlite_autoincrement=True,
)
