"""The questions that a player can ask at the table: Hint, "Can I still win?", "Show me" and Second chance."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, Generic, Protocol, TypeVar

from game.analysis import SecondChance
from game.cards import Card
from game.language import tr
from game.player.session import Session
from game.player.session_play import Cost, SessionPlay
from game.search import Search, Solution, Verdict
from game.table.coach import second_chance
from game.table.coach.demonstration import Demonstration
from game.table.coach.indicator import Indicator
from game.table.coach.strip import Strip
from game.table.coach.why import WhyDialog
from game.table.context import Context
from game.table.games import hints_for
from game.table.hints import Advice, Hints
from game.table.phrases import Line, plain, sentences
from game.table.sharing import send_position_button
from game.ui.sheet import Button

P = TypeVar("P")
T = TypeVar("T")
JOB, NEXT_STEP_JOB, WARNING_JOB = "asked", "next-step", "warning"
PATIENCE_SECONDS = 0.3
"""An answer that comes sooner than this needs no "Thinking…"."""


class HelpedTable(Protocol):
    """What help needs of its table."""

    context: Context
    session: Session

    @property
    def playing(self) -> SessionPlay[Any]: ...

    def play_shown(self, move: str) -> None: ...

    def play_plan(self, moves: Sequence[str]) -> None: ...

    def went_back(self) -> None: ...

    def show_result(self) -> None: ...

    def point_at(self, moves: Sequence[str], is_mistake: bool = False, marked: Card | None = None) -> None: ...


class Help(Generic[P]):
    def __init__(self, table: HelpedTable) -> None:
        self._table, self._session, self._context = table, table.session, table.context
        self._window, self._jobs = table.context.window, table.context.jobs
        self.demonstration = Demonstration(self._window, self._session, table.play_shown)
        self.indicator = Indicator(self._context, self._session, lambda: self.hints, self._tell_of_loss)
        self._has_told_of_streak = False
        self._asked_at = 0.0
        self._is_slow = False
        self._second_chance_position: P | None = None
        self._advice: Advice | None = None
        self._advised_after: tuple[str, ...] = ()
        """The moves that had been made when the advice was given."""

    @cached_property
    def hints(self) -> Hints[P]:
        """They load when they are first wanted, since the table starts sooner without them."""
        return hints_for(self._context, self._session.deal)

    @property
    def is_thinking(self) -> bool:
        return JOB in self._jobs

    @property
    def is_at_second_chance(self) -> bool:
        """Whether the table shows the position that a second chance went back to."""
        return self._position is self._second_chance_position

    @property
    def _position(self) -> P:
        position: P = self._session.history.position
        return position

    # What the player asks.

    def hint(self) -> None:
        self._ask(self.hints.advise, self._give_hint, needs=self.hints.needs)

    def play_hint(self) -> None:
        """The step that the strip shows."""
        if self._advice and self._advice.step:
            self._table.play_plan(self._advice.step)
        else:
            self._window.say(tr("Ask for a hint first."))

    def judge(self) -> None:
        self._ask(self._session.game.analysis.verdict, self._tell_verdict)

    def show_me(self) -> None:
        self._ask(self._session.game.analysis.win_to_show, self._show_win, counts_as_help=False)

    def show_way_forward(self) -> None:
        analysis = self._session.game.analysis

        def show(win: Solution) -> None:
            # The shortest way forward can throw a win away, so it serves only where no win is known.
            self.demonstration.start(analysis.way_forward(self._position, win.moves) or self._table.playing.way_on)

        self._ask(analysis.verdict, show)

    def second_chance_button(self) -> Button:
        return Button(
            "second-chance", tr("Second chance"), self._find_second_chance, "rewind", primary=True, repeats=False
        )

    def stop(self) -> None:
        self.demonstration.stop()
        self._jobs.cancel(JOB)

    # What the table asks.

    def strip(self) -> Strip | None:
        if self.is_thinking and self._is_slow:
            return Strip(plain(tr("Thinking…")), Line(), (Button("cancel", tr("Cancel"), self.stop, "close"),))
        if not (advice := self._advice):
            return None
        buttons = [Button("play-hint", tr("Play it"), self.play_hint, "play", repeats=False)] if advice.plan else []
        if advice.plan or advice.notes or self._other_buttons(advice):
            buttons.append(Button("hint-more", tr("Why?"), partial(self._explain, advice), "question", repeats=False))
        return Strip(advice.what, advice.why, tuple(buttons))

    def put_away(self) -> None:
        self._jobs.cancel(NEXT_STEP_JOB)
        self._advice = None
        self._table.point_at(())

    def position_changed(self) -> None:
        """A hint moves on to its next step for as long as the player follows its plan."""
        self.indicator.position_changed()
        self._jobs.cancel(JOB)
        self._jobs.cancel(NEXT_STEP_JOB)
        self._jobs.cancel(WARNING_JOB)
        advice, self._advice = self._advice, None
        moves, count = self._session.history.moves, len(self._advised_after)
        made = moves[count:] if moves[:count] == self._advised_after else ()
        if advice and advice.plan and made and self.hints.goes_on(advice, made):
            # The old words stay for the moment that this takes, so that the strip does not blink.
            self._advice, self._advised_after = advice._replace(step=(), plan=advice.plan[len(made) :]), moves
            show = partial(self._show, unless_same_as=advice.what)
            self._jobs.start(NEXT_STEP_JOB, self.hints.advise(self._position), show, self.hints.needs)

    def advance(self, speed: float) -> float | None:
        """Does what is due. Returns the seconds until more is."""
        self.indicator.advance()
        if self.is_thinking and not self._is_slow:
            if self._window.now - self._asked_at < PATIENCE_SECONDS:
                return PATIENCE_SECONDS
            self._is_slow = True
            self._window.say(tr("Thinking…"))
            self._window.invalidate()
        return self.demonstration.advance(speed)

    # Asking.

    def _ask(
        self,
        question: Callable[[P], Search[T]],
        answer: Callable[[T], None],
        needs: str = "",
        counts_as_help: bool = True,
    ) -> None:
        """The first time, the player is told what help costs. Asking again accepts that."""
        notices = self._window.notices
        self._window.close_dialogs()
        self.stop()
        notices.clear_toast()
        if self._session.is_won:
            notices.toast(tr("This game is won."))
        elif self._session.is_clean and not self._context.settings["told_cost_of_help"]:
            self._context.profile.change(told_cost_of_help=True)
            again = partial(self._ask, question, answer, needs, counts_as_help)
            go_on = Button("take-help", tr("Help me"), again, "hint", primary=True)
            notices.toast(tr("A win with help still counts, but it sets no record."), go_on)
        else:

            def done(result: T) -> None:
                if counts_as_help:
                    self._session.assist()
                answer(result)

            self._start(question(self._position), done, needs)

    def _start(self, search: Search[T], done: Callable[[T], None], needs: str = "") -> None:
        self._asked_at, self._is_slow = self._window.now, False
        self._jobs.start(JOB, search, done, needs)

    # Hints.

    def _give_hint(self, advice: Advice) -> None:
        """A hint that has not peeked cannot be hopeless too soon, so it gives no loss away."""
        if advice.is_hopeless and self._table.playing.admit_loss():
            self._table.show_result()
            self._window.say(self.hints.why_lost(self._position))
        else:
            self._show(advice)

    def _show(self, advice: Advice, unless_same_as: Line | None = None) -> None:
        """It is spoken too, unless it is the same as these words, as it is from one draw to the next."""
        self._advice, self._advised_after = advice, self._session.history.moves
        self._table.point_at(advice.step, marked=advice.goal)
        if advice.what != unless_same_as:
            self._window.say(tr("Hint: {advice}", advice=sentences(advice.what.spoken, advice.why.spoken)))
        self._window.invalidate()

    def _explain(self, advice: Advice) -> None:
        def play_plan() -> None:
            self._window.close_dialogs()
            self._table.play_plan(advice.plan)

        label = tr("Play the whole plan") if len(advice.steps) > 1 else tr("Play it")
        buttons = [Button("play-plan", label, play_plan, "play", repeats=False)] if advice.plan else []
        dialog = WhyDialog(self._context, self._session.deal.game, advice, [*self._other_buttons(advice), *buttons])
        self._window.open_dialog(dialog)
        self._jobs.start(WARNING_JOB, self.hints.warning(advice), dialog.add_warning, self.hints.needs)

    def _other_buttons(self, advice: Advice) -> list[Button]:
        if self.is_at_second_chance and not advice.plan:
            return [send_position_button(self._context, self._session.deal, self._session.history.moves, True)]
        return [self.second_chance_button()] if advice.is_hopeless and self._can_go_back else []

    # Verdicts.

    @property
    def _can_go_back(self) -> bool:
        return self.hints.moves_can_lose and self._session.history.can_undo

    def _tell_verdict(self, solution: Solution) -> None:
        toast = self._window.notices.toast
        if solution.verdict is Verdict.WINNABLE:
            toast(tr("Yes, this game can still be won."), Button("show-win", tr("Show me"), self.show_me, "play"))
        elif solution.verdict is Verdict.UNWINNABLE:
            self._tell_of_loss(answer=tr("No."))
        else:
            toast(tr("The coach cannot tell: it found no win, and no proof that there is none."))

    def _tell_of_loss(self, answer: str = "") -> None:
        words = sentences(answer, self.hints.why_lost(self._position))
        if self._table.playing.admit_loss():
            self._table.show_result()
            self._window.say(words)
        elif self._can_go_back:
            review = Button("review", tr("Review"), partial(self._context.routes.review, self._session), "chart")
            self._window.notices.toast(words, self.second_chance_button(), review)
        else:
            self._window.notices.toast(words)

    def _show_win(self, solution: Solution) -> None:
        """Where a streak is at stake it asks first. Asking again is a yes."""
        cost = self._table.playing.cost_of_showing(len(solution.moves))
        if solution.moves and cost is Cost.STARS_AND_STREAK and not self._has_told_of_streak:
            self._has_told_of_streak = True
            go_on = Button("take-help", tr("Show me"), partial(self._show_win, solution), "play", primary=True)
            warning = tr("Show me would play most of this game, so it would earn one star and not extend your streak.")
            self._window.notices.toast(warning, go_on)
            return
        self._session.assist()
        if solution.verdict is Verdict.WINNABLE:
            self.put_away()
            remark = tr("If Show me plays most of it, a win earns one star.") if cost else ""
            self.demonstration.start(solution.moves, remark)
        else:
            self._tell_verdict(solution)

    # Second chance.

    def _find_second_chance(self) -> None:
        self._window.close_dialogs()
        self._window.notices.clear_toast()
        self._start(self._session.game.analysis.second_chance(self._session.history), self.take_second_chance)

    def take_second_chance(self, found: SecondChance) -> None:
        history = self._session.history
        if found.verdict is not Verdict.WINNABLE or found.moves_kept == history.cursor:
            self._window.notices.toast(second_chance.outlook(found))
            return
        move = history.moves[found.moves_kept]
        self._table.playing.take_second_chance(found.moves_kept)
        self._table.went_back()
        self._second_chance_position = self._position
        self._advice = second_chance.what_went_wrong(self.hints, self._position, move, found)
        self._table.point_at([move], is_mistake=True, marked=found.because.card if found.because else None)
        self._window.say(sentences(self._advice.what.spoken, self._advice.why.spoken))
