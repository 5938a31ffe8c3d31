"""The commands that build.sh runs, and the scripts that generate the shipped deals, puzzles and weights."""
