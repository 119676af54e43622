"""Tables in a running server: committing each change, keeping time, and sending."""
