"""One game, from its deal to its result. Every change goes through its methods, and SavedGames saves each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.definition import NO_SCORE, Rules
from game.games import GAMES
from game.history import History, Step
from game.links import Deal
from game.player.results import LOST, OPEN, SEEN, WON, Result
from game.player.storage.documents import checksum
from game.player.storage.fields import MOST_SECONDS


class WayBack(NamedTuple):
    """How a game stood before it was restarted."""

    cursor: int
    seconds: int
    assisted: bool


class Record(NamedTuple):
    """What is known of a game apart from its moves and its clock. docs/save-format.md explains every field."""

    id: str
    deal: Deal
    scoring: str = NO_SCORE
    daily: str = ""
    grade: str = ""
    beat: int | None = None
    dealt_under: str = ""
    given: str = ""
    """The moves that were already made in the link that opened it."""
    first_try: bool = True
    assisted: bool = False
    reviewed: bool = False
    shown_moves: int = 0
    way_back: WayBack | None = None
    second_chance: bool = False
    """Whether it was lost and then taken up from an earlier position. From then on it is practice."""
    ended_by: str = ""
    """The moves that won or lost it, once the player has gone back from there."""
    shelved: bool = False
    """Whether the player has left it for good, which makes it a past game."""
    touched: int = 0
    changes: Mapping[str, int] = {}
    copy_of: str = ""
    """If this is a spare copy of another game, that game's id. See formats/merge.py."""
    hidden: bool = False
    unknown: Mapping[str, Any] = {}


def fingerprint(deal: Deal) -> str:
    return checksum("".join(deal.cards))


def history_of(deal: Deal, moves: Iterable[str] = ()) -> History[Any]:
    """Raises IllegalMove."""
    history = History(deal.start(), GAMES[deal.game].play)
    for move in moves:
        history.play(Step(move, 0))
    return history


