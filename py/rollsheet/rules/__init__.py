"""All that a game needs."""
