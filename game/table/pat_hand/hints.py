"""Pat Hand's hints, in words."""

from collections.abc import Sequence
from functools import reduce

from game.card_names import Spoken
from game.language import tr
from game.pat_hand import coach, ideas, rules, solver
from game.pat_hand.analysis import ANALYSIS, cards_in
from game.pat_hand.coach import Why
from game.pat_hand.rules import CELL_INDEX, SIDE, Position
from game.search import Search, Verdict
from game.table.hints import Advice, Hints
from game.table.pat_hand import swaps
from game.table.phrases import Named, line, plain


class PatHandHints(Hints[Position]):
    moves_can_lose = False

    def advise(self, position: Position) -> Search[Advice]:
        if position.undealt:
            return _placing_advice(position)
        verdict, moves = yield from ANALYSIS.adviser.shortest(position)
        if verdict is not Verdict.WINNABLE:
            return Advice(plain(tr("No move can help.")), plain(self.why_lost(position)), is_hopeless=True)
        return self.advice_for(position, moves)

    def goes_on(self, advice: Advice, made: Sequence[str]) -> bool:
        """The plan is the whole win, so the player asks for each swap, and can take over at any point."""
        return False

    def advice_for(self, position: Position, plan: tuple[str, ...], done: int = 0) -> Advice:
        rows = swaps.rows_to_change(position, reduce(rules.play, plan, position))
        return super().advice_for(position, plan, done)._replace(notes=[plain(rows)])

    def why_lost(self, position: Position) -> str:
        if card := solver.misfit(cards_in(position)):
            return tr("{card} fits no pat hand.", card=Spoken(card))
        return tr("These cards make no five pat hands.")

    def instruction(self, position: Position, plan: Sequence[str], named: Named) -> str:
        return swaps.first_swap(position, plan, named)

    def purpose(self, position: Position, plan: Sequence[str], done: int, named: Named) -> str:
        return swaps.what_it_builds(position, plan)

    def aim(self, position: Position, plan: Sequence[str], named: Named) -> str:
        return swaps.hands_to_aim_for(reduce(rules.play, plan, position))

    def idea(self, position: Position, plan: Sequence[str]) -> str | None:
        return ideas.idea_of(position, plan)


def _placing_advice(position: Position) -> Advice:
    card = position.undealt[0]
    cell, why = coach.place(position.grid, card)

    def instruction(named: Named) -> str:
        if named is Spoken:
            return tr("Place {card:object} on {cell}.", card=named(card), cell=cell)
        return tr("Put {card:object} in row {number}.", card=named(card), number=CELL_INDEX[cell] // SIDE + 1)

    reasons = {
        Why.OWN_ROW: tr("Give each suit a row, for a flush."),
        Why.SPARE_ROW: tr("Its suit's row is full, so use the spare row."),
        Why.THINNEST_ROW: tr("This row is the furthest from a flush."),
    }
    aim = tr("Flushes are the easiest hands to make. Give each suit a row, and keep one row for the cards left over.")
    return Advice(line(instruction), plain(reasons[why]), step=(cell,), plan=(cell,), aim=plain(aim))


HINTS = PatHandHints
