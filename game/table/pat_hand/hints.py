"""Puts the answers of Pat Hand's solver and coach into words."""

from functools import reduce

from game.card_names import Signed, Spoken
from game.cards import Card
from game.language import tr
from game.pat_hand import advice, coach, rules, solver
from game.pat_hand.coach import Placing, Why
from game.pat_hand.rules import SIDE, Position
from game.search import Search, Solution, Verdict
from game.table.hints import Advice, Hints
from game.table.phrases import sentences


def cards_in(position: Position) -> list[Card]:
    return [card for card in position.grid if card] + list(position.undealt)


class PatHandHints(Hints[Position]):
    def __init__(self) -> None:
        self._adviser = advice.Adviser()
        self._hands: set[frozenset[Card]] = set()
        self._stage = 0

    def judge(self, position: Position) -> Search[Solution]:
        return solver.solve(cards_in(position))

    def solve(self, position: Position) -> Search[Solution]:
        if position.undealt and (verdict := (yield from self.judge(position)).verdict) != Verdict.WINNABLE:
            return Solution(verdict)
        placings = []
        while position.undealt:
            placings.append(advice.placing_hint(position))
            position = rules.play(position, placings[-1])
            yield
        swaps = yield from self._adviser.shortest(position)
        return swaps._replace(moves=(*placings, *swaps.moves))

    def advise(self, position: Position) -> Search[Advice]:
        if position.undealt:
            card = position.undealt[0]
            placing = coach.place(position.grid, card)
            shown = tr("Put {card:object} in row {number}.", card=Signed(card), number=placing.cell[1])
            spoken = tr("Hint: place {card:object} on {cell}.", card=Spoken(card), cell=placing.cell)
            return Advice((placing.cell,), sentences(shown, _why(placing)), sentences(spoken, _why(placing)))
        verdict, moves = yield from self._adviser.shortest(position)
        if verdict != Verdict.WINNABLE:
            return Advice((), self.why_lost(position))
        from game.table.pat_hand.clues import clues

        won = reduce(rules.play, moves, position)
        # The stages start again only for other hands, so a player who follows the line is not told them twice.
        hands = {frozenset(won.row(row)) for row in range(SIDE)}
        self._stage, self._hands = self._stage + 1 if hands == self._hands else 0, hands
        stages = clues(position, moves)
        return stages[min(self._stage, len(stages) - 1)]

    def why_lost(self, position: Position) -> str:
        if card := solver.misfit(cards_in(position)):
            return tr("{card} fits no pat hand.", card=Spoken(card))
        return tr("It is proved that these cards make no five pat hands.")


def _why(placing: Placing) -> str:
    return {
        Why.OWN_ROW: tr("Give each suit a row of its own, for a flush."),
        Why.SPARE_ROW: tr("Its suit's row is full, so it goes in the spare row."),
        Why.THINNEST_ROW: tr("Its suit's row and the spare row are full, and this row is furthest from a flush."),
    }[placing.why]
