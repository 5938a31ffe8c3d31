"""Klondike: rules, scoring, solver, coach, review and ideas. No pygame."""
