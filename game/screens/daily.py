"""The daily deals, on a calendar."""

from datetime import date
from functools import partial

from game.definition import NO_SCORE
from game.games import GAMES
from game.language import day_and_month, first_weekday, in_use, month_and_year, tr, tr_count
from game.player import daily
from game.player.daily import DAY, DailyWin, Manner
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of_mode
from game.table.sharing import share_win
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import TOUCH_SIZE, Button

WEEKS = 6
"""Every month gets room for so many, so that nothing moves from one to the next."""
FIRST_MONTH = date(2000, 1, 1)


class DailyDialog(Dialog):
    width = 440

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._mode = _usual_mode(context)
        self._turned_to: date | None = None

    @property
    def title(self) -> str:
        return tr("Daily deal")

    @property
    def _month(self) -> date:
        return self._turned_to or self._context.host.today().replace(day=1)

    def fill(self, form: Form) -> None:
        names = {mode: words_of_mode(mode).mode_name(mode) for mode in daily.daily_modes()}
        form.choice("daily", tr("Game"), names, self._mode, self._show, titled=False)
        context, today = self._context, self._context.host.today()
        results = context.profile.results
        wins = daily.daily_wins(results, self._mode)
        play = Button("play-today", tr("Play today's deal"), self._play_today, "play", primary=today not in wins)
        if today in wins:
            win, deal = wins[today].result, daily.daily_deal(self._mode, today)
            share = partial(share_win, context, words_of_mode(self._mode), win, deal)
            form.buttons(
                play._replace(label=tr("Play again")),
                Button("share-daily", tr("Share"), share, "share", True, repeats=False),
            )
        else:
            form.buttons(play)
        self._fill_caveat(form, today)
        trophies = daily.full_months(wins)
        _badge(form, "flame", phrases.streak(daily.streak(results, daily.daily_modes(), today)))
        self._fill_month_header(form, today, self._month in trophies)
        self._fill_days(form, today, wins)
        widest = max(form.painter.width(_manner_name(manner), 11) for manner in Manner)
        for manner, box in zip(reversed(Manner), form.cells(len(Manner), widest + 21, 18, 4), strict=True):
            _mark(form, Box(box.x + 2, box.cy - 7, 14, 14), manner)
            form.text(_manner_name(manner), Box(box.x + 21, box.y, box.w - 21, box.h), 12, form.theme.muted)
        if trophies:
            _badge(form, "trophy", tr_count("{count} full month", "{count} full months", len(trophies)))
            form.paragraph(phrases.listed(*map(month_and_year, trophies)), 13, form.theme.muted, CENTRE)
        form.note(
            tr(
                "Any of a day's deals extends the streak if it is won by the end of the next day, unless Show me "
                "played most of it. A full month earns a trophy."
            )
        )

    def _show(self, mode: str) -> None:
        self._mode = mode

    def _fill_caveat(self, form: Form, today: date) -> None:
        """Every tab leaves room for it, so that nothing moves from one to the next."""
        caveats = {mode: words_of_mode(mode).caveat(daily.daily_deal(mode, today)) for mode in daily.daily_modes()}
        if any(caveats.values()):
            row = form.row(max(form.height_of(caveat, form.width, 13) for caveat in caveats.values()), 6)
            if caveat := caveats[self._mode]:
                form.describe(caveat, form.lines(caveat, row, 13, form.theme.muted, CENTRE))

    def _play_today(self) -> None:
        today = self._context.host.today()
        self._context.routes.choose(daily.daily_deal(self._mode, today), today.isoformat())

    def _visit(self, day: date) -> None:
        self._context.routes.visit(daily.daily_deal(self._mode, day), day.isoformat())

    def _turn_to(self, month: date) -> None:
        self._turned_to = month
        self._context.window.say(f"{month_and_year(month)}.")

    def _fill_month_header(self, form: Form, today: date, has_trophy: bool) -> None:
        month, row = self._month, form.row(TOUCH_SIZE, 0)
        title, side = month_and_year(month), min(TOUCH_SIZE, row.w / 5)
        earlier, later = (month - DAY).replace(day=1), daily.month_after(month)
        back = Button(
            "month-back", tr("Previous month"), partial(self._turn_to, earlier), "back", enabled=month > FIRST_MONTH
        )
        onward = Button("month-on", tr("Next month"), partial(self._turn_to, later), "forward", enabled=later <= today)
        words = row.grown(-side - 26 if has_trophy else -side, 0)
        form.text(title, words, 18, form.theme.accent if has_trophy else "", Face.TITLE, CENTRE)
        if has_trophy:
            width = min(words.w, form.painter.width(title, 18, Face.TITLE))
            form.icon("trophy", row.cx + width / 2 + 16, row.cy, 20, form.theme.accent)
        form.describe(title, words)
        form.icon_button(back, row._replace(w=side))
        form.icon_button(onward, Box(row.right - side, row.y, side, row.h))
        weekdays, first = in_use().calendar.weekdays, first_weekday(self._context.host.languages)
        for column, box in enumerate(form.row(20, 2).columns(7)):
            form.text(weekdays[(first + column) % 7], box, 12, form.theme.muted, Face.BOLD, CENTRE)

    def _fill_days(self, form: Form, today: date, wins: dict[date, DailyWin]) -> None:
        theme, month = form.theme, self._month
        first = month - (month.weekday() - first_weekday(self._context.host.languages)) % 7 * DAY
        for index, box in enumerate(form.row(WEEKS * TOUCH_SIZE, 4).grid(WEEKS * 7, 7)):
            day = first + index * DAY
            if day.month != month.month:
                continue
            manner = wins[day].manner if day in wins else None
            disc = Box(box.cx, box.cy, 0, 0).grown(min(17, box.w / 2 - 1))
            if manner:
                _mark(form, disc, manner)
            if day == today:
                form.rounded_rect(disc.grown(3), disc.w, None, theme.text, 1.5)
            ink = theme.on_accent if manner == Manner.CLEAN else theme.text if day <= today else theme.faint
            form.text(str(day.day), box, 15, ink, Face.BOLD if manner else Face.TEXT, CENTRE)
            facts = day_and_month(day), tr("Today") if day == today else "", _manner_name(manner) if manner else ""
            name = ", ".join(filter(None, facts))
            form.control(Button(f"day-{day.isoformat()}", name, partial(self._visit, day), enabled=day <= today), box)


