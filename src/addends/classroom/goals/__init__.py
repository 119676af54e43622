"""A goal for one child, and the weekly probes that track it."""
