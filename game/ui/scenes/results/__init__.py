"""What a finished hole or round shows."""
