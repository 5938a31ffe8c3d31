"""Help at the table: hints, "Can I still win?", the way back to a winnable position, and "Show me"."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.language import tr
from game.player.session import Session
from game.player.session_play import Cost, SessionPlay
from game.search import Search, Solution, Verdict
from game.table import phrases
from game.table.context import Context
from game.table.hints import Advice, Hints, Outlook
from game.table.lesson import lesson_button
from game.table.panels.areas import Figure
from game.ui.notices.notice import Notice
from game.ui.sheet import Button

P = TypeVar("P")
T = TypeVar("T")
ASKED, OUTLOOK = "asked", "outlook"
PATIENCE_SECONDS = 0.3
SHOWING_SECONDS = 0.45


class Helped(Protocol):
    """What help needs of its table."""

    context: Context
    session: Session

    @property
    def playing(self) -> SessionPlay[Any]: ...

    def play_shown(self, move: str) -> None: ...

    def play_plan(self, moves: Sequence[str]) -> None: ...

    def go_back(self, cursor: int) -> None: ...

    def point_at(self, moves: Sequence[str], is_warning: bool = False, done: int = 0) -> None: ...


class Help(Generic[P]):
    def __init__(self, table: Helped, guide: Hints[P]) -> None:
        self._table, self.guide, self._session = table, guide, table.session
        self._context, self._window, self._jobs = table.context, table.context.window, table.context.jobs
        self._outlook: Outlook | None = None
        self._was_winnable, self._has_told_of_streak = True, False
        self._asked_at: float | None = None
        self._advice: Advice | None = None
        self._advised_after: tuple[str, ...] = ()
        """The moves that had been made when it was given."""
        self._script: deque[str] = deque()
        self._script_cost = ""
        self._script_position: P | None = None
        self._next_move_at = 0.0

    @property
    def is_thinking(self) -> bool:
        return ASKED in self._jobs

    @property
    def is_showing(self) -> bool:
        return bool(self._script)

    @property
    def _position(self) -> P:
        position: P = self._session.history.position
        return position

    def hint(self) -> None:
        self._ask(self.guide.advise, self._give, self.guide.needs)

    def play_hint(self) -> None:
        if self._advice and self._advice.moves:
            self._table.play_plan(self._advice.moves)
        else:
            self._window.say(tr("Ask for a hint first."))

    def judge(self) -> None:
        self._ask(self.guide.judge, self._pronounce)

    def show_me(self) -> None:
        self._ask(self.guide.solve, self._show_win, is_help=False)

    def _show_win(self, solution: Solution) -> None:
        """Where a streak is at stake it asks first. Asking again is a yes."""
        cost = self._table.playing.cost_of_showing(len(solution.moves))
        if solution.moves and cost is Cost.STARS_AND_STREAK and not self._has_told_of_streak:
            self._has_told_of_streak = True
            go_on = Button("take-help", tr("Show me"), partial(self._show_win, solution), "play", True)
            warning = tr("Show me would play most of this game, so it would earn one star and not extend your streak.")
            self._window.notices.toast(warning, go_on)
            return
        self._session.assist()
        if solution.verdict == Verdict.WINNABLE:
            self._perform(solution.moves, tr("If Show me plays most of it, a win earns one star.") if cost else "")
        else:
            self._pronounce(solution)

    def lead(self, line_from: Callable[[Solution], Sequence[str]]) -> None:
        """Play out moves that are chosen in the light of the solver's answer."""
        self._ask(self.guide.judge, lambda solution: self._perform(line_from(solution)))

    def stop(self) -> None:
        self._script.clear()
        self._jobs.cancel(ASKED)
        self._window.invalidate()

    def rewind_button(self, identity: str) -> tuple[Button, ...]:
        possible = self.guide.can_rewind and self._session.history.can_undo
        spoken = tr("Go back to the last winnable position")
        return (Button(identity, tr("Last winnable spot"), self._rewind, spoken=spoken),) if possible else ()

    def position_changed(self) -> None:
        self._outlook = None
        self._jobs.cancel(ASKED)
        self._jobs.cancel(OUTLOOK)
        advice, self._advice = self._advice, None
        if advice and advice.after:
            moves, count = self._session.history.moves, len(self._advised_after)
            if moves[:count] == self._advised_after and (rest := advice.after(moves[count:])):
                self._give(rest)

    def advance(self, speed: float) -> float | None:
        """Do what is due; how long until more is."""
        now = self._window.now
        is_due = self._shows_outlook and OUTLOOK not in self._jobs and not self._has_outlook
        if is_due and self.guide.needs not in self._jobs.missing:
            self._jobs.start(OUTLOOK, self.guide.outlook(self._position), self._show_outlook, self.guide.needs)
        if self.is_thinking and self._asked_at is not None:
            if now - self._asked_at < PATIENCE_SECONDS:
                return PATIENCE_SECONDS
            self._asked_at = None
            self._window.notices.toast(tr("Thinking…"), Button("cancel", tr("Cancel"), self._cancel))
        if self._script and self._position is not self._script_position:
            self.stop()
        # The table holds still under a finger, so that the press means what the player saw.
        if not self._script or self._window.input.is_pressed:
            return None
        if now >= self._next_move_at:
            self._table.play_shown(self._script.popleft())
            self._script_position, self._next_move_at = self._position, now + SHOWING_SECONDS / speed
        return self._next_move_at - now if self._script else None

    def banner(self) -> Notice | None:
        stop = Button("stop", tr("Stop"), self.stop, "stop", True)
        return Notice(self._script_cost, (stop,), holds_still=True) if self._script else None

    def facts(self) -> list[Figure]:
        if not self._shows_outlook:
            return []
        if self._outlook:
            return [self._outlook.fact]
        waiting = self.guide.no_outlook(self._position)
        return [waiting._replace(value=tr("Unsure")) if self.guide.needs in self._jobs.missing else waiting]

    @property
    def _shows_outlook(self) -> bool:
        return self._context.settings["live_verdict"] and not self._session.is_won

    @property
    def _has_outlook(self) -> bool:
        """Of the kind that the settings now ask for."""
        return self._outlook is not None and self._outlook.fact.label == self.guide.no_outlook(self._position).label

    def _perform(self, moves: Sequence[str], cost: str = "") -> None:
        """Play moves out, one at a time, until the player steps in."""
        self._window.notices.clear_toast()
        self._window.speech += [cost] * bool(cost)
        self._script_cost = cost
        self._script, self._script_position = deque(moves), self._position
        self._next_move_at = self._window.now

    def _cancel(self) -> None:
        self.stop()
        self._window.notices.clear_toast()

    def _ask(
        self, question: Callable[[P], Search[T]], answer: Callable[[T], None], needs: str = "", is_help: bool = True
    ) -> None:
        notices = self._window.notices
        self._window.close_dialogs()
        self._cancel()
        if self._session.is_won:
            notices.toast(tr("This game is won."))
        elif self._session.is_clean and not self._context.settings["told_cost_of_help"]:
            self._context.profile.change(told_cost_of_help=True)
            go_on = Button(
                "take-help", tr("Help me"), partial(self._ask, question, answer, needs, is_help), "hint", True
            )
            notices.toast(tr("With help, a win still counts, but it is not a clean win and sets no record."), go_on)
        else:

            def done(result: T) -> None:
                notices.clear_toast()
                if is_help:
                    self._session.assist()
                answer(result)

            self._asked_at = self._window.now
            self._jobs.start(ASKED, question(self._position), done, needs)

    def _give(self, advice: Advice) -> None:
        self._table.playing.admit_loss()
        self._advice, self._advised_after = advice, self._session.history.moves
        self._table.point_at(() if advice.is_withheld else advice.moves, done=advice.done)
        buttons = self._ways_out() if advice.hopeless else ()
        if advice.is_withheld:
            buttons = (Button("hint-more", tr("Tell me more"), self.hint, "hint", True, repeats=False),)
        elif advice.moves and self.guide.gives_plans:
            buttons = (*buttons[:1], Button("play-hint", tr("Play it"), self.play_hint, "play", True, repeats=False))
        if advice.idea and not advice.hopeless:
            buttons = (lesson_button(self._context, advice.idea), *buttons)
        self._window.notices.toast(advice.text, *buttons, spoken=advice.spoken)

    def _ways_out(self) -> tuple[Button, ...]:
        rewind = self.rewind_button("rewind")
        # The notice of a loss offers the review itself.
        if self._table.playing.admit_loss() or not rewind:
            return rewind
        return (*rewind, Button("review", tr("See why"), partial(self._context.routes.review, self._session), "chart"))

    def _pronounce(self, solution: Solution) -> None:
        toast = self._window.notices.toast
        if solution.verdict == Verdict.WINNABLE:
            toast(tr("Yes, this game can still be won."), Button("show-win", tr("Show me"), self.show_me, "play"))
        elif solution.verdict == Verdict.UNWINNABLE:
            toast(phrases.sentences(tr("No."), self.guide.why_lost(self._position)), *self._ways_out())
        else:
            toast(tr("Unknown. The solver found no win, and no proof that there is none."))

    def _show_outlook(self, outlook: Outlook) -> None:
        self._session.assist()
        self._outlook = outlook
        if outlook.hopeless and self._was_winnable:
            self._window.notices.toast(tr("This game can no longer be won."), *self._ways_out())
        self._was_winnable = not outlook.hopeless

    def _rewind(self) -> None:
        history, toast = self._session.history, self._window.notices.toast

        def go_back(turning: tuple[int, bool] | None) -> None:
            if turning is None or turning[0] >= history.cursor:
                toast(tr("No earlier position of this game could be proved winnable."))
                return
            index, proved = turning
            move = history.steps[index].move
            self._table.go_back(index)
            self._table.point_at([move], is_warning=True)
            if proved:
                after = tr("After the marked move no win is left, though you may have had no way of knowing.")
            else:
                after = tr("After the marked move the solver found no win.")
            toast(phrases.sentences(tr("You can still win from here."), after), lasting=True)

        self._ask(lambda _: self.guide.last_winnable(history.positions[: history.cursor + 1]), go_back)
