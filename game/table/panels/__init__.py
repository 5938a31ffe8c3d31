"""What stands around the cards: the header, the toolbar, the side panel and the result."""
