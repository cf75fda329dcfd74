"""The recorded holes and everything derived from them. Pure."""
