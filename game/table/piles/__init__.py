"""What the tables of games that are played on piles share: layout, dragging, tapping and words."""
