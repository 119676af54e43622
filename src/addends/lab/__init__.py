"""Simulation: bots play many games, to show how long a game takes and who wins it."""
