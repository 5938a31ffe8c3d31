"""The player's practice: attempts at puzzles, their own mistakes, and the progress that follows from those."""
