"""What FreeCell's solver can tell the rest of the program. Every card is face up, so the solver is the coach too."""

from collections.abc import Mapping, Sequence

from game.analysis import Analysis, Because, BestMove, LossCheck, StarTarget, Study
from game.freecell import reasons, solver
from game.freecell.advice import Adviser
from game.freecell.ending import SHORT, most_moves_for_star
from game.freecell.hints import hint_from
from game.freecell.lines import cannot_be_taken_back
from game.freecell.review import Review
from game.freecell.rules import Position
from game.history import History
from game.search import Search, Solution, Verdict

PLAIN_LOSS_STATES = 300
"""A loss that is proved within so few positions is one that a player could see coming."""
CARDS_UP_FOR_TARGET = 8
"""Once so many cards are up, the search for the third star's target starts, to be done before the win."""


class FreeCellAnalysis(Analysis[Position]):
    has_summary = True

    def __init__(self) -> None:
        self.adviser = Adviser()

    def solve(self, position: Position, max_states: int, short: bool = False) -> Search[Solution]:
        return solver.solve(position, min(max_states, solver.MOST_STATES), solver.WIDER if short else ())

    def verdict(self, position: Position) -> Search[Solution]:
        return self.adviser.solve(position)

    def win_to_show(self, position: Position) -> Search[Solution]:
        return self.adviser.solve(position)

    def way_forward(self, position: Position, winning_line: tuple[str, ...]) -> Sequence[str]:
        return hint_from(position, winning_line).plan if winning_line else ()

    def check_loss(self, history: History[Position]) -> Search[LossCheck]:
        """This runs after every move, so the next hint is usually known before it is asked for."""
        verdict, _ = yield from self.verdict(history.position)
        # Someone who opens a deal that is known to be impossible has come to try it.
        return LossCheck(verdict is Verdict.UNWINNABLE, is_evident=history.can_undo)

    def because(self, position: Position, move: str) -> Search[Because | None]:
        return reasons.harm(position, move, (yield from self.verdict(position)).moves)

    def best_move(self, history: History[Position]) -> Search[BestMove | None]:
        """The first place at which the winner passed over a tempting move that plainly loses."""
        moves = history.moves
        for index, (position, move) in enumerate(zip(history.positions, moves, strict=False)):
            if position.empty_cells <= 1 and not position.empty_piles and cannot_be_taken_back(position, move):
                for trap in (yield from reasons.traps(position, moves[index:], PLAIN_LOSS_STATES)):
                    return BestMove(index, (move,), avoided=trap.move, because=trap.because)
        return None

    def star_targets(self, history: History[Position]) -> Sequence[StarTarget]:
        is_due = sum(history.position.foundations) >= CARDS_UP_FOR_TARGET
        return [StarTarget(SHORT, _short_line, history.positions[0])] if is_due else []

    def stars(self, effort: int, is_clean: bool, targets: Mapping[str, int]) -> tuple[bool | None, ...]:
        return True, is_clean, effort <= most_moves_for_star(effort, targets[SHORT]) if SHORT in targets else None

    def study(self, history: History[Position]) -> Study:
        return Review(self, history)


def _short_line(start: Position) -> Search[int | None]:
    """It is searched afresh, since a line that the adviser remembers depends on what it was asked before."""
    return len((yield from solver.solve(start, wider=solver.WIDER[:1])).moves)


ANALYSIS = FreeCellAnalysis()
