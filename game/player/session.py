"""One game, from its deal to its result."""

import zlib
from collections.abc import Callable
from typing import Any

from game.history import History, Step
from game.klondike import rules as klondike
from game.klondike.scoring import NONE, VEGAS, Scorer
from game.links import KLONDIKE, PAT_HAND, Deal
from game.pat_hand import rules as pat_hand
from game.player.results import SEEN, Result


def fingerprint(deal: Deal) -> str:
    return f"{zlib.crc32(''.join(deal.cards).encode()):08x}"


class Session:
    def __init__(self, identity: str, deal: Deal, scoring: str = NONE) -> None:
        self.id = identity
        self.deal = deal
        self.scoring = scoring
        self.daily = ""
        self.grade = ""
        self.first_try = True
        self.assisted = False
        """A solver helped, or the player went back past a card's being revealed."""
        self.vegas_kept: int | None = None
        """The Vegas score as it stood when the game was first assisted."""
        self.elapsed = 0.0
        self.touched = 0
        """When the player last changed it, in milliseconds since 1970."""
        self.history: History[Any]
        self._is_won: Callable[[Any], bool]
        self._reveals: Callable[[Any, Any], bool]
        if deal.game == KLONDIKE:
            self.history = History(klondike.deal(deal.cards, deal.draw, deal.passes), klondike.play)
            self._is_won, self._reveals = klondike.is_won, klondike.reveals
        else:
            self.history = History(pat_hand.deal(deal.cards), pat_hand.play)
            self._is_won, self._reveals = pat_hand.is_won, pat_hand.reveals
        self._scorer = Scorer(self.history, scoring)

    @property
    def mode(self) -> str:
        if self.deal.game == PAT_HAND:
            return PAT_HAND
        return f"{'vegas' if self.scoring == VEGAS else 'draw'}-{self.deal.draw}"

    @property
    def seconds(self) -> int:
        return int(self.elapsed)

    @property
    def score(self) -> int | None:
        return self._scorer.score(self.seconds)

    @property
    def moves(self) -> int:
        """What records count: Klondike's moves, or Pat Hand's swaps."""
        swaps: int | None = getattr(self.history.position, "swaps", None)
        return self.history.cursor if swaps is None else swaps

    @property
    def is_played(self) -> bool:
        return bool(self.history.steps)

    @property
    def is_won(self) -> bool:
        return self._is_won(self.history.position)

    @property
    def is_under_way(self) -> bool:
        return self.is_played and not self.is_won

    @property
    def is_clean(self) -> bool:
        return self.first_try and not self.assisted

    @property
    def is_timed(self) -> bool:
        """The clock runs from the first move to the win."""
        return (self.history.can_undo or self.elapsed > 0) and not self.is_won

    @property
    def vegas(self) -> int:
        """What this game adds to the Vegas total."""
        if self.scoring != VEGAS or not self.first_try:
            return 0
        return (self.score or 0) if self.vegas_kept is None else self.vegas_kept

    def play(self, move: str, automatic: bool = False) -> None:
        self.history.play(Step(move, self.seconds, automatic))

    def assist(self) -> None:
        if not self.assisted:
            self.vegas_kept = self.score if self.scoring == VEGAS else None
            self.assisted = True

    def go_back(self, cursor: int) -> None:
        positions = self.history.positions[cursor : self.history.cursor + 1]
        if any(map(self._reveals, positions, positions[1:])):
            self.assist()
        self.history.cursor = cursor

    def replay(self) -> None:
        """Start the deal again. It stays the same game, and its moves can be redone."""
        if self.is_played:
            self.assist()
        self.history.cursor = 0
        self.elapsed = 0.0

    def result(self, outcome: str, at: int) -> Result:
        return Result(
            id=self.id,
            mode=self.mode,
            deal=fingerprint(self.deal),
            at=at,
            outcome=outcome,
            clean=self.is_clean,
            seconds=self.seconds,
            moves=self.moves,
            scoring=self.scoring,
            score=self.score or 0,
            vegas=0 if outcome == SEEN else self.vegas,
            daily=self.daily,
        )
