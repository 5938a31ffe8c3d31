"""A winning line of swaps in words, a stage at a time: the five hands, the rows to change, and then the swap."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce

from game.card_names import Signed, Spoken, sign
from game.cards import RANK, SUIT, Card
from game.language import tr, tr_count
from game.pat_hand import advice, ideas, rules
from game.pat_hand.rules import SIDE, Hand, Position
from game.table.hints import Advice
from game.table.pat_hand.lessons import lessons
from game.table.pat_hand.speech import card_on
from game.table.phrases import lines, sentences


def clues(position: Position, moves: Sequence[str]) -> list[Advice]:
    won, idea = reduce(rules.play, moves, position), ideas.idea_of(position, moves)
    hands = ", ".join(_hand_in_words(list(filter(None, won.row(row)))) for row in range(SIDE))
    aim, rows = tr("Aim for these five hands: {hands}.", hands=hands), _rows_to_change(position, won)
    gist = lessons()[idea].gist if idea else ""
    withheld = [
        Advice(tuple(moves[:1]), text, tr("Hint: {advice}", advice=text), idea=taught, is_withheld=True)
        for text, taught in ((aim, None), (sentences(rows, gist), idea))
    ]
    return [*withheld, _swap(position, moves)]


def _swap(position: Position, moves: Sequence[str]) -> Advice:
    cell, other_cell = moves[0].split("=")
    spoken = tr(
        "Hint: swap {card:object} on {cell} with {other:object} on {other_cell}.",
        cell=cell,
        other_cell=other_cell,
        card=Spoken(card_on(position, cell)),
        other=Spoken(card_on(position, other_cell)),
    )
    left = tr_count("{count} swap wins from here.", "{count} swaps win from here.", len(moves))
    shown = lines(swap_in_words(position, moves, Signed), left)
    return Advice(tuple(moves[:1]), shown, sentences(spoken, _builds(position, moves), left))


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


def _rows_to_change(position: Position, won: Position) -> str:
    changed = [row for row in range(SIDE) if set(position.row(row)) != set(won.row(row))]
    raided = [row for row in changed if rules.pat_hand(position.row(row))]
    numbers = ", ".join(str(row + 1) for row in raided or changed)
    if not raided:
        return tr("No finished row need be broken. Swap among rows {numbers}.", numbers=numbers)
    if len(raided) == 1:
        return tr("Break row {number}, though it is already pat.", number=numbers)
    return tr("Break rows {numbers}, though they are already pat.", numbers=numbers)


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
