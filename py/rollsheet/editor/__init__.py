"""Writing a definition: game files, starters and edits. The page fetches it only when needed."""
