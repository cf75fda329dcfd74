"""The subcommands. None opens a window."""
