"""Klondike: rules, scoring, solver, coach, hints, review and puzzles. No pygame."""
