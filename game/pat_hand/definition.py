"""The rules of Pat Hand, as the rest of the program sees them."""

from collections.abc import Sequence
from datetime import date

from game import catalogue
from game.cards import Card
from game.definition import DIFFICULTIES, Choices, Options, Rules, Setting
from game.history import History
from game.language import mark
from game.pat_hand import rules
from game.pat_hand.rules import Position


class PatHandRules(Rules[Position]):
    name = "pat-hand"
    title = mark("Pat Hand")
    card_count = rules.CARDS
    difficulty = Setting("pat_hand_difficulty", "easy", DIFFICULTIES, steers_deals=True)
    puzzle_sets = {"ph": name}  # noqa: RUF012

    play = staticmethod(rules.play)
    is_won = staticmethod(rules.is_won)
    reveals = staticmethod(rules.reveals)

    def start(self, cards: Sequence[Card], options: Options) -> Position:
        return rules.deal(cards)

    def read_move(self, text: str) -> str:
        return text.lower().replace("-", "=")

    def effort(self, history: History[Position]) -> int:
        return history.position.swaps

    def shortcut(self, history: History[Position]) -> range:
        """Only "Place the rest by suit" places several cards as one move."""
        placings = history.steps[: min(history.cursor, self.card_count)]
        joined = [index for index, step in enumerate(placings) if step.automatic]
        return range(joined[0] - 1, joined[-1] + 1) if joined else range(0)

    def winnable_numbers(self, options: Options, grade: str | None, choices: Choices) -> Sequence[int]:
        return catalogue.pat_hand_deals(grade)

    def daily_number(self, options: Options, day: date) -> int:
        return catalogue.daily_deal("pat-hand", 1, day)


PAT_HAND = PatHandRules()
