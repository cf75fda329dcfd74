"""The clubhouse server. It needs the `server` extra, and the game never imports it."""
