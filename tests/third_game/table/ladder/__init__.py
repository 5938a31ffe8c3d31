"""Stands for game/table/ladder/: the same game's view and words."""
