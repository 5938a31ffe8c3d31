"""A game on a table: it makes the moves, and starts the searches that watch for a loss and work out its stars."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import Protocol, TypeVar

from game.analysis import LossCheck
from game.history import History
from game.jobs import Jobs
from game.player import daily
from game.player.play import Play
from game.player.profile import Profile
from game.player.results import WON
from game.player.session import Session
from game.player.stars import StarCounter, Win

P = TypeVar("P")
PROSPECT = "prospect"


class Cost(Enum):
    """Of letting Show me play a game out."""

    STARS = auto()
    STARS_AND_STREAK = auto()


class Onlooker(Protocol):
    """Hears of what the searches find."""

    def game_lost(self, prospect: LossCheck) -> None: ...

    def way_offered(self) -> None: ...

    def measured(self, name: str, value: int) -> None: ...


class SessionPlay(Play[P]):
    def __init__(self, profile: Profile, jobs: Jobs, session: Session, onlooker: Onlooker) -> None:
        self.session, self.game = session, session.game
        self._profile, self._jobs, self._onlooker = profile, jobs, onlooker
        self.stars = StarCounter(profile.results, jobs, session, onlooker.measured)
        self.loss: LossCheck | None = None
        """Once that is proved and the player may be told."""
        self._prospect = LossCheck()

    @property
    def history(self) -> History[P]:
        return self.session.history

    @property
    def is_over(self) -> bool:
        return self.session.is_won

    @property
    def way_on(self) -> tuple[str, ...]:
        """For a player who seems to be stuck, and is not."""
        return self._prospect.way_on

    def completed(self, moves: Sequence[str]) -> tuple[str, ...]:
        return (*moves, *self.game.automatic_moves(self.positions_along(moves)[-1], self._profile.settings))

    def make(self, moves: Sequence[str], shown: bool = False) -> None:
        self.session.play(moves, shown)
        self.look_again()

    def redo(self) -> None:
        self.session.redo()
        self.look_again()

    def go_back(self, cursor: int) -> None:
        self.session.go_back(cursor)
        self.start_afresh()

    def take_second_chance(self, moves_kept: int) -> None:
        self.session.take_second_chance(moves_kept)
        self.start_afresh()

    def restart(self) -> None:
        self.session.replay()
        self.start_afresh()

    def take_back_restart(self) -> None:
        self.session.take_back_replay()
        self.start_afresh()

    def start_afresh(self) -> None:
        """The position does not follow from the last one, so no loss carries over."""
        self.loss = None
        self.look_again()

    def look_again(self) -> None:
        was_offered, self._prospect = bool(self.way_on), LossCheck()
        self._jobs.cancel(PROSPECT)
        self.stars.measure()
        if not (self.is_over or self.loss):
            self._jobs.start(
                PROSPECT, self.game.analysis.check_loss(self.history), partial(self._conclude, was_offered)
            )

    def admit_loss(self) -> bool:
        """The player has asked, so a loss that is already proved need not wait. Whether there is one."""
        if self._prospect.is_lost and not self.loss:
            self.loss = self._prospect
            self._onlooker.game_lost(self.loss)
        return self.loss is not None

    def cost_of_showing(self, moves: int) -> Cost | None:
        """What it would cost to have so many more moves played out, beyond a clean win."""
        session = self.session
        has_result = self._profile.results.outcome(session.id) == WON or session.record.second_chance
        if has_result or session.is_from_link or not session.would_be_shown(moves):
            return None
        day = session.record.daily
        return Cost.STARS_AND_STREAK if day and not daily.is_late(day, self._profile.today()) else Cost.STARS

    def is_practice(self, win: Win) -> bool:
        """Whether the win on the table is a later one than the win that counts."""
        return (win.result.seconds, win.result.moves) != (self.session.seconds, self.session.effort)

    def _conclude(self, was_offered: bool, prospect: LossCheck) -> None:
        self._prospect = prospect
        if prospect.way_on and not was_offered:
            self._onlooker.way_offered()
        if prospect.is_evident:
            self.admit_loss()
