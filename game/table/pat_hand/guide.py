"""Puts the answers of Pat Hand's solver and coach into words."""

from collections.abc import Sequence

from game.card_names import Signed, Spoken
from game.cards import Card
from game.language import tr, tr_count
from game.pat_hand import advice, coach, rules, solver
from game.pat_hand.coach import Placing, Why
from game.pat_hand.rules import Hand, Position
from game.search import Search, Solution, Verdict
from game.table.guide import Advice, Guide
from game.table.pat_hand.speech import card_on
from game.table.wording import sentences


def cards_in(position: Position) -> list[Card]:
    return [card for card in position.grid if card] + list(position.undealt)


class PatHandGuide(Guide[Position]):
    def __init__(self) -> None:
        self._adviser = advice.Adviser()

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
        cell, other_cell = moves[0].split("=")
        facts = {"card": Spoken(card_on(position, cell)), "other": Spoken(card_on(position, other_cell))}
        spoken = tr(
            "Hint: swap {card:object} on {cell} with {other:object} on {other_cell}.",
            cell=cell,
            other_cell=other_cell,
            **facts,
        )
        left = tr_count("{count} swap wins from here.", "{count} swaps win from here.", len(moves))
        return Advice(
            moves[:1],
            sentences(swap_in_words(position, moves, Signed), left),
            sentences(spoken, _builds(position, moves), left),
        )

    def why_lost(self, position: Position) -> str:
        if card := solver.misfit(cards_in(position)):
            return tr("{card} fits no pat hand.", card=Spoken(card))
        return tr("It is proved that these cards make no five pat hands.")


def swap_in_words(position: Position, moves: Sequence[str], named: type[Spoken]) -> str:
    """The first swap of a winning line, and the hand that it builds."""
    card, other = (named(card_on(position, cell)) for cell in moves[0].split("="))
    return sentences(tr("Swap {card:object} and {other:object}.", card=card, other=other), _builds(position, moves))


def _builds(position: Position, moves: Sequence[str]) -> str:
    row, hand, completes = advice.swap_builds(position, moves)
    return _completes(hand, row + 1) if completes else _builds_towards(hand, row + 1)


def _completes(hand: Hand, row: int) -> str:
    return {
        Hand.STRAIGHT: tr("That completes a straight in row {number}.", number=row),
        Hand.FLUSH: tr("That completes a flush in row {number}.", number=row),
        Hand.FULL_HOUSE: tr("That completes a full house in row {number}.", number=row),
        Hand.STRAIGHT_FLUSH: tr("That completes a straight flush in row {number}.", number=row),
    }[hand]


def _builds_towards(hand: Hand, row: int) -> str:
    return {
        Hand.STRAIGHT: tr("That builds towards a straight in row {number}.", number=row),
        Hand.FULL_HOUSE: tr("That builds towards a full house in row {number}.", number=row),
    }.get(hand, tr("That builds towards a flush in row {number}.", number=row))


def _why(placing: Placing) -> str:
    return {
        Why.OWN_ROW: tr("Give each suit a row of its own, for a flush."),
        Why.SPARE_ROW: tr("Its suit's row is full, so it goes in the spare row."),
        Why.THINNEST_ROW: tr("Its suit's row and the spare row are full, and this row is furthest from a flush."),
    }[placing.why]
