"""The Klondike table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.analysis import LossCheck
from game.cards import RANK
from game.klondike import autoplay
from game.klondike.progress import until_progress
from game.klondike.rules import DRAW, Position
from game.klondike.scoring import VEGAS
from game.language import mark, tr
from game.player.session import Session
from game.table import phrases
from game.table.context import Context
from game.table.keys import Binding
from game.table.klondike import speech
from game.table.klondike.hints import KlondikeHints
from game.table.klondike.input import KlondikeInput
from game.table.klondike.view import KlondikeView
from game.table.naming import Naming
from game.table.panels.areas import Figure
from game.table.scene import TableScene, table_areas
from game.ui.events import Pointer
from game.ui.notices.notice import Notice
from game.ui.sheet import Button

DEAL_STAGGER = 0.036
HOPE = "hope"


def _handled(action: Callable[[KlondikeInput, str], object]) -> Callable[["KlondikeScene", str], object]:
    return lambda table, key: table.step_in() and action(table.input, key)


CARD_KEYS: Sequence[Binding[Any]] = (
    Binding(("d", " "), mark("Draw from the stock"), lambda table, _: table.activate(table.layout.targets["stock"])),
    Binding(("w",), mark("Pick up from the waste"), _handled(lambda hand, _: hand.go_to("waste"))),
    Binding(
        tuple("1234567"),
        mark("Pick up from a pile, or put down on it"),
        _handled(lambda hand, key: hand.go_to(f"pile-{key}")),
    ),
    Binding(("f",), mark("Send the card to its foundation"), _handled(lambda hand, _: hand.send_chosen(True))),
    Binding(("a",), mark("Send the card to its best place"), _handled(lambda hand, _: hand.send_chosen(False))),
)
KEYS: Sequence[Binding["KlondikeScene"]] = (
    *CARD_KEYS,
    Binding(("g",), mark("Send up every card that can go"), lambda table, _: table.sweep()),
    Binding(("e",), mark("Finish the game, when that is offered"), lambda table, _: table.finish()),
)


class KlondikeScene(TableScene[Position]):
    first_focus = "stock"
    keys = KEYS
    view: KlondikeView
    input: KlondikeInput

    def __init__(self, context: Context, session: Session, naming: Naming) -> None:
        view = KlondikeView(context, partial(table_areas, context))
        super().__init__(context, session, naming, view, KlondikeHints(context, session.deal.passes is not None))
        self._finishing: tuple[str, ...] | None = None
        self._undo_to: int | None = None
        """After a loss: the last position that was not yet lost."""

    def new_input(self) -> KlondikeInput:
        return KlondikeInput(self, self.view)

    # Moves that the table makes.

    def sweep(self) -> None:
        self.window.close_dialogs()
        if not self.step_in():
            return
        if moves := autoplay.sweep_moves(self.position):
            self.play(*moves)
        else:
            self.refuse(tr("No card can go up now."), shown=True)

    def finish(self) -> None:
        if self._finishing:
            self.help.stop()
            self.play(*self._finishing)
        else:
            self.refuse(tr("The game cannot be finished for you yet."))

    def tap_felt(self, pointer: Pointer) -> None:
        if pointer.secondary:
            self.sweep()

    def commands(self) -> list[Button]:
        return [Button("sweep", tr("Send up every card that can go"), self.sweep, "up")]

    # What follows a move.

    def position_changed(self) -> None:
        could_finish, self._finishing = self._finishing, autoplay.finishing_moves(self.position)
        if self._finishing and not could_finish:
            self.window.say(tr("Every pile is face up. The game can be finished for you: press Finish, or E."))
        if not self.playing.loss:
            self.context.jobs.cancel(HOPE)

    def way_offered(self) -> None:
        if not self._finishing:
            self.window.say(tr("You have been through the whole stock, but there is still a way forward."))

    def game_lost(self, prospect: LossCheck) -> None:
        super().game_lost(prospect)
        self._undo_to = None
        self.context.jobs.start(HOPE, self.playing.undo_to_hope(), partial(setattr, self, "_undo_to"))

    def why_lost(self, prospect: LossCheck) -> str:
        return tr("No move can turn up another card or add to the foundations.")

    def second_chances(self) -> tuple[Button, ...]:
        buttons = [
            Button("banner-replay", tr("Restart"), self.replay, spoken=tr("Restart this deal")),
            Button("banner-new", tr("New deal"), self.new_deal),
        ]
        if self._undo_to is not None:
            label = tr("Go back to move {number}", number=self._undo_to)
            buttons.insert(0, Button("banner-undo", label, partial(self.go_back, self._undo_to)))
        if self.naming.can_review(self.session):
            buttons.append(Button("review", tr("See why"), partial(self.context.routes.review, self.session), "chart"))
        return (*buttons[:-1], buttons[-1]._replace(primary=True))

    def offer(self) -> Notice | None:
        if self._finishing:
            return Notice("", (Button("finish", tr("Finish"), self.finish, "finish", primary=True),))
        if self.playing.way_on:
            return Notice("", (Button("way-forward", tr("Show a way forward"), self._show_way_forward, "play"),))
        return None

    def _show_way_forward(self) -> None:
        # The shortest way can throw a win away, so it serves only where no win is known.
        self.help.lead(lambda win: until_progress(self.position, win.moves) or self.playing.way_on)

    # Words and pictures.

    def report(self, before: Position, move: str, after: Position) -> str:
        return speech.report(before, move, after)

    def sound_of(self, move: str) -> str:
        return "draw" if move == DRAW else "home" if move.endswith("F") else "place"

    def facts(self) -> list[Figure]:
        return [*self._score_facts(), *self.clock_fact(), Figure("moves", tr("Moves"), str(self.session.effort))]

    def _score_facts(self) -> list[Figure]:
        session, settings = self.session, self.context.settings
        if session.score is None or not settings["show_score"]:
            return []
        if session.record.scoring != VEGAS:
            return [Figure("score", tr("Score"), str(session.score))]
        facts = [Figure("score", tr("Score"), phrases.money(session.score))]
        if settings["vegas_total"]:
            total = self.context.profile.saves.running_total(session.deal.game)
            facts.append(
                Figure("total", tr("Total"), phrases.money(total + (0 if session.is_played else session.winnings)))
            )
        return facts

    def deal_out(self) -> None:
        cards = self.session.deal.cards[:28]
        self.animation.deal(self.view.places.stock, {card: index * DEAL_STAGGER for index, card in enumerate(cards)})

    def celebrate(self) -> None:
        self.animation.celebrate(lambda: sorted(self.layout.spots, key=lambda spot: -RANK[spot.card]))
