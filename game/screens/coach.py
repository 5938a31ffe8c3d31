"""The solvers at the table: hints, "Can I still win?", the rewind and "Show me"."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from game.screens.chrome import Fact
from game.search import Search, Solution, Verdict
from game.ui.notices import Notice
from game.ui.sheet import Button
from game.ui.themes import BAD, GOOD

if TYPE_CHECKING:
    from game.screens.table import TableScene

P = TypeVar("P")
T = TypeVar("T")
ASKED, OUTLOOK = "asked", "outlook"
PATIENCE_SECONDS = 0.3
SHOWING_SECONDS = 0.45
OUTLOOKS = {
    None: ("…", ""),
    Verdict.WINNABLE: ("Yes", GOOD),
    Verdict.UNWINNABLE: ("No", BAD),
    Verdict.UNKNOWN: ("Unsure", ""),
}


class Advice(NamedTuple):
    move: str | None
    text: str
    hopeless: bool = False
    spoken: str = ""
    """Fuller words, for a player who cannot see what the table points at."""


class Adviser(Generic[P]):
    """One game's solver, as the coach needs it."""

    can_rewind = False

    def solve(self, position: P) -> Search[Solution]:
        """The verdict on a position, with a line that wins."""
        raise NotImplementedError

    def judge(self, position: P) -> Search[Solution]:
        """The verdict alone, where that is quicker."""
        return self.solve(position)

    def advise(self, position: P) -> Search[Advice]:
        raise NotImplementedError

    def last_winnable(self, positions: Sequence[P]) -> Search[tuple[int, bool] | None]:
        raise NotImplementedError

    def instruction(self, position: P, move: str) -> str:
        raise NotImplementedError

    def why_lost(self, position: P) -> str:
        raise NotImplementedError


