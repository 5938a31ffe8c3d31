"""Stacks the notices that are showing: each whole where it fits, and otherwise tight in the best place that is free."""

from collections.abc import Mapping

from game.ui.geometry import Box, clamp
from game.ui.notices.notice import Notice, TightNotice, natural_width, whole_form, whole_layer
from game.ui.notices.placement import NoticeArea, area_hidden, clearest, free_places
from game.ui.paint import Painter
from game.ui.scroll import Scroller
from game.ui.sheet import TOUCH_SIZE, Layer

SLIM, NARROWEST = 380, 240
MOST_COVERED = 0.45
"""The share of the screen that a notice with no title may take, since the game goes on round it."""
LEAST_BUTTON = 30
COST_OF_HIDING = 2


class NoticeStack:
    def __init__(self) -> None:
        self._scrollers: dict[tuple[str, str], Scroller] = {}
        self._held: dict[tuple[str, Box], NoticeArea] = {}
        """The area as it was when a notice that holds still first showed on this screen."""

    def layers(
        self, painter: Painter, zoom: float, area: NoticeArea, screen: Box, notices: Mapping[str, Notice]
    ) -> list[Layer]:
        """`screen` is all that they may cover: the viewport, less the controls."""
        self._remember(area, screen, notices)
        area = next(iter(self._held.values()), area)
        # Under large text a finger is no larger, so buttons that are short of room need not grow.
        button_height = clamp(TOUCH_SIZE / zoom, LEAST_BUTTON, TOUCH_SIZE)
        layers: list[Layer] = []
        taken: tuple[Box, ...] = ()
        edge, align = area.box.y + area.box.h * area.align, area.align
        for name, notice in notices.items():
            natural = min(max(area.box.w, NARROWEST), screen.w, natural_width(painter, notice))
            # A narrower one may find room beside a long pile, where a wide one would have to climb over the cards.
            for width in (natural, SLIM, natural) if natural > SLIM and not notice.title else (natural,):
                form = whole_form(painter, name, notice, width)
                needed = form.y if form else button_height + 4
                height = min(needed, screen.h)
                top = round(max(screen.y, min(edge - height * align, screen.bottom - height)))
                # One that is too tall for its place hides a header wholly, rather than half.
                top = round(screen.y) if align == 1 and top < area.box.y - 8 else top
                box = clearest(area, screen, top, width, height, taken)
                if box.y == top:
                    break
            most = screen.w * screen.h * (1 if notice.title else MOST_COVERED)
            # Large text makes every notice large, so there it also closes up to spare the rest of the game.
            spared = taken + area.named
            if zoom > 1:
                spared += area.vital + area.spare
            if form and (needed > height or box.w * box.h > most or area_hidden(box, spared) > 1):
                tight = TightNotice(painter, name, notice, button_height)
                box = _best_free_place(tight, area, screen, taken, most)
                layers.append(tight.layer(box, self._scrollers[name, notice.text]))
            else:
                layers.append(whole_layer(painter, name, notice, form, box))
            taken += (box,)
            if box.y == top:
                edge, align = (box.y - 8, 1) if area.align == 1 and box.y > 60 else (box.bottom + 8, 0)
        return layers

    def _remember(self, area: NoticeArea, screen: Box, notices: Mapping[str, Notice]) -> None:
        texts = [(name, notice.text) for name, notice in notices.items()]
        self._scrollers = {key: self._scrollers.get(key) or Scroller() for key in texts}
        still = [(name, screen) for name, notice in notices.items() if notice.holds_still]
        self._held = {key: self._held.get(key, area) for key in still}


def _best_free_place(notice: TightNotice, area: NoticeArea, screen: Box, taken: tuple[Box, ...], most: float) -> Box:
    """Of no more than this area. Showing more of the words is weighed against hiding more of the game."""
    barred, game = taken + area.named, area.vital + area.spare + area.avoid
    places = free_places(screen, barred) or free_places(screen, taken) or [screen]
    # The end of a game has a title, and its main button matters more than the cards behind it.
    pinching = 2 if notice.has_title else 0.5
    worth: dict[Box, float] = {}
    for place in dict.fromkeys(places + free_places(screen, barred + area.vital + area.spare)):
        width = min(place.w, notice.widest)
        needed = notice.height(width)
        height = min(needed, place.h, most / width)
        left = clamp(area.box.cx - width / 2, place.x, place.right - width)
        usual = clamp(area.box.y + (area.box.h - height) * area.align, place.y, place.bottom - height)
        for top in (usual, place.bottom - height, place.y):
            box = Box(left, top, width, height)
            hidden = area_hidden(box, game) / (screen.w * screen.h)
            worth[box] = (height / needed) ** 0.5 - COST_OF_HIDING * hidden - notice.is_pinched(box) * pinching
    return max(worth, key=worth.__getitem__)
