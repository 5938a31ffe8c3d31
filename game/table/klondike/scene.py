"""The Klondike table."""

from collections.abc import Callable, Sequence
from functools import partial

from game.cards import RANK
from game.history import History
from game.klondike import autoplay, rules
from game.klondike.progress import find_progress, until_progress
from game.klondike.rules import DRAW, Position
from game.klondike.scoring import VEGAS
from game.klondike.solver import solve_short
from game.language import mark, tr, tr_count
from game.player.session import Session
from game.search import Solution, Verdict
from game.table import wording
from game.table.chrome import Fact
from game.table.context import Context
from game.table.keys import Binding
from game.table.klondike import speech
from game.table.klondike.board import KlondikeBoard
from game.table.klondike.guide import KlondikeGuide
from game.table.klondike.handling import KlondikeHandling
from game.table.naming import Naming
from game.table.outcome import Merits, Star
from game.table.scene import TableScene, table_chrome
from game.ui.events import Pointer
from game.ui.notices import Notice
from game.ui.sheet import Button

DEAL_STAGGER = 0.036
LONGEST_PASS = 50
"""Draws, with room to spare, in which one whole pass must be found."""
BRISK = 1.3
"""A win within this many times the solver's short line earns the third star."""
NEARLY_OPEN = 5
"""With so few cards face down, the search for that line starts, to be done before the win."""
PROGRESS = "progress"


def _handled(action: Callable[[KlondikeHandling, str], object]) -> Callable[["KlondikeScene", str], object]:
    return lambda table, key: table.step_in() and action(table.handling, key)


KEYS: Sequence[Binding["KlondikeScene"]] = (
    Binding(("d", " "), mark("Draw from the stock"), lambda table, _: table.activate(table.layout.targets["stock"])),
    Binding(("w",), mark("Pick up from the waste"), _handled(lambda hand, _: hand.go_to("waste"))),
    Binding(
        tuple("1234567"),
        mark("Pick up from a pile, or put down on it"),
        _handled(lambda hand, key: hand.go_to(f"pile-{key}")),
    ),
    Binding(("f",), mark("Send the card to its foundation"), _handled(lambda hand, _: hand.send_chosen(True))),
    Binding(("a",), mark("Send the card to its best place"), _handled(lambda hand, _: hand.send_chosen(False))),
    Binding(("g",), mark("Send up every card that can go"), lambda table, _: table.sweep()),
    Binding(("e",), mark("Finish the game, when that is offered"), lambda table, _: table.finish()),
)


