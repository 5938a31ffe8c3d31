"""Where FreeCell's cards lie."""

from functools import lru_cache
from typing import NamedTuple

from game.art.deck import ASPECT
from game.freecell.rules import CELLS, PILES, Position
from game.table.areas import Areas
from game.table.freecell import speech
from game.table.layout import CardSize, Layout, card_size
from game.table.piles.layout import LayoutBuilder, tightest_pile
from game.ui.geometry import Box, clamp

LONGEST_PILE = 19
"""Seven cards as dealt, the last of them a king, with a whole run on it."""
GAP = 0.05
"""As a share of a card's width."""
TALL_ASPECTS = (1.65, 1.52)
"""A phone's width limits its cards, but its height does not."""
SMALL_CARD = 72
"""The large index makes a long pile longer, and so every card smaller. It is used only below this width."""
FIGURES_WIDTH, FIGURES_HEIGHT = 48, 42


class Places(NamedTuple):
    """The part of the layout that no move changes."""

    areas: Areas
    size: CardSize
    cells: list[Box]
    """All four, though a game may use fewer."""
    foundations: list[Box]
    piles: list[Box]
    """Each reaches to the bottom of the table."""
    figures: Box


class Preferences(NamedTuple):
    """The settings that the layout follows."""

    left_handed: bool = False
    faces: str = "auto"
    language: str = ""
    """That of the targets' labels."""


def cell_id(index: int) -> str:
    return f"free-{index + 1}"


def is_cell(place: str) -> bool:
    return place.startswith("free-")


def _longest_pile(large_index: bool) -> float:
    """In card heights."""
    return tightest_pile(0, LONGEST_PILE, large_index)


@lru_cache(maxsize=4)
def places(areas: Areas, preferences: Preferences) -> Places:
    # Under large text the cards keep the real size that they have without it.
    kept = places(areas.plain, preferences).size.unscaled(areas.text_scale) if areas.plain else None
    if areas.figures is None:
        return _beside(areas, preferences, kept)
    return _above(areas, areas.figures, preferences, kept)


def _above(areas: Areas, figures: Box, preferences: Preferences, kept: CardSize | None) -> Places:
    """The cells and the foundations in a row above the piles."""
    table = areas.table.grown(
        -2 / areas.text_scale, -4 / areas.text_scale if areas.is_upright else -8 / areas.text_scale
    )
    size = kept or _size_under_a_row(table, preferences.faces, areas.is_upright)
    step = min(table.w / PILES, size.width * 1.24)
    xs = [table.cx + (column - 3.5) * step - size.width / 2 for column in range(PILES)]
    # Where there is room, the cells stand a little apart from the foundations.
    apart = clamp((table.w - PILES * step) / 2, 0, size.width * 0.2)
    left, right = [size.at(x - apart, table.y) for x in xs[:CELLS]], [size.at(x + apart, table.y) for x in xs[CELLS:]]
    top = table.y + size.height * (1.2 if areas.is_upright else 1.12)
    piles = [Box(x, top, size.width, areas.table.bottom - top) for x in xs]
    cells, foundations = (right[::-1], left) if preferences.left_handed else (left, right)
    return Places(areas, size, cells, foundations, piles, figures)


def _size_under_a_row(table: Box, faces: str, is_upright: bool) -> CardSize:
    def heights(large_index: bool) -> float:
        return (1.2 if is_upright else 1.12) + _longest_pile(large_index)

    def widest(large_index: bool) -> float:
        return min(table.w / (PILES * (1 + GAP)), table.h / ASPECT / heights(large_index))

    size = card_size(faces, widest, SMALL_CARD)
    # Some height is kept back, since large text takes it from the table.
    taller = (aspect for aspect in TALL_ASPECTS if size.width * aspect * (heights(True) + 0.5) <= table.h)
    return size._replace(aspect=next(taller, ASPECT)) if is_upright and size.large_index else size


def _beside(areas: Areas, preferences: Preferences, kept: CardSize | None) -> Places:
    """On a short screen the piles take the whole height, and the rest stands beside them in two columns."""
    table, left_handed = areas.table.grown(-4 / areas.text_scale, -4 / areas.text_scale), preferences.left_handed
    columns = PILES + 2

    def widest(large_index: bool) -> float:
        height = min(table.h / _longest_pile(large_index), (table.h - FIGURES_HEIGHT) / 4.25)
        return min(table.w / (columns + 16 * GAP), height / ASPECT)

    size, figures = kept or card_size(preferences.faces, widest, SMALL_CARD), None
    if kept and table.w - FIGURES_WIDTH >= (columns + 0.5) * size.width:
        # Large figures would not fit above the foundations, so they stand in a column by the controls.
        figures = table._replace(x=table.x if left_handed else table.right - FIGURES_WIDTH, w=FIGURES_WIDTH)
        table = table._replace(x=table.x + FIGURES_WIDTH if left_handed else table.x, w=table.w - FIGURES_WIDTH)
    header = 0 if figures else FIGURES_HEIGHT - 10 if kept else FIGURES_HEIGHT
    step = min(table.w / (columns + 0.2), size.width * 1.3)
    gap_before = 2 if left_handed else PILES
    shifts = [column + 0.2 if column >= gap_before else column for column in range(columns)]
    xs = [table.cx + (shift - 4.6) * step - size.width / 2 for shift in shifts]
    side, pile_xs = (xs[:2], xs[2:]) if left_handed else (xs[PILES:], xs[:PILES])
    boxes = [size.at(x, table.y + header + size.height * row) for row in (0, 1.04, 2.2, 3.24) for x in side]
    piles = [Box(x, table.y, size.width, areas.table.bottom - table.y) for x in pile_xs]
    over_side = Box(side[0] - 4, table.y - 2, side[1] + size.width - side[0] + 8, header)
    return Places(areas, size, boxes[4:], boxes[:4], piles, figures or over_side)


@lru_cache(maxsize=4)
def layout(position: Position, areas: Areas, preferences: Preferences) -> Layout:
    where = places(areas, preferences)
    table = LayoutBuilder(where)
    for index, card in enumerate(position.cells):
        table.add_stack(cell_id(index), speech.cell_name(index), where.cells[index], [card] if card else [])
    table.add_foundations(position)
    for index, cards in enumerate(position.piles):
        table.add_pile(index, cards, speech.pile_label(index, cards))
    return table.layout(position, in_play=where.cells[: len(position.cells)])
