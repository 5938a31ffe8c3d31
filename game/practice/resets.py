"""Resets a game's course or its puzzle rating, on this device, once the player has confirmed it."""

from game.language import tr
from game.player.practice.attempt_log import ID
from game.player.practice.progress import COURSE, reset_name
from game.practice.course import LESSON_ROUND, course
from game.table.context import Context
from game.table.games import words_of
from game.ui.sheet import Button


def reset_button(context: Context, what: str, game: str) -> Button:
    """`what` is COURSE or RATING."""
    window, title = context.window, words_of(game).title
    if what == COURSE:
        label = tr("Reset this course")
        text = tr("{game}: every lesson loses its tick, on this device only. Your rating stays.", game=title)
    else:
        label = tr("Reset this rating")
        text = tr("{game}: your rating starts afresh, on this device only. Your lessons stay done.", game=title)

    def confirm() -> None:
        _reset(context, what, game)
        window.close_dialog()
        window.say(tr("It has been reset."))

    def ask() -> None:
        yes = Button("reset-confirm", tr("Start afresh"), confirm, repeats=False)
        window.ask(label, text, Button("cancel", tr("Keep it"), window.close_dialog, primary=True), yes)

    return Button(f"reset-{what}-{game}", label, ask, "replay", spoken=f"{label}, {title}", repeats=False)


def _reset(context: Context, what: str, game: str) -> None:
    """Nothing leaves the log, which other devices share. This one only stops counting what the log holds so far."""
    log, bookmarks = context.profile.attempts.log, context.profile.bookmarks
    bookmarks.reset(reset_name(what, game), log[-1][ID] if log else "")
    if what == COURSE:
        for lesson in course(game):
            bookmarks.forget_round(LESSON_ROUND + lesson.name)
