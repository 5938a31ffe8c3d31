"""Trains the Klondike coach. It needs numba (requirements/train.txt), as do the tools that import from it."""
