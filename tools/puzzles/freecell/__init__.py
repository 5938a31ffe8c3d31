"""Mines FreeCell's puzzles, and chooses those of its course."""
