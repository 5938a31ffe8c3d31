"""What a game's solver and coach can tell the rest of the program. They answer with facts, which the table words.

A solver sees every card and is exact. A coach sees only what a player sees.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from game.cards import Card
from game.history import History
from game.search import Search, Solution, Verdict

P = TypeVar("P")
TABLE_STATES = 130_000
"""How many positions a solver may look at while a player waits."""


class StarTarget(NamedTuple):
    """A number of moves that a win is measured against, such as par, and how to work it out."""

    name: str
    search: Callable[[Any], Search[int | None]]
    of: Hashable
    """What the search is given."""


class LossCheck(NamedTuple):
    """Whether a game can go on."""

    is_lost: bool = False
    is_evident: bool = True
    """Whether the player has seen enough to be told of the loss without asking."""
    way_on: tuple[str, ...] = ()
    """Moves that make progress, for a player who seems to be stuck and is not."""
    culprit: Card | None = None
    """The card that makes the game impossible, where there is one."""


class Because(NamedTuple):
    """Why a move was a mistake."""

    kind: str
    """Such as "place-taken". Each game has its own kinds, and a sentence for each."""
    card: Card
    """The card that the move hurt."""
    is_risk: bool = False
    """Whether the move only might have hurt it: the real deal happened to forgive the move."""
    was_seen: bool = True
    """Whether the player had seen the card. If not, they cannot be told that they should have known."""
    covers: int = 0
    """How many face-down cards lie directly under it."""


class SecondChance(NamedTuple):
    """The last position of a game that could still be won."""

    verdict: Verdict
    """WINNABLE if there is one, UNWINNABLE if the deal never had a win, and UNKNOWN if the solver cannot tell."""
    moves_kept: int = 0
    """How many of the game's moves lead to it."""
    is_proved_last: bool = False
    """Whether the next move is proved to have lost the game."""
    because: Because | None = None
    """What that move did wrong, where that has a name."""


class BestMove(NamedTuple):
    """What a winner did best: a trap that they avoided, or else a hard plan that they found."""

    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """How many moves were made before it."""
    plan: tuple[str, ...] = ()
    frees: Card | None = None
    """The player's own moves from there, and the card that they freed."""
    avoided: str = ""
    because: Because | None = None
    """An obvious move that would have lost the game there, and why."""


class LuckAndSkill(NamedTuple):
    """A game's result as the chance at its start, plus luck, less what the player's moves gave away."""

    start: float
    luck: float
    end: float

    @property
    def given_away(self) -> float:
        return self.start + self.luck - self.end


class Slip(NamedTuple):
    """A place in a game where the player could have done better. Practice sets it as a puzzle."""

    before: tuple[str, ...]
    """The moves that lead to it from the deal."""
    played: str
    """The move made there, if one is to blame."""
    better: tuple[str, ...]
    idea: str
    most: int = 0
    """The number of moves that a right answer takes; or 0, where the coach judges the answer."""
    because: Because | None = None


class Findings(NamedTuple):
    mistakes: int
    costs: Mapping[str, float]
    """The chance of winning that was given away, by the idea that would have kept it."""
    slips: Sequence[Slip]


class Study(ABC):
    """The work behind the review of one game. It can be left and taken up again."""

    @property
    def split(self) -> LuckAndSkill | None:
        """None until it is known, and in a game that has no luck to tell apart."""
        return None

    @abstractmethod
    def work(self, until_split: bool = False) -> Search[None]: ...

    @abstractmethod
    def findings(self) -> Findings:
        """What the work has found, once it is done."""

    def summary(self) -> dict[str, object]:
        """What `solitaire review` prints."""
        return {}