def _usual_mode(context: Context) -> str:
    """That of the game on the table, or else of the last game played."""
    modes, session = daily.daily_modes(), context.routes.session
    played = context.profile.results.latest(mode for game in GAMES.values() for mode in game.modes)
    latest = session.mode if session else played.mode if played else next(iter(modes))
    if latest in modes and (session or played):
        return latest
    game = words_of_mode(latest).game
    chosen = game.mode(game.options_for(context.settings), NO_SCORE)
    return chosen if chosen in modes else next(iter(modes))


def _manner_name(manner: Manner) -> str:
    return {Manner.CLEAN: tr("Won without help"), Manner.HELPED: tr("With help"), Manner.SHOWN: tr("Shown")}[manner]


def _mark(form: Form, disc: Box, manner: Manner) -> None:
    """Told apart by shape as well as colour: a full disc, a ring, and a faint square."""
    theme = form.theme
    if manner == Manner.SHOWN:
        form.rounded_rect(disc.grown(-disc.w * 0.06), disc.w * 0.14, theme.raised, theme.faint)
    else:
        form.rounded_rect(disc, disc.w, theme.accent if manner == Manner.CLEAN else None, theme.accent, 2.5)


def _badge(form: Form, icon: str, text: str) -> None:
    row = form.row(24, 2)
    width = min(row.w - 28, form.painter.width(text, 15, Face.BOLD))
    form.icon(icon, row.cx - width / 2 - 4, row.cy, 20, form.theme.accent)
    form.text(text, Box(row.cx - width / 2 + 12, row.y, width, row.h), 15, face=Face.BOLD)
    form.describe(text, row)
