"""The review screen: the real table, with a panel that has three pages.

It opens on the story, which is the one move that decided the game. "Show me" leads to a plan, a step at a time, and
"All moves" to the chart and the rest of the game.
"""

from functools import reduce
from typing import Any, Generic, TypeVar

from game import late
from game.language import tr
from game.player.results import LOST
from game.player.session import Session
from game.review.game_review import GameReview, Remark
from game.review.pages import ReviewPages
from game.table import phrases
from game.table.animation import CardAnimation
from game.table.areas import Areas
from game.table.context import Context
from game.table.games import view_class_of
from game.table.hints import Advice
from game.table.panels.side_panel import SidePanel, split_screen
from game.table.view import View
from game.ui.events import Key
from game.ui.geometry import Box, clamp
from game.ui.notices.placement import NoticeArea
from game.ui.renderer import Sprite
from game.ui.scene import NEXT_FRAME, Scene
from game.ui.sheet import TEXT, Action, Layer, Sheet
from game.ui.themes import GOOD, MISTAKE

P = TypeVar("P")
JOB = "review"
REDRAW_SECONDS = 0.5
STORY_HEIGHT, DETAILS_HEIGHT = 212, 410


def game_review_of(context: Context, session: Session) -> GameReview[Any]:
    review_class: type[GameReview[Any]] = GameReview
    if late.exists("game.review", session.deal.game, "review"):
        review_class = late.load("game.review", session.deal.game, "review", "REVIEW")
    return review_class(context, session)


