"""Mines the puzzles in assets/practice from simulated games, proves them and grades them."""
