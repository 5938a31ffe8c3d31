"""Klondike in words, for announcements and the mirror's names."""

from game.card_names import Spoken, bare_name
from game.cards import Card
from game.klondike.rules import DRAW, Position, can_turn_over, pile_of, run_from
from game.language import capitalised, tr, tr_count
from game.table.phrases import sentences


def place_name(place: str) -> str:
    kind, _, which = place.partition("-")
    if kind == "foundation":
        names = tr("clubs foundation"), tr("diamonds foundation"), tr("hearts foundation"), tr("spades foundation")
        return names["CDHS".index(which)]
    return tr("pile {number}", number=which) if which else tr("waste")


def card_label(card: Card, place: str, is_covered: bool) -> str:
    if is_covered:
        return tr("{card:bare}, waste, covered", card=Spoken(card))
    return f"{bare_name(card)}, {place_name(place)}"


def stock_label(position: Position) -> str:
    if position.stock:
        label = tr_count("Stock, {count} card", "Stock, {count} cards", len(position.stock))
    elif not can_turn_over(position):
        return tr("Stock, spent: no passes left")
    else:
        label = tr("Stock, empty. Turn the waste over") if position.waste else tr("Stock, empty")
    passes = tr("Pass {number} of {most}", number=position.turnovers + 1, most=position.passes)
    return f"{label}. {passes}" if position.passes else label


def waste_label(position: Position) -> str:
    if not position.waste:
        return tr("Waste, empty")
    count, top = len(position.waste), Spoken(position.waste[-1])
    return tr_count(
        "Waste, {count} card, {card:bare} on top", "Waste, {count} cards, {card:bare} on top", count, card=top
    )


def foundation_label(suit: str, cards: tuple[Card, ...]) -> str:
    name = capitalised(place_name(f"foundation-{suit}"))
    if cards:
        return tr("{place}, {card:bare} on top", place=name, card=Spoken(cards[-1]))
    return tr("{place}, empty", place=name)


def pile_label(position: Position, index: int) -> str:
    cards = position.face_up(index)
    if not cards:
        return tr("Pile {number}, empty", number=index + 1)
    facts = {"number": index + 1, "down": position.hidden[index], "up": len(cards), "card": Spoken(cards[-1])}
    return tr("Pile {number}, {down} face down, {up} face up, {card:bare} on top", **facts)


def run_name(position: Position, card: Card) -> str:
    more = len(run_from(position, card)) - 1
    if more < 1:
        return bare_name(card)
    return tr_count(
        "{card:bare} and {count} card on it", "{card:bare} and {count} cards on it", more, card=Spoken(card)
    )


def report(before: Position, move: str, after: Position) -> str:
    """A move that has been made."""
    if move == DRAW:
        return _report_draw(before, after)
    card, _, place = move.partition(">")
    run = run_name(before, card)
    moved = (
        tr("{cards} to its foundation.", cards=run)
        if place == "F"
        else tr("{cards} to pile {number}.", cards=run, number=place)
    )
    source = pile_of(before, card)
    if source is not None and not after.piles[source]:
        return sentences(moved, tr("Pile {number} is empty.", number=source + 1))
    if source is not None and after.hidden != before.hidden:
        turned = Spoken(after.piles[source][-1])
        return sentences(moved, tr("Turned up {card:bare} in pile {number}.", card=turned, number=source + 1))
    if after.waste and after.waste != before.waste:
        return sentences(moved, tr("Waste shows {card:bare}.", card=Spoken(after.waste[-1])))
    return moved


def _report_draw(before: Position, after: Position) -> str:
    stock = f"{stock_label(after)}."
    if not before.stock:
        return sentences(tr("Waste turned over."), stock)
    *under, top = before.stock[: before.draw]
    if under:
        drawn = tr("Drew {cards}, and {card:bare} on top.", cards=", ".join(map(bare_name, under)), card=Spoken(top))
    else:
        drawn = tr("Drew {card:bare}.", card=Spoken(top))
    return sentences(drawn, "" if after.stock else stock)
