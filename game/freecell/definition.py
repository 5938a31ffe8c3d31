"""The rules of FreeCell, as the rest of the program sees them: its option, settings, modes and deals."""

from collections.abc import Sequence
from datetime import date

from game import catalogue
from game.cards import Card
from game.definition import Choices, Option, Options, Setting
from game.freecell import autoplay, rules
from game.freecell.rules import CELLS, Position
from game.language import mark
from game.piles.definition import PileRules

CELL_COUNTS = tuple(range(1, CELLS + 1))
MODES = {cells: "freecell" if cells == CELLS else f"freecell-{cells}" for cells in reversed(CELL_COUNTS)}
"""By the number of free cells."""

# Daily deals are the same for everyone only as long as these two never change.
DAILY_DEALS = 3650
_DAILY_STRIDE = 1543
"""It shares no factor with DAILY_DEALS, so each deal has its day before any comes again."""


def catalogue_file(cells: int) -> str:
    return f"freecell-cells-{cells}.txt"


class FreeCellRules(PileRules[Position]):
    name = "freecell"
    title = mark("FreeCell")
    part = "freecell"
    last_deal = rules.LAST_DEAL
    pile_count = rules.PILES
    modes = tuple(MODES.values())
    options = (Option("cells", CELL_COUNTS, CELLS, f"free cells (default: {CELLS})"),)
    puzzle_sets = {"fc": MODES[CELLS]}  # noqa: RUF012
    auto_play_setting = "freecell_auto_play"
    settings = (Setting("cells", CELLS, CELL_COUNTS, steers_deals=True), Setting(auto_play_setting, True))

    shuffle = staticmethod(rules.shuffled)
    play = staticmethod(rules.play)
    run_from = staticmethod(rules.run_from)
    moves_of = staticmethod(rules.moves_of)
    tap_move = staticmethod(autoplay.tap_move)
    safe_move = staticmethod(autoplay.safe_move)
    sweep_moves = staticmethod(autoplay.sweep_moves)

    def start(self, cards: Sequence[Card], options: Options) -> Position:
        return rules.deal(cards, options["cells"])

    def winnable_numbers(self, options: Options, grade: str | None, choices: Choices) -> Sequence[int]:
        return catalogue.deals_in(catalogue_file(options["cells"]), grade)

    def daily_number(self, options: Options, day: date) -> int:
        return self.winnable_numbers(options, None, {})[day.toordinal() * _DAILY_STRIDE % DAILY_DEALS]

    def mode(self, options: Options, scoring: str) -> str:
        return MODES[options["cells"]]


FREECELL = FreeCellRules()
