"""How Klondike's puzzles are judged."""

from game.analysis import PuzzleRules
from game.klondike import ideas
from game.klondike.puzzles import answers, shortest, shorthand
from game.klondike.rules import DRAW, Position


class KlondikePuzzleRules(PuzzleRules[Position]):
    lessons = ideas.COURSE

    shortest_way = staticmethod(shortest.shortest_way)
    read_shorthand = staticmethod(shorthand.read)
    judge_plan = staticmethod(answers.judge_plan)

    def reaches_goal(self, start: Position, position: Position) -> bool:
        return sum(position.hidden) < sum(start.hidden)

    def is_free(self, move: str) -> bool:
        return move == DRAW


PUZZLE_RULES = KlondikePuzzleRules()
