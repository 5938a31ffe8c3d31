"""Klondike at the table."""
