"""What belongs to the player: settings, games, results and how they are saved."""
