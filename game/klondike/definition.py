"""Klondike, as the rest of the program knows it."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from game import catalogue
from game.cards import DECK, Card
from game.definition import DIFFICULTIES, Choices, Game, Option, Prospect, Setting, Study, Variant, Yardstick
from game.history import History
from game.klondike import autoplay, ending, rules, solver
from game.klondike.fair import fair_deals, given_away
from game.klondike.rules import VEGAS_PASSES, Position
from game.klondike.scoring import SCORINGS, STANDARD, VEGAS, Scorer
from game.search import Search, Solution

DRAWS = tuple(VEGAS_PASSES)
MAX_PASSES = 999
NO_LIMIT = 0
PASS_LIMITS = (NO_LIMIT, 1, 2, 3)
"""Those that the setting offers."""


class Klondike(Game[Position]):
    name = "klondike"
    title = "Klondike"
    card_count = len(DECK)
    modes = tuple(f"{kind}-{draw}" for kind in ("draw", VEGAS) for draw in DRAWS)
    difficulty = Setting("difficulty", "easy", DIFFICULTIES, in_version_1=True, steers_deals=True)
    options = (
        Option("draw", DRAWS, "cards per draw (default: 1)"),
        Option("passes", range(1, MAX_PASSES + 1), "passes through the stock (default: no limit)"),
    )
    settings = (
        Setting("draw", 1, DRAWS, in_version_1=True, steers_deals=True),
        Setting("scoring", STANDARD, SCORINGS, in_version_1=True, steers_deals=True),
        Setting("passes", NO_LIMIT, PASS_LIMITS, steers_deals=True),
        Setting("fair", True, steers_deals=True, earlier=False),
        Setting("vegas_total", False, in_version_1=True),
        Setting("auto_play", False, in_version_1=True),
        Setting("low_stock", True, in_version_1=True),
        Setting("never_peek", False),
        Setting("live_chance", False),
    )
    scorings = SCORINGS
    staked_scorings = (VEGAS,)
    dailies = {f"draw-{draw}": Variant(draw) for draw in DRAWS}  # noqa: RUF012
    splits_luck = True
    coach_part = "coach"

    def start(self, cards: Sequence[Card], variant: Variant) -> Position:
        return rules.deal(cards, *variant)

    def play(self, position: Position, move: str) -> Position:
        return rules.play(position, move)

    def is_won(self, position: Position) -> bool:
        return rules.is_won(position)

    def reveals(self, before: Position, after: Position) -> bool:
        return rules.reveals(before, after)

    def winnable_numbers(self, variant: Variant, grade: str | None, choices: Choices) -> Sequence[int]:
        draw, passes = variant
        if passes is None:
            return fair_deals(draw, grade) if choices.get("fair") else catalogue.klondike_deals(draw, None, grade)
        # A deal that is won within one limit is won within any looser one.
        return catalogue.klondike_deals(draw, min(passes, VEGAS_PASSES[draw]), grade)

    def solve(self, position: Position, max_states: int, short: bool = False) -> Search[Solution]:
        return (solver.solve_short if short else solver.solve)(position, max_states)

    def coach(self, position: Position) -> Search[tuple[bool, tuple[str, ...]]]:
        from game.klondike import coach

        return coach.play_out(position)

    @property
    def lessons(self) -> tuple[str, ...]:
        from game.klondike import ideas

        return ideas.COURSE

    def is_free(self, move: str) -> bool:
        return move == rules.DRAW

    def reaches_goal(self, start: Position, position: Position) -> bool:
        return sum(position.hidden) < sum(start.hidden)

    def shortest_way(self, position: Position, most: int) -> Search[tuple[str, ...] | None]:
        from game.klondike import shortest

        return shortest.shortest_way(position, most)

    def judge_plan(self, start: Position, line: Sequence[str], better: Sequence[str]) -> Search[bool] | None:
        from game.klondike import answers

        return answers.judge_plan(start, line, better)

    def read_shorthand(self, position: Position, text: str) -> tuple[str, ...]:
        from game.klondike import shorthand

        return shorthand.read(position, text)

    def mode(self, variant: Variant, scoring: str) -> str:
        return f"{VEGAS if scoring == VEGAS else 'draw'}-{variant.draw}"

    def draw_of(self, mode: str) -> int:
        return int(mode[-1])

    def follow_ups(self, position: Position, choices: Choices) -> list[str]:
        moves: list[str] = []
        while choices["auto_play"] and (safe := autoplay.safe_move(position, position.taken_back)):
            moves.append(safe)
            position = rules.play(position, safe)
        return moves

    def prospect(self, history: History[Position]) -> Search[Prospect]:
        return ending.prospect(history)

    def yardsticks(self, history: History[Position]) -> list[Yardstick]:
        return ending.yardsticks(history)

    def stars(self, effort: int, is_clean: bool, marks: Mapping[str, int]) -> tuple[bool | None, ...]:
        return ending.stars(effort, is_clean, marks)

    def study(self, history: History[Position]) -> Study | None:
        from game.klondike.review import review_of

        return review_of(history.positions[0], history.moves) if history.position.passes is None else None

    def given_away(self, mode: str, grade: str) -> Sequence[float]:
        return () if mode.startswith(VEGAS) else given_away()[str(self.draw_of(mode))][grade]

    def scorer(self, history: History[Position], scoring: str) -> Callable[[int], int | None]:
        return Scorer(history, scoring).score

    def variant_for(self, choices: Choices, draw: int | None = None) -> Variant:
        cards = draw or choices["draw"]
        return Variant(cards, VEGAS_PASSES[cards] if choices["scoring"] == VEGAS else choices["passes"] or None)

    def scoring_for(self, choices: Choices, variant: Variant) -> str:
        """The player's scoring; but Vegas only for a deal with its pass limit."""
        scoring: str = choices["scoring"]
        return STANDARD if scoring == VEGAS and variant.passes != VEGAS_PASSES[variant.draw] else scoring

    def daily_number(self, variant: Variant, day: date) -> int:
        return catalogue.daily_deal("klondike", variant.draw, day)


KLONDIKE = Klondike()
