"""A game's clock, which runs only while the player is at the table."""

from game.player.saved_games import SavedGames
from game.player.session import Session

SAVE_SECONDS = 5


class Clock:
    def __init__(self, session: Session, saves: SavedGames) -> None:
        self._session, self._saves = session, saves
        self._last_read: float | None = None

    def advance(self, now: float) -> bool:
        """Whether it shows another second."""
        before = self._session.seconds
        if self._last_read is not None:
            self._session.pass_time(now - self._last_read)
        if self._session.seconds // SAVE_SECONDS != before // SAVE_SECONDS:
            self._saves.save_clock(self._session)
        return self._session.seconds != before

    def run(self, now: float, is_running: bool) -> float | None:
        """How long until its next tick."""
        self._last_read = now if is_running else None
        return 1.005 - self._session.elapsed % 1 if is_running else None
