"""Where Klondike's cards lie."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.art.deck import ASPECT, INDEX_HEIGHT
from game.cards import RANKS
from game.klondike.rules import PILES, Position
from game.table.areas import Areas
from game.table.klondike import speech
from game.table.layout import CardSize, Layout, card_size
from game.table.piles.layout import LayoutBuilder, all_foundations, tightest_pile
from game.ui.cards.motion import Spot
from game.ui.geometry import Box, clamp
from game.ui.sheet import TOUCH_SIZE

# As shares of a card's width.
WASTE_FAN = 0.38
WIDE_WASTE_FAN = 0.52
GAP = 0.06
TALL_ASPECTS = (1.65, 1.52)
"""A phone's width limits its cards, but its height does not."""

FIGURES_WIDTH, FIGURES_HEIGHT = 48, 42
LOW_STOCK_MARGIN = 18


class Places(NamedTuple):
    """The part of the layout that no move changes."""

    areas: Areas
    size: CardSize
    stock: Box
    waste: Box
    fan: tuple[float, float]
    foundations: list[Box]
    piles: list[Box]
    """Each reaches to the bottom of the table."""
    figures: Box


class Preferences(NamedTuple):
    """The settings that the layout follows."""

    left_handed: bool = False
    faces: str = "auto"
    low_stock: bool = True
    language: str = ""
    """That of the targets' labels."""
    longest_run: int = len(RANKS)
    """The most face-up cards that a pile must have room for."""


def _longest_pile(large_index: bool, run: int = len(RANKS)) -> float:
    """Six cards down and a run on them, in card heights."""
    return tightest_pile(PILES - 1, run, large_index)


@lru_cache(maxsize=4)
def places(areas: Areas, preferences: Preferences) -> Places:
    left_handed, faces, low_stock, _, run = preferences
    # Under large text the cards keep the real size that they have without it.
    kept = places(areas.plain, preferences).size.unscaled(areas.text_scale) if areas.plain else None
    if areas.figures is None:
        return _beside(areas, left_handed, faces, kept)
    # The stock is under the thumb on a screen that is held, and where tradition has it on one that is not.
    where = _above(areas, areas.figures, areas.is_upright != left_handed, faces, run, kept=kept)
    if not areas.is_upright:
        return where
    taller = (_above(areas, areas.figures, not left_handed, faces, run, aspect) for aspect in TALL_ASPECTS if not kept)
    where = next((tall for tall in taller if tall.size.large_index and _has_spare_row(tall)), where)
    return _with_low_stock(where) if low_stock and _has_spare_row(where) else where


def _above(
    areas: Areas,
    figures: Box,
    stock_on_right: bool,
    faces: str,
    run: int,
    aspect: float = ASPECT,
    kept: CardSize | None = None,
) -> Places:
    """Stock and foundations in a row above the piles."""
    table = areas.table.grown(
        -16 if areas.is_compact and areas.table.w > 600 else -3,
        -4 if areas.table.w < 600 or kept else -10,
    )
    size = kept or card_size(
        faces,
        lambda large: min(table.w / (PILES + 7 * GAP), table.h / ASPECT / (1.12 + _longest_pile(large, run))),
    )._replace(aspect=aspect)
    # A tall screen has height to spare, which brings the cards down towards the thumb.
    if areas.is_upright:
        table = table.moved(0, clamp((table.h - 7.5 * size.height) / 5, 0, 36))
    step = min(table.w / PILES, size.width * 1.24)
    xs = [table.cx + (column - 3) * step - size.width / 2 for column in range(PILES)]
    row = [size.at(x, table.y) for x in xs]
    top = table.y + size.height + max(12, size.height * (0.2 if areas.is_upright else 0.12))
    piles = [Box(x, top, size.width, areas.table.bottom - top) for x in xs]
    fan = (size.width * WASTE_FAN, 0)
    if stock_on_right:
        return Places(areas, size, row[6], row[5], (-fan[0], 0), row[:4], piles, figures)
    return Places(areas, size, row[0], row[1], fan, row[3:], piles, figures)


def _has_spare_row(where: Places) -> bool:
    """Whether the longest pile would still show its last card whole, above a row for the stock."""
    return where.piles[0].h >= (_longest_pile(where.size.large_index) + 2) * where.size.height


def _with_low_stock(where: Places) -> Places:
    """The stock and waste just above the controls, and the foundations alone over the piles."""
    size, step = where.size, where.piles[1].x - where.piles[0].x
    top = where.areas.table.bottom - size.height - LOW_STOCK_MARGIN
    towards_middle = math.copysign(1, where.fan[0])
    stock = where.stock._replace(y=top).moved(towards_middle * step / 2, 0)
    shift = where.piles[3].cx - all_foundations(where).cx
    return where._replace(
        stock=stock,
        waste=stock.moved(towards_middle * step * 1.2, 0),
        fan=(towards_middle * size.width * WIDE_WASTE_FAN, 0),
        foundations=[box.moved(shift, 0) for box in where.foundations],
        piles=[pile._replace(h=top - 8 - pile.y) for pile in where.piles],
    )


