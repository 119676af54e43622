"""Teachers' pages: accounts, classes and lessons."""
