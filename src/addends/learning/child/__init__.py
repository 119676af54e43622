"""The one model of a child, and the range and garden that follow from it."""
