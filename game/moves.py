"""The moves of games that are played on piles, with a name for each part.

Histories, saves and links keep a move as text in the public notation: "draw", "QS>3", "AH>F". Code that needs a
part of one calls `Move.parse`, and code that makes one calls `to_pile` or `to_foundation`.
"""

from functools import lru_cache
from typing import NamedTuple

from game.cards import Card

DRAW = "draw"
FOUNDATION = "F"


class Move(NamedTuple):
    card: Card
    """The card that is picked up, with any that lie on it. Empty for a draw."""
    to: str
    """A pile's number, counting from "1", or a letter such as FOUNDATION. Empty for a draw."""

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Move":
        """Splits any text. It is for a game's rules to say whether the move is legal."""
        if text == DRAW:
            return Move("", "")
        card, _, to = text.partition(">")
        return Move(card, to)

    @property
    def is_draw(self) -> bool:
        return not self.card and not self.to

    @property
    def goes_up(self) -> bool:
        """Whether the card goes to its foundation."""
        return self.to == FOUNDATION

    @property
    def pile(self) -> int | None:
        """The index of the pile that the card goes to, counting from 0. None if it goes anywhere else."""
        return int(self.to) - 1 if self.to.isdecimal() else None

    def __str__(self) -> str:
        return DRAW if self.is_draw else f"{self.card}>{self.to}"


def to_pile(card: Card, index: int) -> str:
    return str(Move(card, str(index + 1)))


def to_foundation(card: Card) -> str:
    return str(Move(card, FOUNDATION))
