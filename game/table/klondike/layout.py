"""Where Klondike's cards lie."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.art.deck import ASPECT, INDEX_HEIGHT
from game.cards import RANKS, SUITS, Card
from game.klondike.rules import PILES, Position, foundation_cards, is_won
from game.table.klondike import speech
from game.table.layout import CardSize, Layout, card_size
from game.table.panels.areas import Areas
from game.ui.cards.motion import Spot
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea
from game.ui.sheet import TOUCH_SIZE, Target

# As shares of a card's height or width.
FACE_DOWN_STEP = 0.1
UPRIGHT_FACE_DOWN_STEP = 0.36
TIGHTEST_FACE_DOWN_STEP = 0.03
LAST_CARD_SHOWN = 0.5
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

    @property
    def all_foundations(self) -> Box:
        return self.foundations[0].union(self.foundations[-1])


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
    return 6 * TIGHTEST_FACE_DOWN_STEP + (run - 1) * INDEX_HEIGHT[large_index] + LAST_CARD_SHOWN


@lru_cache(maxsize=4)
def places(areas: Areas, preferences: Preferences) -> Places:
    left_handed, faces, low_stock, _, run = preferences
    kept = places(areas.plain, preferences).size.under(areas.text_scale) if areas.plain else None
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
        -16 if areas.is_compact and areas.table.w > 600 else -3, -4 if areas.table.w < 600 or kept else -14
    )
    size = kept or card_size(
        faces,
        lambda large: min(table.w / (PILES + 7 * GAP), table.h / ASPECT / (1.12 + _longest_pile(large, run))),
    )._replace(aspect=aspect)
    # A tall screen has height to spare, which brings the cards down towards the thumb.
    table = table.moved(0, clamp((table.h - 7.5 * size.height) / 5, 0, 36) * areas.is_upright)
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
    shift = where.piles[3].cx - where.all_foundations.cx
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
        table = table._replace(x=table.x + FIGURES_WIDTH * left_handed, w=table.w - FIGURES_WIDTH)
    header = 0 if figures else FIGURES_HEIGHT - 10 * bool(kept)
    step = min(table.w / 9.2, size.width * 1.2)
    columns = [column + 0.2 * (column >= (2 if left_handed else PILES)) for column in range(9)]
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


def pile_offsets(hidden: int, shown: int, size: CardSize, room: float, is_upright: bool) -> list[float]:
    """Roomy enough for a finger if possible; then the face-down cards give way, then the face-up."""
    room -= size.height + 4
    gaps = max(shown - 1, 0)
    roomy = max(size.index_height * 1.12, size.height * 0.28, min(TOUCH_SIZE, size.height * 0.62))
    down = clamp(
        (room - gaps * size.index_height * 1.12) / max(hidden, 1),
        size.height * TIGHTEST_FACE_DOWN_STEP,
        size.height * FACE_DOWN_STEP,
    )
    if is_upright:
        # A short pile spreads into the height, though not so far as to leave no room for a notice.
        down = clamp((room * 0.48 - gaps * roomy) / max(hidden, 1), down, size.height * UPRIGHT_FACE_DOWN_STEP)
    # Large text leaves less height, in which the very longest piles give up a little of each index.
    tightest = min(size.index_height, (room + 4 + size.height * (1 - LAST_CARD_SHOWN) - hidden * down) / max(gaps, 1))
    up = clamp((room - hidden * down) / max(gaps, 1), max(1, tightest), roomy)
    return [min(index, hidden) * down + max(index - hidden, 0) * up for index in range(hidden + shown)]


class _Table:
    def __init__(self, size: CardSize) -> None:
        self.size = size
        self.spots: list[Spot] = []
        self.targets: dict[str, Target] = {}

    def place(self, name: str, box: Box, label: str, hidden: int, covered: bool) -> None:
        data = (("hidden", str(hidden)),)
        self.targets[name] = Target(name, box, label, data=data, radius=self.size.radius, covered=covered)

    def card(self, card: Card, box: Box, place: str, is_covered: bool = False) -> None:
        label = speech.card_label(card, place, is_covered)
        self.targets[card] = Target(card, box, label, data=(("in", place),), radius=self.size.radius)


@lru_cache(maxsize=4)
def layout(position: Position, areas: Areas, preferences: Preferences) -> Layout:
    where = places(areas, preferences)
    table = _Table(where.size)
    _lay_stock(table, position, where.stock)
    _lay_waste(table, position, where)
    for suit, box in enumerate(where.foundations):
        cards, name = foundation_cards(position, suit), f"foundation-{SUITS[suit]}"
        table.spots += [Spot(card, box.x, box.y, True) for card in cards]
        table.place(name, box, speech.foundation_label(SUITS[suit], cards), 0, bool(cards))
        if cards:
            table.card(cards[-1], box, name)
    for index, box in enumerate(where.piles):
        _lay_pile(table, position, index, box, areas.is_upright and not areas.plain)
    piles = where.piles[0].union(where.piles[-1])
    room = piles if where.areas.figures is None else piles._replace(x=where.areas.table.x, w=where.areas.table.w)
    ends = tuple(table.targets[pile[-1]].box for pile in position.piles if pile)
    notices = NoticeArea(
        room.grown(-10),
        0.4 if is_won(position) else 1,
        vital=(where.all_foundations,),
        spare=(*ends, where.stock) * bool(ends),
    )
    return Layout(where.size, table.spots, table.targets, notices, where.figures)


def _lay_stock(table: _Table, position: Position, box: Box) -> None:
    count, thickness = len(position.stock), max(1, round(table.size.width / 70))
    for index, card in enumerate(reversed(position.stock)):
        sunk = ((count - 1) // 8 - index // 8) * thickness
        table.spots.append(Spot(card, box.x, box.y + sunk, False))
    table.place("stock", box, speech.stock_label(position), count, False)


def _lay_waste(table: _Table, position: Position, where: Places) -> None:
    dx, dy = where.fan
    # The top card must lie to the right of the others, or their indices would be covered.
    first = where.waste.moved(min(dx, 0) * (position.draw - 1), 0)
    boxes = [first.moved(abs(dx) * index, dy * index) for index in range(position.draw)]
    fanned = position.waste[-position.draw :]
    table.spots += [Spot(card, first.x, first.y, True) for card in position.waste[: -position.draw]]
    table.place("waste", first.union(boxes[-1]), speech.waste_label(position), 0, bool(fanned))
    for card, box in zip(fanned, boxes, strict=False):
        table.spots.append(Spot(card, box.x, box.y, True))
        if card == fanned[-1]:
            table.card(card, box, "waste")
        else:
            table.card(card, box._replace(w=abs(dx)) if dx else box._replace(h=dy), "waste", is_covered=True)


def _lay_pile(table: _Table, position: Position, index: int, column: Box, is_upright: bool) -> None:
    cards, hidden, name = position.piles[index], position.hidden[index], f"pile-{index + 1}"
    tops = [column.y + offset for offset in pile_offsets(hidden, len(cards) - hidden, table.size, column.h, is_upright)]
    bottom = min(column.bottom, (tops[-1] if tops else column.y) + table.size.height)
    table.place(name, column._replace(h=bottom - column.y), speech.pile_label(position, index), hidden, bool(cards))
    for depth, (card, top, end) in enumerate(zip(cards, tops, [*tops[1:], bottom], strict=False)):
        table.spots.append(Spot(card, column.x, top, depth >= hidden))
        if depth >= hidden:
            table.card(card, Box(column.x, top, column.w, max(1, end - top)), name)
