"""A session on a table. A game's own scene brings a board, a guide and its handling, and words its moves."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from game.cards import Card, IllegalMove
from game.history import History
from game.language import mark, tr, tr_count
from game.player.session import Session
from game.table import layers, wording
from game.table.board import Board
from game.table.cards_view import QUICK_PACE, TEACHING_PACE, CardsView
from game.table.chrome import Chrome, Fact, chrome_for
from game.table.clock import Clock
from game.table.context import Context
from game.table.guide import Guide
from game.table.handling import Handling
from game.table.help import Help
from game.table.keys import Binding, run_binding
from game.table.layout import Layout
from game.table.naming import Naming
from game.table.outcome import Merits, Star, WinPanel, is_counted_win
from game.ui.events import Key, Pointer
from game.ui.geometry import Box
from game.ui.notices import Notice, NoticeArea
from game.ui.scene import CARD_LAYER, NEXT_FRAME, Scene
from game.ui.sheet import Button, Layer, Sheet, Target
from game.ui.stage import Sprite
from game.ui.themes import MISTAKE

P = TypeVar("P")
MOST_MOVES_SPOKEN = 5


def table_chrome(context: Context) -> Chrome:
    return chrome_for(context.window.viewport, context.settings["left_handed"])


class TableScene(Scene, Generic[P]):
    keys: Sequence[Binding[Any]] = ()
    """The game's own, which act only while it takes moves."""

    def __init__(self, context: Context, session: Session, naming: Naming, board: Board[P], guide: Guide[P]) -> None:
        self.context, self.session, self.naming, self.board = context, session, naming, board
        self.window = context.window
        self.history: History[P] = session.history
        self.view = CardsView(board, self.position)
        self.help = Help(self, guide)
        self.handling = self.new_handling()
        self.loss = ""
        """Why the game is lost, once that is proved and the player may be told."""
        self.pointed: Sequence[str] = ()
        """The moves that the table points at."""
        self._is_warning = self._result_wants_focus = False
        self._is_result_put_away = False
        self._clock = Clock(session, context.profile.saves)

    # What a game supplies.

    @abstractmethod
    def new_handling(self) -> Handling[P]: ...

    @abstractmethod
    def report(self, before: P, move: str, after: P) -> str:
        """A move that has been made, in words."""

    @abstractmethod
    def facts(self) -> list[Fact]: ...

    def merits(self) -> Merits:
        return Merits([Star(tr("Won"), True)])

    def follow_ups(self, position: P) -> Sequence[str]:
        """The moves that play themselves from here."""
        return ()

    def sound_of(self, move: str) -> str:
        return "place"

    def assess(self) -> None:
        """Start whatever thinking a new position calls for."""

    def greet(self, dealt: bool) -> None:
        """The table has just come up."""

    def celebrate(self) -> None: ...

    def second_chances(self) -> tuple[Button, ...]:
        """What a lost game offers."""
        return (Button("banner-new", tr("New deal"), self.new_deal, primary=True),)

    def offer(self) -> Notice | None:
        return None

    def commands(self) -> list[Button]:
        """Its own entries under More."""
        return []

    # State.

    @property
    def position(self) -> P:
        return self.history.position

    @property
    def layout(self) -> Layout:
        return self.board.arrange(self.position)

    @property
    def phase(self) -> str:
        return "won" if self.session.is_won else "lost" if self.loss else "playing"

    @property
    def subtitle(self) -> str:
        beat = self.session.record.beat
        return wording.listed(self.naming.subtitle(self.session), "" if beat is None else self.naming.challenge(beat))

    def clock_fact(self) -> list[Fact]:
        is_shown = self.context.settings["show_clock"]
        return [Fact("clock", tr("Time"), wording.clock(self.session.seconds))] if is_shown else []

    def keep_merits(self, **details: int) -> None:
        """As far as they are known."""
        if self.session.is_won and is_counted_win(self.context, self.session):
            self.context.profile.ledger.annotate(self.session.id, stars=self._earned().star_count, **details)

    # Moves.

    def enter(self, dealt: bool) -> None:
        self.window.say(f"{self.naming.title}. {self.subtitle.replace(wording.DOT, ', ')}.")
        self.window.sound = "deal" if dealt else ""
        self.greet(dealt)
        self._look_again()

    def play(self, *moves: str, about: Sequence[Card] = (), shown: bool = False, pace: float = QUICK_PACE) -> bool:
        """Make moves that are undone as one. If they are refused, the cards they were `about` shake."""
        positions = [self.position]
        try:
            for move in moves:
                positions.append(self.session.game.play(positions[-1], move))
        except IllegalMove as refusal:
            self.refuse(str(refusal), about, shown=True)
            return False
        for move in () if shown else self.follow_ups(positions[-1]):
            moves += (move,)
            positions.append(self.session.game.play(positions[-1], move))
        spoken = len(moves) if len(moves) <= MOST_MOVES_SPOKEN else 1
        self.window.speech += map(self.report, positions, moves[:spoken], positions[1:])
        if unspoken := len(moves) - spoken:
            self.window.say(tr_count("{count} more move was made.", "{count} more moves were made.", unspoken))
        self.window.sound = self.sound_of(moves[0])
        self.session.play(moves, shown)
        self._changed(*positions[1:], pace=pace)
        return True

    def play_shown(self, move: str) -> None:
        self.play(move, shown=True)

    def play_plan(self, moves: Sequence[str]) -> None:
        self.play(*moves, pace=TEACHING_PACE)

    def play_pointed(self) -> None:
        if self.pointed and not self._is_warning:
            self.play_plan(self.pointed)
        else:
            self.window.say(tr("Ask for a hint first."))

    def refuse(self, reason: str, cards: Sequence[Card] = (), shown: bool = False) -> None:
        self.handling.selected = None
        (self.window.notices.toast if shown else self.window.say)(reason)
        self.window.sound = "refuse"
        self.view.shake(cards)

    def undo(self) -> None:
        if self.history.can_undo:
            target = self.history.undo_target()
            self.window.speech += [tr("Undone."), tr("Back at move {number}.", number=target)]
            self.go_back(target)
        else:
            self.window.say(tr("Nothing to undo."))

    def go_back(self, cursor: int) -> None:
        was_clean = self.session.is_clean
        self.session.go_back(cursor)
        self._went_back()
        if was_clean and not self.session.is_clean and not self.context.settings["told_cost_of_undo"]:
            self.context.profile.change(told_cost_of_undo=True)
            self.window.notices.toast(tr("After an undo past a revealed card, a win still counts but sets no record."))

    def redo(self) -> None:
        if not self.history.can_redo:
            self.window.say(tr("Nothing to redo."))
            return
        self.help.stop()
        first, positions = self.history.cursor, self.history.positions
        move = self.history.steps[first].move
        self.session.redo()
        self.window.speech += [tr("Redone."), self.report(positions[first], move, positions[first + 1])]
        self.window.sound = "place"
        self._changed(*positions[first + 1 : self.history.cursor + 1])

    def replay(self) -> None:
        self.window.say(tr("The same deal, from the start."))
        if self.history.cursor or self.session.elapsed:
            self.session.replay()
            self._went_back()

    def new_deal(self) -> None:
        self.context.routes.new_deal(self.session.deal.game)

    def declare_lost(self, reason: str) -> None:
        self.loss = reason
        self.window.notices.clear_toast()
        self.window.speech += [tr("Game lost."), reason]

    def admit_loss(self) -> bool:
        return bool(self.loss)

    def point_at(self, moves: Sequence[str], is_warning: bool = False) -> None:
        self.handling.selected, self.pointed, self._is_warning = None, moves, is_warning
        if moves and not is_warning:
            start, *ends = self.board.marks(self.position, moves[:1])
            if ends:
                self.view.lean(self.handling.cards_of(moves[0]), ends[0].x - start.x, ends[0].y - start.y)

    def show_result(self) -> None:
        self._is_result_put_away = False
        self.window.close_dialogs()

    def follow_session(self) -> None:
        """Show what another tab, or an import, has made of the game."""
        if self.history is not self.session.history:
            self.history, self.loss = self.session.history, ""
            self.help.stop()
            self._changed(self.position)
            self.view.settle()

    def _take_back_replay(self) -> None:
        self.session.take_back_replay()
        self.window.say(tr("Back at move {number}.", number=self.history.cursor))
        self._went_back()

    def _went_back(self) -> None:
        self.loss = ""
        self.help.stop()
        self.window.sound = "undo"
        self._changed(self.position)

    def _changed(self, *positions: P, pace: float = QUICK_PACE) -> None:
        if self.history is not self.session.history:
            self.follow_session()
            return
        self.window.input.cards_moved()
        self.window.notices.clear_toast()
        self.handling.selected, self._is_result_put_away = None, False
        self.view.show(*positions, pace=pace)
        self._look_again()
        if self.session.is_won:
            self.window.say(self._win_panel().spoken())
            self._result_wants_focus, self.window.sound = True, "win"
            self.celebrate()

    def _look_again(self) -> None:
        self.pointed = ()
        self.assess()
        self.help.position_changed()
        self.window.invalidate()

    # Input.

    def key(self, key: Key) -> bool:
        return (not self.session.is_won and run_binding(self.keys, self, key)) or run_binding(TABLE_KEYS, self, key)

    def step_in(self) -> bool:
        """The player reaches for the cards; whether they take moves. After a win, a stray tap undoes nothing."""
        self.help.stop()
        self.window.notices.clear_toast()
        if self.session.is_won:
            self.view.settle()
            self.show_result()
            self.window.say(tr("This game is won."))
        return not self.session.is_won

    def activate(self, target: Target) -> None:
        if self.step_in():
            self.handling.use(target)

    def tap(self, target: Target) -> bool:
        before = self.position, self.banner() is None
        if self.step_in():
            self.handling.tap(target)
        return before != (self.position, self.banner() is None)

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        return self.handling.neighbour(target, dx, dy)

    def pick_up(self, target: Target, pointer: Pointer) -> bool:
        if self.handling.cards_at(target.id) and self.step_in():
            self.handling.pick_up(self.view, target, pointer)
        return self.view.drag is not None

    def drag(self, pointer: Pointer) -> None:
        if self.view.drag:
            self.view.drag.move_to(pointer)

    def drop(self, pointer: Pointer | None) -> bool:
        drag = self.view.drag
        self.view.let_go()
        if drag and pointer and drag.travelled:
            self.handling.drop(drag, pointer)
        return drag is not None and not drag.travelled

    def back_out(self) -> None:
        if self.view.drag:
            self.window.input.cancel()
        elif self.help.is_showing:
            self.help.stop()
        elif self.handling.selected:
            self.handling.select(self.handling.selected, "")
        else:
            self.context.routes.menu()

    # Frames.

    def begin_frame(self) -> None:
        if self._clock.advance(self.window.now):
            self.window.replace_layer(self._figures())

    def end_frame(self) -> float | None:
        window = self.window
        self.follow_session()
        attended = window.visible and not window.dialog
        delays = [self.help.advance(self.view.speed) if attended else None]
        delays.append(self._clock.run(window.now, attended and self.session.is_timed and not self.loss))
        self.view.advance()
        if self._result_wants_focus and not self.view.is_catching_up:
            self._result_wants_focus = False
            if window.focus.id and self.session.is_won and not window.dialog:
                window.focus.move("banner-share")
        if self.view.is_moving:
            return NEXT_FRAME
        if not (self.context.jobs or self.view.drag) and self.view.paint_ahead(self.session.deal.cards):
            delays.append(0.01)
        return min((delay for delay in delays if delay is not None), default=None)

    def settle(self) -> None:
        self.view.settle()

    def pause(self) -> None:
        self.help.stop()
        self.context.profile.saves.save_clock(self.session)

    # The picture.

    def open_area(self) -> Box:
        return self.board.chrome.screen.grown(-4)

    def notice_area(self) -> NoticeArea:
        layout = self.layout
        cards = tuple(target.box for target in layout.targets.values() if not (target.covered or self.session.is_won))
        # Of a run, a hint names only the first card.
        named = tuple(box._replace(h=min(box.h, layout.size.height)) for box in self._marks())
        return layout.notices._replace(named=named, vital=(layout.facts, *layout.notices.vital), avoid=cards)

    def banner(self) -> Notice | None:
        if self.view.is_catching_up or self._is_result_put_away:
            return None
        put_away = partial(setattr, self, "_is_result_put_away", True)
        if self.session.is_won:
            return self._win_panel().notice(put_away)
        if self.loss:
            return Notice(self.loss, self.second_chances(), tr("Game lost"), put_away=put_away)
        if way_back := self.session.record.way_back:
            label = tr("Go back to move {number}", number=way_back.cursor)
            return self.help.banner() or Notice("", (Button("go-back", label, self._take_back_replay, "undo"),))
        return self.help.banner() or self.offer()

    def layers(self) -> list[Layer]:
        painter, position, selected = self.window.painter, self.position, self.handling.selected
        places, markings = Sheet(painter), Sheet(painter)
        layers.paint_caption(places, self.board.chrome, self.subtitle)
        self.board.paint_places(places, position)
        places.targets += [
            one._replace(pressed=True) if one.id == selected else one for one in self.layout.targets.values()
        ]
        lit = [self.board.box_of(position, self.handling.cards_at(selected))] if selected else self._marks()
        self.board.light(
            markings, position, lit, MISTAKE if self._is_warning and not selected else painter.theme.accent
        )
        self.paint_labels(markings)
        return [
            Layer(CARD_LAYER, tr("Table of {game}", game=self.naming.title), places),
            Layer("labels", tr("Labels"), markings),
            layers.controls(painter, self.board.chrome, self._tools(), self.naming.title, self.subtitle),
            self._figures(),
        ]

    def paint_labels(self, sheet: Sheet) -> None:
        self.board.paint_labels(sheet, self.position)

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        places, markings, controls, figures = (layer.sheet.sprites for layer in layers)
        lying, raised = self.view.sprites(places)
        return lying + ([] if self.view.is_cascading else markings) + controls + figures + raised

    def _marks(self) -> list[Box]:
        return self.board.marks(self.position, self.pointed) if self.pointed else []

    def _figures(self) -> Layer:
        return layers.figures(
            self.window.painter, self.board.chrome, self.layout.facts, self.help.facts() + self.facts()
        )

    def _tools(self) -> list[Button]:
        routes, history = self.context.routes, self.history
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

    def _earned(self) -> Merits:
        """A game that was played out for the player is a win, and no more."""
        merits = self.merits()
        first, *others = merits.stars
        unearned = [first, *(star._replace(earned=False) for star in others)]
        return merits._replace(stars=unearned) if self.session.was_shown else merits

    def _win_panel(self) -> WinPanel:
        return WinPanel(self.context, self.naming, self.session, self._earned())


TABLE_KEYS: Sequence[Binding[TableScene[Any]]] = (
    Binding(("u", "z", "ctrl+z"), mark("Undo"), lambda table, _: table.undo()),
    Binding(("y", "ctrl+y", "ctrl+shift+z"), mark("Redo"), lambda table, _: table.redo()),
    Binding(("h",), mark("Hint"), lambda table, _: table.help.hint()),
    Binding(("j",), mark("Play the hint"), lambda table, _: table.play_pointed()),
    Binding(("v",), mark("Can I still win?"), lambda table, _: table.help.judge()),
    Binding(("p",), mark("Show me"), lambda table, _: table.help.show_me()),
    Binding(("n",), mark("New deal"), lambda table, _: table.new_deal()),
    Binding(("r",), mark("Restart this deal"), lambda table, _: table.replay()),
    Binding(("escape",), mark("Unselect, close, or go to the menu"), lambda table, _: table.back_out()),
)
