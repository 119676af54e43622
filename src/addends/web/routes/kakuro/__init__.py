"""Kakuro in the browser: puzzles, combination practice and worksheets."""
