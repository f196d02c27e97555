"""How copies of one thing relate, and what a library does when two meet."""
