"""The rules of Klondike, as the rest of the program sees them: its options, settings, modes and deals."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from game import catalogue
from game.cards import Card
from game.definition import DIFFICULTIES, Choices, Option, Options, Setting
from game.history import History
from game.klondike import autoplay, rules
from game.klondike.fair import fair_deals
from game.klondike.rules import VEGAS_PASSES, Position
from game.klondike.scoring import SCORINGS, STANDARD, VEGAS, Scorer
from game.language import mark
from game.piles.definition import PileRules

DRAWS = tuple(VEGAS_PASSES)
MAX_PASSES = 999
NO_LIMIT = 0
PASS_LIMITS = (NO_LIMIT, 1, 2, 3)
"""The limits on passes that Settings offers."""


class KlondikeRules(PileRules[Position]):
    name = "klondike"
    title = mark("Klondike")
    pile_count = rules.PILES
    auto_play_setting = "auto_play"
    modes = tuple(f"{kind}-{draw}" for kind in ("draw", VEGAS) for draw in DRAWS)
    difficulty = Setting("difficulty", "easy", DIFFICULTIES, steers_deals=True)
    options = (
        Option("draw", DRAWS, 1, "cards per draw (default: 1)"),
        Option("passes", range(1, MAX_PASSES + 1), None, "passes through the stock (default: no limit)"),
    )
    settings = (
        Setting("draw", 1, DRAWS, steers_deals=True),
        Setting("scoring", STANDARD, SCORINGS, steers_deals=True),
        Setting("passes", NO_LIMIT, PASS_LIMITS, steers_deals=True),
        Setting("fair", True, steers_deals=True),
        Setting("vegas_total", False),
        Setting("auto_play", False),
        Setting("low_stock", True),
        Setting("never_peek", False),
        Setting("live_chance", False),
    )
    scorings = SCORINGS
    staked_scorings = (VEGAS,)
    dailies = {f"draw-{draw}": Options(draw=draw, passes=None) for draw in DRAWS}  # noqa: RUF012
    puzzle_sets = {f"k{draw}": f"draw-{draw}" for draw in DRAWS}  # noqa: RUF012

    play = staticmethod(rules.play)
    reveals = staticmethod(rules.reveals)
    run_from = staticmethod(rules.run_from)
    moves_of = staticmethod(rules.moves_of)
    tap_move = staticmethod(autoplay.tap_move)
    sweep_moves = staticmethod(autoplay.sweep_moves)
    finishing_moves = staticmethod(autoplay.finishing_moves)

    def start(self, cards: Sequence[Card], options: Options) -> Position:
        return rules.deal(cards, **options)

    def safe_move(self, position: Position) -> str | None:
        """A card that the player has taken back stays down."""
        return autoplay.safe_move(position, position.taken_back)

    def scorer(self, history: History[Position], scoring: str) -> Callable[[int], int | None]:
        return Scorer(history, scoring).score

    def winnable_numbers(self, options: Options, grade: str | None, choices: Choices) -> Sequence[int]:
        draw, passes = options["draw"], options["passes"]
        if passes is None:
            return fair_deals(draw, grade) if choices.get("fair") else catalogue.klondike_deals(draw, None, grade)
        # A deal that is won within one limit is won within any looser one.
        return catalogue.klondike_deals(draw, min(passes, VEGAS_PASSES[draw]), grade)

    def daily_number(self, options: Options, day: date) -> int:
        return catalogue.daily_deal("klondike", options["draw"], day)

    def options_for(self, choices: Choices, asked: Mapping[str, int | None] = Options()) -> Options:
        """Vegas scoring brings its own limit on passes."""
        draw = asked.get("draw") or choices["draw"]
        passes = VEGAS_PASSES[draw] if choices["scoring"] == VEGAS else choices["passes"]
        return self.options_from({"draw": draw, "passes": asked.get("passes") or passes})

    def scoring_for(self, choices: Choices, options: Options) -> str:
        """The player's scoring; but Vegas only for a deal with its limit on passes."""
        scoring: str = choices["scoring"]
        return STANDARD if scoring == VEGAS and options["passes"] != VEGAS_PASSES[options["draw"]] else scoring

    def mode(self, options: Options, scoring: str) -> str:
        return f"{VEGAS if scoring == VEGAS else 'draw'}-{options['draw']}"

    def plain_mode(self, mode: str) -> str:
        return mode.replace(VEGAS, "draw")


def draw_of(mode: str) -> int:
    """How many cards are drawn at a time in a mode."""
    return int(mode.rpartition("-")[2])


KLONDIKE = KlondikeRules()
