"""Where Pat Hand's cards lie."""

from functools import lru_cache
from typing import NamedTuple

from game.art.deck import ASPECT
from game.cards import RANK
from game.pat_hand.rules import CELLS, SIDE, Position, is_won
from game.table.chrome import Chrome
from game.table.layout import CardSize, Layout, card_size
from game.table.pat_hand import speech
from game.ui.geometry import Box, clamp
from game.ui.motion import Spot
from game.ui.notices import NoticeArea
from game.ui.sheet import TEXT, Target

LABEL_WIDTH = 108
LABEL_HEIGHT = 18
LANE = 4
"""How far a row's backdrop reaches beyond its cards."""
RESULT_HEIGHT = 284
ROOMY_SIDE = 230


class Preferences(NamedTuple):
    left_handed: bool = False
    faces: str = "auto"
    language: str = ""
    """That of the targets' labels."""


class Places(NamedTuple):
    size: CardSize
    cells: list[Box]
    lanes: list[Box]
    labels: list[Box]
    next: Box
    caption: Box | None
    """For the words about the next card, where there is room for them."""
    primer: Box
    """For what to do, and the three hands."""
    aside: NoticeArea
    """For notices while the next card is on show."""
    notices: NoticeArea
    facts: Box

    @property
    def labels_lie_on_lanes(self) -> bool:
        return self.labels[0].overlap(self.lanes[0]) > 0


@lru_cache(maxsize=4)
def places(chrome: Chrome, preferences: Preferences, won: bool) -> Places:
    left_handed, faces, _ = preferences
    table = chrome.table
    if chrome.is_compact:
        return _summary(chrome, table.grown(-8), table, faces)
    if table.w > table.h * 1.15 and table.w >= 440:
        return _wide(chrome, left_handed, faces)
    if won:
        panel = Box(table.x + 4, table.bottom - min(RESULT_HEIGHT, table.h * 0.62), table.w - 8, 0)
        panel = panel._replace(h=table.bottom - panel.y - 4)
        return _summary(chrome, table._replace(h=panel.y - table.y).grown(-6), panel, faces)
    return _tall(chrome, left_handed, faces)


def _grid(size: CardSize, x: float, y: float, across: float, down: float) -> tuple[list[Box], list[Box]]:
    cells = [size.at(x + column * across, y + row * down) for row in range(SIDE) for column in range(SIDE)]
    return cells, [cells[first].union(cells[first + SIDE - 1]).grown(LANE) for first in range(0, len(cells), SIDE)]


def _tall(chrome: Chrome, left_handed: bool, faces: str) -> Places:
    """The next card above the grid, and each row's label on its lower edge."""
    table = chrome.table.grown(-8, -2)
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
    facts = chrome.facts or Box(beside.x, beside.y, beside.w, 40)
    primer = beside if chrome.facts else beside._replace(h=0)
    return Places(size, cells, lanes, labels, card, None, primer, NoticeArea(beside, 1), NoticeArea(strip, 1), facts)


def _wide(chrome: Chrome, left_handed: bool, faces: str) -> Places:
    """The grid at full height, its labels on one side and the next card on the other."""
    table = chrome.table.grown(-8, -LANE - (2 if chrome.table.h < 500 else 12))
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
    facts = chrome.facts or panel._replace(h=44)
    if not chrome.facts:
        panel = Box(panel.x, facts.bottom, panel.w, panel.h - facts.h)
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
        size, cells, lanes, labels, card, caption, primer, NoticeArea(panel, 1), NoticeArea(panel, 0.5), facts
    )


def _summary(chrome: Chrome, area: Box, panel: Box, faces: str) -> Places:
    """The five hands with their names, small enough to share the screen. Rows overlap where they must."""
    label_width, apart = min(LABEL_WIDTH, area.w * 0.3), (area.h - 48) / SIDE / ASPECT
    size = card_size(
        faces, lambda _: min((area.w - label_width - 18) / 5.3, max(apart, min(44, area.h / 3.2 / ASPECT)), 110)
    )
    down = min((area.h - size.height) / 4, size.height + 14)
    across = size.width * 1.06
    left = area.cx - (4 * across + size.width + 10 + label_width) / 2
    cells, lanes = _grid(size, left, area.cy - 2 * down - size.height / 2, across, down)
    labels = [Box(lane.right + 6, lane.y + LANE, label_width, min(down, size.height)) for lane in lanes]
    nowhere, notices = cells[0]._replace(h=0), NoticeArea(panel, 0.5)
    return Places(size, cells, lanes, labels, cells[0], None, nowhere, notices, notices, chrome.facts or nowhere)


def _sorted_cells(position: Position, cells: list[Box]) -> list[Box]:
    """Where each cell shows once the game is won, so that every row reads as a hand is held."""
    boxes = []
    for row in range(SIDE):
        ranks = [RANK[card] for card in position.row(row)]
        is_ace_high = set(ranks) != {1, 2, 3, 4, 5}
        keys = [(-ranks.count(rank), is_ace_high and rank == 1, rank, column) for column, rank in enumerate(ranks)]
        boxes += [cells[row * SIDE + sorted(keys).index(key)] for key in keys]
    return boxes


@lru_cache(maxsize=4)
def layout(position: Position, chrome: Chrome, preferences: Preferences) -> Layout:
    where = places(chrome, preferences, is_won(position))
    deck, radius = where.next, where.size.radius
    spots = [Spot(card, deck.x + 3, deck.y + 3, False) for card in reversed(position.undealt[1:])]
    spots += [Spot(card, deck.x, deck.y, True) for card in position.undealt[:1]]
    next_card = Target("next", deck, speech.next_label(position), radius=radius)
    shown = tuple(("card", card) for card in position.undealt[:1])
    targets = {"next": next_card._replace(data=shown) if shown else next_card._replace(role=TEXT)}
    cells = _sorted_cells(position, where.cells) if is_won(position) else where.cells
    for name, box, held in zip(CELLS, cells, position.grid, strict=True):
        data = (("card", held),) if held else ()
        targets[f"cell-{name}"] = Target(f"cell-{name}", box, speech.cell_label(name, held), data=data, radius=radius)
        spots += [Spot(held, box.x, box.y, True)] if held else []
    ranks = tuple(lane._replace(h=where.size.index_height + LANE) for lane in where.lanes)
    area = where.aside if position.undealt else where.notices
    if not any(position.grid):
        # A newcomer is reading what to do, and the empty grid has room to spare.
        area = NoticeArea(where.lanes[0].union(where.lanes[-1]), 1)
    notices = area._replace(vital=(*ranks * any(position.grid), *[deck] * len(shown)))
    return Layout(where.size, spots, targets, notices, where.facts)
