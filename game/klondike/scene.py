"""The Klondike table."""

from typing import TYPE_CHECKING

from game.cards import RANK, SUIT, SUITS, Card, IllegalMove, card_name
from game.klondike import autoplay, rules, speech
from game.klondike.coaching import KlondikeAdviser
from game.klondike.layout import Places, Preferences, layout, places
from game.klondike.progress import find_progress, until_progress
from game.klondike.rules import DRAW, Position
from game.klondike.scoring import VEGAS
from game.klondike.targets import arrow_from, drop_zones, place_under, top_of
from game.player.session import Session
from game.screens import wording
from game.screens.chrome import Fact
from game.screens.layout import Layout
from game.screens.table import TableScene
from game.search import Solution, Verdict
from game.ui.events import Key, Pointer
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.hand import Drop
from game.ui.motion import Spot
from game.ui.notices import Notice
from game.ui.paint import CENTRE
from game.ui.sheet import Button, Sheet, Target
from game.ui.themes import BAD

if TYPE_CHECKING:
    from game.app import App

DEAL_STAGGER = 0.022
LONGEST_PASS = 50
"""Draws, with room to spare, in which one whole pass must be found."""


class KlondikeScene(TableScene[Position]):
    first_focus = "stock"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session, KlondikeAdviser())
        self._finishing: tuple[str, ...] | None = None
        self._way_forward: tuple[str, ...] = ()
        self._last_tap: tuple[Pointer, Position] | None = None

    def arrange(self, position: Position) -> Layout:
        return layout(position, self.app.viewport, self._preferences)

    @property
    def places(self) -> Places:
        return places(self.app.viewport, self._preferences)

    @property
    def _preferences(self) -> Preferences:
        settings = self.app.settings
        return Preferences(settings.left_handed, settings.faces, settings.low_stock)

    # Input.

    def tapped(self, target: Target, pointer: Pointer) -> None:
        if self.selected or target.id == "stock":
            self.use(target)
        elif target.id in RANK and not self._repeats_last_tap(pointer) and self._send(target.id):
            self._last_tap = pointer, self.position

    def use(self, target: Target) -> None:
        place = place_under(target)
        card = target.id if target.id in RANK else self._top_of(place)
        if place == "stock":
            self.play(DRAW)
        elif self.selected and place != self._place_of(self.selected) and place != "waste":
            self.play(_move(self.selected, place), about=self.cards_at(self.selected))
        elif card and self.cards_at(card):
            self.select(card, speech.run_name(self.position, card))
        else:
            self.refuse("Only the top card of the waste can be played." if card else f"{target.label}.")

    def key(self, key: Key) -> bool:
        name, targets = key.name.lower(), self.layout.targets
        if key.ctrl or self.session.is_won:
            return super().key(key)
        if name in ("d", " "):
            self.activate(targets["stock"])
        elif name == "w" or f"pile-{name}" in targets:
            self._go_to("waste" if name == "w" else f"pile-{name}")
        elif name in ("f", "a"):
            focus = self.app.input.focus or ""
            card = self.selected or (focus if focus in targets and focus in RANK else self._top_of(focus))
            if card and name == "f":
                self.play(f"{card}>F", about=self.cards_at(card))
            elif card:
                self._send(card)
        elif name == "e":
            self._finish()
        else:
            return super().key(key)
        return True

    def neighbour(self, target: Target, dx: int, dy: int) -> str | None:
        table, controls = self.layout.targets, (hit.target for hit in self.app.input.controls().values())
        return arrow_from(target, dx, dy, table, controls) if target.id in table else None

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        return rules.run_from(self.position, identity) if identity in RANK else ()

    def drops(self, identity: str) -> list[Drop]:
        zones = drop_zones(self.places, self.layout.targets)
        return [Drop(move, zones[move[-1]], self.marks(move)[-1]) for move in rules.moves_of(self.position, identity)]

    def miss(self, identity: str, pointer: Pointer) -> None:
        for place, zone in drop_zones(self.places, self.layout.targets).items():
            own = self._place_of(identity) in (
                f"pile-{place}",
                f"foundation-{identity[1]}" if place == "F" else "",
            )
            if zone.contains(pointer.x, pointer.y) and not own:
                try:
                    rules.play(self.position, f"{identity}>{place}")
                except IllegalMove as refusal:
                    self.refuse(str(refusal), shown=True)

    def _repeats_last_tap(self, pointer: Pointer) -> bool:
        """Whether this is the second half of a double tap, which has had its move."""
        if self._last_tap is None:
            return False
        (last, position), self._last_tap = self._last_tap, None
        return position is self.position and pointer.doubles(last)

    def _send(self, card: Card) -> bool:
        if move := autoplay.tap_move(self.position, card):
            return self.play(move)
        self.refuse(f"The {card_name(card)} has nowhere to go.", self.cards_at(card) or (card,))
        return False

    def _go_to(self, place: str) -> None:
        """A place's own key: it picks up there, or puts down as much of the chosen pile as fits."""
        source = rules.pile_of(self.position, self.selected) if self.selected else None
        if source is not None and place.startswith("pile-"):
            pile = self.position.piles[int(place[-1]) - 1]
            fitting = (card for card in self.position.face_up(source) if rules.fits_pile(card, pile))
            self.selected = next(fitting, self.selected)
        self.activate(self.layout.targets[place])
        self.app.touch()
        self.app.input.move_focus(self._top_of(place) or place, True)

    def _place_of(self, card: Card) -> str:
        return place_under(self.layout.targets[card])

    def _top_of(self, place: str) -> Card | None:
        return top_of(self.layout.targets, place)

    # What follows a move.

    def follow_ups(self, move: str) -> list[str]:
        moves: list[str] = []
        if self.app.settings.auto_play:
            position, taken_back = self.position, self._taken_back()
            while safe := autoplay.safe_move(position, taken_back):
                moves.append(safe)
                position = rules.play(position, safe)
        return moves

    def _taken_back(self) -> set[Card]:
        """Cards that the player has lately brought down from a foundation, which auto-play leaves alone."""
        history = self.history
        recent = range(max(0, history.cursor - 200), history.cursor)
        heights = [sum(position.foundations) for position in history.positions[recent.start : recent.stop + 1]]
        return {
            history.steps[index].move[:2]
            for index, was, now in zip(recent, heights, heights[1:], strict=False)
            if now < was
        }

    def review(self) -> None:
        self.app.jobs.cancel("progress")
        could_finish = self._finishing
        self._finishing = autoplay.finishing_moves(self.position)
        if self._finishing and not could_finish:
            self.app.say("Every pile is face up. The game can be finished for you: press Finish, or E.")
        stalled = self._has_passed_without_a_move()
        offered, self._way_forward = self._way_forward, ()
        if self.session.is_won or self._finishing or self.loss:
            return

        def conclude(progress: Solution) -> None:
            if progress.verdict == Verdict.UNWINNABLE:
                self.declare_lost("No move can turn up another card or add to the foundations.")
                self.app.say("You can undo, replay this deal or start a new one.")
            elif stalled:
                self._way_forward = progress.moves
                if progress.moves and not offered:
                    self.app.say("You have been through the whole stock, but there is still a way forward.")

        self.app.jobs.start("progress", find_progress(self.position), conclude)

    def _has_passed_without_a_move(self) -> bool:
        """Whether the draws since the last other move have gone from a full stock to an empty one."""
        history, emptied = self.history, False
        for index in range(history.cursor, max(-1, history.cursor - LONGEST_PASS), -1):
            position = history.positions[index]
            if emptied and not position.waste:
                return True
            emptied |= bool(position.waste) and not position.stock
            if index and history.steps[index - 1].move != DRAW:
                break
        return False

    def _finish(self) -> None:
        if self._finishing:
            self.play(*self._finishing)
        else:
            self.refuse("The game cannot be finished for you yet.")

    def second_chances(self) -> tuple[Button, ...]:
        undo = Button("banner-undo", "Undo", self.undo, enabled=self.history.can_undo)
        again = Button("banner-replay", "Replay", self.replay, spoken="Replay this deal")
        return (undo, again, *self.coach.rewind_button("banner-rewind"))

    def offer(self) -> Notice | None:
        if self._finishing:
            return Notice("", (Button("finish", "Finish", self._finish, "finish", primary=True),))
        if self._way_forward:
            return Notice("", (Button("way-forward", "Show a way forward", self._show_way_forward, "play"),))
        return None

    def _show_way_forward(self) -> None:
        # The shortest way can throw a win away, so it serves only where no win is known.
        self.coach.lead(lambda win: until_progress(self.position, win.moves) or self._way_forward)

    # Words.

    def report(self, before: Position, move: str, after: Position) -> str:
        return speech.report(before, move, after)

    def sound_of(self, move: str) -> str:
        return "draw" if move == DRAW else "home" if move.endswith("F") else "place"

    def details(self) -> list[str]:
        deal, session = self.session.deal, self.session
        limit = "Vegas" if session.scoring == VEGAS else f"{deal.passes}-pass" if deal.passes else ""
        return [detail for detail in (f"Draw {deal.draw}", limit, session.grade.title()) if detail]

    def facts(self) -> list[Fact]:
        return [*self._score_fact(), *self.clock_fact(), Fact("moves", "Moves", str(self.session.moves))]

    def _score_fact(self) -> list[Fact]:
        score, settings = self.session.score, self.app.settings
        if score is None or not settings.show_score:
            return []
        if self.session.scoring != VEGAS:
            return [Fact("score", "Score", str(score))]
        facts = [Fact("score", "Score", wording.money(score))]
        if settings.vegas_total:
            total = self.app.profile.vegas_total() + (0 if self.session.is_played else self.session.vegas)
            facts.append(Fact("total", "Total", wording.money(total)))
        return facts

    def summary(self) -> str:
        return ", ".join(f"{fact.label.lower()} {fact.value}" for fact in self.facts()).capitalize() + "."

    # The picture.

    def marks(self, move: str) -> list[Box]:
        where = self.places
        if move == DRAW:
            return [where.stock]
        card, _, place = move.partition(">")
        source = self.box_of(self.cards_at(card))
        if place == "F":
            return [source, where.foundations[SUIT[card]]]
        top, column = self.position.piles[int(place) - 1][-1:], where.piles[int(place) - 1]
        return [source, self.box_of(top) if top else where.size.at(column.x, column.y)]

    def cards_of(self, move: str) -> tuple[Card, ...]:
        return self.cards_at(move[:2])

    def deal_out(self) -> None:
        self.view.deal(
            self.places.stock,
            {card: index * DEAL_STAGGER for index, card in enumerate(self.session.deal.cards[:28])},
        )

    def cascade_order(self) -> list[Spot]:
        return sorted(self.layout.spots, key=lambda spot: -RANK[spot.card])

    def paint_table(self, sheet: Sheet) -> None:
        where, position, line = self.places, self.position, sheet.theme.slot_line
        size = where.size
        piles = [size.at(column.x, column.y) for column in where.piles]
        for box in (where.stock, *where.foundations, *piles):
            sheet.plate(box.grown(-1), self.view.cards.radius, "#00000024", line, 1.5)
        for suit, box in zip(SUITS, where.foundations, strict=True):
            sheet.icon(suit, box.cx, box.cy, size.width * 0.44, line)
        stock = where.stock
        caption = Box(stock.x + 2, stock.y + stock.h * 0.68, stock.w - 4, 16)
        if not rules.can_turn_over(position):
            sheet.icon("spent", stock.cx, stock.y + stock.h * 0.42, size.width * 0.5, BAD)
            sheet.text("Spent", caption, max(11, size.width // 7), BAD, Face.BOLD, CENTRE)
        elif position.passes:
            sheet.icon("recycle", stock.cx, stock.y + stock.h * 0.42, size.width * 0.5, sheet.theme.muted)
            left = f"{position.passes - position.turnovers - 1} left"
            sheet.text(left, caption, max(11, size.width // 7), sheet.theme.muted, Face.BOLD, CENTRE)
        elif position.waste:
            sheet.icon("recycle", stock.cx, stock.cy, size.width * 0.5, sheet.theme.muted)


def _move(card: Card, place: str) -> str:
    return f"{card}>{'F' if place.startswith('foundation') else place[-1]}"
