"""Where a class meets paper: reports to send home, slips that come back, and score sheets."""
