"""The save on disk, its backup, and export and import."""
