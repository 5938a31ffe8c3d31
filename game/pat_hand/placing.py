"""Which row the coach gives a card."""

from game.cards import SUIT, Card
from game.pat_hand.rules import SIDE


def best_row(rows: list[list[Card]], card: Card) -> int:
    def appeal(index: int) -> tuple[int, int]:
        row = rows[index]
        suits = [SUIT[held] for held in row]
        if set(suits) == {SUIT[card]}:
            return 2, len(row)
        return (0, -max(map(suits.count, suits))) if row else (1, 0)

    return max((index for index, row in enumerate(rows) if len(row) < SIDE), key=appeal)
