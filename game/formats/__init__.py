"""One typed definition of each stored thing, shared by the save, the export and sync."""
