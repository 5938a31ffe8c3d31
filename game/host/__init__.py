"""The platforms the game runs on. No other package knows which one it is."""
