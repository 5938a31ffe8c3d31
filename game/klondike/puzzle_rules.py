"""How Klondike's puzzles are judged."""

from collections.abc import Sequence

from game.analysis import PuzzleRules
from game.klondike import autoplay
from game.klondike.puzzles import answers, shortest
from game.klondike.rules import DRAW, Position
from game.klondike.stock import with_draws
from game.moves import Move
from game.piles import shorthand


class KlondikePuzzleRules(PuzzleRules[Position]):
    counted_goal = "turn"

    shortest_way = staticmethod(shortest.shortest_way)
    judge_plan = staticmethod(answers.judge_plan)
    continue_plan = staticmethod(answers.continue_plan)

    def read_shorthand(self, position: Position, text: str) -> tuple[str, ...]:
        return with_draws(position, shorthand.read(text))

    def moves_that_follow(self, position: Position) -> Sequence[str]:
        return autoplay.finishing_moves(position) or ()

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
