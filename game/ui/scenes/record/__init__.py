"""The player's record and its backups."""
