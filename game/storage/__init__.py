"""The save on disk and its backup: rows and files only."""
