"""The statistics dialog."""

from functools import partial
from typing import TYPE_CHECKING

from game.klondike.scoring import STANDARD, TIMED, VEGAS
from game.links import PAT_HAND
from game.player.profile import Profile
from game.player.results import MODES, WON, Result
from game.player.session import Session
from game.player.statistics import Statistics, summarise
from game.screens import wording
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import CENTRE, RIGHT
from game.ui.panels import Dialog

if TYPE_CHECKING:
    from game.app import App

CHARTED = 20
NOT_YET = "–"


class StatisticsDialog(Dialog):
    title = "Statistics"

    def __init__(self, app: "App") -> None:
        super().__init__()
        self._app = app
        self._mode = app.go.session.mode if app.go.session else f"draw-{app.settings.draw}"

    def fill(self, form: Form) -> None:
        form.choice("stats", "Game", MODES, self._mode, partial(setattr, self, "_mode"), titled=False)
        stats = summarise(self._app.profile.results.values(), self._mode)
        form.figures(
            [
                ("Played", str(stats.played)),
                ("Won", str(stats.won)),
                ("Win rate", f"{stats.won / len(stats.ended):.0%}" if stats.ended else NOT_YET),
                ("Streak", str(stats.streak)),
                ("Best streak", str(stats.best_streak)),
                ("Clean wins", str(stats.clean)),
            ]
        )
        form.heading("Records")
        form.figures(self._records(stats))
        form.note("Only clean wins set records: a first try, with no solver's help and no undo past a revealed card.")
        form.heading("Recent games")
        _chart(form, stats.ended[-CHARTED:])

    def _records(self, stats: Statistics) -> list[tuple[str, str]]:
        records = [
            ("Best time", NOT_YET if stats.best_time is None else wording.clock(stats.best_time)),
            (
                "Fewest swaps" if self._mode == PAT_HAND else "Fewest moves",
                NOT_YET if stats.fewest_moves is None else str(stats.fewest_moves),
            ),
        ]
        scores = stats.best_scores
        if self._mode.startswith(VEGAS):
            records.append(("Vegas total", wording.money(self._app.profile.vegas_total())))
        elif self._mode != PAT_HAND:
            records.append(("Best score", str(scores.get(STANDARD, NOT_YET))))
            records += [("Best timed score", str(scores[TIMED]))] if TIMED in scores else []
        return records


def _chart(form: Form, games: list[Result]) -> None:
    """A bar for each game, as tall as it was long: solid if it was won, hollow if not."""
    theme, box = form.theme, form.row(116)
    form.plate(box, 12, theme.raised)
    if not games:
        form.text("No finished games yet", box, 14, theme.muted, align=CENTRE)
        form.speak("No finished games yet", box)
        return
    longest = max(1, *(game.seconds for game in games))
    plot = Box(box.x + 12, box.y + 30, box.w - 24, box.h - 42)
    for game, column in zip(games, plot.columns(CHARTED, 4), strict=False):
        height = max(8, round(plot.h * game.seconds / longest))
        bar = Box(column.x, plot.bottom - height, column.w, height)
        fill, line = (theme.accent, None) if game.outcome == WON else (None, theme.muted)
        form.plate(bar, 3, fill, line, 1.5)
    won = sum(game.outcome == WON for game in games)
    legend = Box(plot.x, box.y + 8, plot.w, 16)
    form.text(f"Won {won} of the last {len(games)}", legend, 12, theme.accent)
    form.text(f"Longest {wording.clock(longest)}", legend, 12, theme.muted, align=RIGHT)
    spoken = ", ".join(f"{game.outcome} in {wording.clock(game.seconds)}" for game in games)
    form.speak(f"Won {won} of the last {len(games)}. Oldest first: {spoken}", box)


def standing_of_win(profile: Profile, session: Session) -> str:
    """What a win means for the statistics."""
    result = profile.results.get(session.id)
    if result is None or (result.seconds, result.moves) != (session.seconds, session.moves):
        return "Your first win of this game stands."
    if not result.clean:
        return "With help or an undo, so no record." if session.first_try else "A second try, so no record."
    others = summarise((other for other in profile.results.values() if other is not result), result.mode)
    records = {
        "best time": others.best_time is not None and result.seconds < others.best_time,
        "best score": result.score > others.best_scores.get(result.scoring, result.score),
        "fewest swaps" if result.mode == PAT_HAND else "fewest moves": result.moves < (others.fewest_moves or 0),
    }
    if broken := [name for name, is_broken in records.items() if is_broken]:
        return f"New record: {', '.join(broken)}!"
    return f"A clean win, and {others.streak + 1} in a row." if others.streak else "A clean win."
