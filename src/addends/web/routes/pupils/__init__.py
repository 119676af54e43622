"""Pupils' pages: the way into a class, and on to a table."""
