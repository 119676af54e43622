"""Pupils moving on: to another class, into a second one, or into the next year."""
