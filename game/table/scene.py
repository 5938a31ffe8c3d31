"""The screen on which any game is played: the cards, with the clock, the toolbar, the coach and the result."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from game.analysis import LossCheck
from game.language import mark, tr
from game.player.session import Session
from game.player.session_play import SessionPlay
from game.table import phrases
from game.table.animation import QUICK_PACE, TEACHING_PACE
from game.table.areas import Areas, Figure, areas_for
from game.table.card_table import CardTable
from game.table.clock import Clock
from game.table.coach.help import Help
from game.table.coach.strip import strip_layer
from game.table.context import Context
from game.table.games import view_class_of
from game.table.keys import Binding
from game.table.panels import header
from game.table.panels.loss import LossPanel
from game.table.panels.praise import Praise
from game.table.panels.rescue import RescuePanel
from game.table.panels.win import WinPanel
from game.ui.events import Pointer
from game.ui.geometry import Box
from game.ui.notices.notice import Notice
from game.ui.notices.placement import NoticeArea
from game.ui.scene import NEXT_FRAME
from game.ui.sheet import Button, Layer, Sheet
from game.ui.themes import MISTAKE

P = TypeVar("P")

TABLE_KEYS: Sequence[Binding["TableScene[Any]"]] = (
    Binding(("u", "z", "ctrl+z"), mark("Undo"), lambda table, _: table.undo()),
    Binding(("y", "ctrl+y", "ctrl+shift+z"), mark("Redo"), lambda table, _: table.redo()),
    Binding(("h",), mark("Hint"), lambda table, _: table.help.hint()),
    Binding(("j",), mark("Play the hint"), lambda table, _: table.help.play_hint()),
    Binding(("v",), mark("Can I still win?"), lambda table, _: table.help.judge()),
    Binding(("p",), mark("Show me"), lambda table, _: table.help.show_me()),
    Binding(("n",), mark("New deal"), lambda table, _: table.new_deal()),
    Binding(("r",), mark("Restart this deal"), lambda table, _: table.replay()),
    Binding(("escape",), mark("Unselect, close, or go to the menu"), lambda table, _: table.back_out()),
)


def table_areas(context: Context) -> Areas:
    return areas_for(context.window.viewport, context.settings["left_handed"])


class TableScene(CardTable[P]):
    commands_by_key = TABLE_KEYS
    playing: SessionPlay[P]

    def __init__(self, context: Context, session: Session) -> None:
        view = view_class_of(session.deal.game)(context, partial(table_areas, context))
        super().__init__(context, SessionPlay(context.profile, context.jobs, session, self), view)
        self.session = session
        self.help: Help[P] = Help(self)
        self._loss_panel = LossPanel(context, session, self.help)
        self._praise = Praise(context, session, self.help)
        self._history = session.history
        """The session gets another when the game arrives from a second tab or an import."""
        self._result_wants_focus = False
        self._is_result_put_away = False
        self._clock = Clock(session, context.profile.saves)

    # What the searches find.

    def game_lost(self, check: LossCheck) -> None:
        self.window.notices.clear_toast()
        self.help.put_away()
        self._loss_panel.open()
        self._start_review()

    def way_offered(self) -> None:
        if not self.input.offer():
            self.window.say(tr("You have been through the whole stock, but there is still a way forward."))

    def measured(self, name: str, value: int) -> None:
        words = self.words.star_target_found(name, value)
        if words and self.window.scene is self and not self.session.is_won:
            self.window.say(words)

    # Commands.

    def enter(self, dealt: bool) -> None:
        name = f"{self.title}. {self.subtitle.replace(phrases.DOT, ', ')}."
        self.window.say(phrases.sentences(name, self.words.greeting(self.position)))
        self.window.sound = "deal" if dealt else ""
        if dealt:
            self.animation.deal()
        self.playing.look_again()
        self.input.position_changed()
        if self.session.is_won:
            self._praise.start()
            self._start_review()

    @property
    def card_keys(self) -> Sequence[Binding[Any]]:
        return (*self.input.keys, *self.input.game_keys)

    def tap_felt(self, pointer: Pointer) -> None:
        self.input.tap_felt(pointer)

    def play_shown(self, move: str) -> None:
        """A move that the game makes for the player."""
        positions = self.announce([move])
        self.playing.make([move], shown=True)
        self.show(*positions)

    def play_plan(self, moves: Sequence[str]) -> None:
        """The moves of a hint. They too count as made for the player."""
        moves = self.playing.completed(moves)
        positions = self.announce(moves)
        self.playing.make(moves, shown=True)
        self.show(*positions, pace=TEACHING_PACE)

    def go_back(self, cursor: int) -> None:
        was_clean = self.session.is_clean
        super().go_back(cursor)
        if was_clean and not self.session.is_clean and not self.context.settings["told_cost_of_undo"]:
            self.context.profile.change(told_cost_of_undo=True)
            self.window.notices.toast(tr("You saw a new card before that undo, so a win will set no record."))

    def redo(self) -> None:
        history = self.playing.history
        if not history.can_redo:
            self.window.say(tr("Nothing to redo."))
            return
        self.help.stop()
        first, positions, move = history.cursor, history.positions, history.steps[history.cursor].move
        self.playing.redo()
        self.window.speech += [tr("Redone."), self.words.report(positions[first], move, positions[first + 1])]
        self.window.sound = "place"
        self.show(*positions[first + 1 : history.cursor + 1])

    def replay(self) -> None:
        self.window.say(tr("The same deal, from the start."))
        if self.playing.history.cursor or self.session.elapsed:
            self.playing.restart()
            self.went_back()

    def new_deal(self) -> None:
        self.context.routes.new_deal(self.session.deal.game)

    def show_result(self) -> None:
        self._is_result_put_away = False
        self.window.close_dialogs()

    def went_back(self) -> None:
        self.help.stop()
        super().went_back()

    def show(self, *positions: P, pace: float = QUICK_PACE) -> None:
        if self._history is not self.session.history:
            self.follow_session()
            return
        super().show(*positions, pace=pace)
        self._is_result_put_away = False
        self.input.position_changed()
        self.help.position_changed()
        if not self.playing.loss:
            self._loss_panel.close()
        self._praise.stop()
        if panel := self._win_panel():
            self.window.say(panel.spoken())
            self._praise.start()
            self._result_wants_focus, self.window.sound = True, "win"
            self.animation.celebrate(self.position)
            self._start_review()

    def follow_session(self) -> None:
        if self._history is not self.session.history:
            self._history = self.session.history
            self.help.stop()
            self.playing.start_afresh()
            self.show(self.position)
            self.animation.settle()

    def step_in(self) -> bool:
        """After a win, a stray tap undoes nothing."""
        self.help.stop()
        if self.session.is_won:
            self.animation.settle()
            self.show_result()
            self.window.say(tr("This game is won."))
        return super().step_in()

    def back_out(self) -> None:
        if self.help.demonstration.is_running:
            self.help.stop()
        else:
            super().back_out()

    def _put_result_away(self) -> None:
        self._is_result_put_away = True

    def _start_review(self) -> None:
        self.context.reviewer.review(self.session)

    def _take_back_restart(self) -> None:
        self.playing.take_back_restart()
        self.window.say(tr("Back at move {number}.", number=self.playing.history.cursor))
        self.went_back()

    # Frames.

    def begin_frame(self) -> None:
        if self._clock.advance(self.window.now):
            self.window.replace_layer(self._figures_layer())

    def end_frame(self) -> float | None:
        window = self.window
        self.follow_session()
        attended = window.visible and not window.dialog
        delays = [self.help.advance(self.animation.speed) if attended else None]
        delays.append(self._clock.run(window.now, attended and self.session.is_timed and not self.playing.loss))
        delays.append(super().end_frame())
        if self._result_wants_focus and not self.animation.is_catching_up:
            self._result_wants_focus = False
            if window.focus.id and not window.dialog and (panel := self._win_panel()):
                window.focus.move(panel.first_focus)
        return NEXT_FRAME if self.animation.is_moving else min((one for one in delays if one is not None), default=None)

    def pause(self) -> None:
        self.help.stop()
        self.context.profile.saves.save_clock(self.session)

    # Words and controls.

    @property
    def phase(self) -> str:
        return "won" if self.session.is_won else "lost" if self.playing.loss else "playing"

    @property
    def title(self) -> str:
        return self.words.title

    @property
    def subtitle(self) -> str:
        session, beat = self.session, self.session.record.beat
        name = self.words.subtitle(session, self.context.profile.saves.copy_number(session))
        return phrases.listed(name, "" if beat is None else self.words.challenge(beat))

    def figures(self) -> list[Figure]:
        return self.help.indicator.figures() + self.words.figures(self.context, self.playing)

    def banner(self) -> Notice | None:
        if self.animation.is_catching_up or self._is_result_put_away:
            return None
        if panel := self._win_panel():
            return panel.notice(self._put_result_away)
        if self.playing.loss:
            return self._loss_panel.notice(self._put_result_away)
        if self.help.demonstration.is_running:
            return self.help.demonstration.notice()
        button = self._offer()
        return Notice("", (button,)) if button else None

    def tools(self) -> list[Button]:
        routes, history = self.context.routes, self.playing.history
        is_thinking, can_hint = self.help.is_thinking, not self.session.is_won
        return [
            Button("menu", tr("Menu"), routes.menu, "home"),
            Button("new", tr("New"), self.new_deal, "new", spoken=tr("New deal")),
            Button("replay", tr("Restart"), self.replay, "replay", spoken=tr("Restart this deal")),
            Button("more", tr("More"), partial(routes.open, "more"), "more"),
            Button("hint", tr("Hint"), self.help.hint, "hint", primary=is_thinking, enabled=can_hint, repeats=False),
            Button("redo", tr("Redo"), self.redo, "redo", enabled=history.can_redo),
            Button("undo", tr("Undo"), self.undo, "undo", enabled=history.can_undo),
        ]

    def frame_layers(self) -> list[Layer]:
        window, areas = self.window, self.view.areas
        has_notice = bool(self.banner() or window.notices.shown())
        layers = [header.controls(window, areas, self.tools(), self.title, self.subtitle), self._figures_layer()]
        layers += self.view.extra_layers(self.animation.position, self.playing, has_notice)
        if strip := self.help.strip():
            layers.append(strip_layer(window, areas.strip, strip))
        return layers

    def paint_pointers(self, sheet: Sheet) -> None:
        super().paint_pointers(sheet)
        self.view.light(sheet, self.position, self._culprit(), MISTAKE)

    def notice_area(self) -> NoticeArea:
        area = super().notice_area()
        strip = [self.view.areas.strip] if self.help.strip() else []
        return area._replace(named=(*area.named, *strip, *self._culprit()))

    def _culprit(self) -> list[Box]:
        """Where the card lies that makes a lost game impossible, if one does."""
        card = self.playing.loss and self.playing.loss.culprit
        return [self.view.box_of(self.position, [card])] if card else []

    def _offer(self) -> Button | None:
        """The one button that may stand on the table during play."""
        if way_back := self.session.record.way_back:
            label = tr("Go back to move {number}", number=way_back.cursor)
            return Button("go-back", label, self._take_back_restart, "undo")
        if shortcut := self.input.offer():
            return shortcut
        if self.playing.way_on:
            return Button("way-forward", tr("Show a way forward"), self.help.show_way_forward, "play")
        return None

    def _figures_layer(self) -> Layer:
        return header.figures(self.window.painter, self.view.areas, self.layout.figures, self.figures())

    def _win_panel(self) -> WinPanel | RescuePanel | None:
        if not self.session.is_won:
            return None
        if win := self.playing.stars.win():
            return WinPanel(self.context, self.session, win, self.playing.is_practice(win), self._praise.words)
        return RescuePanel(self.context, self.session)
