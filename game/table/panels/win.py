"""The panel of a won game."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.definition import NO_SCORE
from game.language import tr, tr_count
from game.player import daily
from game.player.session import Session
from game.player.stars import Win
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.table.phrases import Line
from game.table.sharing import STARS, share_win
from game.table.words import Words
from game.ui.fonts import Face
from game.ui.form import Form, named
from game.ui.geometry import Box
from game.ui.notices.notice import Notice
from game.ui.paint import CENTRE
from game.ui.sheet import Action, Button

PRAISE_HEIGHT = 54


class ResultFigure(NamedTuple):
    label: str
    value: str
    best: str | None
    is_record: bool
    yardstick: str = ""


class WinPanel:
    """Shows the win that counts. A later win of the same game is practice, and is only mentioned beside it."""

    first_focus = "banner-share"

    def __init__(self, context: Context, session: Session, win: Win, is_practice: bool, praise: Line | None) -> None:
        self._context, self._session, self._win = context, session, win
        self._game_words = words_of(session.deal.game)
        self._is_practice, self._praise = is_practice, praise
        self._is_counted = win.result.is_counted
        self._before = context.profile.results.statistics_before(win.result)

    def notice(self, put_away: Action) -> Notice:
        return Notice(self._standing(), self._buttons(), tr("Congratulations!"), self._fill, put_away)

    def spoken(self) -> str:
        figures = (f"{self._spoken(figure)}." for figure in self._figures())
        return phrases.sentences(tr("Congratulations! You won."), *figures, self._standing())

    def _figures(self) -> list[ResultFigure]:
        result, before, settings = self._win.result, self._before, self._context.settings
        may_set_record = self._is_counted and result.clean

        def figure(
            label: str, value: int, best: int | None, written: Callable[[int], str], sign: int = 1
        ) -> ResultFigure:
            is_record = may_set_record and best is not None and sign * value < sign * best
            return ResultFigure(label, written(value), None if best is None else written(best), is_record)

        effort = figure(self._game_words.effort_label, result.moves, before.least_effort, str)
        figures = [effort._replace(yardstick=self._game_words.yardstick(self._win))]
        if settings["show_clock"]:
            figures.append(figure(tr("Time"), result.seconds, before.best_time, phrases.clock))
        if result.scoring != NO_SCORE and settings["show_score"]:
            written = phrases.money if result.scoring in self._session.game.staked_scorings else str
            figures.append(figure(tr("Score"), result.score, before.best_scores.get(result.scoring), written, -1))
        return figures

    def _standing(self) -> str:
        result, beat = self._win.result, self._session.record.beat
        if self._is_practice:
            effort = self._game_words.effort(self._session.effort)
            return tr("This practice win took {effort}. Your first win, above, is the one that counts.", effort=effort)
        if self._session.is_from_link:
            return tr("You won from the position in the link. Well played!")
        if self._win.was_shown:
            return tr("Most of the moves were made for you, so this win earns one star.")
        if beat is not None:
            return against_friend(self._game_words, result.moves, beat)
        if not self._is_counted:
            return tr("Well played!")
        if result.clean:
            run = result.run
            in_a_row = tr_count("That makes {count} win in a row.", "That makes {count} wins in a row.", run)
            return phrases.sentences(tr("You won without help."), in_a_row if run > 1 else "")
        wins = self._before.won + 1
        if wins == 1:
            return tr("Your first win here. Well played!")
        return tr_count("That makes {count} win. Well played!", "That makes {count} wins. Well played!", wins)

    def _buttons(self) -> tuple[Button, ...]:
        context, session = self._context, self._session
        routes, today = context.routes, context.host.today()
        review = Button("review", tr("Review"), partial(routes.review, session), "chart")
        share = partial(share_win, context, self._game_words, self._win.result, session.deal)
        onward = Button("banner-new", tr("New deal"), partial(routes.new_deal, session.deal.game), primary=True)
        waiting = (mode for mode in daily.daily_modes() if today not in daily.daily_wins(context.profile.results, mode))
        if session.record.daily and (mode := next(waiting, None)):
            play = partial(routes.choose, daily.daily_deal(mode, today), today.isoformat())
            onward = Button("next-daily", tr("Next daily"), play, primary=True)
        sharing = Button("banner-share", tr("Share"), share, "share", spoken=tr("Share result"), repeats=False)
        return (review, sharing, onward) if self._game_words.can_review(session) else (sharing, onward)

    def _fill(self, form: Form) -> None:
        theme, figures = form.theme, self._figures()
        stars = list(zip(self._game_words.star_names(self._win), self._win.stars, strict=True))
        row = form.row(54, 4)
        for (name, is_earned), box in zip(stars, row.columns(len(stars)), strict=True):
            icon, ink = ("star-filled", theme.accent) if is_earned else ("star", theme.faint)
            form.icon(icon, box.cx, box.y + 15, 30, ink)
            caption = Box(box.x + 2, box.y + 30, box.w - 4, 24)
            form.text(name, caption, 12, theme.text if is_earned else theme.muted, align=CENTRE)
        earned = ", ".join(name for name, is_earned in stars if is_earned)
        spoken = named(stars_in_words(self._win.star_count), earned)
        if missed := ", ".join(name for name, is_earned in stars if is_earned is False):
            spoken = tr("{stars}. Not earned: {missed}", stars=spoken, missed=missed)
        form.describe(spoken, row)
        lines = max(len(self._footnotes(figure)) for figure in figures)
        if None in self._win.stars and not figures[0].yardstick:
            # A target is still being worked out. Keeping its line free keeps the buttons in their places.
            lines = max(lines, len(self._footnotes(figures[0])) + 1)
        for figure, box in zip(figures, form.cells(len(figures), 76, 52 + 14 * lines, 6), strict=True):
            ink = theme.accent if figure.is_record else theme.text
            form.rounded_rect(box, 12, theme.raised, theme.accent if figure.is_record else None, 1.5)
            form.text(figure.value, Box(box.x + 4, box.y + 5, box.w - 8, 28), 26, ink, Face.BOLD, CENTRE)
            form.text(figure.label, Box(box.x + 4, box.y + 32, box.w - 8, 14), 12, align=CENTRE)
            for index, words in enumerate(self._footnotes(figure)):
                is_news = figure.is_record and index == 0
                place = Box(box.x + 4, box.y + 47 + 14 * index, box.w - 8, 14)
                form.text(
                    words, place, 11, ink if is_news else theme.muted, Face.BOLD if is_news else Face.TEXT, CENTRE
                )
            form.describe(self._spoken(figure), box)
        form.y -= 4
        if self._praise:
            # The room is kept from the start, so that the buttons stay put when the words arrive.
            row = form.row(PRAISE_HEIGHT if form.width > 240 else 2 * PRAISE_HEIGHT, 2)
            spare = row.h - form.height_of(self._praise.shown, row.w, 13)
            form.lines(self._praise.shown, row.moved(0, max(0, spare / 2)), 13, theme.accent, CENTRE)
            form.describe(self._praise.spoken, row)

    def _footnotes(self, figure: ResultFigure) -> list[str]:
        best = "" if figure.best is None else tr("Your best: {best}", best=figure.best)
        return list(filter(None, [tr("New record!") if figure.is_record else best, figure.yardstick]))

    def _spoken(self, figure: ResultFigure) -> str:
        return ", ".join([named(figure.label, figure.value), *(words.rstrip("!") for words in self._footnotes(figure))])


def against_friend(game_words: Words[Any], effort: int, beat: int) -> str:
    facts = {"theirs": game_words.effort(beat), "yours": game_words.effort(effort)}
    if effort == beat:
        return tr("A tie with your friend: {yours} each!", **facts)
    if effort < beat:
        return tr("You beat your friend! You: {yours}. Your friend: {theirs}.", **facts)
    return tr("You: {yours}. Your friend: {theirs}. Well played, both of you.", **facts)


def stars_in_words(count: int) -> str:
    return tr_count("{count} star of {most}", "{count} stars of {most}", count, most=STARS)
