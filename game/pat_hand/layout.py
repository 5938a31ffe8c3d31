"""Where Pat Hand's cards lie."""

from functools import lru_cache
from typing import NamedTuple

from game.art.deck import ASPECT, RADIUS
from game.cards import card_name
from game.pat_hand.rules import CELLS, SIDE, Position
from game.screens.chrome import Chrome, chrome_for
from game.screens.layout import CardSize, Layout, card_size
from game.ui.geometry import Box, Viewport
from game.ui.motion import Spot
from game.ui.notices import Perch
from game.ui.sheet import Target

LABEL_WIDTH = 108
LABEL_HEIGHT = 20
LANE = 4
"""How far a row's backdrop reaches beyond its cards."""
BANNER_HEIGHT = 150


class Places(NamedTuple):
    """The part of the layout that no move changes."""

    chrome: Chrome
    size: CardSize
    cells: list[Box]
    lanes: list[Box]
    labels: list[Box]
    next: Box
    caption: Box
    """For the words about the next card."""
    aside: Perch
    """For notices while the next card is on show."""
    perch: Perch
    facts: Box

    def caption_yields(self, position: Position) -> bool:
        """Whether a notice would stand where the caption does."""
        return not position.undealt or self.aside.box == self.caption


@lru_cache(maxsize=4)
def places(viewport: Viewport, left_handed: bool, faces: str) -> Places:
    chrome = chrome_for(viewport, left_handed)
    return (_wide if chrome.table.w > chrome.table.h * 1.15 else _tall)(chrome, left_handed, faces)


def _grid(size: CardSize, x: float, y: float, across: float, down: float) -> tuple[list[Box], list[Box]]:
    cells = [size.at(x + column * across, y + row * down) for row in range(SIDE) for column in range(SIDE)]
    return cells, [cells[first].union(cells[first + SIDE - 1]).grown(LANE) for first in range(0, len(cells), SIDE)]


def _tall(chrome: Chrome, left_handed: bool, faces: str) -> Places:
    """The next card above the grid, and each row's label on its lower edge."""
    table = chrome.table.grown(-8, -4)
    size = card_size(faces, lambda _: min((table.w - 2 * LANE) / 5.28, (table.h - 6 * 17) / 6 / ASPECT))
    across = min((table.w - 2 * LANE - size.width) / 4, size.width * 1.16)
    down = min((table.h - size.height - 14) / SIDE, size.height + 24)
    left = table.cx - 2 * across - size.width / 2
    top = table.bottom - 4 * down - size.height - 14
    cells, lanes = _grid(size, left, top, across, down)
    labels = [
        Box(lane.cx - LABEL_WIDTH / 2, lane.bottom - LABEL_HEIGHT * 0.55, LABEL_WIDTH, LABEL_HEIGHT) for lane in lanes
    ]
    card = cells[SIDE - 1 if left_handed else 0]._replace(y=(table.y + top - size.height - LANE * 2) / 2)
    beside = Box(left if left_handed else card.right + 16, card.y, lanes[0].w - size.width - 24, size.height)
    # Once the grid is full, notices have the whole strip above it.
    strip = Box(table.x, chrome.table.y, table.w, top - chrome.table.y - 10)
    perch = Perch(strip, 1 if strip.h < BANNER_HEIGHT else 0.5)
    return Places(
        chrome,
        size,
        cells,
        lanes,
        labels,
        card,
        beside,
        Perch(beside, 1 if beside.h < 95 else 0.5),
        perch,
        chrome.facts or beside,
    )


def _wide(chrome: Chrome, left_handed: bool, faces: str) -> Places:
    """The grid at full height, its labels on one side and the next card on the other."""
    table = chrome.table.grown(-8, -LANE - (2 if chrome.table.h < 500 else 12))
    gap = 2 * LANE + (1 if table.h < 500 else 6)
    size = card_size(faces, lambda _: min((table.h - 4 * gap) / SIDE / ASPECT, (table.w - LABEL_WIDTH - 250) / 5.6))
    across, down = size.width * 1.14, size.height + gap
    width = 4 * across + size.width
    room = max(min((table.w - width) / 2, 400), min(table.w - width - LABEL_WIDTH - 24, 340))
    spare = max(0, table.w - width - room - max(LABEL_WIDTH + 24, room if 2 * room + width <= table.w + 1 else 0)) / 2
    left = table.right - spare - room - width if left_handed else table.x + spare + room
    cells, lanes = _grid(size, left, table.cy - 2 * down - size.height / 2, across, down)
    label_x = lanes[0].x - LABEL_WIDTH - 10 if left_handed else lanes[0].right + 10
    labels = [Box(label_x, lane.cy - 14, LABEL_WIDTH, 28) for lane in lanes]
    panel = Box(lanes[0].right + 20 if left_handed else table.x + spare, table.y, room - 24, table.h)
    reach = min(panel.w / 2, size.width / 2 + 56)
    middle = panel.x + reach if left_handed else panel.right - reach
    card = size.at(middle - size.width / 2, panel.y + panel.h * 0.36 - size.height / 2)
    caption = Box(middle - reach, card.bottom + 10, 2 * reach, 56)
    facts = chrome.facts or panel._replace(h=44)
    return Places(chrome, size, cells, lanes, labels, card, caption, Perch(panel, 1), Perch(panel, 0.5), facts)


@lru_cache(maxsize=4)
def layout(position: Position, viewport: Viewport, left_handed: bool, faces: str) -> Layout:
    where = places(viewport, left_handed, faces)
    deck, radius = where.next, where.size.width * RADIUS
    spots = [Spot(card, deck.x + 3, deck.y + 3, False) for card in reversed(position.undealt[1:])]
    spots += [Spot(card, deck.x, deck.y, True) for card in position.undealt[:1]]
    targets = {}
    if position.undealt:
        card, left = position.undealt[0], len(position.undealt)
        label = f"Next card: {card_name(card)}. {left} left to place"
        targets["next"] = Target("next", deck, label, data=(("card", card),), radius=radius)
    else:
        targets["next"] = Target("next", deck, "Next card: none left", "text")
    for name, box, held in zip(CELLS, where.cells, position.grid, strict=True):
        label = f"{name}, {card_name(held) if held else 'empty'}"
        targets[f"cell-{name}"] = Target(
            f"cell-{name}", box, label, data=(("card", held),) if held else (), radius=radius
        )
        if held:
            spots.append(Spot(held, box.x, box.y, True))
    return Layout(
        where.chrome,
        where.size,
        spots,
        targets,
        where.aside if position.undealt else where.perch,
        where.facts,
    )
