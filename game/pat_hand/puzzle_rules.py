"""How Pat Hand's puzzles are judged."""

from game.analysis import PuzzleRules
from game.pat_hand import rules, shorthand, solver
from game.pat_hand.moves import Move
from game.pat_hand.rules import Position
from game.search import Search, Verdict


class PatHandPuzzleRules(PuzzleRules[Position]):
    read_shorthand = staticmethod(shorthand.read)

    def reaches_goal(self, start: Position, position: Position) -> bool:
        return rules.is_won(position)

    def shortest_way(self, position: Position, most: int) -> Search[tuple[str, ...] | None]:
        verdict, swaps = yield from solver.shortest_swaps(position)
        return swaps if verdict is Verdict.WINNABLE and len(swaps) <= most else None

    def is_same_move(self, position: Position, move: str, other: str) -> bool:
        return set(Move.parse(move).cells) == set(Move.parse(other).cells)


PUZZLE_RULES = PatHandPuzzleRules()
