"""What Pat Hand's solver and coach can tell the rest of the program."""

from collections.abc import Mapping

from game.analysis import Analysis, Study
from game.cards import Card
from game.history import History
from game.pat_hand import advice, coach, ending, rules, solver
from game.pat_hand.review import GridReview
from game.pat_hand.rules import Position
from game.search import Search, Solution, Verdict


def cards_in(position: Position) -> list[Card]:
    return [card for card in position.grid if card] + list(position.undealt)


class PatHandAnalysis(Analysis[Position]):
    check_loss = staticmethod(ending.check_loss)
    star_targets = staticmethod(ending.star_targets)

    def __init__(self) -> None:
        self.adviser = advice.Adviser()

    def solve(self, position: Position, max_states: int, short: bool = False) -> Search[Solution]:
        """Any grid can be swapped into any other, so only the cards decide the verdict."""
        return solver.solve(cards_in(position))

    def win_to_show(self, position: Position) -> Search[Solution]:
        """The coach places the rest of the cards, and the fewest swaps follow."""
        if position.undealt and (verdict := (yield from self.verdict(position)).verdict) != Verdict.WINNABLE:
            return Solution(verdict)
        placings = []
        while position.undealt:
            placings.append(advice.placing_hint(position))
            position = rules.play(position, placings[-1])
            yield
        swaps = yield from self.adviser.shortest(position)
        return swaps._replace(moves=(*placings, *swaps.moves))

    def coach(self, position: Position) -> Search[tuple[bool, tuple[str, ...]]]:
        return coach.play_out(position.undealt)

    def stars(self, effort: int, is_clean: bool, targets: Mapping[str, int]) -> tuple[bool | None, ...]:
        return ending.stars(effort, targets)

    def study(self, history: History[Position]) -> Study | None:
        return GridReview(history) if rules.is_won(history.position) else None


ANALYSIS = PatHandAnalysis()
