"""A daily deal that is already won: the player's result, beside a friend's if their link led here."""

from functools import partial

from game.language import tr
from game.links import Deal
from game.player import daily
from game.player.results import Result
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.table.panels.win import against_friend, stars_in_words
from game.table.sharing import STARS, share_win
from game.ui.dialog import Dialog
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import Button


class DailyResultDialog(Dialog):
    width = 420

    def __init__(self, context: Context, deal: Deal, win: Result, beat: int | None) -> None:
        super().__init__()
        self._context, self._deal, self._win, self._beat = context, deal, win, beat
        self._words = words_of(deal.game)

    @property
    def title(self) -> str:
        return self._words.deal_name(self._deal, self._win.daily)

    def spoken(self) -> str:
        rival = self._rival()
        comparison = "" if rival is None else against_friend(self._words, self._win.moves, rival)
        return phrases.sentences(tr("You have already won this deal."), comparison)

    def fill(self, form: Form) -> None:
        context, game_words, deal, win = self._context, self._words, self._deal, self._win
        grade = phrases.grade(game_words.game.grade_of(deal.number or 0, deal.options))
        name = phrases.listed(game_words.title, *game_words.rules_in_force(deal, win.scoring), grade)
        form.paragraph(name, 14, form.theme.muted, CENTRE)
        self._fill_stars(form, daily.stars_of(win))
        if self._beat is None:
            clock = [(tr("Time"), phrases.clock(win.seconds))] * context.settings["show_clock"]
            form.figures([(game_words.effort_label, str(win.moves)), *clock])
        else:
            form.figures(
                [(tr("You"), game_words.effort(win.moves)), (tr("Your friend"), game_words.effort(self._beat))]
            )
        is_ahead = (rival := self._rival()) is not None and win.moves < rival
        verdict = tr("You beat your friend!") if is_ahead else tr("A tie!") if win.moves == rival else ""
        form.paragraph(phrases.sentences(tr("You have already won this deal."), verdict), align=CENTRE)
        form.y += 4
        again = partial(context.routes.choose, deal, win.daily, self._beat)
        share = partial(share_win, context, game_words, win, deal)
        form.buttons(
            Button("play-again", tr("Play again"), again, "replay"),
            Button("share-result", tr("Share"), share, "share", True, spoken=tr("Share result"), repeats=False),
        )

    def _fill_stars(self, form: Form, earned: int) -> None:
        row, theme = form.row(40), form.theme
        for index, box in enumerate(Box(row.cx - 22 * STARS, row.y, 44 * STARS, row.h).columns(STARS)):
            icon, ink = ("star-filled", theme.accent) if index < earned else ("star", theme.faint)
            form.icon(icon, box.cx, box.cy, 36, ink)
        form.describe(stars_in_words(earned), row)

    def _rival(self) -> int | None:
        """A win that was played out for the player beats nobody."""
        return None if daily.manner_of(self._win) is daily.Manner.SHOWN else self._beat
