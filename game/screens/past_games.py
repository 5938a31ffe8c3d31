"""The last games that were finished, to review or to try again."""

from datetime import date
from functools import partial

from game.games import GAMES
from game.language import day_and_month, tr
from game.player.results import WON, Result
from game.player.saved_games import MOST_PAST
from game.player.session import Session
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.table.panels.win import stars_in_words
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.sheet import Button

PADDING = 12
BUTTONS_WIDTH = 250
"""Of the two together, where they stand beside the words."""


class PastGamesDialog(Dialog):
    width = 640

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._games: dict[str, Session | None] = {}
        """Each is read once, since reading a game replays it."""

    @property
    def title(self) -> str:
        return tr("Past games")

    def fill(self, form: Form) -> None:
        saves = self._context.profile.saves
        results = saves.finished(mode for game in GAMES.values() for mode in game.modes)
        for result in results:
            if result.id not in self._games:
                self._games[result.id] = saves.find(result.id)
            if session := self._games[result.id]:
                self._fill_game(form, result, session)
        if not results:
            form.paragraph(tr("You have not finished a game yet."))
        form.note(tr("Your last {most} finished games keep their moves, to review or to try again.", most=MOST_PAST))

    def _fill_game(self, form: Form, result: Result, session: Session) -> None:
        routes, game_words, deal = self._context.routes, words_of(session.deal.game), session.deal
        name = phrases.listed(game_words.title, game_words.subtitle(session))
        buttons = [Button(f"retry-{result.id}", tr("Try again"), partial(routes.choose, deal, result.daily), "replay")]
        if result.outcome == WON or game_words.can_review(session):
            buttons.append(Button(f"review-{result.id}", tr("Review"), partial(routes.review, session), "chart"))

        card = Form(form.painter, f"past-{result.id}", PADDING, 10, form.width - 2 * PADDING)
        is_beside = card.width > 2 * BUTTONS_WIDTH
        words_width = card.width - BUTTONS_WIDTH - PADDING if is_beside else card.width
        words = Box(card.x, card.y, words_width, 0)
        words = words.union(card.lines(name, words, 15, face=Face.BOLD))
        outcome, ink = self._outcome(result, session), card.theme.accent if result.outcome == WON else card.theme.muted
        words = words.union(card.lines(outcome, Box(words.x, words.bottom, words.w, 0), 13, ink))
        card.describe(f"{name}. {outcome}", words)
        if is_beside:
            card.x, card.width = words.right + PADDING, BUTTONS_WIDTH
        else:
            card.y = words.bottom + 8
        card.buttons(*(button._replace(spoken=named(button.label, name)) for button in buttons))
        box = form.row(max(card.y, words.bottom + 10), 8)
        form.rounded_rect(box, 14, form.theme.raised)
        form.include(card, box.x, box.y)

    def _outcome(self, result: Result, session: Session) -> str:
        return phrases.listed(
            self._ending(result),
            words_of(session.deal.game).effort(result.moves),
            phrases.clock(result.seconds),
            stars_in_words(result.stars) if result.stars else "",
        )

    def _ending(self, result: Result) -> str:
        """A date in the future came from a clock that was wrong, so it is left out."""
        if not result.day or date.fromisoformat(result.day) > self._context.host.today():
            return tr("Won") if result.outcome == WON else tr("Lost")
        day = day_and_month(date.fromisoformat(result.day))
        return tr("Won on {date}", date=day) if result.outcome == WON else tr("Lost on {date}", date=day)
