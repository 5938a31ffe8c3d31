"""The statistics dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from game.catalogue import GRADES
from game.language import tr, tr_as
from game.player.results import WON, Result
from game.player.statistics import ALL, UNGRADED, mean
from game.screens.statistics.charts import MOST_BARS, Bar, bar_chart
from game.screens.statistics.progress import comparison_buttons, fill_progress
from game.table import phrases
from game.table.context import Context
from game.table.games import every_games_words, words_of_mode
from game.ui.dialog import Dialog
from game.ui.fonts import Face
from game.ui.form import NO_VALUE, Form, named
from game.ui.geometry import Box
from game.ui.paint import CENTRE
from game.ui.sheet import Button


class StatisticsDialog(Dialog):
    fills_height = True

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._results = context, context.profile.results
        session = context.routes.session
        self._modes = {
            mode: words.mode_name(mode)
            for words in every_games_words()
            for mode in words.game.modes
            if mode not in words.rare_modes or self._results.latest([mode]) or (session and session.mode == mode)
        }
        latest = self._results.latest(self._modes)
        context.reviewer.catch_up()
        self._show(session.mode if session else latest.mode if latest else next(iter(self._modes)))

    @property
    def title(self) -> str:
        return tr("Statistics")

    def fill(self, form: Form) -> None:
        form.choice("stats", tr("Game"), self._modes, self._mode, self._show, titled=False)
        game_words, stats = words_of_mode(self._mode), self._results.statistics(self._mode)
        counts = {
            tr_as("a count of games", "Played"): stats.played,
            tr_as("a count of games", "Won"): stats.won,
            tr_as("a count of games", "Lost"): stats.lost,
            tr("In progress"): stats.in_progress,
        }
        runs = {tr("Won without help"): stats.clean, tr("Streak"): stats.streak, tr("Best streak"): stats.best_streak}
        rate = (tr("Win rate"), _written(stats.won / stats.finished if stats.finished else None, phrases.proportion))
        fill_progress(self._context, form, self._mode)
        form.heading(tr("Your games"))
        form.figures([(name, str(count)) for name, count in counts.items()], 60)
        form.figures([rate, *((name, str(count)) for name, count in runs.items())], 60)
        past_games = Button("past-games", tr("Past games"), partial(self._context.routes.open, "past-games"), "history")
        form.buttons(past_games, *comparison_buttons(self._context, self._mode))
        form.heading(tr("Records"))
        records = [
            (tr("Best time"), _written(stats.best_time, phrases.clock)),
            (game_words.least_effort_label, _written(stats.least_effort, str)),
        ]
        form.figures(records + game_words.more_records(self._context, self._mode, stats))
        form.note(tr("Records need a first try, with no help and no undo after a new card has been shown."))
        if ended := self._results.finished(self._mode):
            self._fill_by_difficulty(form)
            self._fill_recent(form, ended[-MOST_BARS:])
            form.buttons(Button("reset", tr("Reset"), self._ask_to_reset))

    def _fill_by_difficulty(self, form: Form) -> None:
        form.heading(tr("By difficulty"))
        names = [tr_as("a count of games", "Won"), tr("Time"), words_of_mode(self._mode).effort_label, tr("Stars")]
        titles = {grade: phrases.grade(grade) for grade in GRADES} | {UNGRADED: tr("Ungraded"), ALL: tr("All")}
        weights = [1.3, 1, 1, 1, 1]
        padding = 9 if form.width > 200 else 2
        for name, box in zip(names, form.row(18, 2).shares(weights)[1:], strict=True):
            form.text(name, box.grown(-1, 0), 12, form.theme.muted, align=CENTRE)
        for group, averages in self._results.averages_by_grade(self._mode).items():
            grade, row = titles[group], form.row(30, 3)
            values = [
                f"{averages.won}/{averages.finished}",
                _written(averages.seconds, phrases.clock),
                _written(averages.effort, phrases.tenths),
                _written(averages.stars, phrases.tenths),
            ]
            form.rounded_rect(row, 8, form.theme.raised)
            first, *cells = row.shares(weights)
            form.text(grade, Box(first.x + padding, first.y, first.w - padding, first.h), 13, face=Face.BOLD)
            for value, cell in zip(values, cells, strict=True):
                form.text(value, cell.grown(-1, 0), 14, align=CENTRE)
            form.describe(named(grade, ", ".join(map(named, names, values))), row)
        form.y += 4
        form.note(tr("All but the first column are averages of your wins."))

    def _fill_recent(self, form: Form, games: Sequence[Result]) -> None:
        form.heading(tr("Recent games"))

        def bar(game: Result, value: int, written: str) -> Bar:
            return Bar(value, game.outcome == WON, named(tr("Won") if game.outcome == WON else tr("Lost"), written))

        times = [bar(game, game.seconds, phrases.clock(game.seconds)) for game in games]
        bar_chart(form, tr("Time a game. Wins are solid."), times, phrases.clock)
        pars = [(game, game.targets.get("par")) for game in games]
        if over := [bar(game, game.moves - par, str(game.moves - par)) for game, par in pars if par is not None]:
            average = phrases.tenths(mean(one.value for one in over) or 0)
            bar_chart(form, named(tr("Swaps over par"), average), over, str)

    def _show(self, mode: str) -> None:
        self._mode = mode

    def _ask_to_reset(self) -> None:
        window = self._context.window

        def reset() -> None:
            self._results.reset(self._mode)
            window.close_dialog()
            window.say(tr("The statistics are reset."))

        text = tr(
            "{mode}: its figures, records and past games start again from nothing. This cannot be undone. Games in "
            "progress, the calendar and its trophies stay.",
            mode=self._modes[self._mode],
        )
        keep = Button("keep-statistics", tr("Keep them"), window.close_dialog, primary=True)
        window.ask(tr("Reset the statistics?"), text, keep, Button("reset-statistics", tr("Reset"), reset))


def _written(value: float | None, write: Callable[[float], str]) -> str:
    return NO_VALUE if value is None else write(value)
