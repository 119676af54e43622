"""Alembic's scripts. `store/opening.py` runs them."""
