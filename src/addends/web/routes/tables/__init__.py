"""A live table's page, its socket, and the same conversation over plain HTTP."""
