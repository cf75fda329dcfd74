"""The parts of the table, shared by golf, Arcade and the review."""
