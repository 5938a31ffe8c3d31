"""The review of a Pat Hand game."""
