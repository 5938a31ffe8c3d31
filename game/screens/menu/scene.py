"""The menu."""

from functools import partial

from game.games import GAMES
from game.language import tr
from game.practice.course import what_is_waiting
from game.screens import pages
from game.screens.menu.tiles import GAP, fill_tiles
from game.screens.menu.today import fill_today
from game.screens.parked import fill_parked
from game.table.areas import BAR, draw_bar
from game.table.context import Context
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea
from game.ui.paint import CENTRE
from game.ui.scene import Scene
from game.ui.scroll import Scroller
from game.ui.sheet import HEADING, TEXT, TOUCH_SIZE, Button, Layer, Sheet, Target

SIDE_BY_SIDE = 640
TOOL_WIDTH = 84
PRACTICE_HEIGHT = 52
SHORT_WIDE_MENU, SHORT_NARROW_MENU = 570, 670
"""Below these heights, today's deals do not fit above the games and Practice, so they go beneath."""
PRACTICE_ICONS_WIDTH = 200
"""A narrower Practice button leaves its icons out, to make room for its words."""
PITCH_WIDTH, PITCH_HEIGHT = 200, 630
"""The line under the title is left out of a menu that is narrower or lower than this."""


class MenuScene(Scene):
    def __init__(self, context: Context) -> None:
        self._context, self._window = context, context.window
        self._scroller = Scroller()
        self.first_focus = next(iter(GAMES))

    def open_area(self) -> Box:
        return self._body().grown(-4)

    def notice_area(self) -> NoticeArea:
        return NoticeArea(self._body().grown(-8), 0)

    def layers(self) -> list[Layer]:
        painter, body = self._window.painter, self._body()
        width = min(body.w - (24 if body.w > 300 else 8), 1000 if body.w >= SIDE_BY_SIDE else 440)
        form = Form(
            painter,
            "menu",
            (body.w - width) / 2,
            max(4, (body.h - (800 if width > SIDE_BY_SIDE else 860)) * 0.45),
            width,
        )
        self._fill_heading(form, body.h)
        # On a short screen the games and Practice come first. The daily deals have a button in the bar as well.
        is_short = body.h < (SHORT_WIDE_MENU if body.w >= SIDE_BY_SIDE else SHORT_NARROW_MENU)
        if not is_short:
            fill_today(self._context, form)
        self._fill_tiles(form, body.h - PRACTICE_HEIGHT - GAP)
        self._fill_practice(form, form.row(PRACTICE_HEIGHT, GAP))
        if is_short:
            fill_today(self._context, form)
        if self._context.profile.saves.under_way():
            form.heading(tr("Parked games"))
            fill_parked(self._context, form)
        content = form.shown_in(Layer("menu", tr("Menu"), Sheet(painter)), body, self._scroller)
        return [content, self._bar()]

    def _body(self) -> Box:
        safe = self._window.viewport.safe
        return safe._replace(h=safe.h - self._bar_height())

    def _bar_height(self) -> float:
        safe = self._window.viewport.safe
        return 2 * TOUCH_SIZE if safe.w < 5 * TOUCH_SIZE else BAR if safe.h > 420 else TOUCH_SIZE + 4

    def _fill_heading(self, form: Form, height: float) -> None:
        host, theme = self._context.host, form.theme
        size = round(clamp(height * 0.08 - 12, 26, 56))
        if height > 700:
            form.y += size * 0.3
        title = form.row(size + 10, 0)
        form.text(
            host.name, title.grown(-TOUCH_SIZE if form.width > 220 else -30, 0), size, face=Face.TITLE, align=CENTRE
        )
        form.add(Target("title", title, host.name, HEADING))
        corner = Box(title.x - 8, title.cy - TOUCH_SIZE / 2, TOUCH_SIZE, TOUCH_SIZE)
        if host.home:
            form.icon_button(Button("home-link", tr("Leave for the home page"), host.go_home, "back"), corner)
        if not self._window.has_keyboard:
            form.icon_button(pages.buttons(self._context)["keys"], corner._replace(x=title.right - TOUCH_SIZE + 8), 18)
        if form.width < PITCH_WIDTH or height < PITCH_HEIGHT:
            form.y += 4
            return
        pitch = tr("Deals you can win. A coach. No adverts. Works offline.")
        words = form.lines(
            pitch, Box(form.x, form.y, form.width, 0), 13 if form.width < 500 else 16, theme.muted, CENTRE
        )
        form.add(Target("pitch", form.row(words.h, clamp(height * 0.05 - 22, 6, 24)), pitch, TEXT))

    def _fill_tiles(self, form: Form, height: float) -> None:
        # The top of the parked games shows, so that they can be found.
        room = height - form.y - (104 if self._context.profile.saves.under_way() else 0)
        fill_tiles(self._context, form, room, side_by_side=form.width >= SIDE_BY_SIDE - 24)

    def _fill_practice(self, form: Form, box: Box) -> None:
        theme, detail = form.theme, what_is_waiting(self._context)
        form.panel(box)
        words = Box(box.x + 12, box.cy - 21, box.w - 24, 24)
        if box.w >= PRACTICE_ICONS_WIDTH:
            form.icon("practice", box.x + 30, box.cy, 26, theme.accent)
            form.icon("forward", box.right - 22, box.cy, 16, theme.muted)
            words = words._replace(x=box.x + 56, w=box.w - 88)
        form.text(tr("Practice"), words, 19, face=Face.TITLE)
        form.text(detail, Box(words.x, words.bottom, words.w, 16), 13, theme.muted)
        open_it = partial(self._context.routes.open, "practice")
        form.control(Button("practice", named(tr("Practice"), detail), open_it), box, radius=20)

    def _bar(self) -> Layer:
        sheet, viewport, top = Sheet(self._window.painter), self._window.viewport, self._body().bottom
        tools = [
            button
            for button in pages.buttons(self._context).values()
            if button.id != "keys" or self._window.has_keyboard
        ]
        bar = Box(0, top, viewport.width, max(TOUCH_SIZE, viewport.height - top))
        draw_bar(sheet, bar)
        width = min(viewport.safe.w - 4, TOOL_WIDTH * len(tools))
        area = Box(viewport.safe.cx - width / 2, top, width, self._bar_height())
        sheet.tools(tools, area.grid(len(tools), 3 if area.h > BAR else len(tools)))
        return Layer("controls", tr("Controls"), sheet, bar)
