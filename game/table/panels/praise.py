"""Names the best move of a win, for its panel."""

from functools import partial
from typing import Any

from game.analysis import BestMove
from game.language import tr
from game.player.session import Session
from game.table.coach.help import Help
from game.table.context import Context
from game.table.phrases import Line, Named, line, plain, sentences

JOB = "best-move"


class Praise:
    def __init__(self, context: Context, session: Session, table_help: Help[Any]) -> None:
        self._context, self._session, self._help = context, session, table_help
        self.words: Line | None = None
        """None for a win that has no best move to look for."""

    def start(self) -> None:
        """The game has just been won. The moves of one that was mostly played for the player earn no praise."""
        session, self.words = self._session, None
        if self._help.hints.moves_can_lose and not (session.was_shown or session.is_rescue):
            self.words = plain(tr("Looking for your best move…"))
            self._context.jobs.start(JOB, session.game.analysis.best_move(session.history), self._tell)

    def stop(self) -> None:
        self._context.jobs.cancel(JOB)

    def _tell(self, best: BestMove | None) -> None:
        self.words = line(partial(self._sentences, best)) if best else plain(tr("You won by steady play."))
        self._context.window.say(self.words.spoken)

    def _sentences(self, best: BestMove, named: Named) -> str:
        why = self._help.hints.praise(self._session.history.positions[best.index], best, named)
        return sentences(tr("Your best move was move {number}.", number=best.index + 1), why)
