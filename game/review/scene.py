"""A review: the real table beside a panel that tells the game's story."""

from functools import partial
from typing import Any, Generic, TypeVar

from game import late
from game.analysis import Slip
from game.language import tr
from game.player.results import LOST
from game.player.session import Session
from game.review.game_review import GameReview, Remark
from game.review.move_list import fill_moves
from game.table import phrases
from game.table.animation import CardAnimation
from game.table.areas import Areas
from game.table.context import Context
from game.table.lesson import lesson_button
from game.table.panels.side_panel import SidePanel, split_screen
from game.ui.events import Key
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea
from game.ui.paint import CENTRE
from game.ui.renderer import Sprite
from game.ui.scene import NEXT_FRAME, Scene
from game.ui.sheet import HEADING, TEXT, TOUCH_SIZE, Action, Button, Layer, Sheet
from game.ui.themes import GOOD, MISTAKE

P = TypeVar("P")
JOB = "review"
REDRAW_SECONDS = 0.5
PANEL_HEIGHT = 410
STOP_WIDTH = 82
REMARK_HEIGHT = 170


def game_review_of(context: Context, session: Session) -> GameReview[Any]:
    review: GameReview[Any] = late.load("game.review", session.deal.game, "review", "REVIEW")(context, session)
    return review


