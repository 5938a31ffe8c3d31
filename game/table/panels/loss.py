"""The panel of a lost game."""

from functools import partial
from typing import Any

from game.analysis import SecondChance
from game.language import tr
from game.player.session import Session
from game.search import Verdict
from game.table.coach import second_chance
from game.table.coach.help import Help
from game.table.context import Context
from game.table.games import words_of
from game.table.phrases import sentences
from game.ui.notices.notice import Notice
from game.ui.sheet import Action, Button

JOB = "second-chance"


class LossPanel:
    def __init__(self, context: Context, session: Session, table_help: Help[Any]) -> None:
        self._context, self._session, self._help = context, session, table_help
        self._words = words_of(session.deal.game)
        self._found: SecondChance | None = None

    def open(self) -> None:
        """The game has just been proved lost."""
        session, hints = self._session, self._help.hints
        self._context.window.say(f"{self._words.loss_title}.")
        if hints.moves_can_lose:
            self._found = None
            self._context.jobs.start(JOB, session.game.analysis.second_chance(session.history), self._tell)
        else:
            self._tell(SecondChance(Verdict.UNWINNABLE))

    def close(self) -> None:
        self._context.jobs.cancel(JOB)

    def notice(self, put_away: Action) -> Notice:
        routes, session = self._context.routes, self._session
        new_deal = Button("banner-new", tr("New deal"), partial(routes.new_deal, session.deal.game), repeats=False)
        review = Button("review", tr("Review"), partial(routes.review, session), "chart")
        if self._found is None or self._found.verdict is Verdict.WINNABLE:
            buttons = [self._help.second_chance_button(), new_deal, review]
        elif self._help.hints.moves_can_lose and self._words.can_review(session):
            buttons = [review, new_deal._replace(primary=True)]
        else:
            buttons = [new_deal._replace(primary=True)]
        return Notice(self._text(), tuple(buttons), title=self._words.loss_title, put_away=put_away)

    def _tell(self, found: SecondChance) -> None:
        self._found = found
        if found.verdict is Verdict.WINNABLE:
            # Knowing the move to undo to is help, if the player goes on with this game.
            self._session.note_review()
        self._context.window.say(self._text())

    def _text(self) -> str:
        hints = self._help.hints
        if self._found is None:
            return tr("Looking through your game…")
        why = "" if hints.moves_can_lose else hints.why_lost(self._session.history.position)
        return sentences(why, second_chance.outlook(self._found))
