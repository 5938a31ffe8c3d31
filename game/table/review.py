"""A review: the real table beside a panel that tells the game's story."""

from functools import partial
from typing import Generic, TypeVar

from game.cards import Card
from game.language import tr
from game.player.results import OPEN
from game.player.session import Session
from game.table import wording
from game.table.cards_view import CardsView
from game.table.chrome import Chrome, draw_bar
from game.table.context import Context
from game.table.story import Story
from game.ui.events import Key
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box, clamp
from game.ui.notices import NoticeArea
from game.ui.paint import CENTRE
from game.ui.scene import NEXT_FRAME, Scene
from game.ui.scroll import Scroller
from game.ui.sheet import HEADING, TEXT, TOUCH, Action, Button, Layer, Sheet
from game.ui.stage import Sprite
from game.ui.themes import MISTAKE

P = TypeVar("P")
JOB = "review"
REDRAW_SECONDS = 0.5
PADDING = 12
FOOTER = TOUCH + 14


class ReviewScene(Scene, Generic[P]):
    first_focus = "review-next"

    def __init__(self, context: Context, session: Session, story: Story[P], phase: str, close: Action) -> None:
        self.context, self.session, self.story, self.close = context, session, story, close
        self.index = len(story.positions) - 1
        self._window, self._phase = context.window, phase
        self._board = story.board(self._chrome)
        self._view = CardsView(self._board, self._position)
        self._scroller = Scroller()
        self._is_steered = False
        self._redrawn_at = 0.0

    @property
    def phase(self) -> str:
        return self._phase

    @property
    def _position(self) -> P:
        return self.story.positions[self.index]

    def enter(self) -> None:
        self._window.say(tr("Review."))
        self._start_work()
        if self._window.focus.id:
            self._window.focus.move(self.first_focus)

    def _start_work(self) -> None:
        self.context.jobs.start(JOB, self.story.work(), self._conclude, self.story.needs)

    def go_to(self, index: int) -> None:
        index, self._is_steered = int(clamp(index, 0, len(self.story.positions) - 1)), True
        if index != self.index:
            self.index = index
            self._view.show(self._position)
        remark = self.story.remark(index)
        self._window.speech[:] = [remark.spoken or remark.text]
        self._window.invalidate()

    def step(self, dx: int) -> None:
        self.go_to(self.index + dx)

    def first_key(self, key: Key) -> bool:
        stops = [0, *(stop.index for stop in self.story.stops()), len(self.story.positions)]
        earlier = max((stop for stop in stops if stop < self.index), default=0)
        leaps = {"Home": 0, "End": stops[-1], "PageUp": earlier, "PageDown": min(s for s in stops if s > self.index)}
        leaps |= {"ArrowLeft": self.index - 1, "ArrowRight": self.index + 1}
        if key.name in leaps:
            self.go_to(leaps[key.name])
        elif key.name == "Escape":
            self.close()
        return key.name in (*leaps, "Escape")

    def end_frame(self) -> float | None:
        if JOB in self.context.jobs and self._window.now > self._redrawn_at + REDRAW_SECONDS:
            self._redrawn_at = self._window.now
            self._window.invalidate()
        self._view.advance()
        return NEXT_FRAME if self._view.is_moving else None

    def settle(self) -> None:
        self._view.settle()

    def open_area(self) -> Box:
        return self._chrome().table.grown(-4)

    def notice_area(self) -> NoticeArea:
        return NoticeArea(self.open_area(), 1)

    def layers(self) -> list[Layer]:
        painter, board, position = self._window.painter, self._board, self._position
        places, markings, remark = Sheet(painter), Sheet(painter), self.story.remark(self.index)
        board.paint_places(places, position)
        places.targets += [target._replace(role=TEXT) for target in board.arrange(position).targets.values()]
        if remark.moves:
            board.light(markings, position, board.marks(position, remark.moves), painter.theme.accent)
        if remark.exposed:
            self._expose(markings, remark.exposed)
        board.paint_labels(markings, position)
        return [self._panel(), Layer("board", tr("Table"), places), Layer("labels", tr("Labels"), markings)]

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        panel, places, markings = (layer.sheet.sprites for layer in layers)
        lying, raised = self._view.sprites(places)
        return lying + markings + raised + panel

    def _expose(self, sheet: Sheet, card: Card) -> None:
        """Its place is lit, and its face is shown beneath its pile, where it covers nothing that is spoken of."""
        board, cards = self._board, self._view.cards
        slot = board.box_of(self._position, [card])
        pile = sorted(spot.y for spot in board.arrange(self._position).spots if spot.x == slot.x and spot.y > slot.y)
        face = slot._replace(y=min(pile[-1] + slot.h + 14, board.chrome.table.bottom - slot.h - 4))
        sheet.sprites += sheet.painter.glow(slot._replace(h=pile[0] - slot.y), 2, MISTAKE)
        sheet.sprites += [cards.sprite(card, face.x, face.y), *sheet.painter.glow(face, cards.radius, MISTAKE)]

    def _conclude(self, mistakes: int | None) -> None:
        ledger = self.context.profile.ledger
        if mistakes is not None and ledger.outcome(self.session.id) not in (None, OPEN):
            ledger.annotate(ledger.results[self.session.id], mistakes=mistakes)
        if not self._is_steered:
            self.go_to(next((stop.index for stop in self.story.stops()), 0))
        self._window.speech.insert(0, self.story.headline())

    def _play_from_here(self) -> None:
        self.session.play_on_after(self.story.moves_to(self.index))
        self.context.routes.resume(self.session)
        self._window.notices.toast(tr("Playing on from a review counts as help, so a win will set no record."))

    def _chrome(self) -> Chrome:
        viewport = self._window.viewport
        safe, screen = viewport.safe, viewport.box
        if safe.w > safe.h:
            width = clamp(safe.w * 0.42, 150, 400)
            table = safe._replace(w=safe.w - width)
            bar = Box(table.right, 0, screen.w - table.right, screen.h)
        else:
            table = safe._replace(h=safe.h - clamp(safe.h * 0.54, 0, 372))
            bar = Box(0, table.bottom, screen.w, screen.h - table.bottom)
        return Chrome(table, table, bar, facts=table._replace(h=0), is_compact=True)

    def _panel(self) -> Layer:
        painter, story, bar = self._window.painter, self.story, self._chrome().bar
        sheet, box = Sheet(painter), bar.clipped(self._window.viewport.safe)
        draw_bar(sheet, bar)
        is_roomy = box.h > 480
        margin = 2 * PADDING if is_roomy and box.w > 320 else PADDING
        form = Form(painter, "review", margin, 22 if is_roomy else 8, box.w - 2 * margin)
        has_failed = story.needs in self.context.jobs.missing
        words = tr("The coach could not be fetched.") if has_failed else story.headline()
        headline = Box(form.x, form.y, form.width - 34, 0)
        headline = form.lines(words, headline, 22 if is_roomy else 14, face=Face.TITLE if is_roomy else Face.BOLD)
        form.speak(words, form.row(max(36, headline.h), 16 if is_roomy else 4), HEADING)
        form.icon_button(
            Button("review-close", tr("Close the review"), self.close, "close"), Box(box.w - TOUCH - 2, 2, TOUCH, TOUCH)
        )
        if has_failed:
            form.buttons(Button("review-retry", tr("Try again"), self._start_work, "replay", True))
        story.fill(form, self.index, self.go_to, is_roomy)
        self._fill_stops(form)
        remark = story.remark(self.index)
        form.paragraph(remark.text, 16 if is_roomy else 13, spoken=remark.spoken)
        layer = form.shown_in(Layer("review", tr("Review"), sheet, bar), box._replace(h=box.h - FOOTER), self._scroller)
        self._fill_footer(sheet, Box(box.x + PADDING, box.bottom - FOOTER + 5, box.w - 2 * PADDING, TOUCH))
        return layer

    def _fill_stops(self, form: Form) -> None:
        stops = self.story.stops()
        if len(self.story.positions) == 1 or not any(stop.label for stop in stops):
            return
        for number, (stop, box) in enumerate(zip(stops, form.cells(len(stops), 80, TOUCH, 6), strict=True), 1):
            is_here, place = stop.index == self.index, tr("Move {number}", number=stop.index + 1)
            form.plate(box.grown(0, -2), 10, form.theme.raised, stop.colour if is_here else None, 2)
            form.text(stop.label, Box(box.x + 5, box.y + 6, box.w - 10, 16), 13, stop.colour, Face.BOLD, CENTRE)
            form.text(place, Box(box.x + 5, box.y + 22, box.w - 10, 14), 11, form.theme.muted, align=CENTRE)
            form.control(
                Button(f"moment-{number}", wording.listed(stop.label, place), partial(self.go_to, stop.index)),
                box,
                is_here,
            )
        form.y -= 4

    def _fill_footer(self, sheet: Sheet, row: Box) -> None:
        side, last = min(56, row.w / 4 - 4), len(self.story.positions) - 1
        back = Button(
            "review-back", "", partial(self.step, -1), "back", enabled=self.index > 0, spoken=tr("Previous move")
        )
        onward = Button(
            "review-next", "", partial(self.step, 1), "forward", enabled=self.index < last, spoken=tr("Next move")
        )
        can_play = not self.session.game.is_won(self._position)
        play = Button("review-play", tr("Play from here"), self._play_from_here, "play", can_play, can_play)
        sheet.button(back, row._replace(w=side))
        sheet.button(onward, row._replace(w=side).moved(side + 6, 0))
        sheet.button(play, Box(row.x + 2 * side + 12, row.y, row.w - 2 * side - 12, row.h))
