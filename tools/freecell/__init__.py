"""Trains FreeCell's solver and grades its deals. The casual player here also serves tools/puzzles/freecell."""
