"""What the rules of games that are played on piles, such as Klondike, have in common."""
