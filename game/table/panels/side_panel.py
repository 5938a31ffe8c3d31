"""A table that shares the screen with a panel: beside it on a wide screen, and beneath it on a tall one."""

from collections.abc import Callable

from game.table.areas import SLIMMEST_BAR, Areas, draw_bar
from game.ui.form import Form
from game.ui.geometry import Box, Viewport, clamp
from game.ui.paint import Painter
from game.ui.scroll import Scroller
from game.ui.sheet import TOUCH_SIZE, Layer, Sheet

PADDING = 12
ROOMY = 480
"""A taller panel has larger words, and more of them."""
SLIM = 200
"""A lower one, as under large text, has slimmer controls."""


def split_screen(viewport: Viewport, height: float) -> Areas:
    """`height` is what the panel would like, where it lies beneath the table. Large text takes no more of the glass."""
    safe, screen, plain = viewport.safe, viewport.box, viewport.plain
    scale = viewport.zoom / plain.zoom
    if safe.w > safe.h:
        table = safe._replace(w=safe.w - clamp(plain.safe.w * 0.42, 150, 400) / scale)
        bar = Box(table.right, 0, screen.w - table.right, screen.h)
    else:
        table = safe._replace(h=safe.h - min(safe.h * 0.54, height / scale))
        bar = Box(0, table.bottom, screen.w, screen.h - table.bottom)
    areas = Areas(table, table, bar, figures=table._replace(h=0), is_compact=True)
    return areas if plain is viewport else areas._replace(plain=split_screen(plain, height), text_scale=scale)


class SidePanel:
    def __init__(self, name: str, slim_below: float = SLIM) -> None:
        self._name, self._slim_below, self.scroller = name, slim_below, Scroller()
        self.is_roomy = self.is_slim = False

    def layer(
        self,
        painter: Painter,
        viewport: Viewport,
        bar: Box,
        label: str,
        fill: Callable[[Form, float], None],
        fill_footer: Callable[[Sheet, Box], None] | None,
    ) -> Layer:
        """`fill` is told the height that shows without scrolling."""
        sheet, box = Sheet(painter), bar.clipped(viewport.safe)
        draw_bar(sheet, bar)
        self.is_roomy, self.is_slim = box.h > ROOMY, box.h < self._slim_below
        side = PADDING / 2 if self.is_slim or box.w < SLIM else PADDING
        margin = 2 * PADDING if self.is_roomy and box.w > 320 else side
        footer = Box(box.x + side, box.bottom - TOUCH_SIZE - 9, box.w - 2 * side, TOUCH_SIZE)
        if self.is_slim:
            footer = footer._replace(y=box.bottom - SLIMMEST_BAR - 1, h=SLIMMEST_BAR)
        window = box._replace(h=footer.y - box.y - (1 if self.is_slim else 5)) if fill_footer else box
        form = Form(painter, self._name, margin, 22 if self.is_roomy else 4 if self.is_slim else 8, box.w - 2 * margin)
        fill(form, window.h)
        layer = form.shown_in(Layer(self._name, label, sheet, bar), window, self.scroller)
        if fill_footer:
            fill_footer(sheet, footer)
        return layer
