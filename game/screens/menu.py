"""The menu."""

from functools import partial
from typing import TYPE_CHECKING

from game.art.deck import ASPECT
from game.links import GAMES, KLONDIKE, PAT_HAND, TITLES
from game.screens import wording
from game.screens.layout import SMALL_CARD
from game.screens.more import places_to_go
from game.ui.display import deck_style
from game.ui.fonts import Face
from game.ui.geometry import Box, clamp
from game.ui.notices import Perch
from game.ui.paint import CENTRE, LEFT
from game.ui.scene import Scene
from game.ui.sheet import HEADING, TEXT, Button, Layer, Sheet, Target
from game.ui.stage import Sprite

if TYPE_CHECKING:
    from game.app import App

BLURBS = {
    KLONDIKE: "The classic. Build all four suits from ace to king.",
    PAT_HAND: "Twenty-five cards. Make five poker hands.",
}
SHOWCASE = {KLONDIKE: (None, "KS", "QH", "AS"), PAT_HAND: ("TH", "JH", "QH", "KH", "AH")}
BUTTON_HEIGHT = 48


class MenuScene(Scene):
    first_focus = KLONDIKE

    def __init__(self, app: "App") -> None:
        self._app = app

    def perch(self) -> Perch:
        return Perch(self._app.viewport.safe.grown(-10), 0)

    def layers(self) -> list[Layer]:
        sheet = Sheet(self._app.display.painter)
        safe = self._app.viewport.safe.grown(-16, -8)
        side_by_side = safe.w > safe.h or safe.w >= 700
        heading = clamp(safe.h * 0.17, 48, 150)
        width = min(safe.w, 860 if side_by_side else 440)
        height = min(safe.h - heading - 72, 440 if side_by_side else 500)
        tiles = Box(safe.cx - width / 2, safe.cy - (height + 72 - heading) / 2, width, height)
        self._heading(sheet, Box(tiles.x, tiles.y - heading, width, heading))
        for game, box in zip(GAMES, tiles.columns(2, 20) if side_by_side else tiles.rows(2, 14), strict=True):
            self._tile(sheet, game, box)
        tools = places_to_go(self._app)
        row = Box(safe.cx - min(width, 420) / 2, tiles.bottom + 12, min(width, 420), 58)
        for button, box in zip(tools, row.columns(len(tools)), strict=True):
            sheet.tool(button, box)
        return [Layer("menu", "Menu", sheet)]

    def _heading(self, sheet: Sheet, box: Box) -> None:
        roomy = box.h > 90
        size = round(clamp(box.h * 0.42, 32, 60))
        title = Box(box.x, box.cy - size / 2 - (16 if roomy else 3), box.w, size)
        sheet.text("Solitaire", title, size, face=Face.TITLE, align=CENTRE)
        sheet.add(Target("title", title, "Solitaire", HEADING))
        if roomy:
            cy = title.bottom + 16
            for index, suit in enumerate("SHCD"):
                sheet.icon(suit, box.cx + (index - 1.5) * 24, cy, 14, sheet.theme.accent)
            for x in (box.cx - 116, box.cx + 56):
                sheet.plate(Box(x, cy - 0.5, 60, 1), 0, sheet.theme.accent + "90")

    def _tile(self, sheet: Sheet, game: str, box: Box) -> None:
        theme = sheet.theme
        sheet.sprites.append(sheet.painter.shadow(box, 22, 18, 6, "#00000060"))
        sheet.plate(box, 22, theme.panel, theme.line)
        inner = box.grown(-16 if box.h > 190 else -10)
        body = inner._replace(h=inner.h - BUTTON_HEIGHT - 10)
        if body.h > 240:
            art, words, align = (
                body._replace(h=body.h - 96),
                Box(body.x + 20, body.bottom - 92, body.w - 40, 92),
                CENTRE,
            )
        else:
            art = body._replace(w=body.w * 0.47)
            words, align = (
                Box(art.right + 10, body.cy - min(50, body.h / 2), body.right - art.right - 10, body.h),
                LEFT,
            )
        self._showcase(sheet, SHOWCASE[game], art)
        name = words._replace(h=36)
        sheet.text(TITLES[game], name, 30, face=Face.TITLE, align=align)
        sheet.add(Target(f"{game}-title", name, TITLES[game], HEADING))

        session = self._app.profile.unfinished(game)
        blurb = BLURBS[game]
        if session:
            draw = f", draw {session.deal.draw}" if game == KLONDIKE else ""
            blurb = f"{session.deal.name}{draw}: {wording.counted(session.history.cursor, 'move')} made."
        area = sheet.lines(blurb, words.moved(0, 38), 14 if body.h > 90 else 12, theme.muted, align)
        sheet.add(Target(f"{game}-about", area, blurb, TEXT))

        row = Box(inner.x, inner.bottom - BUTTON_HEIGHT, inner.w, BUTTON_HEIGHT)
        verb = "Continue" if session else "Play"
        play = Button(game, verb, partial(self._app.go.play, game), "play", True, spoken=f"{verb} {TITLES[game]}")
        if game == KLONDIKE:
            choices, row = row.columns(2, 10)
            chosen = self._app.settings.draw
            options = [
                Button(f"draw-{n}", f"Draw {n}", partial(self._choose_draw, n), primary=n == chosen) for n in (1, 3)
            ]
            sheet.segments(choices, options)
        sheet.button(play, row)

    def _choose_draw(self, draw: int) -> None:
        profile = self._app.profile
        profile.change(draw=draw)
        session = profile.unfinished(KLONDIKE)
        if session and session.deal.draw != draw:
            deal_now = Button("new", "Deal now", partial(self._app.go.new_deal, KLONDIKE))
            self._app.notices.toast(f"Draw {draw} applies from the next deal.", deal_now)
        else:
            self._app.notices.clear_toast()

    def _showcase(self, sheet: Sheet, hand: tuple[str | None, ...], box: Box) -> None:
        """A fan of cards."""
        painter = sheet.painter
        width = int(max(16, min(box.w / 2.65, box.h / ASPECT / 1.22)))
        style = deck_style(self._app.settings, width < SMALL_CARD)
        cards = self._app.display.cards(width, style)
        for index, card in enumerate(hand):
            turn = 2 * index / (len(hand) - 1) - 1
            image = painter.image(("tilted", card, width, style, turn), partial(cards.tilted, card, -17 * turn))
            cx, cy = box.cx + turn * width * 0.56, box.cy + (turn**2 - 0.6) * width * 0.11
            sheet.sprites.append(Sprite(image, painter.px(cx) - image.width // 2, painter.px(cy) - image.height // 2))
