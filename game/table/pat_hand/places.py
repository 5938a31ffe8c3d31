"""Where each part of a Pat Hand table goes: the grid, the rows' labels, the next card and the instructions."""

from functools import lru_cache
from typing import NamedTuple

from game.art.deck import ASPECT
from game.pat_hand.rules import SIDE
from game.table.areas import FIGURE_HEIGHT, Areas
from game.table.layout import CardSize, card_size
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea

LABEL_WIDTH = 108
LABEL_HEIGHT = 18
LANE = 4
"""A lane is the backdrop behind a row of cards. This is how far it reaches beyond them."""
RESULT_HEIGHT = 284
ROOMY_SIDE = 230
CRAMPED = 280
"""A table that is narrower or lower than this gets one of the cramped arrangements, as under large text."""
SLIM_LABEL_WIDTH, SLIM_LABEL_HEIGHT = 76, 14
WORDS_HEIGHT = 50


class Preferences(NamedTuple):
    left_handed: bool = False
    faces: str = "auto"
    language: str = ""
    """No box depends on this. It is in the cache key so that layout.py relabels its targets in a new language."""


class Places(NamedTuple):
    size: CardSize
    cells: list[Box]
    lanes: list[Box]
    labels: list[Box]
    next: Box
    caption: Box | None
    """Where the "Next card" caption goes, or None if this arrangement has no room for it."""
    primer: Box
    """Where the instructions and the three pat hands go while cards are placed. A tall column stays afterwards."""
    swap_primer: Box
    """Where the instructions for swapping are shown, once all 25 cards are placed."""
    aside: NoticeArea
    """Where notices go while there is still a next card, which they must not cover. After that they go in `notices`."""
    notices: NoticeArea
    figures: Box

    @property
    def labels_lie_on_lanes(self) -> bool:
        return self.lanes[0].x < self.labels[0].cx < self.lanes[0].right


@lru_cache(maxsize=4)
def places(areas: Areas, preferences: Preferences, won: bool) -> Places:
    left_handed, faces, _ = preferences
    table = areas.table
    shape, is_cramped = (areas.plain or areas).table, bool(areas.plain) or min(table.w, table.h) < CRAMPED
    # Under large text the cards keep the real size that they have without it. Otherwise `kept` is None.
    kept = places(areas.plain, preferences, won).size.unscaled(areas.text_scale) if areas.plain else None
    if areas.is_compact and areas.is_upright:
        return _grid_only(areas, faces, kept)
    if areas.is_compact:
        return _summary(areas, table.grown(-8 / areas.text_scale), table, faces, kept)
    if shape.w > shape.h * 1.15 and (shape.w >= 440 or shape.h < CRAMPED):
        return _cramped_wide(areas, left_handed, faces, kept) if is_cramped else _wide(areas, left_handed, faces)
    # After a win the grid shrinks to make room for the result. A lesson, which has no toolbar, shows no result.
    if won and areas.tools.w:
        panel = Box(table.x + 4, table.bottom - min(RESULT_HEIGHT, table.h * 0.62), table.w - 8, 0)
        panel = panel._replace(h=table.bottom - panel.y - 4)
        area = table._replace(h=panel.y - table.y).grown(-4 if is_cramped else -6)
        return _summary(areas, area, panel, faces, kept)
    return _cramped_tall(areas, left_handed, faces, kept) if is_cramped else _tall(areas, left_handed, faces)


def _grid(size: CardSize, x: float, y: float, across: float, down: float) -> tuple[list[Box], list[Box]]:
    cells = [size.at(x + column * across, y + row * down) for row in range(SIDE) for column in range(SIDE)]
    reach = clamp((down - size.height - 1) / 2, 0, LANE)
    rows = (cells[first].union(cells[first + SIDE - 1]) for first in range(0, len(cells), SIDE))
    return cells, [row.grown(max(reach, 2), reach) for row in rows]


