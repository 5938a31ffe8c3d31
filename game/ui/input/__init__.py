"""Turns pointer and key events into taps, drags and moves of the focus."""
