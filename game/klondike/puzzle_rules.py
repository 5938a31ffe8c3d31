"""How Klondike's puzzles are judged."""

from collections.abc import Sequence

from game.analysis import PuzzleRules
from game.klondike import autoplay
from game.klondike.puzzles import answers, shortest, shorthand
from game.klondike.rules import DRAW, Position
from game.klondike.stock import with_draws
from game.moves import Move


class KlondikePuzzleRules(PuzzleRules[Position]):
    counted_goal = "turn"

    shortest_way = staticmethod(shortest.shortest_way)
    read_shorthand = staticmethod(shorthand.read)
    finishing_moves = staticmethod(autoplay.finishing_moves)
    judge_plan = staticmethod(answers.judge_plan)
    continue_plan = staticmethod(answers.continue_plan)

    def reaches_goal(self, start: Position, position: Position) -> bool:
        return sum(position.hidden) < sum(start.hidden)

    def is_free(self, move: str) -> bool:
        return move == DRAW

    def with_free_moves(self, position: Position, moves: Sequence[str]) -> Sequence[str]:
        return with_draws(position, moves)

    def is_same_move(self, position: Position, move: str, other: str) -> bool:
        """Two piles that take the same card are both empty, or end in twins. One is as good as the other."""
        first, second = Move.parse(move), Move.parse(other)
        return first.card == second.card and first.goes_up == second.goes_up


PUZZLE_RULES = KlondikePuzzleRules()
