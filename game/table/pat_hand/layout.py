"""Where Pat Hand's cards lie."""

from functools import lru_cache

from game.cards import RANK
from game.pat_hand.rules import CELLS, SIDE, Position, is_won
from game.table.areas import Areas
from game.table.layout import Layout
from game.table.pat_hand import speech
from game.table.pat_hand.places import LANE, Preferences, places
from game.ui.cards.motion import Spot
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea
from game.ui.sheet import TEXT, TOUCH_SIZE, Target


def _sorted_cells(position: Position, cells: list[Box]) -> list[Box]:
    """Where each cell shows once the game is won, so that every row reads as a hand is held."""
    boxes = []
    for row in range(SIDE):
        ranks = [RANK[card] for card in position.row(row)]
        is_ace_high = set(ranks) != {1, 2, 3, 4, 5}
        keys = [(-ranks.count(rank), is_ace_high and rank == 1, rank, column) for column, rank in enumerate(ranks)]
        boxes += [cells[row * SIDE + sorted(keys).index(key)] for key in keys]
    return boxes


def _touchable(card: Box, gap: float, table: Box) -> Box:
    """On a low screen a card is a little narrower than a fingertip, so the gap beside it takes presses too."""
    return card.grown(clamp(TOUCH_SIZE - card.w, 0, gap) / 2, 0).clipped(table)


@lru_cache(maxsize=4)
def layout(position: Position, areas: Areas, preferences: Preferences) -> Layout:
    where = places(areas, preferences, is_won(position))
    deck, radius, gap = where.next, where.size.radius, where.cells[1].x - where.cells[0].right
    spots = [Spot(card, deck.x + 3, deck.y + 3, False) for card in reversed(position.undealt[1:])]
    spots += [Spot(card, deck.x, deck.y, True) for card in position.undealt[:1]]
    next_card = Target("next", _touchable(deck, gap, areas.table), speech.next_label(position), radius=radius)
    shown = tuple(("card", card) for card in position.undealt[:1])
    targets = {"next": next_card._replace(data=shown) if shown else next_card._replace(role=TEXT)}
    cells = _sorted_cells(position, where.cells) if is_won(position) else where.cells
    for name, box, held in zip(CELLS, cells, position.grid, strict=True):
        data = (("card", held),) if held else ()
        targets[f"cell-{name}"] = Target(
            f"cell-{name}", _touchable(box, gap, areas.table), speech.cell_label(name, held), data=data, radius=radius
        )
        spots += [Spot(held, box.x, box.y, True)] if held else []
    ranks = tuple(lane._replace(h=where.size.index_height + LANE) for lane in where.lanes)
    area = where.aside if position.undealt else where.notices
    if not any(position.grid):
        # A newcomer is reading what to do, and the empty grid has room to spare.
        area = NoticeArea(where.lanes[0].union(where.lanes[-1]), 1)
    # No notice may hide the next card, or the five hands of a win.
    hands = where.lanes[0].union(where.labels[-1]).union(where.lanes[-1])
    named = (deck,) if shown else (hands,) if is_won(position) else ()
    notices = area._replace(named=named, vital=ranks if any(position.grid) else ())
    return Layout(where.size, spots, targets, notices, where.figures)
