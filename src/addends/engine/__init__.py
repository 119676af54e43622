"""Rules only: the contract that every game follows, and chance, matches and records."""
