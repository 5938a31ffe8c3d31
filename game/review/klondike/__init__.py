"""The review of a Klondike game."""
