"""Klondike in Practice."""
