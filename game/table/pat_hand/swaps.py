"""A winning line of swaps in words: the next swap, the hand that it builds, and the five hands that it ends in."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from game.card_names import Spoken, sign
from game.cards import RANK, SUIT, Card
from game.language import tr
from game.pat_hand import advice, rules
from game.pat_hand.moves import Move
from game.pat_hand.rules import SIDE, Hand, Position
from game.table.pat_hand.speech import card_on
from game.table.phrases import Named


def hands_to_aim_for(won: Position) -> str:
    hands = ", ".join(_hand_in_words(won.row(row)) for row in range(SIDE))
    return tr("Aim for these five hands: {hands}.", hands=hands)


def _hand_in_words(cards: Sequence[Card]) -> str:
    hand = rules.pat_hand(cards)
    if hand is Hand.FULL_HOUSE:
        (three, _), (two, _) = Counter(sign(card)[:-1] for card in cards).most_common()
        return tr("a full house of {three} and {two}", three=three, two=two)
    if hand is Hand.STRAIGHT:
        ranked = sorted(cards, key=RANK.__getitem__)
        low, high = (ranked[1], ranked[0]) if RANK[ranked[1]] - RANK[ranked[0]] > 1 else (ranked[0], ranked[-1])
        return tr("a straight from {low} to {high}", low=sign(low)[:-1], high=sign(high)[:-1])
    flushes = tr("a flush in clubs"), tr("a flush in diamonds"), tr("a flush in hearts"), tr("a flush in spades")
    return flushes[SUIT[cards[0]]]


def rows_to_change(position: Position, won: Position) -> str:
    changed = [row for row in range(SIDE) if set(position.row(row)) != set(won.row(row))]
    raided = [row for row in changed if rules.pat_hand(position.row(row))]
    numbers = ", ".join(str(row + 1) for row in raided or changed)
    if not raided:
        return tr("No finished row need be broken. Swap among rows {numbers}.", numbers=numbers)
    if len(raided) == 1:
        return tr("Break row {number}, though it is already pat.", number=numbers)
    return tr("Break rows {numbers}, though they are already pat.", numbers=numbers)


def first_swap(position: Position, moves: Sequence[str], named: Named) -> str:
    """Someone who cannot see the marks is told the cells too."""
    cell, other_cell = Move.parse(moves[0]).cells
    cards = {"card": named(card_on(position, cell)), "other": named(card_on(position, other_cell))}
    if named is Spoken:
        return tr(
            "Swap {card:object} on {cell} with {other:object} on {other_cell}.",
            cell=cell,
            other_cell=other_cell,
            **cards,
        )
    return tr("Swap {card:object} and {other:object}.", **cards)


def what_it_builds(position: Position, moves: Sequence[str]) -> str:
    row, hand, completes = advice.swap_builds(position, moves)
    if completes:
        return _completes(hand, row + 1)
    won = reduce(rules.play, moves, position)
    return tr("Row {number} is to become {hand}.", number=row + 1, hand=_hand_in_words(won.row(row)))


def _completes(hand: Hand, row: int) -> str:
    return {
        Hand.STRAIGHT: tr("That completes a straight in row {number}.", number=row),
        Hand.FLUSH: tr("That completes a flush in row {number}.", number=row),
        Hand.FULL_HOUSE: tr("That completes a full house in row {number}.", number=row),
        Hand.STRAIGHT_FLUSH: tr("That completes a straight flush in row {number}.", number=row),
    }[hand]
