"""Gives each wrong move of a puzzle the reason that the player is shown."""

from functools import reduce

from game.cards import shuffled
from game.klondike import reasons
from game.klondike.analysis import ANALYSIS
from game.klondike.puzzle_rules import PUZZLE_RULES
from game.klondike.rules import deal, play
from game.puzzles import Goal
from game.search import finish
from tools.puzzles.candidate import Candidate


def with_reasons(draw: int, candidate: Candidate) -> Candidate | None:
    """A wrong move that has no plain reason is dropped, and so is a puzzle that is left with none."""
    start = deal(shuffled(candidate.deal), draw)
    position = reduce(play, PUZZLE_RULES.read_shorthand(start, candidate.before), start)
    traps = []
    for trap in candidate.traps:
        *draws, move = PUZZLE_RULES.read_shorthand(position, trap)
        if candidate.goal is Goal.CHOOSE:
            because = reasons.harm(position, move, PUZZLE_RULES.read_shorthand(position, candidate.solution))
        else:
            because = finish(ANALYSIS.because(reduce(play, draws, position), move))
        if because:
            traps.append(f"{trap}:{because.kind}:{because.card}")
    return candidate._replace(traps=tuple(traps)) if traps else None
