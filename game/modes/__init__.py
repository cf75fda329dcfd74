"""The game in progress, and a file for each mode with the terms that it is played on."""
