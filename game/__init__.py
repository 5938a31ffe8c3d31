"""Pat Hand and Klondike."""
