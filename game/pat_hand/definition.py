"""Pat Hand, as the rest of the program knows it."""

from collections.abc import Mapping, Sequence
from datetime import date

from game import catalogue
from game.cards import Card
from game.definition import DIFFICULTIES, MIXED, Choices, Game, Prospect, Setting, Study, Variant, Yardstick
from game.history import History
from game.pat_hand import rules
from game.pat_hand.rules import Position
from game.search import Search, Solution, Verdict


class PatHand(Game[Position]):
    name = "pat-hand"
    title = "Pat Hand"
    card_count = rules.CARDS
    modes = (name,)
    difficulty = Setting("pat_hand_difficulty", "easy", DIFFICULTIES, steers_deals=True, earlier=MIXED)
    dailies = {name: Variant()}  # noqa: RUF012

    def start(self, cards: Sequence[Card], variant: Variant) -> Position:
        return rules.deal(cards)

    def play(self, position: Position, move: str) -> Position:
        return rules.play(position, move)

    def is_won(self, position: Position) -> bool:
        return rules.is_won(position)

    def reveals(self, before: Position, after: Position) -> bool:
        return rules.reveals(before, after)

    def winnable_numbers(self, variant: Variant, grade: str | None, choices: Choices) -> Sequence[int]:
        return catalogue.pat_hand_deals(grade)

    def solve(self, position: Position, max_states: int, short: bool = False) -> Search[Solution]:
        from game.pat_hand import solver

        return solver.solve(position.undealt)

    def coach(self, position: Position) -> Search[tuple[bool, tuple[str, ...]]]:
        from game.pat_hand import coach

        return coach.play_out(position.undealt)

    @property
    def lessons(self) -> tuple[str, ...]:
        from game.pat_hand import ideas

        return ideas.COURSE

    def shortest_way(self, position: Position, most: int) -> Search[tuple[str, ...] | None]:
        from game.pat_hand import solver

        verdict, swaps = yield from solver.shortest_swaps(position)
        return swaps if verdict is Verdict.WINNABLE and len(swaps) <= most else None

    def read_shorthand(self, position: Position, text: str) -> tuple[str, ...]:
        from game.pat_hand import shorthand

        return shorthand.read(position, text)

    def prospect(self, history: History[Position]) -> Search[Prospect]:
        from game.pat_hand import ending

        return ending.prospect(history)

    def yardsticks(self, history: History[Position]) -> list[Yardstick]:
        from game.pat_hand import ending

        return ending.yardsticks(history)

    def stars(self, effort: int, is_clean: bool, marks: Mapping[str, int]) -> tuple[bool | None, ...]:
        from game.pat_hand import ending

        return ending.stars(effort, marks)

    def study(self, history: History[Position]) -> Study | None:
        from game.pat_hand.study import GridStudy

        return GridStudy(history) if rules.is_won(history.position) else None

    def effort(self, history: History[Position]) -> int:
        return history.position.swaps

    def daily_number(self, variant: Variant, day: date) -> int:
        return catalogue.daily_deal("pat-hand", 1, day)


PAT_HAND = PatHand()
