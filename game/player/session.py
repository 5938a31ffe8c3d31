"""One game, from its deal to its result. Every change goes through its methods, and is saved by its owner."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.definition import NO_SCORE, Rules
from game.games import GAMES
from game.history import History, Step
from game.links import Deal
from game.player import versions
from game.player.results import SEEN, Result
from game.player.versions import Version


def fingerprint(deal: Deal) -> str:
    return f"{zlib.crc32(''.join(deal.cards).encode()):08x}"


def trial_of(deal: Deal) -> tuple[str, str]:
    """What a player can try for the first time only once: the cards, in one mode."""
    return fingerprint(deal), GAMES[deal.game].mode(deal.options, NO_SCORE)


class WayBack(NamedTuple):
    """How a game stood before it was started again."""

    cursor: int
    seconds: int
    assisted: bool


class Record(NamedTuple):
    """What is known of a game apart from its moves and its clock. docs/save-format.md explains each."""

    id: str
    deal: Deal
    scoring: str = NO_SCORE
    daily: str = ""
    grade: str = ""
    first_try: bool = True
    assisted: bool = False
    touched: int = 0
    changes: Version = {}  # noqa: RUF012
    shelved: bool = False
    shown_moves: int = 0
    way_back: WayBack | None = None
    beat: int | None = None
    dealt_under: str = ""
    reviewed: bool = False
    won_by: str = ""


def new_history(deal: Deal) -> History[Any]:
    return History(deal.start(), GAMES[deal.game].play)


class Session:
    _record: Record
    _history: History[Any]
    _elapsed: float

    def __init__(self, record: Record, history: History[Any] | None = None, elapsed: float = 0) -> None:
        self.game: Rules[Any] = GAMES[record.deal.game]
        self.on_change: Callable[[Session], None] = lambda session: None
        """Set by the owner."""
        self._become(record, history or new_history(record.deal), elapsed)

    @property
    def record(self) -> Record:
        return self._record

    @property
    def history(self) -> History[Any]:
        """To be read only. Another object takes its place when a copy from elsewhere is taken in."""
        return self._history

    @property
    def id(self) -> str:
        return self._record.id

    @property
    def deal(self) -> Deal:
        return self._record.deal

    @property
    def mode(self) -> str:
        return self.game.mode(self.deal.options, self._record.scoring)

    @property
    def elapsed(self) -> float:
        return self._elapsed

    @property
    def seconds(self) -> int:
        return int(self._elapsed)

    @property
    def score(self) -> int | None:
        return self._scorer(self.seconds)

    @property
    def effort(self) -> int:
        return self.game.effort(self._history)

    @property
    def is_played(self) -> bool:
        return bool(self._history.steps)

    @property
    def is_won(self) -> bool:
        return self.game.is_won(self._history.position)

    @property
    def is_under_way(self) -> bool:
        return self.is_played and not self.is_won

    @property
    def is_clean(self) -> bool:
        return self._record.first_try and not self._record.assisted

    @property
    def was_shown(self) -> bool:
        """Whether "Show me" made most of its moves."""
        return self.would_be_shown(0)

    def would_be_shown(self, more: int) -> bool:
        """The same, were it to make so many more."""
        made = self._history.cursor
        return 2 * (min(self._record.shown_moves, made) + more) > made + more

    @property
    def is_timed(self) -> bool:
        """The clock runs from the first move to the win."""
        return (self._history.can_undo or self._elapsed > 0) and not self.is_won

    @property
    def winnings(self) -> int:
        """What this game adds to the running total."""
        return self.score or 0 if self._record.scoring in self.game.staked_scorings else 0

    def result(self, outcome: str, at: int) -> Result:
        return Result(
            id=self.id,
            mode=self.mode,
            deal=fingerprint(self.deal),
            at=at,
            outcome=outcome,
            clean=self.is_clean,
            seconds=self.seconds,
            moves=self.effort,
            scoring=self._record.scoring,
            score=self.score or 0,
            vegas=0 if outcome == SEEN else self.winnings,
            daily=self._record.daily,
        )

    def as_it_ended(self) -> "Session":
        """Itself; or, if the player has gone back from a win, a copy that shows the win."""
        if not self._record.won_by:
            return self
        history = new_history(self.deal)
        for move in self._record.won_by.split():
            history.play(Step(move, 0))
        return Session(self._record, history, self._elapsed)

    # What the player does.

    def play(self, moves: Sequence[str], shown: bool = False) -> None:
        """Make a move, and any after it that are undone with it. Raises IllegalMove."""
        # Shown moves that were undone are gone once another takes their place.
        shown_moves = min(self._record.shown_moves, self._history.cursor) + shown * len(moves)
        for index, move in enumerate(moves):
            self._history.play(Step(move, self.seconds, automatic=index > 0))
        self._take_up(way_back=None, shown_moves=shown_moves, assisted=self._record.assisted or self._record.reviewed)

    def redo(self) -> None:
        self._history.redo(self.seconds)
        self._take_up(way_back=None)

    def go_back(self, cursor: int) -> None:
        positions = self._history.positions[cursor : self._history.cursor + 1]
        has_peeked = any(map(self.game.reveals, positions, positions[1:]))
        won_by, self._history.cursor = self._winning_moves(), cursor
        self._take_up(assisted=self._record.assisted or has_peeked, won_by=won_by)

    def replay(self) -> None:
        """Start the deal again. It stays the same game, and until the next move this can be taken back."""
        record, cursor, won_by = self._record, self._history.cursor, self._winning_moves()
        way_back = WayBack(cursor, self.seconds, record.assisted) if cursor else record.way_back
        self._history.cursor, self._elapsed = 0, 0.0
        self._take_up(assisted=record.assisted or self.is_played, way_back=way_back, won_by=won_by)

    def take_back_replay(self) -> None:
        if way_back := self._record.way_back:
            self._history.cursor, self._elapsed = way_back.cursor, way_back.seconds
            self._take_up(assisted=way_back.assisted, way_back=None)

    def assist(self) -> None:
        """A solver or the coach has helped."""
        way_back = self._record.way_back
        self._note(assisted=True, way_back=way_back and way_back._replace(assisted=True))

    def note_review(self) -> None:
        """That is no help until the player plays on."""
        self._note(reviewed=True)

    def play_on_after(self, moves: Sequence[str]) -> None:
        """Take the game up at a position that its review showed."""
        made = [step.move for step in self._history.steps]
        shared = next((index for index, move in enumerate(moves) if made[index : index + 1] != [move]), len(moves))
        self.assist()
        self.go_back(shared)
        if moves[shared:]:
            self.play(moves[shared:])

    def dedicate(self, daily: str, beat: int | None) -> None:
        """The deal was chosen again, perhaps as a daily deal or as a challenge."""
        if daily and not self._record.daily:
            self._note(daily=daily, dealt_under="")
        if beat is not None:
            self._note(beat=beat, dealt_under="")

    def pass_time(self, seconds: float) -> None:
        self._elapsed += seconds

    # What its owner does.

    def shelve(self) -> None:
        """A game that was won is kept with the moves that won it, whatever was tried afterwards."""
        self._become(self._record._replace(way_back=None), self.as_it_ended().history, self._elapsed)
        self._note(shelved=True)

    def take_up(self) -> None:
        self._take_up()

    def stamp(self, touched: int, writer: str = "") -> None:
        """Note when it was last in use, and who changed it, if anyone did."""
        changes = versions.advanced(self._record.changes, writer) if writer else self._record.changes
        self._record = self._record._replace(touched=touched, changes=changes)

    def adopt(self, record: Record, source: "Session") -> None:
        """Take on a record, with the moves and clock of this or another copy."""
        same_moves = source.history.cursor == self._history.cursor and source.history.steps == self._history.steps
        self._become(record, self._history if same_moves else source.history, source.elapsed)

    def _winning_moves(self) -> str:
        made = (step.move for step in self._history.steps[: self._history.cursor])
        return self._record.won_by or (" ".join(made) if self.is_won else "")

    def _become(self, record: Record, history: History[Any], elapsed: float) -> None:
        self._record, self._history, self._elapsed = record, history, elapsed
        self._scorer = self.game.scorer(history, record.scoring)

    def _take_up(self, **fields: Any) -> None:
        self._record = self._record._replace(shelved=False, **fields)
        self.on_change(self)

    def _note(self, **fields: Any) -> None:
        if self._record._replace(**fields) != self._record:
            self._record = self._record._replace(**fields)
            self.on_change(self)


def shared_moves(first: Session, second: Session) -> int:
    pairs = list(zip(first.history.steps, second.history.steps, strict=False))
    return next((index for index, (one, other) in enumerate(pairs) if one.move != other.move), len(pairs))
