"""From a character's record to its sheet, and changing it."""
