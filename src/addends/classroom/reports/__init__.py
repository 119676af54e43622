"""Reports on what pupils can do. docs/reports.md gives the method."""
