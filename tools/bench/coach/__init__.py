"""Measures the Klondike coach, its hints and its reviews."""
