"""Pat Hand's moves, with a name for each part. As text, "b4" places the card on show and "b4=e1" swaps two cards."""

from functools import lru_cache
from typing import NamedTuple


class Move(NamedTuple):
    cell: str
    other: str | None = None
    """The second cell of a swap. None for a placing."""

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Move":
        """Splits any text. It is for the rules to say whether the move is legal."""
        cell, equals, other = text.partition("=")
        return Move(cell, other if equals else None)

    @property
    def is_swap(self) -> bool:
        return self.other is not None

    @property
    def cells(self) -> tuple[str, ...]:
        return (self.cell,) if self.other is None else (self.cell, self.other)

    def __str__(self) -> str:
        return "=".join(self.cells)


def swap(cell: str, other: str) -> str:
    return str(Move(cell, other))
