"""FreeCell in words, for a screen reader."""

from collections.abc import Sequence

from game.card_names import Spoken
from game.cards import Card
from game.freecell.rules import CELL, Position, run_from
from game.language import tr, tr_count
from game.moves import Move
from game.piles.rules import pile_of
from game.table.phrases import sentences
from game.table.piles import speech


def cell_name(index: int) -> str:
    return tr("free cell {number}", number=index + 1)


def pile_label(index: int, cards: Sequence[Card]) -> str:
    if not cards:
        return tr("Pile {number}, empty", number=index + 1)
    return tr_count(
        "Pile {number}, {count} card, {card:bare} on top",
        "Pile {number}, {count} cards, {card:bare} on top",
        len(cards),
        number=index + 1,
        card=Spoken(cards[-1]),
    )


def empty_cells(position: Position) -> str:
    if not position.empty_cells:
        return tr("No free cell is empty.")
    return tr_count("{count} free cell is empty.", "{count} free cells are empty.", position.empty_cells)


def report(before: Position, move: str, after: Position) -> str:
    """A move that has been made, and what it changed."""
    card, place = Move.parse(move)
    if place == CELL:
        moved = tr("{cards} to free cell {number}.", cards=speech.run_name([card]), number=after.cells.index(card) + 1)
    else:
        moved = speech.moved(run_from(before, card), move)
    source, shows = pile_of(before, card), ""
    if source is not None and after.piles[source]:
        shows = tr("Pile {number} shows {card:bare}.", number=source + 1, card=Spoken(after.piles[source][-1]))
    cells = empty_cells(after) if before.cells != after.cells else ""
    return sentences(moved, shows, speech.emptied(before, move, after), cells)
