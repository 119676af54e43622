"""Assigning homework, printing and marking its sheets, and a pupil's way to it."""
