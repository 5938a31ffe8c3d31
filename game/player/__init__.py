"""What belongs to the player: settings, games, results, practice and how they are saved."""
