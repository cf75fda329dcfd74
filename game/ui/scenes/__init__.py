"""The screens, in groups."""
