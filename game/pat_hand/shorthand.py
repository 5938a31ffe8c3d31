"""Moves as the puzzle files write them: a letter for each cell, so one places a card and two swap."""

from collections.abc import Iterable

from game.pat_hand.moves import Move, swap
from game.pat_hand.rules import CELL_INDEX, CELLS, Position


def write(moves: Iterable[str]) -> str:
    return "".join(chr(ord("a") + CELL_INDEX[cell]) for move in moves for cell in Move.parse(move).cells)


def read(position: Position, text: str) -> tuple[str, ...]:
    cells = [CELLS[ord(letter) - ord("a")] for letter in text]
    placed, swapped = cells[: len(position.undealt)], cells[len(position.undealt) :]
    return (*placed, *map(swap, swapped[::2], swapped[1::2]))
