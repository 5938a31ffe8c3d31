"""The rules dialog."""

from functools import partial

from game.language import tr
from game.table.context import Context
from game.table.presenters import PRESENTERS
from game.ui.form import Form
from game.ui.panels import Dialog


class RulesDialog(Dialog):
    width = 580

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._game = context.routes.session.deal.game if context.routes.session else next(iter(PRESENTERS))

    @property
    def title(self) -> str:
        return tr("Rules")

    def fill(self, form: Form) -> None:
        titles = {name: presenter.title for name, presenter in PRESENTERS.items()}
        form.choice("rules", tr("Game"), titles, self._game, partial(setattr, self, "_game"), titled=False)
        PRESENTERS[self._game].fill_rules(self._context, form)
        form.heading(tr("What counts"))
        form.paragraph(
            tr(
                "A game is played from its first move, and lost only if you give it up or press New. Opening another "
                "deal parks it. A win is clean if it is your first try at the deal, with no help and no undo past a "
                "card's being revealed. Only clean wins set records."
            )
        )
