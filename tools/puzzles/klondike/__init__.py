"""Klondike's miners, one for each goal, and the audit of their answers."""
