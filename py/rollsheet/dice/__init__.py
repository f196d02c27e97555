"""Dice: expressions, faces, exact values with their working, and odds."""
