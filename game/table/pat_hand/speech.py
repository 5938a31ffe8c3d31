"""Pat Hand in words, for the rows' labels and for a screen reader."""

from game.card_names import Spoken, bare_name
from game.cards import Card
from game.language import tr, tr_count
from game.pat_hand import rules
from game.pat_hand.hands import prospects
from game.pat_hand.moves import Move
from game.pat_hand.rules import CELL_INDEX, SIDE, Hand, Position
from game.table.phrases import sentences


def hand_name(hand: Hand) -> str:
    return {
        Hand.STRAIGHT: tr("Straight"),
        Hand.FLUSH: tr("Flush"),
        Hand.FULL_HOUSE: tr("Full house"),
        Hand.STRAIGHT_FLUSH: tr("Straight flush"),
    }[hand]


def swaps(count: int) -> str:
    return tr_count("{count} swap", "{count} swaps", count)


def card_on(position: Position, cell: str) -> Card:
    return position.grid[CELL_INDEX[cell]] or ""


def row_outlook(cards: tuple[Card, ...]) -> list[str]:
    """What a row that is not pat can still become without a swap. Nothing is said of one that could be anything."""
    hands = prospects(cards) if len(cards) < SIDE else ()
    if len(cards) < 2:
        return []
    return [tr("{hand}?", hand=hand_name(hand)) for hand in hands] or [tr("Needs a swap")]


def row_label(position: Position, row: int) -> str:
    cards = position.row(row)
    if hand := rules.pat_hand(cards):
        state = [hand_name(hand).lower()]
    elif len(cards) == SIDE:
        state = [tr("not pat")]
    else:
        state = [tr_count("{count} empty cell", "{count} empty cells", SIDE - len(cards)), *row_outlook(cards)]
    return tr("Row {number}: {contents}", number=row + 1, contents=", ".join([*state, *map(bare_name, cards)]))


def next_label(position: Position) -> str:
    if not position.undealt:
        return tr("Next card: none left")
    card, left = Spoken(position.undealt[0]), len(position.undealt)
    return tr_count(
        "Next card: {card:bare}. {count} left to place",
        "Next card: {card:bare}. {count} left to place",
        left,
        card=card,
    )


def cell_label(cell: str, card: Card | None) -> str:
    return f"{cell}, {bare_name(card)}" if card else tr("{cell}, empty", cell=cell)


def report(before: Position, move: str, after: Position) -> str:
    cell, other_cell = Move.parse(move)
    card = Spoken(card_on(after, cell))
    if other_cell:
        facts = {"card": card, "cell": cell, "other": Spoken(card_on(after, other_cell)), "other_cell": other_cell}
        parts = [tr("Swapped {card:bare} to {cell} and {other:bare} to {other_cell}.", **facts)]
    else:
        parts = [tr("{card:bare} to {cell}.", card=card, cell=cell)]
    for row, (was, now) in enumerate(zip(rules.row_hands(before), rules.row_hands(after), strict=True), 1):
        if was != now:
            parts.append(_row_is(row, now))
    if after.undealt:
        parts.append(next_card(after))
    elif before.undealt and not rules.is_won(after):
        parts.append(now_swap())
    return sentences(*parts)


def now_swap() -> str:
    return tr("Now swap cards until every row is pat.")


def how_to_place(by_mouse: bool) -> str:
    return tr("Click a cell to place this card.") if by_mouse else tr("Tap a cell to place this card.")


def how_to_swap(by_mouse: bool) -> str:
    return tr("Click two cards to swap them") if by_mouse else tr("Tap two cards to swap them")


def next_card(position: Position) -> str:
    return tr("Next: {card:bare}.", card=Spoken(position.undealt[0]))


def _row_is(row: int, hand: Hand | None) -> str:
    return {
        Hand.STRAIGHT: tr("Row {number} is a straight.", number=row),
        Hand.FLUSH: tr("Row {number} is a flush.", number=row),
        Hand.FULL_HOUSE: tr("Row {number} is a full house.", number=row),
        Hand.STRAIGHT_FLUSH: tr("Row {number} is a straight flush.", number=row),
        None: tr("Row {number} is no longer pat.", number=row),
    }[hand]
