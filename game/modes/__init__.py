"""The game in progress. Each mode is a subclass of `Game`, in a file of its own."""
