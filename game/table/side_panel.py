"""A table that shares the screen with a panel: beside it on a wide screen, and beneath it on a tall one."""

from collections.abc import Callable

from game.table.chrome import Chrome, draw_bar
from game.ui.form import Form
from game.ui.geometry import Box, Viewport, clamp
from game.ui.paint import Painter
from game.ui.scroll import Scroller
from game.ui.sheet import TOUCH, Layer, Sheet

PADDING = 12
FOOTER = TOUCH + 14
ROOMY = 480
"""A taller panel has larger words, and more of them."""


def split_screen(viewport: Viewport, height: float) -> Chrome:
    """`height` is what the panel would like, where it lies beneath the table."""
    safe, screen = viewport.safe, viewport.box
    if safe.w > safe.h:
        table = safe._replace(w=safe.w - clamp(safe.w * 0.42, 150, 400))
        bar = Box(table.right, 0, screen.w - table.right, screen.h)
    else:
        table = safe._replace(h=safe.h - min(safe.h * 0.54, height))
        bar = Box(0, table.bottom, screen.w, screen.h - table.bottom)
    return Chrome(table, table, bar, facts=table._replace(h=0), is_compact=True)


class SidePanel:
    def __init__(self, name: str) -> None:
        self._name, self.scroller = name, Scroller()

    def layer(
        self,
        painter: Painter,
        viewport: Viewport,
        bar: Box,
        label: str,
        fill: Callable[[Form, float], None],
        fill_footer: Callable[[Sheet, Box], None],
    ) -> Layer:
        """`fill` is told the height that shows without scrolling."""
        sheet, box = Sheet(painter), bar.clipped(viewport.safe)
        draw_bar(sheet, bar)
        is_roomy = box.h > ROOMY
        margin = 2 * PADDING if is_roomy and box.w > 320 else PADDING
        form = Form(painter, self._name, margin, 22 if is_roomy else 8, box.w - 2 * margin)
        fill(form, box.h - FOOTER)
        layer = form.shown_in(Layer(self._name, label, sheet, bar), box._replace(h=box.h - FOOTER), self.scroller)
        fill_footer(sheet, Box(box.x + PADDING, box.bottom - FOOTER + 5, box.w - 2 * PADDING, TOUCH))
        return layer
