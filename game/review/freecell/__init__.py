"""The review of a game of FreeCell."""
