"""Tables, NPCs, the party and fights."""
