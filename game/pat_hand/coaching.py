"""Puts the Pat Hand solver's answers into words."""

from game.cards import Card, card_name
from game.pat_hand import advice, rules, solver
from game.pat_hand.rules import CELL_INDEX, Position
from game.screens.coach import Advice, Adviser
from game.screens.wording import counted
from game.search import Search, Solution, Verdict


def _cards(position: Position) -> list[Card]:
    return [card for card in position.grid if card] + list(position.undealt)


def _swapped(position: Position, move: str) -> dict[str, str]:
    """The names of a swap's two cards, by their cells."""
    return {cell: card_name(position.grid[CELL_INDEX[cell]] or "") for cell in move.split("=")}


class PatHandAdviser(Adviser[Position]):
    def __init__(self) -> None:
        self._solver = advice.Adviser()

    def judge(self, position: Position) -> Search[Solution]:
        return solver.solve(_cards(position))

    def solve(self, position: Position) -> Search[Solution]:
        if position.undealt:
            verdict = (yield from self.judge(position)).verdict
            if verdict != Verdict.WINNABLE:
                return Solution(verdict)
        placings = []
        while position.undealt:
            placings.append(advice.placing_hint(position))
            position = rules.play(position, placings[-1])
            yield
        swaps = yield from self._solver.shortest(position)
        return swaps._replace(moves=(*placings, *swaps.moves))

    def advise(self, position: Position) -> Search[Advice]:
        if position.undealt:
            move = advice.placing_hint(position)
            shown = f"Hint: place the {card_name(position.undealt[0])} in row {move[1]}."
            return Advice(move, shown, spoken=f"Hint: {self.instruction(position, move)}.")
        verdict, moves = yield from self._solver.shortest(position)
        if verdict != Verdict.WINNABLE:
            return Advice(None, self.why_lost(position) if verdict == Verdict.UNWINNABLE else "No win is known.")
        first, second = _swapped(position, moves[0]).values()
        left = f"{counted(len(moves), 'swap')} to win."
        shown = f"Hint: swap the {first} with the {second}. {left}"
        return Advice(moves[0], shown, spoken=f"Hint: {self.instruction(position, moves[0])}. {left}")

    def instruction(self, position: Position, move: str) -> str:
        if "=" not in move:
            return f"place the {card_name(position.undealt[0])} on {move}"
        first, second = (f"the {name} on {cell}" for cell, name in _swapped(position, move).items())
        return f"swap {first} with {second}"

    def why_lost(self, position: Position) -> str:
        if card := solver.misfit(_cards(position)):
            return f"The {card_name(card)} fits no pat hand."
        return "It is proved that these cards make no five pat hands."
