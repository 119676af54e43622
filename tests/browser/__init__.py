"""Tests that drive the product in Chromium."""
