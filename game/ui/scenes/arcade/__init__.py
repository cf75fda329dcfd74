"""Arcade's lobby, table, pick, ending and collection."""
