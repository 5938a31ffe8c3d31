"""A game on a table: the cards, with its clock, its help and its end. Each game's scene words what is its own."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from game.analysis import LossCheck, LuckAndSkill
from game.language import mark, tr
from game.player.session import Session
from game.player.session_play import SessionPlay
from game.table import phrases
from game.table.animation import QUICK_PACE
from game.table.card_table import CardTable
from game.table.clock import Clock
from game.table.context import Context
from game.table.help import Help
from game.table.hints import Hints
from game.table.keys import Binding
from game.table.naming import Naming
from game.table.panels.areas import Areas, Figure, areas_for
from game.table.panels.win import WinPanel
from game.table.view import View
from game.ui.notices.notice import Notice
from game.ui.scene import NEXT_FRAME
from game.ui.sheet import Button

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
    help: Help[P]

    def __init__(self, context: Context, session: Session, naming: Naming, view: View[P], guide: Hints[P]) -> None:
        super().__init__(context, SessionPlay(context.profile, context.jobs, session, self), view)
        self.session, self.naming = session, naming
        self.help = Help(self, guide)
        self._history = session.history
        """Another takes its place when a copy from elsewhere is taken in."""
        self._result_wants_focus = self._is_result_put_away = False
        self._split_words = ""
        self._clock = Clock(session, context.profile.saves)

    # What a game may supply.

    def deal_out(self) -> None:
        """The cards are new on the table."""

    def position_changed(self) -> None: ...

    def celebrate(self) -> None: ...

    def why_lost(self, prospect: LossCheck) -> str:
        return self.help.guide.why_lost(self.position)

    def second_chances(self) -> tuple[Button, ...]:
        """What a lost game offers."""
        return (Button("banner-new", tr("New deal"), self.new_deal, primary=True),)

    def offer(self) -> Notice | None:
        return None

    def commands(self) -> list[Button]:
        """Its own entries under More."""
        return []

    # What the play has to tell.

    def game_lost(self, prospect: LossCheck) -> None:
        self.window.notices.clear_toast()
        self.window.speech += [tr("Game lost."), self.why_lost(prospect)]
        self._weigh()

    def way_offered(self) -> None: ...

    def measured(self, name: str, value: int) -> None: ...

    # Commands.

    def enter(self, dealt: bool) -> None:
        self.greet()
        self.window.sound = "deal" if dealt else ""
        if dealt:
            self.deal_out()
        self.playing.look_again()
        self.position_changed()
        if self.session.is_won:
            self._weigh()

    def play_shown(self, move: str) -> None:
        positions = self.announce([move])
        self.playing.make([move], shown=True)
        self.show(*positions)

    def go_back(self, cursor: int) -> None:
        was_clean = self.session.is_clean
        super().go_back(cursor)
        if was_clean and not self.session.is_clean and not self.context.settings["told_cost_of_undo"]:
            self.context.profile.change(told_cost_of_undo=True)
            self.window.notices.toast(tr("After an undo past a revealed card, a win still counts but sets no record."))

    def redo(self) -> None:
        history = self.playing.history
        if not history.can_redo:
            self.window.say(tr("Nothing to redo."))
            return
        self.help.stop()
        first, positions, move = history.cursor, history.positions, history.steps[history.cursor].move
        self.playing.redo()
        self.window.speech += [tr("Redone."), self.report(positions[first], move, positions[first + 1])]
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
        self.position_changed()
        self.help.position_changed()
        if panel := self._win_panel():
            self.window.say(panel.spoken())
            self._result_wants_focus, self.window.sound = True, "win"
            self.celebrate()
            self._weigh()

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
        if self.help.is_showing:
            self.help.stop()
        else:
            super().back_out()

    def _weigh(self) -> None:
        def tell(split: LuckAndSkill) -> None:
            if self.window.scene is self and self.phase != "playing":
                self._split_words = phrases.split(split)
                self.window.say(self._split_words)

        # The notice keeps a place for the line, so that its buttons do not move when that comes.
        is_coming = self.context.reviewer.review_ended(self.session, tell) and self.session.game.analysis.splits_luck
        self._split_words = tr("The coach is working out what luck and your play were worth…") * is_coming

    def _take_back_restart(self) -> None:
        self.playing.take_back_restart()
        self.window.say(tr("Back at move {number}.", number=self.playing.history.cursor))
        self.went_back()

    # Frames.

    def begin_frame(self) -> None:
        if self._clock.advance(self.window.now):
            self.window.replace_layer(self.figures_layer())

    def end_frame(self) -> float | None:
        window = self.window
        self.follow_session()
        attended = window.visible and not window.dialog
        delays = [self.help.advance(self.animation.speed) if attended else None]
        delays.append(self._clock.run(window.now, attended and self.session.is_timed and not self.playing.loss))
        delays.append(super().end_frame())
        if self._result_wants_focus and not self.animation.is_catching_up:
            self._result_wants_focus = False
            if window.focus.id and self.session.is_won and not window.dialog:
                window.focus.move("banner-share")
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
        return self.naming.title

    @property
    def subtitle(self) -> str:
        session, beat = self.session, self.session.record.beat
        name = self.naming.subtitle(session, self.context.profile.saves.copy_number(session))
        return phrases.listed(name, "" if beat is None else self.naming.challenge(beat))

    def clock_fact(self) -> list[Figure]:
        is_shown = self.context.settings["show_clock"]
        return [Figure("clock", tr("Time"), phrases.clock(self.session.seconds))] if is_shown else []

    def figures(self) -> list[Figure]:
        return self.help.facts() + self.facts()

    def banner(self) -> Notice | None:
        if self.animation.is_catching_up or self._is_result_put_away:
            return None
        put_away = partial(setattr, self, "_is_result_put_away", True)
        if panel := self._win_panel():
            return self._with_split(panel.notice(put_away))
        if self.playing.loss:
            why = self.why_lost(self.playing.loss)
            return self._with_split(Notice(why, self.second_chances(), tr("Game lost"), put_away=put_away))
        if way_back := self.session.record.way_back:
            label = tr("Go back to move {number}", number=way_back.cursor)
            return self.help.banner() or Notice("", (Button("go-back", label, self._take_back_restart, "undo"),))
        return self.help.banner() or self.offer()

    def tools(self) -> list[Button]:
        routes, history = self.context.routes, self.playing.history
        return [
            Button("menu", tr("Menu"), routes.menu, "home"),
            Button("new", tr("New"), self.new_deal, "new", spoken=tr("New deal")),
            Button("replay", tr("Restart"), self.replay, "replay", spoken=tr("Restart this deal")),
            Button("more", tr("More"), partial(routes.open, "more"), "more"),
            Button(
                "hint", tr("Hint"), self.help.hint, "hint", self.help.is_thinking, not self.session.is_won, "", False
            ),
            Button("redo", tr("Redo"), self.redo, "redo", enabled=history.can_redo),
            Button("undo", tr("Undo"), self.undo, "undo", enabled=history.can_undo),
        ]

    def _with_split(self, notice: Notice) -> Notice:
        if self.session.game.analysis.coach_part in self.context.jobs.missing:
            return notice
        return notice._replace(text=phrases.sentences(notice.text, self._split_words))

    def _win_panel(self) -> WinPanel | None:
        win = self.playing.stars.win() if self.session.is_won else None
        return win and WinPanel(self.context, self.naming, self.session, win, self.playing.is_practice(win))
