"""Scripts for working on Addends. Run one with `python -m tools.NAME`."""
