"""The last games that were finished, to review or to try again."""

from datetime import date
from functools import partial

from game.language import day_and_month, tr
from game.player.results import WON, Result
from game.screens.parked import game_row
from game.table import wording
from game.table.context import Context
from game.table.outcome import stars_in_words
from game.table.presenters import presenter_of
from game.ui.form import Form
from game.ui.panels import Dialog, Message
from game.ui.sheet import Button

LATEST_TIME = 2**32
"""In seconds since 1970. A stamp from a clock that was set wildly wrong still makes a date."""


def past_games_dialog(context: Context, mode: str) -> Dialog:
    saves, ledger, presenter = context.profile.saves, context.profile.ledger, presenter_of(mode)

    def take_up(result: Result, to_review: bool) -> None:
        if session := saves.find(result.id):
            context.routes.review(session) if to_review else context.routes.choose(session.deal, result.daily)

    def rows(form: Form) -> None:
        form.note(tr("Your last 50 finished games keep their moves, to review or to try again."))
        for result in saves.finished([mode]):
            day = day_and_month(date.fromtimestamp(min(max(result.at // 1000, 10**6), LATEST_TIME)))
            stars = ledger.fact(result.id, "stars", int)
            name = wording.listed(tr("Won") if result.outcome == WON else tr("Lost"), day)
            detail = wording.listed(
                presenter.effort(result.moves), wording.clock(result.seconds), stars_in_words(stars) if stars else ""
            )
            again = Button(f"retry-{result.id}", tr("Try again"), partial(take_up, result, False), "replay")
            review = Button(f"review-{result.id}", tr("Review"), partial(take_up, result, True), "chart", True)
            game_row(form, name, detail, again, review)

    return Message(tr("Past games"), rows)
