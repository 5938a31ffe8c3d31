"""The rules of a game, as the rest of the program sees them. Each game fills them in, in its own definition.py."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from game import late
from game.analysis import Analysis, PuzzleRules
from game.cards import MAX_DEAL, Card, shuffled
from game.catalogue import GRADES
from game.history import History

P = TypeVar("P")
NO_SCORE = "none"
MIXED = "mixed"
DIFFICULTIES = (*GRADES, MIXED)

Choices = Mapping[str, Any]
"""The player's settings, by name."""


class Option(NamedTuple):
    """Something that changes a game's rules, and so belongs in a link and on the command line."""

    name: str
    values: Sequence[int]
    default: int | None
    help: str


class Options(dict[str, Any]):
    """The value of each of a game's options, by name. It is never changed, so it can be part of a key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class Setting(NamedTuple):
    name: str
    default: object
    choices: tuple[object, ...] = ()
    """Without any, it takes every value of its default's type."""
    steers_deals: bool = False
    """Whether it has a say in which deal is dealt."""


class Rules(ABC, Generic[P]):
    """`P` is the game's position, which is immutable. A move is a string in the game's public notation."""

    name: str
    """How links, commands, saves and page ids call the game. With "_" for "-", it is also the name of its folders."""
    title: str
    """In English, as the command line shows it, and marked for translation."""
    card_count = 52
    last_deal = MAX_DEAL
    part = ""
    """The download that holds its table and its analysis, if the site keeps those apart. See tools/site/parts.py."""
    options: tuple[Option, ...] = ()
    settings: tuple[Setting, ...] = ()
    scorings: tuple[str, ...] = (NO_SCORE,)
    staked_scorings: tuple[str, ...] = ()
    """The scorings whose score is money, and adds to a running total."""
    puzzle_sets: Mapping[str, str] = {}
    """For a game that is in Practice: the name of each of its files of puzzles, with the daily mode that they use."""

    # Playing.

    @abstractmethod
    def start(self, cards: Sequence[Card], options: Options) -> P: ...

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """Raises IllegalMove."""

    @abstractmethod
    def is_won(self, position: P) -> bool: ...

    def read_move(self, text: str) -> str:
        """The public notation for a move as a link or a person spells it. `play` says whether it is a move at all."""
        return text.replace("-", ">")

    def reveals(self, before: P, after: P) -> bool:
        """Whether the move between two positions showed a card for the first time."""
        return False

    def automatic_moves(self, position: P, choices: Choices) -> Sequence[str]:
        """The moves that play themselves from here, such as safe cards going up."""
        return ()

    def effort(self, history: History[P]) -> int:
        """The count that a good player keeps low. In most games it is the number of moves."""
        return history.cursor

    def shortcut(self, history: History[P]) -> range:
        """Which of the moves were made by a button that is not help, such as "Place the rest by suit"."""
        return range(0)

    def scorer(self, history: History[P], scoring: str) -> Callable[[int], int | None]:
        """A function that gives the history's score at a time on its clock."""
        return lambda seconds: None

    # Deals.

    def shuffle(self, number: int) -> tuple[Card, ...]:
        """The cards of a numbered deal. Players share these numbers, so the answer can never change."""
        return shuffled(number)[: self.card_count]

    @abstractmethod
    def winnable_numbers(self, options: Options, grade: str | None, choices: Choices) -> Sequence[int]:
        """The deals that are proved winnable under these options: of one grade, or of all."""

    def grade_of(self, number: int, options: Options) -> str:
        return next((grade for grade in GRADES if number in self.winnable_numbers(options, grade, {})), "")

    def daily_number(self, options: Options, day: date) -> int:
        numbers = self.winnable_numbers(options, None, {})
        return numbers[day.toordinal() % len(numbers)]

    # Options and settings.

    @cached_property
    def difficulty(self) -> Setting:
        return Setting(f"{self.name.replace('-', '_')}_difficulty", "easy", DIFFICULTIES, steers_deals=True)

    def options_from(self, values: Mapping[str, int | None]) -> Options:
        """The game's own options among these values. One that is missing takes its default."""
        return Options({option.name: values.get(option.name) or option.default for option in self.options})

    def options_for(self, choices: Choices, asked: Mapping[str, int | None] = Options()) -> Options:
        """What the settings choose, except for the options that a link has asked for."""
        return self.options_from({**choices, **{name: value for name, value in asked.items() if value}})

    def scoring_for(self, choices: Choices, options: Options) -> str:
        return self.scorings[0]

    # Modes. A mode is a way of playing the game that has statistics of its own, such as Klondike's "draw-3".

    @cached_property
    def modes(self) -> tuple[str, ...]:
        return (self.name,)

    @cached_property
    def dailies(self) -> Mapping[str, Options]:
        """The modes that have a daily deal, each with the options that it is played under."""
        return {self.modes[0]: self.options_from({})}

    def mode(self, options: Options, scoring: str) -> str:
        return self.modes[0]

    def plain_mode(self, mode: str) -> str:
        """The mode that is played like this one, apart from its scoring. A deal has one first try between them."""
        return mode

    # The parts that are loaded when they are first wanted.

    @cached_property
    def analysis(self) -> Analysis[P]:
        found: Analysis[P] = late.load("game", self.name, "analysis", "ANALYSIS")
        return found

    @cached_property
    def puzzle_rules(self) -> PuzzleRules[P]:
        found: PuzzleRules[P] = late.load("game", self.name, "puzzle_rules", "PUZZLE_RULES")
        return found