def _beside(areas: Areas, left_handed: bool, faces: str, kept: CardSize | None) -> Places:
    """On a short screen the piles take the whole height, and the rest stands beside them."""
    table = areas.table.grown(-4 / areas.text_scale, -6 / areas.text_scale)

    def widest(large: bool) -> float:
        beside = (table.h - FIGURES_HEIGHT) / (3.1 + 2 * INDEX_HEIGHT[large])
        return min(table.w / (9 + 12 * GAP), min(table.h / _longest_pile(large), beside) / ASPECT)

    size, figures = kept or card_size(faces, widest), None
    if kept and table.w - FIGURES_WIDTH >= 9.5 * size.width:
        # Large figures would not fit above the foundations, so they stand in a column by the controls.
        figures = table._replace(x=table.x if left_handed else table.right - FIGURES_WIDTH, w=FIGURES_WIDTH)
        table = table._replace(x=table.x + FIGURES_WIDTH if left_handed else table.x, w=table.w - FIGURES_WIDTH)
    header = 0 if figures else FIGURES_HEIGHT - 10 if kept else FIGURES_HEIGHT
    step = min(table.w / 9.2, size.width * 1.2)
    gap_before = 2 if left_handed else PILES
    columns = [column + 0.2 if column >= gap_before else column for column in range(9)]
    xs = [table.cx + (column - 4.1) * step - size.width / 2 for column in columns]
    side, pile_xs = (xs[:2], xs[2:]) if left_handed else (xs[PILES:], xs[:PILES])
    ys = [table.y + header + size.height * share for share in (0, 1.04, 2.1)]
    stock_x, waste_x = side if left_handed else side[::-1]
    return Places(
        areas,
        size,
        size.at(stock_x, ys[2]),
        size.at(waste_x, ys[2]),
        (0, clamp((areas.table.bottom - ys[2] - size.height) / 2, 1, size.index_height)),
        [size.at(x, y) for y in ys[:2] for x in side],
        [Box(x, table.y, size.width, areas.table.bottom - table.y) for x in pile_xs],
        figures or Box(side[0] - 4, table.y - 2, side[1] + size.width - side[0] + 8, header),
    )


def place_of_eye(where: Places, draw: int) -> Box | None:
    """For the button that looks through the stock: beside it, or else past the waste. None if neither has room."""
    stock, side = where.stock, TOUCH_SIZE / where.areas.text_scale
    waste = where.waste.union(where.waste.moved(where.fan[0] * (draw - 1), where.fan[1] * (draw - 1)))
    top = stock.cy - side / 2
    beside = [Box(x, top, side, side) for box in (stock, waste) for x in (box.x - side - 2, box.right + 2)]
    below = Box(stock.cx - side / 2, stock.bottom + 6, side, side)
    taken = [stock, waste, *where.foundations, *where.piles, where.figures]

    def is_free(box: Box) -> bool:
        return where.areas.table.overlap(box) > side * side - 1 and not any(box.overlap(other) for other in taken)

    return next(filter(is_free, [*beside[:2], below, *beside[2:]]), None)


@lru_cache(maxsize=4)
def layout(position: Position, areas: Areas, preferences: Preferences) -> Layout:
    where = places(areas, preferences)
    table = LayoutBuilder(where)
    _lay_stock(table, position, where.stock)
    _lay_waste(table, position, where)
    table.add_foundations(position)
    for index, cards in enumerate(position.piles):
        table.add_pile(index, cards, speech.pile_label(position, index), position.hidden[index])
    return table.layout(position, in_play=[where.stock])


def _lay_stock(table: LayoutBuilder, position: Position, box: Box) -> None:
    count, thickness = len(position.stock), max(1, round(table.size.width / 70))
    for index, card in enumerate(reversed(position.stock)):
        sunk = ((count - 1) // 8 - index // 8) * thickness
        table.spots.append(Spot(card, box.x, box.y + sunk, False))
    table.add_place("stock", box, speech.stock_label(position), hidden=count)


def _lay_waste(table: LayoutBuilder, position: Position, where: Places) -> None:
    dx, dy = where.fan
    # The top card must lie to the right of the others, or their indices would be covered.
    first = where.waste.moved(min(dx, 0) * (position.draw - 1), 0)
    boxes = [first.moved(abs(dx) * index, dy * index) for index in range(position.draw)]
    fanned = position.waste[-position.draw :]
    table.spots += [Spot(card, first.x, first.y, True) for card in position.waste[: -position.draw]]
    table.add_place("waste", first.union(boxes[-1]), speech.waste_label(position), is_covered=bool(fanned))
    for card, box in zip(fanned, boxes, strict=False):
        table.spots.append(Spot(card, box.x, box.y, True))
        is_covered = card != fanned[-1]
        edge = box._replace(w=abs(dx)) if dx else box._replace(h=dy)
        table.add_card(card, edge if is_covered else box, "waste", speech.waste_card_label(card, is_covered))
