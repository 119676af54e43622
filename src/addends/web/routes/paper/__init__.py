"""The Print pages and the score keeper."""
