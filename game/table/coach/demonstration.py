"""Plays moves for the player, one at a time, until they step in."""

from collections import deque
from collections.abc import Callable, Sequence

from game.language import tr
from game.player.session import Session
from game.ui.notices.notice import Notice
from game.ui.sheet import Button
from game.ui.window import Window

SECONDS_PER_MOVE = 0.45


class Demonstration:
    def __init__(self, window: Window, session: Session, play: Callable[[str], None]) -> None:
        self._window, self._session, self._play = window, session, play
        self._moves: deque[str] = deque()
        self._remark = ""
        self._expected: object = None
        """The position that the next move is for. Any other means that something else has moved the cards."""
        self._next_move_at = 0.0

    @property
    def is_running(self) -> bool:
        return bool(self._moves)

    def start(self, moves: Sequence[str], remark: str = "") -> None:
        self._window.notices.clear_toast()
        if remark:
            self._window.say(remark)
        self._moves, self._remark = deque(moves), remark
        self._expected, self._next_move_at = self._session.history.position, self._window.now

    def stop(self) -> None:
        self._moves.clear()
        self._window.invalidate()

    def advance(self, speed: float) -> float | None:
        """Makes the next move if it is due. Returns the seconds until another is."""
        now = self._window.now
        if self._moves and self._session.history.position is not self._expected:
            self.stop()
        # The table holds still under a finger, so that the press means what the player saw.
        if not self._moves or self._window.input.is_pressed:
            return None
        if now >= self._next_move_at:
            self._play(self._moves.popleft())
            self._expected, self._next_move_at = self._session.history.position, now + SECONDS_PER_MOVE / speed
        return self._next_move_at - now if self._moves else None

    def notice(self) -> Notice:
        return Notice(self._remark, (Button("stop", tr("Stop"), self.stop, "stop", primary=True),), holds_still=True)
