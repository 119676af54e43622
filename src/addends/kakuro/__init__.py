"""Kakuro: reading, solving, making and explaining puzzles, and practice for their combinations."""
