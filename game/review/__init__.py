"""Looking back over a finished game. A folder for each game says what its review shows."""
