"""What tables, reviews and puzzles share. A folder for each game holds its own scene, layout and pages."""