class KlondikeScene(TableScene[Position]):
    first_focus = "stock"
    keys = KEYS
    board: KlondikeBoard
    handling: KlondikeHandling

    def __init__(self, context: Context, session: Session, naming: Naming) -> None:
        board = KlondikeBoard(context, partial(table_chrome, context))
        super().__init__(context, session, naming, board, KlondikeGuide(context, session.deal.passes is not None))
        self._finishing: tuple[str, ...] | None = None
        self._way_forward: tuple[str, ...] = ()
        self._is_proved_lost = self._seeks_short_line = False
        self._short_line = context.profile.ledger.detail(session.id, "short", int)

    def new_handling(self) -> KlondikeHandling:
        return KlondikeHandling(self, self.board)

    # Moves that the table makes.

    def follow_ups(self, position: Position) -> list[str]:
        moves: list[str] = []
        while self.context.settings["auto_play"] and (safe := autoplay.safe_move(position, position.taken_back)):
            moves.append(safe)
            position = rules.play(position, safe)
        return moves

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

    def assess(self) -> None:
        jobs, could_finish = self.context.jobs, self._finishing
        jobs.cancel(PROGRESS)
        self._finishing, self._is_proved_lost = autoplay.finishing_moves(self.position), False
        if self._finishing and not could_finish:
            self.window.say(tr("Every pile is face up. The game can be finished for you: press Finish, or E."))
        if self._short_line is None and sum(self.position.hidden) <= NEARLY_OPEN and not self._seeks_short_line:
            deal = self.session.deal
            # The third star is earned even if the player has moved on before it is known.
            self._seeks_short_line, search = True, solve_short(rules.deal(deal.cards, *deal.variant))
            jobs.start(f"short-line-{self.session.id}", search, self._note_short_line, outlives_scene=True)
        self._keep_stars()
        offered, self._way_forward = self._way_forward, ()
        if not (self.session.is_won or self._finishing or self.loss):
            jobs.start(PROGRESS, find_progress(self.position), partial(self._conclude, bool(offered)))

    def admit_loss(self) -> bool:
        if self._is_proved_lost and not self.loss:
            self.declare_lost(tr("No move can turn up another card or add to the foundations."))
        return bool(self.loss)

    def _conclude(self, was_offered: bool, progress: Solution) -> None:
        self._is_proved_lost = progress.verdict == Verdict.UNWINNABLE
        if not self._is_proved_lost and _has_passed_without_a_move(self.history):
            self._way_forward = progress.moves
            if progress.moves and not was_offered:
                self.window.say(tr("You have been through the whole stock, but there is still a way forward."))
        # Until then the player could not tell that it is lost, and would not believe it.
        if not self.position.stock or self.position.turnovers:
            self.admit_loss()

    def _note_short_line(self, solution: Solution) -> None:
        self._short_line = len(solution.moves)
        self._keep_stars()

    def _keep_stars(self) -> None:
        self.keep_merits(**({} if self._short_line is None else {"short": self._short_line}))

    def second_chances(self) -> tuple[Button, ...]:
        return (
            Button("banner-undo", tr("Undo a move"), self.undo, enabled=self.history.can_undo),
            Button("banner-replay", tr("Restart"), self.replay, spoken=tr("Restart this deal")),
            Button("banner-new", tr("New deal"), self.new_deal),
            Button("review", tr("See why"), partial(self.context.routes.review, self.session), "chart", primary=True),
        )

    def offer(self) -> Notice | None:
        if self._finishing:
            return Notice("", (Button("finish", tr("Finish"), self.finish, "finish", primary=True),))
        if self._way_forward:
            return Notice("", (Button("way-forward", tr("Show a way forward"), self._show_way_forward, "play"),))
        return None

    def _show_way_forward(self) -> None:
        # The shortest way can throw a win away, so it serves only where no win is known.
        self.help.lead(lambda win: until_progress(self.position, win.moves) or self._way_forward)

    # Words and pictures.

    def report(self, before: Position, move: str, after: Position) -> str:
        return speech.report(before, move, after)

    def sound_of(self, move: str) -> str:
        return "draw" if move == DRAW else "home" if move.endswith("F") else "place"

    def facts(self) -> list[Fact]:
        return [*self._score_facts(), *self.clock_fact(), Fact("moves", tr("Moves"), str(self.session.effort))]

    def _score_facts(self) -> list[Fact]:
        session, settings = self.session, self.context.settings
        if session.score is None or not settings["show_score"]:
            return []
        if session.record.scoring != VEGAS:
            return [Fact("score", tr("Score"), str(session.score))]
        facts = [Fact("score", tr("Score"), wording.money(session.score))]
        if settings["vegas_total"]:
            total = self.context.profile.saves.running_total(session.deal.game)
            facts.append(
                Fact("total", tr("Total"), wording.money(total + (0 if session.is_played else session.winnings)))
            )
        return facts

    def merits(self) -> Merits:
        stars = [Star(tr("Won"), True), Star(tr("Clean win"), self.session.is_clean)]
        if self._short_line is None:
            return Merits([*stars, Star("…", None)], tr("Solver: {number}", number="…"), has_review=True)
        # Where the solver found no line, the player has done better than it.
        most = round(BRISK * self._short_line) or self.session.effort
        brisk = Star(tr_count("{count} move or fewer", "{count} moves or fewer", most), self.session.effort <= most)
        return Merits([*stars, brisk], tr("Solver: {number}", number=self._short_line or "–"), has_review=True)

    def greet(self, dealt: bool) -> None:
        if dealt:
            cards = self.session.deal.cards[:28]
            self.view.deal(self.board.places.stock, {card: index * DEAL_STAGGER for index, card in enumerate(cards)})

    def celebrate(self) -> None:
        self.view.celebrate(lambda: sorted(self.layout.spots, key=lambda spot: -RANK[spot.card]))


def _has_passed_without_a_move(history: History[Position]) -> bool:
    """Whether the draws since the last other move have gone from a full stock to an empty one."""
    emptied = False
    for index in range(history.cursor, max(-1, history.cursor - LONGEST_PASS), -1):
        position = history.positions[index]
        if emptied and not position.waste:
            return True
        emptied |= bool(position.waste) and not position.stock
        if index and history.steps[index - 1].move != DRAW:
            break
    return False
