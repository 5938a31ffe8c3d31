"""The daily deals, on a calendar."""

from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING

from game.links import KLONDIKE, PAT_HAND, Deal
from game.player import dealer
from game.player.results import MODES, Result
from game.player.statistics import daily_streak, daily_wins
from game.screens import wording
from game.screens.transfer import share_win
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.panels import Dialog
from game.ui.sheet import TOUCH, Button

if TYPE_CHECKING:
    from game.app import App

DAILY_MODES = {"draw-1": (KLONDIKE, 1), "draw-3": (KLONDIKE, 3), PAT_HAND: (PAT_HAND, 1)}
MONTHS = "January February March April May June July August September October November December"


def _month_name(day: date) -> str:
    return MONTHS.split()[day.month - 1]


class DailyDialog(Dialog):
    title = "Daily deal"
    width = 440

    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        session = app.go.session
        self._mode = PAT_HAND if session and session.mode == PAT_HAND else f"draw-{app.settings.draw}"
        self._month = app.host.today().replace(day=1)

    def fill(self, form: Form) -> None:
        names = {mode: MODES[mode] for mode in DAILY_MODES}
        form.choice("daily", "Game", names, self._mode, partial(setattr, self, "_mode"), titled=False)
        today = self._app.host.today()
        wins = daily_wins(self._app.profile.results.values(), self._mode)
        play = Button("play-today", "Play today's deal", partial(self._play, today), "play", primary=today not in wins)
        if today in wins:
            share = partial(share_win, self._app, wins[today], self._deal(today))
            form.buttons(play._replace(label="Play again"), Button("share-daily", "Share result", share, "share", True))
        else:
            form.buttons(play)
        streak = f"Streak: {wording.counted(daily_streak(wins, today), 'day')}"
        row = form.row(24, 2)
        width = form.painter.width(streak, 15, Face.BOLD)
        form.icon("flame", row.cx - width / 2 - 4, row.cy, 20, form.theme.accent)
        form.text(streak, row.moved(12, 0), 15, face=Face.BOLD, align=CENTRE)
        form.speak(streak, row)
        self._month_header(form, today)
        self._days(form, today, wins)

    def _deal(self, day: date) -> Deal:
        return dealer.daily_deal(*DAILY_MODES[self._mode], day)

    def _play(self, day: date) -> None:
        self._app.go.choose(self._deal(day), day.isoformat())

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days=days)).replace(day=1)
        self._app.say(f"{_month_name(self._month)} {self._month.year}.")

    def _month_header(self, form: Form, today: date) -> None:
        row, title = form.row(TOUCH, 0), f"{_month_name(self._month)} {self._month.year}"
        earlier = Button(
            "month-back", "Previous month", partial(self._turn, -1), "back", enabled=self._month.year > 2000
        )
        later = Button(
            "month-on",
            "Next month",
            partial(self._turn, 31),
            "forward",
            enabled=self._month < today.replace(day=1),
        )
        form.text(title, row, 18, face=Face.TITLE, align=CENTRE)
        form.speak(title, row.grown(-TOUCH, 0))
        for button, x in ((earlier, row.x), (later, row.right - TOUCH)):
            box = Box(x, row.y, TOUCH, TOUCH)
            form.icon(button.icon, box.cx, box.cy, 22, form.theme.text if button.enabled else form.theme.faint)
            form.control(button, box)
        for letter, box in zip("MTWTFSS", form.row(20, 2).columns(7), strict=True):
            form.text(letter, box, 12, form.theme.muted, Face.BOLD, CENTRE)

    def _days(self, form: Form, today: date, wins: dict[date, Result]) -> None:
        theme = form.theme
        day = self._month - timedelta(days=self._month.weekday())
        while day.replace(day=1) <= self._month:
            for box in form.row(TOUCH, 0).columns(7):
                if day.month == self._month.month:
                    won, disc = day in wins, Box(box.cx - 19, box.cy - 19, 38, 38)
                    if won or day == today:
                        form.plate(disc, 19, theme.accent if won else None, theme.text if day == today else None, 2)
                    ink = theme.on_accent if won else theme.text if day <= today else theme.faint
                    form.text(str(day.day), box, 15, ink, Face.BOLD if won else Face.TEXT, CENTRE)
                    name = f"{day.day} {_month_name(day)}{', today' * (day == today)}{', won' * won}"
                    form.control(
                        Button(f"day-{day.isoformat()}", name, partial(self._play, day), enabled=day <= today),
                        box,
                    )
                day += timedelta(days=1)
        form.y += 8
