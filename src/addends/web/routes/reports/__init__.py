"""Reports, extra credit and the pages about pupils' data."""