class Analysis(ABC, Generic[P]):
    """A game needs only `solve`. The defaults suit one in which every card is face up."""

    splits_luck = False
    """Whether its studies tell luck from skill."""
    has_summary = False
    """Whether its studies have something for `solitaire review` to print."""
    coach_part = ""
    """The name of the download that the coach must wait for, if it has one."""

    @abstractmethod
    def solve(self, position: P, max_states: int, short: bool = False) -> Search[Solution]:
        """The verdict with every card known. With `short`, it goes on to look for a short line."""

    def verdict(self, position: P) -> Search[Solution]:
        """The answer to "Can I still win?"."""
        return self.solve(position, TABLE_STATES)

    def win_to_show(self, position: P) -> Search[Solution]:
        """The verdict, with a line that is good to watch."""
        return self.solve(position, TABLE_STATES, short=True)

    def coach(self, position: P) -> Search[tuple[bool, tuple[str, ...]]]:
        """Play a deal without seeing a hidden card: whether it was won, and every move made."""
        verdict, moves = yield from self.win_to_show(position)
        return verdict is Verdict.WINNABLE, moves

    def check_loss(self, history: History[P]) -> Search[LossCheck]:
        yield
        return LossCheck()

    def way_forward(self, position: P, winning_line: tuple[str, ...]) -> Sequence[str]:
        """As much of a winning line as a stuck player needs to be shown."""
        return winning_line[:1]

    def because(self, position: P, move: str) -> Search[Because | None]:
        """What a move that lost the game did wrong. None where there is no reason that a player could act on."""
        yield
        return None

    def second_chance(self, history: History[P]) -> Search[SecondChance]:
        """Whatever comes before a position that can be won can be won too, so this bisects the game."""
        won, lost = -1, history.cursor + 1
        after_won = Verdict.UNKNOWN
        while lost - won > 1:
            middle = (won + lost) // 2
            verdict = (yield from self.verdict(history.positions[middle])).verdict
            if verdict is Verdict.WINNABLE:
                won = middle
            else:
                lost, after_won = middle, verdict
        if won < 0:
            return SecondChance(after_won)
        if after_won is not Verdict.UNWINNABLE:
            return SecondChance(Verdict.WINNABLE, won)
        because = yield from self.because(history.positions[won], history.moves[won])
        return SecondChance(Verdict.WINNABLE, won, is_proved_last=True, because=because)

    def chance(self, position: P, earlier: Sequence[P] = ()) -> Search[float | None]:
        """The chance of a win, or None if there is no estimate. It is 0 exactly when the loss is proved.

        `earlier` holds the positions that led here. A proof that one of them is lost holds for this one too.
        """
        verdict = (yield from self.verdict(position)).verdict
        return {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}.get(verdict)

    def best_move(self, history: History[P]) -> Search[BestMove | None]:
        """Of a game that was won. None if nothing stands out."""
        yield
        return None

    def star_targets(self, history: History[P]) -> Sequence[StarTarget]:
        """The targets that are worth working out by now."""
        return ()

    def stars(self, effort: int, is_clean: bool, targets: Mapping[str, int]) -> tuple[bool | None, ...]:
        """Whether a win earns each star. None stands for one whose target is not known yet."""
        return (True,)

    def study(self, history: History[P]) -> Study | None:
        """None where there is nothing to learn from a finished game."""
        return None

    def given_away(self, mode: str, grade: str) -> Sequence[float]:
        """The chance that the coach and a casual player give away in a game. Nothing, for a mode with no coach."""
        return ()


class PuzzleRules(ABC, Generic[P]):
    """How a game's puzzles are judged. Only a game that is in Practice has these."""

    @abstractmethod
    def read_shorthand(self, position: P, text: str) -> tuple[str, ...]:
        """The moves from a position that a puzzle file's text stands for."""

    def is_free(self, move: str) -> bool:
        """Whether a puzzle leaves the move out of its count."""
        return False

    def with_free_moves(self, position: P, moves: Sequence[str]) -> Sequence[str]:
        """The player's moves, with any free ones that must come first. Raises IllegalMove."""
        return moves

    def is_same_move(self, position: P, move: str, other: str) -> bool:
        """Whether a player who makes one of two moves has, to all purposes, made the other."""
        return move == other

    def moves_that_follow(self, position: P) -> Sequence[str]:
        """The moves that need no thought, such as the last cards going up. "Win from here" plays them itself."""
        return ()

    # These three serve a game whose puzzles ask for a goal in the fewest moves.

    counted_goal = "win"
    """What `solitaire puzzles` calls that goal."""

    def reaches_goal(self, start: P, position: P) -> bool:
        """Whether the goal is reached, in a puzzle that began at `start`."""
        raise NotImplementedError

    def shortest_way(self, position: P, most: int) -> Search[tuple[str, ...] | None]:
        """A line to the goal with the fewest moves that count. None proves that `most` moves are too few."""
        raise NotImplementedError

    # These two serve a mistake of the player's own whose `Slip` has no number of moves. `line` is what the player has
    # done so far, and `better` is the coach's plan.

    def judge_plan(self, start: P, line: Sequence[str], better: Sequence[str]) -> Search[bool] | None:
        """Whether the line is about as good as the coach's. None until it is long enough to be judged."""
        return None

    def continue_plan(self, start: P, line: Sequence[str], better: Sequence[str]) -> Search[Solution]:
        """Moves that make the line good enough. UNWINNABLE proves that there are none."""
        yield
        return Solution(Verdict.UNKNOWN)
