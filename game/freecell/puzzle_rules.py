"""How FreeCell's puzzles are judged."""

from collections.abc import Sequence
from functools import reduce

from game.analysis import PuzzleRules
from game.freecell.analysis import ANALYSIS
from game.freecell.autoplay import send_safe_cards_up
from game.freecell.definition import FREECELL
from game.freecell.lines import step_of, until_committed
from game.freecell.rules import Position, play
from game.piles import shorthand
from game.search import Search, Solution, Verdict


class FreeCellPuzzleRules(PuzzleRules[Position]):
    def read_shorthand(self, position: Position, text: str) -> tuple[str, ...]:
        return shorthand.read(text)

    def is_same_move(self, position: Position, move: str, other: str) -> bool:
        """One empty pile is as good as another."""
        return step_of(position, move) == step_of(position, other)

    def moves_that_follow(self, position: Position) -> Sequence[str]:
        return FREECELL.finishing_moves(position) or send_safe_cards_up(position)[1]

    def judge_plan(self, start: Position, line: Sequence[str], better: Sequence[str]) -> Search[bool] | None:
        """A plan is good if it keeps the win past a move that cannot be taken back."""
        return _can_be_won(reduce(play, line, start)) if until_committed(start, line) else None

    def continue_plan(self, start: Position, line: Sequence[str], better: Sequence[str]) -> Search[Solution]:
        return ANALYSIS.verdict(reduce(play, line, start))


def _can_be_won(position: Position) -> Search[bool]:
    return (yield from ANALYSIS.verdict(position)).verdict is Verdict.WINNABLE


PUZZLE_RULES = FreeCellPuzzleRules()