class ReviewScene(Scene, Generic[P]):
    first_focus = "review-close"

    def __init__(self, context: Context, session: Session, review: GameReview[P], close: Action) -> None:
        """`session` is the game as it now stands, and `review` tells of it as it ended."""
        self.context, self.session, self.review, self.close = context, session, review, close
        self.index = len(review.positions) - 1
        self.shows_details = False
        self.plan_steps: list[tuple[P, Advice]] = []
        """The plan that is being shown, if one is."""
        self.steps_shown = 0
        self.panel = SidePanel("review")
        self._window, self._pages = context.window, ReviewPages(self)
        self._view: View[P] = view_class_of(session.deal.game)(context, self._areas)
        self._animation = CardAnimation(self._view, self._position)
        self._has_told_story = False
        self._redrawn_at = 0.0

    @property
    def phase(self) -> str:
        return "won" if self.review.session.is_won else "lost"

    @property
    def remark(self) -> Remark | None:
        """None while the story is being looked for."""
        return self.review.remark(self.index) if self.shows_details else self.review.story

    @property
    def plan_step(self) -> Advice | None:
        """The step of a plan that comes next. None once it is over."""
        return self.plan_steps[self.steps_shown][1] if self.steps_shown < len(self.plan_steps) else None

    @property
    def _position(self) -> P:
        if not self.plan_steps:
            return self.review.positions[self.index]
        if self.plan_step:
            return self.plan_steps[self.steps_shown][0]
        position, last = self.plan_steps[-1]
        end: P = reduce(self.session.game.play, last.step, position)
        return end

    def begin(self) -> None:
        self._window.say(tr("Review."))
        self.start_work()
        self._move_focus(self.first_focus)

    def start_work(self) -> None:
        # The reviewer keeps the mistakes even if the player leaves before the work is done.
        self.context.reviewer.review(self.session)
        self.context.jobs.start(JOB, self.review.work(), lambda _: None, self.review.needs)

    # Moving about.

    def show_details(self) -> None:
        self.go_to(self.index)
        self._move_focus("review-next")

    def go_to(self, index: int) -> None:
        self.shows_details, self.index = True, int(clamp(index, 0, len(self.review.positions) - 1))
        self.close_plan()

    def show_plan(self) -> None:
        if self.remark:
            self.plan_steps = self.review.hints.walk_through(self._position, self.remark.plan)
            self.go_to_step(0)
            self._move_focus("review-step")

    def go_to_step(self, count: int) -> None:
        self.steps_shown = int(clamp(count, 0, len(self.plan_steps)))
        self._turn_page()

    def close_plan(self) -> None:
        self.plan_steps, self.steps_shown = [], 0
        self._turn_page()

    def key_before_focus(self, key: Key) -> bool:
        stops = [0, *sorted(stop.index for stop in self.review.stops()), len(self.review.positions)]
        leaps = {
            "ArrowLeft": self.index - 1,
            "ArrowRight": self.index + 1,
            "PageUp": max((stop for stop in stops if stop < self.index), default=0),
            "PageDown": min(stop for stop in stops if stop > self.index),
            "Home": 0,
            "End": stops[-1],
        }
        if self.plan_steps and key.name in ("ArrowLeft", "ArrowRight"):
            self.go_to_step(self.steps_shown + leaps[key.name] - self.index)
        elif key.name in leaps:
            self.go_to(leaps[key.name])
        elif key.name == "Escape" and self.plan_steps:
            self.close_plan()
        elif key.name == "Escape":
            self.close()
        return key.name in (*leaps, "Escape")

    def play_from_here(self) -> None:
        """At the move that lost the game, this is a second chance. Anywhere else it reopens the game."""
        routes, found, moves = self.context.routes, self.review.second_chance, self.review.moves
        if found and found.moves_kept == self.index and self.session.history.moves == moves:
            routes.second_chance(self.session, found)
            return
        was_lost = self.context.profile.results.outcome(self.session.id) == LOST
        self.session.play_on_after(self.review.moves_to(self.index))
        routes.resume(self.session)
        is_reopened = was_lost and self.context.profile.results.outcome(self.session.id) != LOST
        reopened = tr("The game is open again, and no longer counts as lost.") if is_reopened else ""
        cost = tr("Playing on from a review counts as help, so a win will set no record.")
        self._window.notices.toast(phrases.sentences(reopened, cost))

    def _turn_page(self) -> None:
        self._animation.show(self._position)
        self.panel.scroller.jump(-self.panel.scroller.offset)
        self._window.speech[:] = [self._pages.spoken()]
        self._window.invalidate()

    def _move_focus(self, identity: str) -> None:
        if self._window.focus.id:
            self._window.focus.move(identity)

    # The picture.

    def end_frame(self) -> float | None:
        if self.review.story and not self._has_told_story:
            self._has_told_story = True
            if not self.shows_details:
                self.index = self.review.story.index
                self._turn_page()
                self._move_focus("review-play")
        # The chart fills in as the work goes on.
        if self.shows_details and JOB in self.context.jobs and self._window.now > self._redrawn_at + REDRAW_SECONDS:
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
        window, view, position = self._window, self._view, self._position
        places, markings = Sheet(window.painter), Sheet(window.painter)
        view.paint_places(places, position)
        places.targets += [target._replace(role=TEXT) for target in view.arrange(position).targets.values()]
        view.paint_labels(markings, position)
        self._paint_pointers(markings)
        footer = self._pages.fill_footer if self.shows_details and not self.plan_steps else None
        panel = self.panel.layer(
            window.painter, window.viewport, self._areas().bar, tr("Review"), self._pages.fill, footer
        )
        return [panel, Layer("board", tr("Table"), places), Layer("labels", tr("Labels"), markings)]

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        panel, places, markings = (layer.sheet.sprites for layer in layers)
        lying, raised = self._animation.sprites(places)
        return lying + markings + raised + panel

    def _paint_pointers(self, sheet: Sheet) -> None:
        view, position = self._view, self._position
        if step := self.plan_step:
            if step.goal:
                view.mark_card(sheet, position, step.goal)
            view.paint_move(sheet, position, step.step, sheet.theme.accent)
        elif not self.plan_steps and (remark := self.remark):
            if remark.marked:
                view.mark_card(sheet, position, remark.marked)
            for move, colour in ((remark.blamed, MISTAKE), (remark.praised, GOOD)):
                if move:
                    view.paint_move(sheet, position, [move], colour)

    def _areas(self) -> Areas:
        return split_screen(self._window.viewport, DETAILS_HEIGHT if self.shows_details else STORY_HEIGHT)
