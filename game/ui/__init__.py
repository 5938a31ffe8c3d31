"""Painting, animation, widgets and input."""