class Coach(Generic[P]):
    def __init__(self, scene: "TableScene[P]", adviser: Adviser[P]) -> None:
        self._scene, self._app, self.adviser = scene, scene.app, adviser
        self.suggestion: str | None = None
        """The move that the table points at."""
        self.is_warning = False
        """Whether that is the move that lost the game."""
        self._outlook: Verdict | None = None
        self._was_winnable = True
        self._asked_at = 0.0
        self._script: deque[str] = deque()
        self._script_position: P | None = None
        self._next_move_at = 0.0

    @property
    def is_thinking(self) -> bool:
        return ASKED in self._app.jobs

    @property
    def is_showing(self) -> bool:
        return bool(self._script)

    def hint(self) -> None:
        self._ask(self.adviser.advise, self._give)

    def judge(self) -> None:
        self._ask(self.adviser.judge, self._pronounce)

    def show_me(self) -> None:
        def show(solution: Solution) -> None:
            if solution.verdict == Verdict.WINNABLE:
                self._perform(solution.moves)
            else:
                self._pronounce(solution)

        self._ask(self.adviser.solve, show)

    def lead(self, line_from: Callable[[Solution], Sequence[str]]) -> None:
        """Play out moves that are chosen in the light of the solver's answer."""
        self._ask(self.adviser.solve, lambda solution: self._perform(line_from(solution)))

    def _perform(self, moves: Sequence[str]) -> None:
        """Play moves out, one at a time, until the player steps in."""
        self._app.notices.clear_toast()
        self._script, self._script_position = deque(moves), self._scene.position
        self._next_move_at = self._app.now

    def stop(self) -> None:
        self._script.clear()
        self._app.jobs.cancel(ASKED)
        self._app.touch()

    def rewind_button(self, identity: str) -> tuple[Button, ...]:
        possible = self.adviser.can_rewind and self._scene.history.can_undo
        spoken = "Rewind to the last winnable position"
        return (Button(identity, "Rewind", self._rewind, "rewind", spoken=spoken),) if possible else ()

    def position_changed(self) -> None:
        self.suggestion = self._outlook = None
        self._app.jobs.cancel(ASKED)
        self._app.jobs.cancel(OUTLOOK)

    def advance(self) -> float | None:
        """Do what is due; how long until more is."""
        app, scene = self._app, self._scene
        if app.settings.live_verdict and self._outlook is None and OUTLOOK not in app.jobs and not scene.session.is_won:
            app.jobs.start(OUTLOOK, self.adviser.judge(scene.position), self._show_outlook)
        if self.is_thinking and self._asked_at and app.now - self._asked_at > PATIENCE_SECONDS:
            self._asked_at = 0
            app.notices.toast("Thinking…", Button("cancel", "Cancel", self._cancel))
        if self._script and scene.position is not self._script_position:
            self.stop()
        if self._script and app.now >= self._next_move_at:
            scene.play(self._script.popleft())
            self._script_position, self._next_move_at = scene.position, app.now + SHOWING_SECONDS
        return self._next_move_at - app.now if self._script else None

    def banner(self) -> Notice | None:
        return Notice("", (Button("stop", "Stop", self.stop, "stop", True),)) if self._script else None

    def facts(self) -> list[Fact]:
        if not self._app.settings.live_verdict or self._scene.session.is_won:
            return []
        return [Fact("outlook", "Can win", *OUTLOOKS[self._outlook])]

    def _cancel(self) -> None:
        self.stop()
        self._app.notices.clear_toast()

    def _ask(self, question: Callable[[P], Search[T]], answer: Callable[[T], None]) -> None:
        self._app.close_dialogs()
        self.stop()
        if self._scene.session.is_won:
            self._app.notices.toast("This game is won.")
            return
        self._asked_at = self._app.now

        def done(result: T) -> None:
            self._assist()
            answer(result)

        self._app.jobs.start(ASKED, question(self._scene.position), done)

    def _assist(self) -> None:
        if not self._scene.session.assisted:
            self._scene.session.assist()
            self._app.profile.save(self._scene.session)

    def _give(self, advice: Advice) -> None:
        self._point_at(advice.move)
        buttons = self.rewind_button("rewind") if advice.hopeless else ()
        self._app.notices.toast(advice.text, *buttons, spoken=advice.spoken)

    def _point_at(self, move: str | None, is_warning: bool = False) -> None:
        self._scene.selected, self.suggestion, self.is_warning = None, move, is_warning
        if move and not is_warning:
            self._scene.lean(move)

    def _pronounce(self, solution: Solution) -> None:
        toast = self._app.notices.toast
        if solution.verdict == Verdict.WINNABLE:
            toast("Yes, this game can still be won.", Button("show-win", "Show me", self.show_me, "play"))
        elif solution.verdict == Verdict.UNWINNABLE:
            toast(f"No. {self.adviser.why_lost(self._scene.position)}", *self.rewind_button("rewind"))
        else:
            toast("Unknown. The solver found no win, and no proof that there is none.")

    def _show_outlook(self, solution: Solution) -> None:
        self._assist()
        self._outlook = solution.verdict
        if solution.verdict == Verdict.UNWINNABLE and self._was_winnable:
            self._app.notices.toast("This game can no longer be won.", *self.rewind_button("rewind"))
        self._was_winnable = solution.verdict != Verdict.UNWINNABLE

    def _rewind(self) -> None:
        history = self._scene.history

        def go_back(turning: tuple[int, bool] | None) -> None:
            if turning is None or turning[0] >= history.cursor:
                self._app.notices.toast("No earlier position of this game could be proved winnable.")
                return
            index, proved = turning
            move = history.steps[index].move
            self._scene.go_back(index)
            self._point_at(move, is_warning=True)
            mistake = self.adviser.instruction(history.position, move)
            blame = "The move that lost it" if proved else "No win was found after this move"
            self._app.notices.toast(f"You can still win from here. {blame}: {mistake}.", lasting=True)

        self._ask(lambda _: self.adviser.last_winnable(history.positions[: history.cursor + 1]), go_back)
