"""The panel of a win that is no result: one from a second chance, or one that a link brought ready-made."""

from functools import partial

from game.language import tr
from game.player.session import Session
from game.table.context import Context
from game.table.phrases import sentences
from game.ui.notices.notice import Notice
from game.ui.sheet import Action, Button


class RescuePanel:
    first_focus = "banner-new"

    def __init__(self, context: Context, session: Session) -> None:
        self._routes, self._session = context.routes, session
        if session.is_rescue:
            self._title = tr("Rescued!")
            self._text = tr("You won a game that you had lost. It counts as practice.")
        else:
            self._title = tr("This game is won")
            self._text = tr("The link made every move. Undo goes back through them.")

    def notice(self, put_away: Action) -> Notice:
        routes, session = self._routes, self._session
        review = Button("review", tr("Review"), partial(routes.review, session), "chart")
        new_deal = Button("banner-new", tr("New deal"), partial(routes.new_deal, session.deal.game), primary=True)
        return Notice(self._text, (review, new_deal), self._title, put_away=put_away)

    def spoken(self) -> str:
        return sentences(self._title if self._session.is_rescue else f"{self._title}.", self._text)
