"""What the table needs to know of a game that is played on piles, beyond its ordinary rules."""

from abc import abstractmethod
from typing import TypeVar

from game.cards import Card
from game.definition import Choices, Rules
from game.moves import DRAW
from game.piles import rules
from game.piles.rules import PilePosition

P = TypeVar("P", bound=PilePosition)


class PileRules(Rules[P]):
    pile_count: int
    auto_play_setting: str
    """The name of the setting that lets safe cards go up by themselves."""

    @abstractmethod
    def run_from(self, position: P, card: Card) -> tuple[Card, ...]:
        """The cards that move when this one is picked up; none if it cannot be."""

    @abstractmethod
    def moves_of(self, position: P, card: Card) -> list[str]:
        """Every legal move of one card."""

    @abstractmethod
    def tap_move(self, position: P, card: Card) -> str | None:
        """The move to a card's best place."""

    @abstractmethod
    def safe_move(self, position: P) -> str | None:
        """A move to a foundation that cannot cost the game."""

    @abstractmethod
    def sweep_moves(self, position: P) -> tuple[str, ...]:
        """Every card that can go up, safe or not. `rules.send_all_up` finds them."""

    def is_won(self, position: P) -> bool:
        return rules.is_won(position)

    def read_move(self, text: str) -> str:
        return DRAW if text.lower() == DRAW else super().read_move(text).upper().replace("10", "T")

    def automatic_moves(self, position: P, choices: Choices) -> list[str]:
        moves: list[str] = []
        while choices[self.auto_play_setting] and (safe := self.safe_move(position)):
            moves.append(safe)
            position = self.play(position, safe)
        return moves

    def finishing_moves(self, position: P) -> tuple[str, ...] | None:
        """A win that needs no more thought, for the Finish button. None while there is no such win."""
        moves = self.sweep_moves(position)
        return moves if moves and sum(position.foundations) + len(moves) == 52 else None
