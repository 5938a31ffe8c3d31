"""Puts the Klondike solver's answers into words."""

from collections.abc import Sequence

from game.klondike import advice, speech
from game.klondike.rules import Position
from game.screens.coach import Advice, Adviser
from game.search import Search, Solution, Verdict


class KlondikeAdviser(Adviser[Position]):
    can_rewind = True

    def __init__(self) -> None:
        self._solver = advice.Adviser()

    def solve(self, position: Position) -> Search[Solution]:
        return self._solver.solve(position)

    def advise(self, position: Position) -> Search[Advice]:
        move, verdict = yield from self._solver.hint(position)
        if move and verdict == Verdict.WINNABLE:
            return Advice(move, f"Hint: {speech.instruction(position, move)}.")
        hopeless = verdict == Verdict.UNWINNABLE
        outlook = self.why_lost(position) if hopeless else "No win is known from here."
        useful = f"The most useful move: {speech.instruction(position, move)}." if move else "No useful move is left."
        return Advice(move, f"{outlook} {useful}", hopeless)

    def last_winnable(self, positions: Sequence[Position]) -> Search[tuple[int, bool] | None]:
        return self._solver.last_winnable(positions)

    def instruction(self, position: Position, move: str) -> str:
        return speech.instruction(position, move)

    def why_lost(self, position: Position) -> str:
        return "This game cannot be won from here."