def _on_lower_edges(cells: list[Box], width: float, down: float) -> list[Box]:
    """A slim label on each row's lower edge, placed so that it covers the rank and suit of no card."""
    below = min(down - 1, cells[0].h + SLIM_LABEL_HEIGHT * 0.7)
    middles = cells[SIDE // 2 :: SIDE]
    return [Box(cell.cx - width / 2, cell.y + below - SLIM_LABEL_HEIGHT, width, SLIM_LABEL_HEIGHT) for cell in middles]


def _cramped_tall(areas: Areas, left_handed: bool, faces: str, kept: CardSize | None) -> Places:
    """For a small upright table: the next card and the instructions go above the grid, as in `_tall`.

    The instructions always get a strip at least WORDS_HEIGHT high, and scroll within it. The rows move closer together,
    or overlap, to leave that room.
    """
    table = areas.table.grown(-4, -2)
    size = kept or card_size(faces, lambda _: min(table.w / 5.4, (table.h - WORDS_HEIGHT - 12) / SIDE / ASPECT))
    strip = table._replace(h=max(size.height + 3, clamp(table.h - SIDE * (size.height + 5), WORDS_HEIGHT, 96)))
    down = min((table.h - strip.h - 4 - size.height) / 4, (table.h - strip.h - 4) / SIDE + 1, size.height + 18)
    across = min((table.w - 2 * LANE - size.width) / 4, size.width * 1.3)
    cells, lanes = _grid(size, table.cx - 2 * across - size.width / 2, strip.bottom + 4, across, down)
    labels = _on_lower_edges(cells, table.w, down)
    labels[-1] = labels[-1]._replace(y=min(labels[-1].y, table.bottom + 1 - SLIM_LABEL_HEIGHT))
    card, words = _card_and_words(size, strip, left_handed)
    figures = areas.figures or words._replace(h=0)
    return Places(
        size, cells, lanes, labels, card, None, words, strip, NoticeArea(words, 1), NoticeArea(strip, 1), figures
    )


def _cramped_wide(areas: Areas, left_handed: bool, faces: str, kept: CardSize | None) -> Places:
    """For a small wide table: the grid goes on one side, and the next card and the instructions on the other.

    The figures go above the next card if the header has no room for them.
    """
    table = areas.table.grown(-4, -3)
    fit = card_size(faces, lambda _: min((table.h - 8) / SIDE / ASPECT, (table.w - 110) / 5.6))
    size = kept if kept and kept.width >= min(fit.width, 20) else fit
    down, across = min((table.h - size.height) / 4, size.height + 14), size.width * 1.1
    width = 4 * across + size.width + 2 * LANE
    beside = SLIM_LABEL_WIDTH if table.w - width - SLIM_LABEL_WIDTH >= 145 else 0
    panel = table._replace(w=min(table.w - width - beside - 4, 300))
    spare = (table.w - panel.w - 4 - width - beside) / 2
    left = table.x + spare + beside if left_handed else panel.right + spare + 4
    panel = panel.moved(table.w - panel.w - spare if left_handed else spare, 0)
    cells, lanes = _grid(size, left + LANE, table.cy - 2 * down - size.height / 2, across, down)
    label_x = left - beside if left_handed else left + width + 2
    labels = [Box(label_x, lane.cy - down / 2, beside - 2, down) for lane in lanes]
    labels = labels if beside else _on_lower_edges(cells, width, min(down, size.height))
    figures = areas.figures or panel._replace(h=FIGURE_HEIGHT)
    if not areas.figures:
        panel = Box(panel.x, figures.bottom + 2, panel.w, panel.h - figures.h - 4)
    card = size.at(panel.cx - size.width / 2, panel.y + max(2, (panel.h - size.height - 170) / 2))
    words = Box(panel.x, card.bottom + 6, panel.w, min(170, panel.bottom - card.bottom - 6))
    return Places(
        size, cells, lanes, labels, card, None, words, panel, NoticeArea(words, 1), NoticeArea(panel, 0.5), figures
    )


def _card_and_words(size: CardSize, strip: Box, left_handed: bool) -> tuple[Box, Box]:
    card = size.at(strip.right - size.width - 3 if left_handed else strip.x, strip.cy - size.height / 2 - 1)
    return card, Box(strip.x if left_handed else card.right + 6, strip.y, strip.w - size.width - 6, strip.h)


def _tall(areas: Areas, left_handed: bool, faces: str) -> Places:
    """For an upright table: the next card goes above the grid, and each row's label lies on the row's lower edge."""
    table = areas.table.grown(-8, -2)
    gap = clamp(table.h / 30, 6, 17)
    size = card_size(faces, lambda _: min((table.w - 2 * LANE) / 5.28, (table.h - 6 * gap) / 6 / ASPECT))
    across = min((table.w - 2 * LANE - size.width) / 4, size.width * 1.16 + 4)
    down = min((table.h - size.height - gap) / SIDE, size.height + 22)
    top = table.bottom - 4 * down - size.height - gap + 2
    cells, lanes = _grid(size, table.cx - 2 * across - size.width / 2, top, across, down)
    labels = [Box(lane.x + 4, lane.bottom - LABEL_HEIGHT * 0.62, lane.w - 8, LABEL_HEIGHT) for lane in lanes]
    strip = Box(table.x, table.y, table.w, top - table.y - LANE - 3)
    strip = strip.grown(-max(0, strip.w - max(lanes[0].w, 380)) / 2, 0)
    card = size.at(strip.right - size.width - LANE if left_handed else strip.x + LANE, strip.cy - size.height / 2)
    beside = Box(strip.x if left_handed else card.right + 12, strip.y, strip.w - size.width - 12 - LANE, strip.h)
    figures = areas.figures or Box(beside.x, beside.y, beside.w, 40)
    primer = beside if areas.figures else beside._replace(h=0)
    return Places(
        size, cells, lanes, labels, card, None, primer, strip, NoticeArea(beside, 1), NoticeArea(strip, 1), figures
    )


def _wide(areas: Areas, left_handed: bool, faces: str) -> Places:
    """For a wide table: the grid takes the full height, with its labels on one side and the next card on the other."""
    table = areas.table.grown(-8, -LANE - (2 if areas.table.h < 500 else 6))
    gap = 2 * LANE + (1 if table.h < 500 else 6)
    size = card_size(faces, lambda _: min((table.h - 4 * gap) / SIDE / ASPECT, (table.w - LABEL_WIDTH - 250) / 5.6))
    across, down = size.width * 1.14, size.height + gap
    width = 4 * across + size.width
    room = max(min((table.w - width) / 2, 420), min(table.w - width - LABEL_WIDTH - 18, 380))
    spare = max(0, table.w - width - room - max(LABEL_WIDTH + 18, room if 2 * room + width <= table.w + 1 else 0)) / 2
    left = table.right - spare - room - width if left_handed else table.x + spare + room
    cells, lanes = _grid(size, left, table.cy - 2 * down - size.height / 2, across, down)
    label_x = lanes[0].x - LABEL_WIDTH - 10 if left_handed else lanes[0].right + 10
    labels = [Box(label_x, lane.y, LABEL_WIDTH, lane.h) for lane in lanes]
    panel = Box(lanes[0].right + 14 if left_handed else table.x + spare, table.y, room - 18, table.h)
    figures = areas.figures or panel._replace(h=44)
    if not areas.figures:
        panel = Box(panel.x, figures.bottom, panel.w, panel.h - figures.h)
    far_side = (
        Box(table.x, table.y, label_x - table.x, table.h)
        if left_handed
        else Box(labels[0].right, table.y, table.right - labels[0].right, table.h)
    )
    if far_side.w >= ROOMY_SIDE and table.h > 460:
        card = size.at(panel.cx - size.width / 2, panel.y + panel.h * 0.36 - size.height / 2)
        primer = Box(far_side.cx - 110, far_side.cy - 220, 220, 440)
    else:
        card = size.at(panel.cx - size.width / 2, panel.y + panel.h * 0.08)
        primer = Box(panel.x + 4, card.bottom + 44, panel.w - 8, min(130, panel.bottom - card.bottom - 44))
    caption = Box(panel.x, card.bottom + 10, panel.w, 26)
    panel = panel.grown(-clamp((panel.w - 340) / 2, 0, 32), 0)
    return Places(
        size, cells, lanes, labels, card, caption, primer, panel, NoticeArea(panel, 1), NoticeArea(panel, 0.5), figures
    )


def _grid_only(areas: Areas, faces: str, kept: CardSize | None) -> Places:
    """For an upright table that shares the screen with a panel: only the grid and its labels are shown."""
    table = areas.table.grown(-8 / areas.text_scale)
    size = kept or card_size(faces, lambda _: min((table.w - 2 * LANE) / 5.28, (table.h / SIDE - 13) / ASPECT))
    across, down = min((table.w - 2 * LANE - size.width) / 4, size.width * 1.2), min(table.h / SIDE, size.height + 22)
    cells, lanes = _grid(size, table.cx - 2 * across - size.width / 2, table.cy - 2.5 * down + 1, across, down)
    labels = [Box(lane.x + 4, lane.bottom - LABEL_HEIGHT * 0.62, lane.w - 8, LABEL_HEIGHT) for lane in lanes]
    labels = _on_lower_edges(cells, table.w, down) if kept else labels
    nowhere, notices = cells[0]._replace(h=0), NoticeArea(table, 0.5)
    return Places(size, cells, lanes, labels, cells[0], None, nowhere, nowhere, notices, notices, nowhere)


def _summary(areas: Areas, area: Box, panel: Box, faces: str, kept: CardSize | None = None) -> Places:
    """A small grid with each row's label beside it, which leaves room for a panel. Rows overlap if they must."""
    label_width, apart = min(LABEL_WIDTH, area.w * 0.3), (area.h - 48) / SIDE / ASPECT
    size = kept or card_size(
        faces, lambda _: min((area.w - label_width - 18) / 5.3, max(apart, min(44, area.h / 3.2 / ASPECT)), 110)
    )
    down = min((area.h - size.height) / 4, size.height + 14)
    across, gap = size.width * (1.02 if kept else 1.06), 6 if kept and area.w > 240 else 3 if kept else 10
    label_width = min(LABEL_WIDTH, area.w - 4 * across - size.width - gap) if kept else label_width
    left = area.cx - (4 * across + size.width + gap + label_width) / 2
    cells, lanes = _grid(size, left, area.cy - 2 * down - size.height / 2, across, down)
    labels = [Box(cell.right + gap, cell.y, label_width, min(down, size.height)) for cell in cells[SIDE - 1 :: SIDE]]
    nowhere, notices = cells[0]._replace(h=0), NoticeArea(panel, 0.5)
    return Places(
        size, cells, lanes, labels, cells[0], None, nowhere, nowhere, notices, notices, areas.figures or nowhere
    )
