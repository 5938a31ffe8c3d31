"""Playing any game: its input, its hints and its result. A folder for each game holds its view and its words."""
