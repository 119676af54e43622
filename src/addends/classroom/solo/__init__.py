"""Kakuro puzzles and practice on the server: kept for a pupil, and only judged for a guest."""
