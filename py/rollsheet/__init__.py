"""Rollsheet's rules: a character is a small record, and its sheet is a pure function of it."""

__version__ = "1.1.0"