class Session:
    _record: Record
    _history: History[Any]
    _elapsed: float

    def __init__(self, record: Record, history: History[Any] | None = None, elapsed: float = 0) -> None:
        self.game: Rules[Any] = GAMES[record.deal.game]
        self.on_change: Callable[[Session], None] = lambda session: None
        """Set by SavedGames."""
        self._become(record, history or history_of(record.deal, record.given.split()), elapsed)

    @property
    def record(self) -> Record:
        return self._record

    @property
    def history(self) -> History[Any]:
        """To be read only. Another object takes its place when a copy from another tab or device is merged in."""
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
    def line(self) -> list[str]:
        """Every move, with those that were undone and can be redone."""
        return [step.move for step in self._history.steps]

    @property
    def is_from_link(self) -> bool:
        """Whether it was opened with some moves already made. Such a game is practice, and counts for nothing."""
        return bool(self._record.given)

    @property
    def is_played(self) -> bool:
        """Whether the player has made a move."""
        return self.line != self._record.given.split() if self.is_from_link else bool(self._history.steps)

    @property
    def is_won(self) -> bool:
        """Whether the position on the table is won."""
        return self.game.is_won(self._history.position)

    @property
    def is_rescue(self) -> bool:
        """Whether the position on the table is a win from a second chance. That is practice, and no result."""
        return self._record.second_chance and self.is_won

    @property
    def outcome(self) -> str:
        """What the game counts as. The first win is final, and so is a loss that led to a second chance."""
        if self._record.second_chance:
            return LOST
        if self._record.ended_by or self.is_won:
            return WON
        return LOST if self._record.shelved else OPEN

    @property
    def is_under_way(self) -> bool:
        return self.is_played and not self.is_won

    @property
    def is_clean(self) -> bool:
        """Whether it is a first try with no help, so that a win could set a record."""
        return self._record.first_try and not (self._record.assisted or self._record.copy_of)

    @property
    def was_shown(self) -> bool:
        """Whether most of its moves were not the player's: they came from a link, or from a button like Show me."""
        return self.would_be_shown(0)

    def would_be_shown(self, more: int) -> bool:
        """The same, if Show me made so many more moves."""
        made, shortcut = self._history.cursor + more, self.game.shortcut(self._history)
        shown = min(self._record.shown_moves, self._history.cursor) + more
        # A shortcut's moves count as the player's only if the player then makes most of the moves that are left.
        if made - shortcut.stop <= 2 * shown:
            shown += len(shortcut)
        return 2 * shown > made

    @property
    def is_timed(self) -> bool:
        """The clock runs from the player's first move to the win."""
        return self.is_played and (self._history.can_undo or self._elapsed > 0) and not self.is_won

    @property
    def winnings(self) -> int:
        """What this game adds to the running total."""
        is_staked = self._record.scoring in self.game.staked_scorings and not self.is_from_link
        return (self.score or 0) if is_staked else 0

    def result(self, outcome: str) -> Result:
        was_shown = outcome == WON and self.was_shown
        return Result(
            id=self.id,
            mode=self.mode,
            deal=fingerprint(self.deal),
            outcome=outcome,
            clean=self.is_clean and not was_shown,
            seconds=self.seconds,
            moves=self.effort,
            scoring=self._record.scoring,
            score=self.score or 0,
            vegas=0 if outcome == SEEN else self.winnings,
            daily=self._record.daily,
            grade=self._record.grade,
            shown=was_shown,
            practice=self.is_from_link,
        )

    def as_it_ended(self) -> "Session":
        """Itself; or, if the player has gone back from its win or its loss, a copy that shows that ending."""
        if not self._record.ended_by:
            return self
        return Session(self._record, history_of(self.deal, self._record.ended_by.split()), self._elapsed)

    # What the player does.

    def play(self, moves: Sequence[str], shown: bool = False) -> None:
        """Make a move, and any after it that are undone with it. Raises IllegalMove."""
        record, cursor = self._record, self._history.cursor
        for index, move in enumerate(moves):
            self._history.play(Step(move, self.seconds, automatic=index > 0))
        # Moves that were undone are gone now that others take their place, whoever made them.
        shown_moves = min(record.shown_moves, cursor) + (len(moves) if shown else 0)
        assisted = record.assisted or record.reviewed
        self._play_on(way_back=None, shown_moves=shown_moves, assisted=assisted)

    def redo(self) -> None:
        self._history.redo(self.seconds)
        self._play_on(way_back=None)

    def go_back(self, cursor: int) -> None:
        positions = self._history.positions[cursor : self._history.cursor + 1]
        has_peeked = any(map(self.game.reveals, positions, positions[1:]))
        ended_by, self._history.cursor = self._ending_moves(), cursor
        self._play_on(assisted=self._record.assisted or has_peeked, ended_by=ended_by)

    def take_second_chance(self, moves_kept: int) -> None:
        """Go back to a position that can still be won. Unless the game was won, it now counts as lost for good."""
        if self.is_played and self.outcome != WON and not self._record.second_chance:
            self._update(second_chance=True, ended_by=" ".join(self._history.moves))
        self.assist()
        self.go_back(moves_kept)

    def replay(self) -> None:
        """Start the deal again. It stays the same game, and until the next move this can be taken back."""
        record, cursor, ended_by = self._record, self._history.cursor, self._ending_moves()
        way_back = WayBack(cursor, self.seconds, record.assisted) if cursor else record.way_back
        self._history.cursor, self._elapsed = 0, 0.0
        self._play_on(assisted=record.assisted or self.is_played, way_back=way_back, ended_by=ended_by)

    def take_back_replay(self) -> None:
        if way_back := self._record.way_back:
            self._history.cursor, self._elapsed = way_back.cursor, way_back.seconds
            self._play_on(assisted=way_back.assisted, way_back=None)

    def assist(self) -> None:
        """A solver or the coach has helped."""
        way_back = self._record.way_back
        self._update(assisted=True, way_back=way_back and way_back._replace(assisted=True))

    def note_review(self) -> None:
        """The player has opened the review. That counts as help only if they then play on."""
        self._update(reviewed=True)

    def play_on_after(self, moves: Sequence[str]) -> None:
        """Take the game up at a position that its review showed."""
        made = self.line
        shared = next((index for index, move in enumerate(moves) if made[index : index + 1] != [move]), len(moves))
        self.assist()
        self.go_back(shared)
        if moves[shared:]:
            self.play(moves[shared:])

    def dedicate(self, daily: str, beat: int | None) -> None:
        """The deal was chosen again, perhaps as a daily deal or as a friend's challenge."""
        if daily and not (self._record.daily or self.is_from_link):
            self._update(daily=daily, dealt_under="")
        if beat is not None:
            self._update(beat=beat, dealt_under="")

    def pass_time(self, seconds: float) -> None:
        self._elapsed = min(self._elapsed + seconds, MOST_SECONDS)

    # What SavedGames does.

    def shelve(self) -> None:
        """A game that was won is kept with the moves that won it, whatever was tried afterwards."""
        history = self.as_it_ended().history if self.outcome == WON else self._history
        self._become(self._record._replace(way_back=None), history, self._elapsed)
        self._update(shelved=True)

    def reopen(self) -> None:
        self._play_on()

    def amend(self, **fields: Any) -> None:
        """Change fields of the record without saving, and without that counting as a change to the game."""
        self._record = self._record._replace(**fields)

    def adopt(self, copy: "Session") -> None:
        """Take on the record, the moves and the clock of another copy of this game."""
        has_same_moves = (copy.history.cursor, copy.history.steps) == (self._history.cursor, self._history.steps)
        self._become(copy.record, self._history if has_same_moves else copy.history, copy.elapsed)

    def _ending_moves(self) -> str:
        return self._record.ended_by or (" ".join(self._history.moves) if self.is_won else "")

    def _become(self, record: Record, history: History[Any], elapsed: float) -> None:
        self._record, self._history, self._elapsed = record, history, elapsed
        self._scorer = self.game.scorer(history, record.scoring)

    def _play_on(self, **fields: Any) -> None:
        """The moves have changed, so the game is in use even if it had been left."""
        self.amend(shelved=False, **fields)
        self.on_change(self)

    def _update(self, **fields: Any) -> None:
        if self._record._replace(**fields) != self._record:
            self.amend(**fields)
            self.on_change(self)
