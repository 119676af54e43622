"""Rounds of sums, and the pages of My sums."""
