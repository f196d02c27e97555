"""Tables, NPCs and the party."""
