"""Challenges: taking one in, the comparison, and the list of friends."""
