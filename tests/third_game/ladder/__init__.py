"""Stands for game/ladder/: the rules and the analysis of a game that exists only in the tests."""
