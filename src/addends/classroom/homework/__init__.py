"""Work that is assigned for a day, and done on screen or on a sheet taken home."""
