"""What a table decides. Nothing here does I/O, keeps a timer or reads a clock."""
