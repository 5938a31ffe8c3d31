"""Klondike in words, for a screen reader."""

from game.card_names import Spoken, bare_name
from game.cards import Card
from game.klondike.rules import DRAW, Position, can_turn_over, pile_of, run_from
from game.language import tr, tr_count
from game.moves import Move
from game.table.phrases import sentences
from game.table.piles import speech


def waste_card_label(card: Card, is_covered: bool) -> str:
    return tr("{card:bare}, waste, covered", card=Spoken(card)) if is_covered else speech.card_label(card, tr("waste"))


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


def pile_label(position: Position, index: int) -> str:
    cards = position.face_up(index)
    if not cards:
        return tr("Pile {number}, empty", number=index + 1)
    facts = {"number": index + 1, "down": position.hidden[index], "up": len(cards), "card": Spoken(cards[-1])}
    return tr("Pile {number}, {down} face down, {up} face up, {card:bare} on top", **facts)


def report(before: Position, move: str, after: Position) -> str:
    """A move that has been made."""
    if move == DRAW:
        return _report_draw(before, after)
    card = Move.parse(move).card
    source = pile_of(before, card)
    moved = sentences(speech.moved(run_from(before, card), move), speech.emptied(before, move, after))
    if source is not None and after.hidden != before.hidden:
        turned = Spoken(after.piles[source][-1])
        return sentences(moved, tr("Uncovered {card:bare} in pile {number}.", card=turned, number=source + 1))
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
