"""Klondike, FreeCell and Pat Hand."""
