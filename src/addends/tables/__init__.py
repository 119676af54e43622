"""Live tables: seats, one writer each, bots, clocks and what every visitor is shown."""
