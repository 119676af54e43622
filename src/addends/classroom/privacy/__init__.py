"""Exporting, erasing and expiring what is held about pupils. See docs/privacy.md."""
