"""Choosing the sums that a child is asked, one by one and in rounds."""
