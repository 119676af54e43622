"""Arithmetic that knows nothing of games: combinations, subset sums, facts and strategies."""
