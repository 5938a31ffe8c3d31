"""What both games share: a session on a table, with its controls, clock and history."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from game.cards import Card, IllegalMove
from game.history import History
from game.host.base import NEXT_FRAME
from game.links import TITLES
from game.player.session import Session
from game.screens import table_layers, wording
from game.screens.cards_view import CardsView
from game.screens.chrome import Fact
from game.screens.coach import Adviser, Coach
from game.screens.layout import Layout
from game.screens.statistics import standing_of_win
from game.screens.table_game import TableGame
from game.screens.transfer import share_result
from game.ui.events import Key, Pointer
from game.ui.geometry import Box
from game.ui.hand import Hand
from game.ui.notices import Notice, Perch
from game.ui.scene import Scene
from game.ui.sheet import Button, Layer, Target
from game.ui.stage import Sprite

if TYPE_CHECKING:
    from game.app import App

P = TypeVar("P")
SAVE_CLOCK_SECONDS = 5


class TableScene(Scene, TableGame[P]):
    def __init__(self, app: "App", session: Session, adviser: Adviser[P]) -> None:
        self.app, self.session = app, session
        self.history: History[P] = session.history
        self.view = CardsView(app, self.arrange, self.position)
        self.coach = Coach(self, adviser)
        self.selected: str | None = None
        self.loss = ""
        """Why the game is lost, once that is proved."""
        self._clock_read: float | None = None
        self._result_wants_focus = False

    # State.

    @property
    def position(self) -> P:
        return self.history.position

    @property
    def layout(self) -> Layout:
        return self.arrange(self.position)

    @property
    def phase(self) -> str:
        return "won" if self.session.is_won else "lost" if self.loss else "playing"

    @property
    def title(self) -> str:
        return ("Daily " if self.session.daily else "") + TITLES[self.session.deal.game]

    @property
    def subtitle(self) -> str:
        return " · ".join([self.session.deal.name, *self.details()])

    def result_text(self) -> str:
        return f"{self.summary()} {standing_of_win(self.app.profile, self.session)}"

    def clock_fact(self) -> list[Fact]:
        return [Fact("clock", "Time", wording.clock(self.session.seconds))] if self.app.settings.show_clock else []

    # Moves.

    def enter(self, dealt: bool) -> None:
        self.app.say(f"{self.title}. {', '.join([self.session.deal.name, *self.details()])}.")
        if dealt:
            self.deal_out()
            self.app.sound("deal")
        self._look_again()

    def play(self, *moves: str, about: Sequence[Card] = ()) -> bool:
        """Make a move, and any that go with it. If it is refused, the cards it was `about` shake."""
        first = self.history.cursor
        try:
            self.session.play(moves[0])
        except IllegalMove as refusal:
            self.refuse(str(refusal), about, shown=True)
            return False
        self.app.say(self.report(self.history.positions[first], moves[0], self.position))
        extras = moves[1:] or (() if self.coach.is_showing else self.follow_ups(moves[0]))
        for move in extras:
            before = self.position
            self.session.play(move, automatic=True)
            if len(extras) <= 4:
                self.app.say(self.report(before, move, self.position))
        if len(extras) > 4:
            self.app.say(f"{len(extras)} more moves were made for you.")
        self.app.sound(self.sound_of(moves[0]))
        self._changed(*self.history.positions[first + 1 : self.history.cursor + 1])
        return True

    def refuse(self, reason: str, cards: Sequence[Card] = (), shown: bool = False) -> None:
        self.selected = None
        (self.app.notices.toast if shown else self.app.say)(reason)
        self.app.sound("refuse")
        if not self.app.calm:
            self.view.motion.shake(cards, self.layout.size.width * 0.09, self.app.now)

    def undo(self) -> None:
        if not self.history.can_undo:
            self.app.say("Nothing to undo.")
            return
        target = self.history.undo_target()
        undone = self.coach.adviser.instruction(self.history.positions[target], self.history.steps[target].move)
        self.app.say(f"Undone: {undone}.")
        self.go_back(target)

    def go_back(self, cursor: int) -> None:
        self.session.go_back(cursor)
        self._went_back()

    def redo(self) -> None:
        if not self.history.can_redo:
            self.app.say("Nothing to redo.")
            return
        self.coach.stop()
        first, positions = self.history.cursor, self.history.positions
        self.history.redo(self.session.seconds)
        self.app.say(f"Redone: {self.report(positions[first], self.history.steps[first].move, positions[first + 1])}")
        self.app.sound("place")
        self._changed(*positions[first + 1 : self.history.cursor + 1])

    def replay(self) -> None:
        session, cursor, elapsed = self.session, self.history.cursor, self.session.elapsed
        self.app.say(f"{session.deal.name} again, from the start.")
        if not cursor and not elapsed:
            return
        standing = session.assisted, session.vegas_kept

        def go_back() -> None:
            # The offer goes with the first move, so nothing has been learnt in between.
            session.assisted, session.vegas_kept = standing
            self.history.cursor, session.elapsed = cursor, elapsed
            self.app.say(f"Back at move {cursor}.")
            self._went_back()

        unfinished = cursor > 1 and not session.is_won
        session.replay()
        self._went_back()
        if unfinished:
            self.app.notices.toast("Started again.", Button("go-back", f"Go back to move {cursor}", go_back))

    def new_deal(self) -> None:
        self.app.go.new_deal(self.session.deal.game)

    def declare_lost(self, reason: str) -> None:
        self.loss = reason
        self.app.say(f"Game lost. {reason}")

    def _went_back(self) -> None:
        self.loss = ""
        self.coach.stop()
        self.app.sound("undo")
        self._changed(self.position)

    def _changed(self, *positions: P) -> None:
        self.app.input.cancel()
        self.app.notices.clear_toast()
        self.selected = None
        self.app.profile.save(self.session)
        self.view.show(*positions)
        self._look_again()
        if self.session.is_won:
            self.app.say(f"Congratulations! You won. {self.result_text()}")
            self._result_wants_focus = True
            self.app.sound("win")
            self.view.celebrate(self.cascade_order)

    def _look_again(self) -> None:
        self.review()
        self.coach.position_changed()
        self.app.touch()

    # Input.

    def key(self, key: Key) -> bool:
        name = key.name.lower()
        if key.ctrl:
            commands = {"z": self.redo if key.shift else self.undo, "y": self.redo}
        else:
            commands = {
                "escape": self._back_out,
                "u": self.undo,
                "z": self.undo,
                "y": self.redo,
                "n": self.new_deal,
                "r": self.replay,
                "h": self.coach.hint,
                "v": self.coach.judge,
                "p": self.coach.show_me,
            }
        if name in commands:
            commands[name]()
        return name in commands

    def activate(self, target: Target) -> None:
        if self._takes_moves():
            self.use(target)

    def tap(self, target: Target, pointer: Pointer) -> None:
        if self._takes_moves():
            self.tapped(target, pointer)

    def _takes_moves(self) -> bool:
        """The player steps in. After a win that only ends the cascade, lest a stray tap undo it."""
        self.coach.stop()
        self.app.notices.clear_toast()
        if self.session.is_won:
            self.view.settle()
            self.app.say("This game is won.")
        return not self.session.is_won

    def select(self, identity: str, name: str) -> None:
        self.selected = None if identity == self.selected else identity
        self.app.say(f"{wording.sentence(name)} {'selected' if self.selected else 'unselected'}.")

    def pick_up(self, target: Target, pointer: Pointer) -> bool:
        cards = self.cards_at(target.id)
        if cards and self._takes_moves():
            self.view.settle()
            spots = [spot for spot in self.layout.spots if spot.card in cards]
            self.view.hand = Hand(
                target, spots, self.drops(target.id), pointer, self.app.display.painter, self.view.cards
            )
        return self.view.hand is not None

    def drag(self, pointer: Pointer) -> None:
        if self.view.hand:
            self.view.hand.move_to(pointer)

    def drop(self, pointer: Pointer | None) -> None:
        hand = self.view.hand
        self.view.let_go()
        if hand is None or pointer is None:
            return
        if not hand.travelled:
            self.tap(hand.target, pointer)
        elif aim := hand.aim():
            self.play(aim.move)
        else:
            self.miss(hand.target.id, pointer)

    def _back_out(self) -> None:
        if self.view.hand:
            self.app.input.cancel()
        elif self.coach.is_showing:
            self.coach.stop()
        elif self.selected:
            self.selected = None
            self.app.say("Unselected.")
        else:
            self.app.go.menu()

    # Frames.

    def begin_frame(self) -> None:
        if self._clock_read is not None:
            before = self.session.seconds
            self.session.elapsed += self.app.now - self._clock_read
            if self.session.seconds != before:
                self.app.replace_layer(table_layers.figures(self))
            if self.session.seconds // SAVE_CLOCK_SECONDS != before // SAVE_CLOCK_SECONDS:
                self.app.profile.save_clock(self.session)

    def end_frame(self) -> float | None:
        app = self.app
        attended = app.visible and not app.dialog
        delays = [self.coach.advance() if attended else None]
        timing = attended and self.session.is_timed and not self.loss
        self._clock_read = app.now if timing else None
        if timing:
            delays.append(1.005 - self.session.elapsed % 1)
        self.view.advance()
        if self._result_wants_focus and not self.view.is_catching_up:
            self._result_wants_focus = False
            if app.input.focus and self.session.is_won:
                app.input.move_focus("banner-share")
        if self.view.is_moving:
            return NEXT_FRAME
        if not (app.jobs or self.view.hand) and self._paint_ahead():
            delays.append(0.01)
        return min((delay for delay in delays if delay is not None), default=None)

    def _paint_ahead(self) -> bool:
        """Paint one card in a quiet moment, so that turning it up later costs no frame."""
        card = self.view.cards.unpainted(self.session.deal.cards)
        # A frame that answers the player is no quiet moment.
        if card and self.app.is_quiet:
            self.view.cards.image(card)
        return card is not None

    def settle(self) -> None:
        self.view.settle()

    def pause(self) -> None:
        self.coach.stop()
        if self.session.is_played:
            self.app.profile.save_clock(self.session)

    # The picture.

    def perch(self) -> Perch:
        cards = tuple(target.box for target in self.layout.targets.values() if not target.covered)
        marks = self.marks(self.coach.suggestion) if self.coach.suggestion else []
        # Of a run, a hint names only the first card.
        named = tuple(box._replace(h=min(box.h, self.layout.size.height)) for box in marks)
        return self.layout.perch._replace(avoid=cards, named=named, ceiling=self.app.viewport.safe.y + 4)

    def banner(self) -> Notice | None:
        if self.view.is_catching_up:
            return None
        new = Button("banner-new", "New deal", self.new_deal, primary=True)
        if self.session.is_won:
            share = Button("banner-share", "Share result", lambda: share_result(self.app, self.session))
            return Notice(self.result_text(), (share, new), "Congratulations!")
        if self.loss:
            return Notice(self.loss, (*self.second_chances(), new), "Game lost")
        return self.coach.banner() or self.offer()

    def layers(self) -> list[Layer]:
        makers = (table_layers.places, table_layers.markings, table_layers.controls, table_layers.figures)
        return [make(self) for make in makers]

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        places, markings, controls, figures = (layer.sheet.sprites for layer in layers)
        lying, raised = self.view.sprites(places)
        return lying + ([] if self.view.is_cascading else markings) + controls + figures + raised

    def lean(self, move: str) -> None:
        """The cards of a move sway towards where it takes them."""
        start, *ends = self.marks(move)
        if ends and not self.app.calm:
            dx, dy = ends[0].x - start.x, ends[0].y - start.y
            share = self.layout.size.width * 0.35 / max(1, math.hypot(dx, dy))
            cards = self.cards_of(move)
            self.view.motion.nudge(cards, dx * share, dy * share, self.app.now)

    def box_of(self, cards: Sequence[Card]) -> Box:
        """The area of cards that lie together."""
        boxes = [self.layout.size.at(spot.x, spot.y) for spot in self.layout.spots if spot.card in cards]
        return boxes[0].union(boxes[-1])
