"""The frame round a table: where its controls, its title, its figures and the coach's strip go."""

from functools import lru_cache
from typing import NamedTuple

from game.ui.geometry import Box, Viewport, clamp
from game.ui.sheet import Sheet

BAR, SLIMMEST_BAR = 60, 36
HEADER, TALL_HEADER, SLIM_HEADER, SLIMMEST_HEADER = 48, 56, 34, 24
SHORT_SCREEN, TALL_SCREEN = 520, 620
WIDE_SCREEN = 1100
"""From this width the coach's strip fits between the title and the figures."""
STRIP_WIDTH = 620
NARROW_SCREEN = 308
"""Below this width the header has no room for the title beside the figures."""
TOOLS_WIDTH = 555
FIGURE_HEIGHT = 36


class Areas(NamedTuple):
    table: Box
    screen: Box
    """The table with its header."""
    bar: Box
    """The controls' backdrop, which runs on under any notch."""
    tools: Box = Box(0, 0, 0, 0)
    title: Box = Box(0, 0, 0, 0)
    figures: Box | None = None
    """On a short screen the header has no room for these, and the game's layout finds some."""
    strip: Box = Box(0, 0, 0, 0)
    """Where the coach speaks. It lies over the header, so it never covers a card."""
    is_upright: bool = False
    is_compact: bool = False
    """The table shares the screen with a panel, and shows only its cards."""
    is_mirrored: bool = False
    plain: "Areas | None" = None
    """Under large text: the frame that the same screen has without it. The cards keep the size that they have there."""
    text_scale: float = 1

    def changed(self, **fields: bool) -> "Areas":
        """A copy with these fields changed, in `plain` too."""
        return self._replace(plain=self.plain and self.plain.changed(**fields), **fields)  # type: ignore[arg-type]


class Figure(NamedTuple):
    id: str
    label: str
    value: str
    colour: str = ""


@lru_cache(maxsize=4)
def areas_for(viewport: Viewport, left_handed: bool) -> Areas:
    """Large text keeps the arrangement of the plain screen, in slimmer bars."""
    plain = viewport.plain
    scale, shape = viewport.zoom / plain.zoom, plain.safe
    if shape.w > shape.h and shape.h < SHORT_SCREEN:
        areas = _with_side_bar(viewport, left_handed, scale)
    else:
        areas = _with_bottom_bar(viewport, scale)._replace(is_mirrored=left_handed)
    return areas if plain is viewport else areas._replace(plain=areas_for(plain, left_handed), text_scale=scale)


def _with_bottom_bar(viewport: Viewport, scale: float) -> Areas:
    safe, screen = viewport.safe, viewport.box
    is_narrow = safe.w < NARROW_SCREEN or (scale > 1 and safe.w < 380)
    height = clamp((BAR + 4) / scale, SLIMMEST_BAR, 44 if is_narrow else BAR)
    top = safe.bottom - height
    width = min(safe.w - 4, TOOLS_WIDTH)
    area = Box(safe.cx - width / 2, top, width, height).grown(0, -2 if height > 48 else 0)
    above = Box(safe.x, safe.y, safe.w, top - safe.y)
    bar = Box(0, top, screen.w, max(height, screen.h - top))
    is_wide = safe.w >= WIDE_SCREEN
    header = above._replace(h=TALL_HEADER if safe.h >= TALL_SCREEN else HEADER)
    table = Box(safe.x, header.bottom, safe.w, above.h - header.h)
    areas = Areas(table, above, bar, area, strip=header, is_upright=viewport.width < viewport.height)
    if is_wide:
        strip = Box(safe.cx - STRIP_WIDTH / 2, header.y, STRIP_WIDTH, header.h)
        side = Box(safe.x + 20, header.cy - 22, strip.x - safe.x - 28, 44)
        width = min(272, side.w)
        return areas._replace(strip=strip, title=side, figures=side._replace(x=safe.right - 12 - width, w=width))
    if is_narrow:
        title = Box(safe.x + 4, safe.y + 1, safe.w - 8, HEADER - FIGURE_HEIGHT + 1)
        return areas._replace(title=title, figures=title._replace(y=title.bottom, h=FIGURE_HEIGHT - 2))
    share = min(272, safe.w * 0.5)
    return areas._replace(
        title=Box(safe.x + 12, header.cy - 20, safe.w - share - 18, 44),
        figures=Box(safe.right - share - 4, header.cy - 20, share, 44),
    )


def _with_side_bar(viewport: Viewport, left_handed: bool, scale: float) -> Areas:
    safe, screen = viewport.safe, viewport.box
    width = SLIMMEST_BAR if safe.w < 360 else max(48, BAR / scale)
    area = Box(safe.x if left_handed else safe.right - width, safe.y + 2, width, safe.h - 4)
    bar = Box(0, 0, area.right, screen.h) if left_handed else Box(area.x, 0, max(1, screen.w - area.x), screen.h)
    beside = Box(area.right if left_handed else safe.x, safe.y, safe.w - width, safe.h)
    header = beside._replace(h=max(SLIMMEST_HEADER, SLIM_HEADER / scale))
    table = beside._replace(y=header.bottom, h=beside.h - header.h)
    title = Box(header.x + 8, header.cy - 8, header.w - 16, 18)
    return Areas(table, beside, bar, area, title=title, strip=header)


def draw_bar(sheet: Sheet, bar: Box) -> None:
    sheet.rounded_rect(bar, 0, sheet.theme.panel)
    if sheet.theme.high_contrast:
        sheet.rounded_rect(bar, 0, None, sheet.theme.line)
