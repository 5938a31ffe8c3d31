"""The tools behind FreeCell's shipped data: the solver's weights, the graded deals and the puzzles."""
