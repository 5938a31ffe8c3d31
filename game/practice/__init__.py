"""Practice: the course, the puzzles and the screen on which they are solved."""
