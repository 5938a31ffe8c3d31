"""What build.sh runs, and the makers of the shipped deals, puzzles and weights."""
