"""The table that games and puzzles share. It passes input to the cards, makes the moves, and paints the result."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.cards import Card, IllegalMove
from game.language import tr, tr_count
from game.player.play import Play
from game.table.animation import QUICK_PACE, TEACHING_PACE, CardAnimation
from game.table.context import Context
from game.table.games import words_of
from game.table.input import MOST_MOVES_SPOKEN, CardInput
from game.table.keys import Binding, binding_for, run_binding
from game.table.layout import Layout
from game.table.view import View
from game.table.words import Words
from game.ui.cards.drag import MOST_GLOWS, Drag
from game.ui.events import Key, Pointer
from game.ui.geometry import Box
from game.ui.notices.placement import NoticeArea
from game.ui.presses import CONFIRMATION_SECONDS, Press, TapResult
from game.ui.renderer import Sprite
from game.ui.scene import CARD_LAYER, NEXT_FRAME, Scene
from game.ui.sheet import Layer, Sheet, Target
from game.ui.themes import MISTAKE

P = TypeVar("P")


class Arrival(NamedTuple):
    """Where a tap has just sent a card. Many players go on to tap there, and mean no second move by it."""

    target_ids: Sequence[str]
    time: float

    def is_confirmed_by(self, target: Target, press: Press) -> bool:
        return target.id in self.target_ids and press.time - self.time < CONFIRMATION_SECONDS


class CardTable(Scene, Generic[P]):
    commands_by_key: Sequence[Binding[Any]] = ()

    def __init__(self, context: Context, playing: Play[P], view: View[P]) -> None:
        self.context, self.playing, self.view, self.window = context, playing, view, context.window
        self.words: Words[P] = words_of(playing.game.name)
        self.animation = CardAnimation(view, self.position)
        self.input: CardInput[P] = view.input_class(self, view)
        self.first_focus = self.input.first_focus
        self.animation.count_as_seen(self.input.cards_seen_in(playing.history.positions))
        self._arrival: Arrival | None = None
        self._refused: Sequence[Card] = ()
        """The cards that the last refusal was about."""
        self.pointed: Sequence[str] = ()
        """The moves that the table points at."""
        self._pointing_colour = ""
        self._marked: Card | None = None

    # What a game or a puzzle supplies.

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def subtitle(self) -> str: ...

    @abstractmethod
    def frame_layers(self) -> list[Layer]:
        """All that stands round the cards."""

    @property
    def card_keys(self) -> Sequence[Binding[Any]]:
        return self.input.keys

    # Moves.

    @property
    def position(self) -> P:
        return self.playing.position

    @property
    def layout(self) -> Layout:
        return self.view.arrange(self.position)

    def play(self, *moves: str, about: Sequence[Card] = (), pace: float = QUICK_PACE) -> bool:
        """Make moves that are undone as one. If they are refused, the cards they were `about` shake."""
        try:
            moves = self.playing.completed(moves)
        except IllegalMove as refusal:
            self.refuse(str(refusal), about, shown=True)
            return False
        positions = self.announce(moves)
        self.playing.make(moves)
        self.show(*positions, pace=pace)
        return True

    def announce(self, moves: Sequence[str]) -> list[P]:
        """Speaks and sounds the moves that are about to be made. Returns the position after each."""
        positions = self.playing.positions_along(moves)
        spoken = len(moves) if len(moves) <= MOST_MOVES_SPOKEN else 1
        self.window.speech += map(self.words.report, positions, moves[:spoken], positions[1:])
        if unspoken := len(moves) - spoken:
            self.window.say(tr_count("{count} more move was made.", "{count} more moves were made.", unspoken))
        self.window.sound = self.input.sound_of(moves[0])
        return positions[1:]

    def show(self, *positions: P, pace: float = QUICK_PACE) -> None:
        """Shows the cards moving through these positions, the last of which is the present one."""
        self.window.input.cards_moved()
        self._arrival, self._refused = None, ()
        self.window.notices.clear_toast()
        self.point_at(())
        self.animation.show(*positions, pace=pace)
        self.window.invalidate()

    def undo(self) -> None:
        if self.playing.history.can_undo:
            target = self.playing.history.undo_target()
            self.window.speech += [tr("Undone."), tr("Back at move {number}.", number=target)]
            self.go_back(target)
        else:
            self.window.say(tr("Nothing to undo."))

    def go_back(self, cursor: int) -> None:
        self.playing.go_back(cursor)
        self.went_back()

    def went_back(self) -> None:
        self.window.sound = "undo"
        self.show(self.position)

    def refuse(self, reason: str, cards: Sequence[Card] = (), shown: bool = False) -> None:
        self.input.selected, self._refused = None, cards if shown else ()
        if shown:
            self.window.notices.toast(reason)
        else:
            self.window.say(reason)
        self.window.sound = "refuse"
        self.animation.shake(cards)

    def point_at(self, moves: Sequence[str], is_mistake: bool = False, marked: Card | None = None) -> None:
        """Draws the first of these moves on the table until the next move, and picks out the `marked` card."""
        self.input.selected, self.pointed, self._marked = None, moves, marked
        self._pointing_colour = MISTAKE if is_mistake else ""
        if moves and not is_mistake and not self.animation.is_moving:
            start, *ends = self.view.marks(self.position, moves[:1])
            if ends:
                self.animation.lean(self.input.cards_of(moves[0]), ends[0].x - start.x, ends[0].y - start.y)

    def play_plan(self, moves: Sequence[str]) -> None:
        self.play(*moves, pace=TEACHING_PACE)

    # Input.

    def key(self, key: Key) -> bool:
        if self.playing.is_over or not binding_for(self.card_keys, key):
            return run_binding(self.commands_by_key, self, key)
        if self.step_in():
            run_binding(self.card_keys, self.input, key)
        return True

    def step_in(self) -> bool:
        """Called whenever the player reaches for the cards. Returns whether a move can be made."""
        self.window.notices.clear_toast()
        return not self.playing.is_over

    def activate(self, target: Target) -> None:
        if self.step_in():
            self.input.use(target)

    def tap(self, target: Target, press: Press) -> TapResult:
        """Applies the press rule, which game/ui/presses.py describes."""
        if not self._is_meant(target, press):
            if not press.gesture_has_moved:
                self._arrival = None
                self.step_in()
            return TapResult.IGNORED
        self._arrival = None
        if not self.step_in():
            return TapResult.ANSWERED
        before, was_selecting = self.position, self.input.selected is not None
        self.input.tap(target)
        if self.position is before:
            return TapResult.ANSWERED
        if not was_selecting:
            self._arrival = Arrival(self.input.targets_at_arrival(target), press.time)
        return TapResult.MOVED

    def _is_meant(self, target: Target, press: Press) -> bool:
        if self.input.repeats_freely(target):
            return True
        if press.gesture_has_moved or not self.animation.shows(target, press.x, press.y):
            return False
        if self._arrival and self._arrival.is_confirmed_by(target, press):
            return False
        return not press.is_too_soon_for(self._on_view_since(target))

    def _on_view_since(self, target: Target) -> float:
        if self.input.is_new_each_time(target):
            return self.animation.last_changed(target.id)
        cards = self.input.cards_at(target.id)
        return self.animation.first_on_view(cards[0]) if cards else -math.inf

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        return self.input.neighbour(target, dx, dy)

    def pick_up(self, target: Target, down: Pointer) -> bool:
        # A dragged card can still be put back, so it is enough that it was showing.
        was_showing = self.animation.shows(target, down.x, down.y) and self._on_view_since(target) <= down.time
        if was_showing and self.input.cards_at(target.id) and self.step_in():
            self.animation.settle()
            cards, drops = self.input.cards_at(target.id), self.input.drops(target.id)
            spots = [spot for spot in self.layout.spots if spot.card in cards]
            self.animation.drag = Drag(target, spots, drops, down, self.window.painter, self.animation.cards)
        return self.animation.drag is not None

    def drag(self, pointer: Pointer) -> None:
        if self.animation.drag:
            self.animation.drag.move_to(pointer)

    def drop(self, pointer: Pointer | None) -> bool:
        drag = self.animation.drag
        self.animation.let_go()
        if drag and pointer and drag.travelled:
            self.input.drop(drag, pointer)
        return drag is not None and not drag.travelled

    def back_out(self) -> None:
        if self.animation.drag:
            self.window.input.cancel()
        elif self.input.selected:
            self.input.select(self.input.selected, "")
        else:
            self.leave()

    def leave(self) -> None:
        self.context.routes.menu()

    # The picture.

    def end_frame(self) -> float | None:
        self.animation.advance()
        if self.animation.is_moving:
            return NEXT_FRAME
        is_free = not (self.context.jobs.is_busy or self.animation.drag)
        return 0.01 if is_free and self.animation.paint_ahead() else None

    def settle(self) -> None:
        self.animation.settle()

    def open_area(self) -> Box:
        return self.view.areas.screen.grown(-4)

    def notice_area(self) -> NoticeArea:
        layout = self.layout
        cards = tuple(target.box for target in layout.targets.values() if not (target.covered or self.playing.is_over))
        # A hint names only the first card of a run, so a notice may cover the rest.
        named = layout.notices.named + tuple(box._replace(h=min(box.h, layout.size.height)) for box in self._marks())
        return layout.notices._replace(named=named, vital=(layout.figures, *layout.notices.vital), avoid=cards)

    def layers(self) -> list[Layer]:
        painter, position, selected = self.window.painter, self.position, self.input.selected
        places, markings = Sheet(painter), Sheet(painter)
        self.view.paint_places(places, self.animation.position)
        places.targets += [
            one._replace(pressed=True) if one.id == selected else one for one in self.layout.targets.values()
        ]
        if selected:
            lit = self.view.box_of(position, self.input.cards_at(selected))
            self.view.light(markings, position, [lit], painter.theme.accent)
        if not self.animation.is_catching_up:
            self.paint_pointers(markings)
        self.view.paint_labels(markings, self.animation.position)
        # The mark comes last, because it may carry a card's name, and no label should cover that.
        if self._marked and not self.animation.is_catching_up:
            self.view.mark_card(markings, position, self._marked)
        return [
            Layer(CARD_LAYER, tr("Table of {game}", game=self.title), places),
            Layer("labels", tr("Labels"), markings),
            *self.frame_layers(),
        ]

    def paint_pointers(self, sheet: Sheet) -> None:
        if self.pointed:
            self.view.paint_move(sheet, self.position, self.pointed, self._pointing_colour or sheet.theme.accent)

    def sprites(self, layers: list[Layer]) -> list[Sprite]:
        places, markings, *others = (layer.sheet.sprites for layer in layers)
        lying, raised = self.animation.sprites(places)
        frame = [sprite for sprites in others for sprite in sprites]
        return lying + ([] if self.animation.is_cascading else markings) + frame + raised

    def _marks(self) -> list[Box]:
        """All that a hint, a refusal or a question may be about, and that no notice should therefore cover."""
        position, view, selected = self.position, self.view, self.input.selected
        boxes = [*view.marks(position, self.pointed)] if self.pointed else []
        if self._marked:
            boxes.append(view.where_is(position, self._marked)[0])
        if self._refused:
            boxes.append(view.box_of(position, self._refused))
        if selected and len(drops := self.input.drops(selected)) <= MOST_GLOWS:
            boxes += [self.layout.targets[selected].box, *(drop.glow for drop in drops)]
        return boxes
