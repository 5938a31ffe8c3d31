"""What a game states about itself, so that nothing else need know which games there are."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import date
from typing import Any, Generic, NamedTuple, TypeVar

from game.cards import Card
from game.catalogue import GRADES
from game.history import History
from game.search import Search, Solution

P = TypeVar("P")
NO_SCORE = "none"
MIXED = "mixed"
DIFFICULTIES = (*GRADES, MIXED)

Choices = Mapping[str, Any]
"""The player's settings, by name."""


class Variant(NamedTuple):
    """The options that a deal is played under. Those that a game does not have stay at their defaults."""

    draw: int = 1
    passes: int | None = None


class Option(NamedTuple):
    name: str
    """A field of Variant, of a link and of the command line."""
    values: Sequence[int]
    help: str


class Setting(NamedTuple):
    name: str
    default: object
    choices: tuple[object, ...] = ()
    """Without any, it takes every value of its default's type."""
    in_version_1: bool = False
    """Whether the `settings` document holds it. Earlier releases read that, so it never gains a name or a value."""
    steers_deals: bool = False
    earlier: object = None
    """For players who came before this setting did, if not the default."""


class Yardstick(NamedTuple):
    """A number that a win is measured against, and how to find it."""

    name: str
    search: Callable[[Any], Search[int | None]]
    of: Hashable
    """What the search is given."""


class Prospect(NamedTuple):
    """Whether a game can go on."""

    is_lost: bool = False
    is_evident: bool = True
    """Whether the player has seen enough to be told of a loss unasked."""
    way_on: tuple[str, ...] = ()
    """For a player who seems to be stuck, and is not."""
    culprit: Card | None = None


class Split(NamedTuple):
    """A game's result as the chance at its start, plus luck, less what was given away."""

    start: float
    luck: float
    end: float

    @property
    def given_away(self) -> float:
        return self.start + self.luck - self.end


class Slip(NamedTuple):
    """A place in a game where the player could have done better."""

    before: tuple[str, ...]
    """The moves that lead to it from the deal."""
    played: str
    """The move made there, if one is to blame."""
    better: tuple[str, ...]
    idea: str
    most: int = 0
    """The moves that a right answer takes; or 0, where the coach judges it."""


class Findings(NamedTuple):
    mistakes: int
    costs: Mapping[str, float]
    """The chance that was given away, by the idea that would have kept it."""
    slips: Sequence[Slip]


class Study(ABC):
    """A look back over one game, which can be left and taken up again."""

    @property
    def split(self) -> Split | None:
        """Once it is known, in a game that has one."""
        return None

    @abstractmethod
    def work(self, until_split: bool = False) -> Search[None]: ...

    @abstractmethod
    def findings(self) -> Findings:
        """Once the work is done."""

    def summary(self) -> dict[str, object]:
        """What `solitaire review` prints."""
        return {}


class Game(ABC, Generic[P]):
    """`P` is its position, which is immutable."""

    name: str
    """In links, commands, saves and page ids."""
    title: str
    card_count: int
    modes: tuple[str, ...]
    """Statistics are kept apart by these."""
    difficulty: Setting
    options: tuple[Option, ...] = ()
    settings: tuple[Setting, ...] = ()
    scorings: tuple[str, ...] = (NO_SCORE,)
    staked_scorings: tuple[str, ...] = ()
    """Those whose score is money, and adds to a running total."""
    dailies: Mapping[str, Variant] = {}
    """The modes that have a daily deal."""
    splits_luck = False
    """Whether its studies tell luck from skill."""
    coach_part = ""
    """The part of the site that its coach must wait for."""

    @abstractmethod
    def start(self, cards: Sequence[Card], variant: Variant) -> P: ...

    @abstractmethod
    def play(self, position: P, move: str) -> P:
        """Raises IllegalMove."""

    @abstractmethod
    def is_won(self, position: P) -> bool: ...

    @abstractmethod
    def reveals(self, before: P, after: P) -> bool:
        """Whether the move between two positions showed a card for the first time."""

    @abstractmethod
    def winnable_numbers(self, variant: Variant, grade: str | None, choices: Choices) -> Sequence[int]:
        """The deals that are proved winnable under a variant: of one grade, or of all."""

    @abstractmethod
    def solve(self, position: P, max_states: int, short: bool = False) -> Search[Solution]:
        """The verdict on a deal as it starts, with every card known."""

    @abstractmethod
    def coach(self, position: P) -> Search[tuple[bool, tuple[str, ...]]]:
        """Play a deal without seeing a hidden card: whether it was won, and every move made."""

    @property
    def lessons(self) -> tuple[str, ...]:
        """The ideas that its course teaches, in order. A game without any has no puzzles."""
        return ()

    def is_free(self, move: str) -> bool:
        """Whether a puzzle leaves the move out of its count."""
        return False

    def reaches_goal(self, start: P, position: P) -> bool:
        """Whether a puzzle that began at `start` is solved."""
        return self.is_won(position)

    def shortest_way(self, position: P, most: int) -> Search[tuple[str, ...] | None]:
        """A line to a puzzle's goal with the fewest moves that count. None proves that `most` are too few."""
        raise NotImplementedError

    def judge_plan(self, start: P, line: Sequence[str], better: Sequence[str]) -> Search[bool] | None:
        """Whether a line is about as good as the coach's. None until the line is long enough to be judged."""
        return None

    def read_shorthand(self, position: P, text: str) -> tuple[str, ...]:
        """The moves from a position that a puzzle file's text stands for."""
        raise NotImplementedError

    def mode(self, variant: Variant, scoring: str) -> str:
        return self.modes[0]

    def draw_of(self, mode: str) -> int:
        return Variant().draw

    def follow_ups(self, position: P, choices: Choices) -> Sequence[str]:
        """The moves that play themselves from here."""
        return ()

    def prospect(self, history: History[P]) -> Search[Prospect]:
        yield
        return Prospect()

    def yardsticks(self, history: History[P]) -> Sequence[Yardstick]:
        """Those that are worth finding by now."""
        return ()

    def stars(self, effort: int, is_clean: bool, marks: Mapping[str, int]) -> tuple[bool | None, ...]:
        """Whether a win earns each, given the yardsticks that are known. None for one that needs another."""
        return (True,)

    def study(self, history: History[P]) -> Study | None:
        """Where there is something to learn from a finished game."""
        return None

    def given_away(self, mode: str, grade: str) -> Sequence[float]:
        """By the coach and by a casual player, in a game. Nothing, for a mode that has no coach."""
        return ()

    def effort(self, history: History[P]) -> int:
        """What a good player keeps low."""
        return history.cursor

    def scorer(self, history: History[P], scoring: str) -> Callable[[int], int | None]:
        """Gives the history's score at a time on its clock."""
        return lambda seconds: None

    def variant_for(self, choices: Choices, draw: int | None = None) -> Variant:
        return Variant()

    def scoring_for(self, choices: Choices, variant: Variant) -> str:
        return self.scorings[0]

    def grade_of(self, number: int, variant: Variant) -> str:
        return next((grade for grade in GRADES if number in self.winnable_numbers(variant, grade, {})), "")

    def daily_number(self, variant: Variant, day: date) -> int:
        numbers = self.winnable_numbers(variant, None, {})
        return numbers[day.toordinal() % len(numbers)]
