"""Extra credit: what each pupil has earned, and files for a gradebook."""
