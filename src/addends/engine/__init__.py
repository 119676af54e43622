"""The contract that every game follows, and what runs on it: chance, matches and records."""
