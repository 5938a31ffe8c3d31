"""The rules dialog."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.cards import Card
from game.games import GAMES
from game.language import tr
from game.table import rows
from game.table.article import Article
from game.table.context import Context
from game.table.games import words_of
from game.ui.dialog import Dialog
from game.ui.form import Form


class RulesDialog(Dialog):
    width = 580

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._game = context.routes.session.deal.game if context.routes.session else next(iter(GAMES))

    @property
    def title(self) -> str:
        return tr("Rules")

    def fill(self, form: Form) -> None:
        titles = {name: words_of(name).title for name in GAMES}
        form.choice("rules", tr("Game"), titles, self._game, self._show, titled=False)
        article = _PaintedArticle(self._context, form)
        words_of(self._game).fill_rules(article)
        fill_what_counts(article)

    def _show(self, game: str) -> None:
        self._game = game


def fill_what_counts(article: Article) -> None:
    article.heading(tr("What counts"))
    article.paragraph(
        tr(
            "A game is played from its first move, and lost only if you give it up or press New, which breaks a run "
            "of wins. Opening another deal parks it. Rates and averages are of finished games."
        )
    )
    article.paragraph(tr("A game's first win is its result. A later win, by Undo or by Second chance, is practice."))
    article.paragraph(
        tr(
            "Only a win without help sets records. That means your first try at the deal, with no hint, and with no "
            "undo after a new card has been shown. A review counts as help only if you play on from it."
        )
    )
    article.paragraph(
        tr(
            "A daily deal extends your streak if you win it by the end of the next day, unless Show me played most "
            "of it. Share gives the day's best win."
        )
    )
    article.paragraph(tr("The Vegas total takes each game's score as it ended, help or no help."))
    article.paragraph(tr("Lessons and puzzles are not games. They change no result, run of wins or parked game."))


class _PaintedArticle(NamedTuple):
    context: Context
    form: Form

    def heading(self, text: str) -> None:
        self.form.heading(text)

    def paragraph(self, text: str) -> None:
        self.form.paragraph(text)

    def note(self, text: str) -> None:
        self.form.note(text)

    def pairs(self, pairs: Mapping[str, str], share: float) -> None:
        self.form.pairs(pairs, share)

    def example(self, name: str, meaning: str, hand: Sequence[Card]) -> None:
        rows.example(self.context, self.form, name, meaning, hand)
