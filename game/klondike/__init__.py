"""Klondike: rules, scoring, solver, layout and scene."""
