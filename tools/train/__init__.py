"""Trains the Klondike coach. This package alone needs numba: see requirements/train.txt."""