class ReviewScene(Scene, Generic[P]):
    first_focus = "review-next"

    def __init__(self, context: Context, session: Session, story: GameReview[P], phase: str, close: Action) -> None:
        self.context, self.session, self.story, self.close = context, session, story, close
        self.index = len(story.positions) - 1
        self._window, self._phase = context.window, phase
        self._view = story.view(self._areas)
        self._animation = CardAnimation(self._view, self._position)
        self._panel = SidePanel("review")
        self._answered: set[int] = set()
        """The positions whose answer the player has asked for, or has tried to find."""
        self._is_steered = False
        self._redrawn_at = 0.0

    @property
    def phase(self) -> str:
        return self._phase

    @property
    def _position(self) -> P:
        return self.story.positions[self.index]

    @property
    def _is_answer_kept(self) -> bool:
        return self.index not in self._answered and self.story.slip(self.index) is not None

    @property
    def _remark(self) -> Remark:
        return self.story.remark(self.index, not self._is_answer_kept)

    def begin(self) -> None:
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
            self._animation.show(self._position)
        remark = self._remark
        self._window.speech[:] = [remark.spoken or remark.text]
        self._window.invalidate()

    def step(self, dx: int) -> None:
        self.go_to(self.index + dx)

    def key_before_focus(self, key: Key) -> bool:
        stops = [0, *sorted(stop.index for stop in self.story.stops()), len(self.story.positions)]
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
        self._animation.advance()
        return NEXT_FRAME if self._animation.is_moving else None

    def settle(self) -> None:
        self._animation.settle()

    def open_area(self) -> Box:
        return self._areas().table.grown(-4)

    def notice_area(self) -> NoticeArea:
        return NoticeArea(self.open_area(), 1)

    def layers(self) -> list[Layer]:
        painter, view, position = self._window.painter, self._view, self._position
        places, markings, remark = Sheet(painter), Sheet(painter), self._remark
        view.paint_places(places, position)
        places.targets += [target._replace(role=TEXT) for target in view.arrange(position).targets.values()]
        view.paint_labels(markings, position)
        if remark.exposed:
            view.mark_card(markings, position, remark.exposed)
        for moves, colour in ((remark.blamed, MISTAKE), (remark.moves, GOOD)):
            if moves:
                view.paint_move(markings, position, moves, colour)
        bar = self._areas().bar
        panel = self._panel.layer(painter, self._window.viewport, bar, tr("Review"), self._fill, self._fill_footer)
        return [panel, Layer("board", tr("Table"), places), Layer("labels", tr("Labels"), markings)]

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        panel, places, markings = (layer.sheet.sprites for layer in layers)
        lying, raised = self._animation.sprites(places)
        return lying + markings + raised + panel

    def _conclude(self, _: None) -> None:
        self.context.reviewer.keep_findings(self.session)
        if not self._is_steered:
            self.go_to(next((stop.index for stop in self.story.stops()), 0))
        self._window.speech.insert(0, self.story.headline())

    def _show_answer(self) -> None:
        self._answered.add(self.index)
        self.go_to(self.index)
        self._panel.scroller.jump(PANEL_HEIGHT)

    def _try(self, slip: Slip) -> None:
        self._answered.add(self.index)
        self.context.routes.try_slip(self.session.deal, slip)

    def _play_from_here(self) -> None:
        is_reopened = self.context.profile.results.outcome(self.session.id) == LOST
        self.session.play_on_after(self.story.moves_to(self.index))
        self.context.routes.resume(self.session)
        reopened = tr("The game is open again, and no longer counts as lost.") * is_reopened
        cost = tr("Playing on from a review counts as help, so a win will set no record.")
        self._window.notices.toast(phrases.sentences(reopened, cost))

    def _areas(self) -> Areas:
        return split_screen(self._window.viewport, PANEL_HEIGHT)

    def _fill(self, form: Form, height: float) -> None:
        story, is_roomy = self.story, self._panel.is_roomy
        has_failed = story.needs in self.context.jobs.missing
        words = tr("The coach could not be fetched.") if has_failed else story.headline()
        headline = Box(form.x, form.y, form.width - 34, 0)
        headline = form.lines(words, headline, 20 if is_roomy else 14, face=Face.TITLE if is_roomy else Face.BOLD)
        form.describe(words, form.row(max(36, headline.h), 12 if is_roomy else 2), HEADING)
        corner = Box(2 * form.x + form.width - TOUCH_SIZE - 2, 2, TOUCH_SIZE, TOUCH_SIZE)
        form.icon_button(Button("review-close", tr("Close the review"), self.close, "close"), corner)
        if has_failed:
            form.buttons(Button("review-retry", tr("Try again"), self._start_work, "replay", True))
        story.fill(form, self.index, self.go_to, is_roomy)
        self._fill_stops(form)
        remark, top = self._remark, form.y
        form.paragraph(remark.text, 15 if is_roomy else 13, spoken=remark.spoken)
        if buttons := self._offers(remark):
            form.buttons(*buttons)
        if is_roomy:
            # The list keeps its place from move to move, unless a remark is very long.
            form.y = max(form.y, top + REMARK_HEIGHT)
            fill_moves(form, story.listing(), self.index, height - form.y, self.go_to)

    def _offers(self, remark: Remark) -> list[Button]:
        if self._is_answer_kept and (slip := self.story.slip(self.index)):
            answer = Button("review-answer", tr("Show the answer"), self._show_answer, "eye", repeats=False)
            return [Button("review-try", tr("Try it yourself"), partial(self._try, slip), "practice", True), answer]
        if (last := self.story.last_winnable) is not None and self.index > last:
            spoken = tr("Go back to the last winnable position")
            return [
                Button("review-winnable", tr("Last winnable spot"), partial(self.go_to, last), "rewind", spoken=spoken)
            ]
        return [lesson_button(self.context, remark.idea)] if remark.idea else []

    def _fill_stops(self, form: Form) -> None:
        """One row of them. The chart, the list and the page keys lead to them all."""
        stops = sorted(self.story.stops()[: max(1, int((form.width + 6) // STOP_WIDTH))])
        if len(self.story.positions) == 1 or not stops:
            return
        for count, (stop, box) in enumerate(zip(stops, form.row(TOUCH_SIZE, 6).columns(len(stops), 6), strict=True), 1):
            is_here, place = stop.index == self.index, tr("Move {number}", number=stop.number)
            form.rounded_rect(box.grown(0, -2), 10, form.theme.raised, stop.colour if is_here else None, 2)
            form.text(stop.label, Box(box.x + 5, box.y + 6, box.w - 10, 16), 13, stop.colour, Face.BOLD, CENTRE)
            form.text(place, Box(box.x + 5, box.y + 22, box.w - 10, 14), 11, form.theme.muted, align=CENTRE)
            button = Button(f"moment-{count}", phrases.listed(stop.label, place), partial(self.go_to, stop.index))
            form.control(button, box, is_here)

    def _fill_footer(self, sheet: Sheet, row: Box) -> None:
        side, last = min(56, row.w / 4 - 4), len(self.story.positions) - 1
        back = Button(
            "review-back", "", partial(self.step, -1), "back", enabled=self.index > 0, spoken=tr("Previous move")
        )
        onward = Button(
            "review-next", "", partial(self.step, 1), "forward", enabled=self.index < last, spoken=tr("Next move")
        )
        can_play = not self.session.game.is_won(self._position)
        is_lost = self.context.profile.results.outcome(self.session.id) == LOST
        label = tr("Reopen and play from here") if is_lost else tr("Play from here")
        play = Button(
            "review-play", label, self._play_from_here, "play", can_play and not self._is_answer_kept, can_play
        )
        sheet.button(back, row._replace(w=side))
        sheet.button(onward, row._replace(w=side).moved(side + 6, 0))
        sheet.button(play, Box(row.x + 2 * side + 12, row.y, row.w - 2 * side - 12, row.h))
