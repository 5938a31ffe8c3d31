"""How games and results are written down, and how the copies of a game are settled."""
