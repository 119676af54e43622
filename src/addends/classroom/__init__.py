"""Teachers, pupils and lessons, and what comes of them: progress, credit and privacy."""
