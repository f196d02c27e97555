"""Formulas: one tree gives a value, its working and its exact odds. See docs/formulas.md."""
