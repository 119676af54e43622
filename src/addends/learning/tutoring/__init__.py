"""Help with a game: its rules in words, its tutorial, hints and recap."""
