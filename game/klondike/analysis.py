"""What Klondike's solver and coach can tell the rest of the program."""

from collections.abc import Sequence

from game.analysis import Analysis, BestMove, SecondChance, Study
from game.history import History
from game.klondike import ending, reasons, solver
from game.klondike.advice import ADVISER
from game.klondike.best_move import best_move
from game.klondike.definition import draw_of
from game.klondike.fair import given_away
from game.klondike.progress import until_progress
from game.klondike.rules import Position
from game.klondike.scoring import VEGAS
from game.search import Search, Solution, Verdict


class KlondikeAnalysis(Analysis[Position]):
    splits_luck = True
    has_summary = True
    coach_part = "coach"

    check_loss = staticmethod(ending.check_loss)
    star_targets = staticmethod(ending.star_targets)
    stars = staticmethod(ending.stars)
    because = staticmethod(reasons.why_lost)
    adviser = ADVISER

    def solve(self, position: Position, max_states: int, short: bool = False) -> Search[Solution]:
        return (solver.solve_short if short else solver.solve)(position, max_states)

    def verdict(self, position: Position) -> Search[Solution]:
        return self.adviser.solve(position)

    def win_to_show(self, position: Position) -> Search[Solution]:
        known = yield from self.verdict(position)
        if known.verdict is not Verdict.WINNABLE:
            return known
        short = yield from solver.solve_short(position)
        return short if short.moves and len(short.moves) < len(known.moves) else known

    def way_forward(self, position: Position, winning_line: tuple[str, ...]) -> Sequence[str]:
        return until_progress(position, winning_line)

    def second_chance(self, history: History[Position]) -> Search[SecondChance]:
        positions = history.positions[: history.cursor + 1]
        turning = yield from self.adviser.last_winnable(positions)
        if turning is None:
            return SecondChance(Verdict.UNWINNABLE if self.adviser.was_never_winnable(positions) else Verdict.UNKNOWN)
        if not turning.proved:
            return SecondChance(Verdict.WINNABLE, turning.index)
        because = yield from self.because(positions[turning.index], history.moves[turning.index])
        return SecondChance(Verdict.WINNABLE, turning.index, is_proved_last=True, because=because)

    def best_move(self, history: History[Position]) -> Search[BestMove | None]:
        return best_move(history.positions[: history.cursor + 1], history.moves, self.adviser)

    # The coach and the review load late, through these three methods, since a table starts sooner without them.

    def chance(self, position: Position, earlier: Sequence[Position] = ()) -> Search[float | None]:
        from game.klondike.chance import chance_of_winning

        return chance_of_winning(position, self.adviser, earlier)

    def coach(self, position: Position) -> Search[tuple[bool, tuple[str, ...]]]:
        from game.klondike.coach import play_out

        return play_out(position)

    def study(self, history: History[Position]) -> Study | None:
        from game.klondike.review import review_of

        return review_of(history.positions[0], history.moves) if history.position.passes is None else None

    def given_away(self, mode: str, grade: str) -> Sequence[float]:
        return () if mode.startswith(VEGAS) else given_away()[str(draw_of(mode))][grade]


ANALYSIS = KlondikeAnalysis()
