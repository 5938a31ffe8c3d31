"""Klondike in words, for announcements, hints and the mirror's names."""

from game.cards import SUIT_NAMES, SUITS, Card, card_name
from game.klondike.rules import DRAW, Position, can_turn_over, pile_of, run_from
from game.screens.wording import counted, sentence


def place_name(place: str) -> str:
    kind, _, which = place.partition("-")
    return f"{SUIT_NAMES[SUITS.index(which)]} foundation" if kind == "foundation" else f"{kind} {which}".strip()


def stock_label(position: Position) -> str:
    passes = f", pass {position.turnovers + 1} of {position.passes}" if position.passes else ""
    if position.stock:
        return f"Stock, {counted(len(position.stock), 'card')}{passes}"
    if not can_turn_over(position):
        return "Stock, spent: no passes left"
    return f"Stock, empty{passes}" + (". Turn the waste over" if position.waste else "")


def waste_label(position: Position) -> str:
    waste = position.waste
    return f"Waste, {counted(len(waste), 'card')}, {card_name(waste[-1])} on top" if waste else "Waste, empty"


def foundation_label(suit: int, cards: tuple[Card, ...]) -> str:
    return f"{sentence(SUIT_NAMES[suit])} foundation, " + (f"up to the {card_name(cards[-1])}" if cards else "empty")


def pile_label(position: Position, index: int) -> str:
    cards = position.face_up(index)
    if not cards:
        return f"Pile {index + 1}, empty"
    return f"Pile {index + 1}, {position.hidden[index]} face down, {len(cards)} face up, {card_name(cards[-1])} on top"


def run_name(position: Position, card: Card) -> str:
    more = len(run_from(position, card)) - 1
    return card_name(card) + (f" and {counted(more, 'card')} on it" if more > 0 else "")


def instruction(position: Position, move: str) -> str:
    """A move that could be made, without a full stop."""
    if move == DRAW:
        return "draw from the stock" if position.stock else "turn the waste over"
    card, _, place = move.partition(">")
    if place == "F":
        return f"move the {card_name(card)} to its foundation"
    pile = position.piles[int(place) - 1]
    where = f"onto the {card_name(pile[-1])} in pile {place}" if pile else f"to empty pile {place}"
    return f"move the {card_name(card)} {where}"


def report(before: Position, move: str, after: Position) -> str:
    """A move that has been made."""
    if move == DRAW:
        if not before.stock:
            return f"Waste turned over. {stock_label(after)}."
        *under, top = map(card_name, before.stock[: before.draw])
        drawn = f"Drew {', '.join(under)}, and {top} on top." if under else f"Drew {top}."
        return drawn if after.stock else f"{drawn} {stock_label(after)}."
    card, _, place = move.partition(">")
    text = f"{sentence(run_name(before, card))} to {'its foundation' if place == 'F' else f'pile {place}'}."
    source = pile_of(before, card)
    if source is not None and not after.piles[source]:
        return f"{text} Pile {source + 1} is empty."
    if source is not None and after.hidden != before.hidden:
        return f"{text} Turned up {card_name(after.piles[source][-1])} in pile {source + 1}."
    if after.waste and after.waste != before.waste:
        return f"{text} Waste shows {card_name(after.waste[-1])}."
    return text
