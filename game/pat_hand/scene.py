"""The Pat Hand table."""

from typing import TYPE_CHECKING

from game.cards import Card, card_name
from game.pat_hand import rules, solver
from game.pat_hand.coaching import PatHandAdviser
from game.pat_hand.layout import Places, layout, places
from game.pat_hand.rules import CARDS, CELL_INDEX, CELLS, SIDE, Position
from game.player.session import Session
from game.screens.chrome import Fact
from game.screens.layout import Layout
from game.screens.table import TableScene
from game.screens.wording import counted, sentence
from game.search import Solution, Verdict
from game.ui.events import Key, Pointer
from game.ui.fonts import Face
from game.ui.geometry import Box
from game.ui.hand import Drop
from game.ui.motion import Spot
from game.ui.paint import CENTRE, LEFT
from game.ui.sheet import TEXT, Sheet, Target
from game.ui.themes import MISTAKE

if TYPE_CHECKING:
    from game.app import App


def _cell(identity: str) -> str:
    return identity.removeprefix("cell-")


class PatHandScene(TableScene[Position]):
    first_focus = "cell-a1"

    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app, session, PatHandAdviser())
        self._par: tuple[Position, int] | None = None
        """The layout as it was when the grid filled, and the fewest swaps that win from it."""
        self._misfit: Card | None = None

    def arrange(self, position: Position) -> Layout:
        return layout(position, self.app.viewport, self.app.settings.left_handed, self.app.settings.faces)

    @property
    def places(self) -> Places:
        return places(self.app.viewport, self.app.settings.left_handed, self.app.settings.faces)

    @property
    def par(self) -> int | None:
        if self.position.undealt:
            return None
        if self.session.is_won and not self.position.swaps:
            return 0
        return self._par[1] if self._par and self._par[0] == self.history.positions[CARDS] else None

    def use(self, target: Target) -> None:
        cards = self.cards_at(target.id)
        if target.id == "next":
            self.app.say(f"{target.label}. Choose an empty cell for it.")
        elif self.position.undealt:
            self.play(_cell(target.id), about=[card for name, card in target.data if name == "card"])
        elif self.selected in (None, target.id):
            self.select(target.id, f"{card_name(cards[0])} on {_cell(target.id)}")
        else:
            self.play(f"{_cell(self.selected or '')}={_cell(target.id)}")

    def key(self, key: Key) -> bool:
        if key.ctrl or key.name not in ("1", "2", "3", "4", "5"):
            return super().key(key)
        row = [f"cell-{name}" for name in CELLS if name[1] == key.name]
        empty = [cell for cell in row if not self.position.grid[CELL_INDEX[_cell(cell)]]]
        if empty:
            self.activate(self.layout.targets[empty[0]])
        else:
            self.app.say(f"{self._row_label(int(key.name) - 1)}.")
        self.app.input.move_focus((empty or row)[0], True)
        return True

    def cards_at(self, identity: str) -> tuple[Card, ...]:
        if self.position.undealt or identity == "next":
            return self.position.undealt[:1] if identity == "next" else ()
        return (self.position.grid[CELL_INDEX[_cell(identity)]] or "",)

    def drops(self, identity: str) -> list[Drop]:
        cells = zip(CELLS, self.places.cells, self.position.grid, strict=True)
        if identity == "next":
            return [Drop(name, box, box) for name, box, card in cells if not card]
        return [Drop(f"{_cell(identity)}={name}", box, box) for name, box, _ in cells if name != _cell(identity)]

    def miss(self, identity: str, pointer: Pointer) -> None:
        for name, box in zip(CELLS, self.places.cells, strict=True):
            if identity == "next" and box.contains(pointer.x, pointer.y):
                self.play(name)

    def marks(self, move: str) -> list[Box]:
        return [self.places.cells[CELL_INDEX[name]] for name in move.split("=")]

    def cards_of(self, move: str) -> tuple[Card, ...]:
        return self.cards_at(f"cell-{move[:2]}")

    def review(self) -> None:
        if self.position.undealt:
            self.app.jobs.cancel("par")
        # Par belongs to the layout as it was filled, so a swap does not start its search again.
        if self.position.undealt or self.par is not None or self.loss or "par" in self.app.jobs:
            return
        filled = self.history.positions[CARDS]

        def conclude(solution: Solution) -> None:
            if solution.verdict == Verdict.UNWINNABLE:
                self._misfit = solver.misfit(self.session.deal.cards)
                self.declare_lost(self.coach.adviser.why_lost(filled))
            elif solution.verdict == Verdict.WINNABLE:
                self._par = filled, len(solution.moves)
                if self.session.is_won:
                    self.app.say(f"Congratulations! {self.result_text()}")
                else:
                    self.app.say(f"All 25 are down. Par is {counted(len(solution.moves), 'swap')}.")

        self.app.jobs.start("par", self.coach.adviser.solve(filled), conclude)

    def report(self, before: Position, move: str, after: Position) -> str:
        cells = move.split("=")
        moved = " and ".join(f"{card_name(after.grid[CELL_INDEX[cell]] or '')} to {cell}" for cell in cells)
        parts = [f"Swapped {moved}." if len(cells) == 2 else f"{sentence(moved)}."]
        for row, (was, now) in enumerate(zip(rules.row_hands(before), rules.row_hands(after), strict=True), 1):
            if was != now:
                parts.append(f"Row {row} is a {now.lower()}." if now else f"Row {row} is no longer pat.")
        if after.undealt:
            parts.append(f"Next: {card_name(after.undealt[0])}.")
        elif before.undealt and not rules.is_won(after):
            parts.append("Now swap cards until every row is pat.")
        return " ".join(parts)

    def facts(self) -> list[Fact]:
        if self.position.undealt:
            return [Fact("left", "Left", str(len(self.position.undealt))), *self.clock_fact()]
        par = [] if self.loss else [Fact("par", "Par", "…" if self.par is None else str(self.par))]
        return [Fact("swaps", "Swaps", str(self.position.swaps)), *par, *self.clock_fact()]

    def summary(self) -> str:
        swaps, par = self.position.swaps, self.par
        against = "" if par is None else ": par!" if swaps == par else f": {swaps - par} over the par of {par}."
        time = "".join(f" Time {fact.value}." for fact in self.clock_fact())
        return f"{counted(swaps, 'swap')}{against or '.'}{time}" if swaps else f"Five pat hands without a swap!{time}"

    def deal_out(self) -> None:
        self.view.deal(self.places.next.moved(3, 3), {})

    def cascade_order(self) -> list[Spot]:
        return self.layout.spots[::-1]

    def paint_table(self, sheet: Sheet) -> None:
        where, theme, radius = self.places, sheet.theme, self.view.cards.radius
        for lane, hand in zip(where.lanes, rules.row_hands(self.position), strict=True):
            sheet.plate(
                lane,
                radius + 4,
                "#00000050" if hand else "#00000020",
                theme.accent if hand else None,
                1.5,
            )
        for box, card in zip(where.cells, self.position.grid, strict=True):
            if not card:
                sheet.plate(box.grown(-1), radius, "#00000018", theme.slot_line, 1.5)
        if self.session.is_won or (self.app.notices.shown() and where.caption_yields(self.position)):
            return
        left, caption = len(self.position.undealt), where.caption
        if left:
            heading, words = "Next card", f"{counted(left, 'card')} to place"
        else:
            heading, words, caption = "Swap cards", "Make every row a pat hand", where.perch.box
        align = LEFT if left and caption.y == where.next.y and caption.x > where.next.x else CENTRE
        sheet.text(heading, Box(caption.x, caption.cy - 25, caption.w, 26), 22, face=Face.TITLE, align=align)
        sheet.text(words, Box(caption.x, caption.cy + 4, caption.w, 20), 14, theme.muted, align=align)

    def paint_labels(self, sheet: Sheet) -> None:
        if self.loss and self._misfit:
            sheet.sprites += sheet.painter.glow(self.box_of([self._misfit]), self.view.cards.radius, MISTAKE)
        for row, (box, hand) in enumerate(zip(self.places.labels, rules.row_hands(self.position), strict=True)):
            if hand:
                sheet.plate(box, box.h / 2, sheet.theme.accent, sheet.theme.on_accent + "60")
                sheet.text(hand.value, box.grown(-6, 0), 13, sheet.theme.on_accent, Face.BOLD, CENTRE)
            sheet.add(Target(f"row-{row + 1}", box, self._row_label(row), TEXT))

    def _row_label(self, row: int) -> str:
        cards = self.position.row(row)
        state = rules.pat_hand(cards) or ("not pat" if len(cards) == SIDE else f"{SIDE - len(cards)} empty")
        return ", ".join([f"Row {row + 1}: {state.lower()}", *map(card_name, cards)])
