"""What Klondike's puzzles need: the shortest answer, a judge of other answers, and the files' notation."""
