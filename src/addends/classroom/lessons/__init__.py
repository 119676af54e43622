"""Lessons: their plans, who sits where, and how they are run and watched."""
