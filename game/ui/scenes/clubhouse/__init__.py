"""The clubhouse's screens."""
