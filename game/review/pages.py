"""The three pages of the review's panel: the story, a plan, and all the moves."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from game.language import tr
from game.player.session import Session
from game.review.game_review import GameReview, Remark
from game.review.move_list import fill_moves
from game.table import phrases
from game.table.context import Context
from game.table.hints import Advice
from game.table.lesson import lesson_button
from game.table.panels.side_panel import SidePanel
from game.table.phrases import Line, plain
from game.table.sharing import send_position_button
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import HEADING, TOUCH_SIZE, Action, Button, Sheet

STOP_WIDTH = 82
TEXT_HEIGHT = 64
"""Words take at least this, so that the buttons beneath them stay put from step to step."""
REMARK_HEIGHT, ROOMY_REMARK_HEIGHT = 104, 140


class Reviewing(Protocol):
    """What the pages need of the review screen."""

    context: Context
    session: Session
    review: GameReview[Any]
    close: Action
    panel: SidePanel
    index: int
    shows_details: bool
    plan_steps: list[tuple[Any, Advice]]
    steps_shown: int

    @property
    def remark(self) -> Remark | None: ...

    @property
    def plan_step(self) -> Advice | None: ...

    def start_work(self) -> None: ...

    def show_details(self) -> None: ...

    def go_to(self, index: int) -> None: ...

    def show_plan(self) -> None: ...

    def go_to_step(self, count: int) -> None: ...

    def close_plan(self) -> None: ...

    def play_from_here(self) -> None: ...


class ReviewPages:
    def __init__(self, screen: Reviewing) -> None:
        self._screen, self._review, self._context = screen, screen.review, screen.context

    def fill(self, form: Form, height: float) -> None:
        screen, (heading, text) = self._screen, self._words()
        if screen.shows_details and not screen.plan_steps:
            self._fill_details(form, height, heading.shown, text)
            return
        self._fill_heading(form, heading)
        top = form.y
        if text.shown:
            form.paragraph(
                text.shown, 16 if screen.panel.is_roomy else 12 if screen.panel.is_slim else 14, spoken=text.spoken
            )
        form.y = form.y if screen.panel.is_slim else max(form.y - 2, top + TEXT_HEIGHT)
        if screen.plan_steps:
            self._fill_plan_buttons(form)
        elif screen.remark:
            self._fill_story_buttons(form, screen.remark)
        else:
            self._fill_retry(form)

    def spoken(self) -> str:
        heading, text = self._words()
        full_stop = "." if heading.spoken[-1:].isalnum() else ""
        return phrases.sentences(heading.spoken + full_stop, text.spoken)

    def _words(self) -> tuple[Line, Line]:
        """The heading and the text of the page that is showing."""
        screen = self._screen
        if step := screen.plan_step:
            return step.what, step.why
        if screen.plan_steps:
            return plain(tr("That is the whole plan")), plain(tr("Go back to play it yourself."))
        if remark := screen.remark:
            return plain(remark.heading), remark.text
        return plain(
            tr("The coach could not be fetched.") if self._has_failed else tr("Looking through your game…")
        ), Line()

    @property
    def _has_failed(self) -> bool:
        return self._review.needs in self._context.jobs.missing

    def _fill_heading(self, form: Form, heading: Line) -> None:
        panel, room = self._screen.panel, Box(form.x, form.y, form.width - 34, 0)
        size = (
            24
            if panel.is_roomy
            else 13
            if panel.is_slim
            else max(16, form.painter.fitted(heading.shown, 20, room.w, Face.TITLE))
        )
        box = form.lines(heading.shown, room, size, face=Face.TITLE)
        form.describe(heading.spoken, form.row(max(box.h, 28), 10 if panel.is_roomy else 2), HEADING)
        corner = Box(2 * form.x + form.width - TOUCH_SIZE - 2, 2, TOUCH_SIZE, TOUCH_SIZE)
        form.icon_button(Button("review-close", tr("Close the review"), self._screen.close, "close"), corner)

    def _fill_retry(self, form: Form) -> None:
        if self._has_failed:
            form.buttons(Button("review-retry", tr("Try again"), self._screen.start_work, "replay", primary=True))

    # The story.

    def _fill_story_buttons(self, form: Form, story: Remark) -> None:
        screen, review = self._screen, self._review
        can_play = bool(story.plan or story.blamed)
        if can_play:
            answer = [self._answer_button()] if story.plan else []
            form.buttons(self._play_button()._replace(primary=True), *answer)
        else:
            form.buttons(Button("review-done", tr("Done"), screen.close, primary=True, repeats=False))
        form.y -= 6
        links = [Button("review-more", review.details_label, screen.show_details, "chart", repeats=False)]
        if can_play:
            moves = review.moves_to(story.index)
            links.append(send_position_button(self._context, screen.session.deal, moves, not review.session.is_won))
        _fill_links(form, links)

    def _play_button(self) -> Button:
        screen = self._screen
        can_play = not screen.session.game.is_won(self._review.positions[screen.index])
        return Button(
            "review-play", tr("Play from here"), screen.play_from_here, "play", enabled=can_play, repeats=False
        )

    def _answer_button(self) -> Button:
        return Button("review-answer", tr("Show me"), self._screen.show_plan, "eye", repeats=False)

    # A plan.

    def _fill_plan_buttons(self, form: Form) -> None:
        screen = self._screen
        back = Button("review-plan-close", tr("Back"), screen.close_plan, "back", repeats=False)
        if screen.plan_step:
            onward = partial(screen.go_to_step, screen.steps_shown + 1)
            form.buttons(back, Button("review-step", tr("Next step"), onward, "forward", primary=True))
        else:
            again = Button("review-step", tr("Again"), partial(screen.go_to_step, 0), "replay", repeats=False)
            form.buttons(back._replace(primary=True), again)

    # All the moves.

    def _fill_details(self, form: Form, height: float, heading: str, text: Line) -> None:
        screen, review, is_roomy = self._screen, self._review, self._screen.panel.is_roomy
        self._fill_heading(form, plain(heading or tr("Review")))
        self._fill_retry(form)
        top = form.y
        form.paragraph(text.shown, 15 if is_roomy else 13, spoken=text.spoken)
        if buttons := self._offers():
            form.buttons(*buttons)
        # The chart and the list keep their places from move to move, unless a remark is very long.
        if not screen.panel.is_slim:
            form.y = max(form.y, top + (ROOMY_REMARK_HEIGHT if is_roomy else REMARK_HEIGHT))
        review.fill_picture(form, screen.index, screen.go_to, is_roomy)
        self._fill_stops(form)
        if is_roomy:
            fill_moves(form, review.listing(), screen.index, height - form.y, screen.go_to)

    def _offers(self) -> list[Button]:
        screen, review, remark = self._screen, self._review, self._review.remark(self._screen.index)
        buttons = []
        if slip := review.slip(screen.index):
            attempt = partial(self._context.routes.try_slip, screen.session.deal, slip)
            buttons.append(Button("review-try", tr("As a puzzle"), attempt, "practice", repeats=False))
        if remark.plan:
            buttons.append(self._answer_button())
        if remark.idea:
            buttons.append(lesson_button(self._context, remark.idea))
        return buttons

    def _fill_stops(self, form: Form) -> None:
        """As many as fit in one row. The chart, the list and the page keys lead to them all."""
        screen, stops = self._screen, sorted(self._review.stops()[: max(1, int((form.width + 6) // STOP_WIDTH))])
        if not stops:
            return
        for count, (stop, box) in enumerate(zip(stops, form.row(TOUCH_SIZE, 6).columns(len(stops), 6), strict=True), 1):
            is_here, place = stop.index == screen.index, tr("Move {number}", number=stop.number)
            form.rounded_rect(box.grown(0, -2), 10, form.theme.raised, stop.colour if is_here else None, 2)
            form.text(stop.label, Box(box.x + 5, box.y + 6, box.w - 10, 16), 13, stop.colour, Face.BOLD, CENTRE)
            form.text(place, Box(box.x + 5, box.y + 22, box.w - 10, 14), 11, form.theme.muted, align=CENTRE)
            button = Button(f"moment-{count}", phrases.listed(stop.label, place), partial(screen.go_to, stop.index))
            form.control(button, box, is_here)

    def fill_footer(self, sheet: Sheet, row: Box) -> None:
        screen, side = self._screen, min(56, row.w / 4 - 4)
        earlier, later = (partial(screen.go_to, screen.index + step) for step in (-1, 1))
        has_later = screen.index < len(self._review.positions) - 1
        back = Button("review-back", "", earlier, "back", enabled=screen.index > 0, spoken=tr("Previous move"))
        onward = Button("review-next", "", later, "forward", enabled=has_later, spoken=tr("Next move"))
        play = self._play_button()
        sheet.button(back, row._replace(w=side))
        sheet.button(onward, row._replace(w=side).moved(side + 6, 0))
        sheet.button(
            play._replace(primary=play.enabled), Box(row.x + 2 * side + 12, row.y, row.w - 2 * side - 12, row.h)
        )


def _fill_links(form: Form, buttons: Sequence[Button]) -> None:
    """Quiet buttons, with no plate behind them."""
    widest = max(form.painter.width(button.label, 12, Face.BOLD) for button in buttons) + 30
    for button, box in zip(buttons, form.cells(len(buttons), widest, TOUCH_SIZE, 0), strict=True):
        width = min(box.w - 26, form.painter.width(button.label, 13, Face.BOLD))
        form.icon(button.icon, box.cx - width / 2 - 2, box.cy, 16, form.theme.muted)
        form.text(
            button.label,
            Box(box.cx - width / 2 + 11, box.y + 8, width + 1, box.h - 16),
            13,
            form.theme.muted,
            Face.BOLD,
        )
        form.control(button, box)
    form.y -= 10
