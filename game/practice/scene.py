"""A puzzle, a worked example or a lesson on the rules: the table, with a panel that sets the task."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.card_names import Spoken
from game.cards import Card, IllegalMove
from game.language import tr
from game.moves import Move
from game.practice.attempt import Attempt, Stage
from game.practice.first_try import FirstTry
from game.practice.game_practice import GamePractice, practice_of
from game.practice.keys import PUZZLE_KEYS
from game.practice.panel import EXAMPLE_HEIGHT, LARGE_TEXT_HEIGHT, PUZZLE_HEIGHT, Content, PuzzlePanel, RatingNews
from game.practice.puzzle_words import PuzzleWords
from game.practice.task import Task
from game.puzzles import Goal
from game.table import phrases
from game.table.animation import QUICK_PACE
from game.table.areas import Areas
from game.table.card_table import CardTable
from game.table.coach.strip import Strip
from game.table.coach.why import WhyDialog
from game.table.context import Context
from game.table.games import view_class_of
from game.table.hints import Advice
from game.table.panels.side_panel import split_screen
from game.table.phrases import Line, plain, sentences
from game.ui.form import named
from game.ui.sheet import Action, Button, Layer, Sheet
from game.ui.themes import BAD, GOOD, MISTAKE

P = TypeVar("P")


class PuzzleScene(CardTable[P]):
    commands_by_key = PUZZLE_KEYS
    playing: Attempt[P]

    def __init__(self, context: Context, task: Task, close: Action) -> None:
        self.task, self.puzzle, self._close, self.window = task, task.puzzle, close, context.window
        self.link, game = task.puzzle.link, task.puzzle.deal.game
        self._practice: GamePractice[P] = practice_of(game)
        first_try = FirstTry(context.profile, context.host, task.puzzle, task.purpose, task.day)
        attempt: Attempt[P] = Attempt(
            context.profile, context.jobs, task.puzzle, first_try, self._search_ended, task.is_example
        )
        # The rules are learned on the table that a game is played on.
        view = (
            view_class_of(game)(context, self._areas)
            if task.primer
            else self._practice.view(context, self._areas, task.puzzle)
        )
        super().__init__(context, attempt, view)
        self._hints = self._practice.hints(context, task.puzzle.deal)
        self._words = PuzzleWords(context, task, attempt, self._practice, self._hints)
        self._panel = PuzzlePanel(context.window)
        self._advice: Advice | None = None
        """The step that a hint, an example or the answer is showing."""
        self._is_hint_wanted = False
        self._news = ""

    def begin(self) -> None:
        self.playing.resume()
        self.show(self.position)
        self.animation.settle()
        self.window.speech[:] = [f"{self.title.replace(phrases.DOT, ', ')}.", *self._spoken()]
        if self.window.focus.id and not self.playing.is_over:
            self.window.focus.move(self.first_focus)

    # Moves.

    def play(self, *moves: str, about: Sequence[Card] = (), pace: float = QUICK_PACE) -> bool:
        try:
            moves = self._allowed(moves)
        except IllegalMove as refusal:
            self.refuse(str(refusal), about, shown=True)
            return False
        return super().play(*moves, about=about, pace=pace)

    def _allowed(self, moves: tuple[str, ...]) -> tuple[str, ...]:
        """An example takes only the move that it shows, and a choice only those on offer. Raises IllegalMove."""
        attempt, move = self.playing, moves[-1]
        is_same = partial(attempt.game.puzzle_rules.is_same_move, self.position, move)
        if attempt.stage is Stage.WATCHING:
            if not (self._step and is_same(self._step[-1])):
                raise IllegalMove(tr("For now, make the move that is marked."))
            return self._step
        is_chosen = self.puzzle.goal is Goal.CHOOSE and not attempt.game.puzzle_rules.is_free(move)
        if is_chosen and not any(map(is_same, self._choices)):
            raise IllegalMove(tr("Choose one of the moves that are marked."))
        return moves

    @property
    def _step(self) -> tuple[str, ...]:
        """The next moves of the answer that is being watched."""
        rest = () if self.playing.is_finished else self.puzzle.solution[self.playing.history.cursor :]
        return rest[:1] if self.task.primer or not rest else self._hints.next_step(rest)

    @property
    def _choices(self) -> list[str]:
        """In an order that says nothing of which is right."""
        if self.puzzle.goal is not Goal.CHOOSE:
            return []
        return sorted([self.puzzle.solution[-1], *(trap.moves[-1] for trap in self.puzzle.traps)])

    def announce(self, moves: Sequence[str]) -> list[P]:
        """With the stock laid open, the free moves on the way to a card are neither seen nor heard."""
        positions, is_free = self.playing.positions_along(moves), self.playing.game.puzzle_rules.is_free
        counted = [index for index, move in enumerate(moves) if not is_free(move)] or [len(moves) - 1]
        first = counted[0]
        self.window.say(self.words.report(positions[first], moves[first], positions[first + 1]))
        self.window.sound = self.input.sound_of(moves[first])
        return [positions[index + 1] for index in counted]

    def show(self, *positions: P, pace: float = QUICK_PACE) -> None:
        super().show(*positions, pace=pace)
        self._advice, self._is_hint_wanted, self._news = None, False, ""
        self._panel.scroll_to_top()
        attempt = self.playing
        if attempt.stage is Stage.WATCHING and not attempt.is_finished:
            if self.task.primer:
                self.point_at(self._step)
            else:
                self._advise(self.puzzle.solution[attempt.history.cursor :])
            self.window.say(self._strip().spoken if self._advice else self._words.message().words.spoken)
        elif attempt.stage is not Stage.TRYING:
            self._tell_outcome()

    def step_in(self) -> bool:
        return super().step_in() and not self.playing.is_finished

    def undo(self) -> None:
        was_open, was_over = self.playing.first_try.is_open, self.playing.is_over
        super().undo()
        self._note_end_of_try(was_open)
        if was_over and not self.playing.is_over:
            self._move_focus(self.first_focus)

    def retry(self) -> None:
        was_open = self.playing.first_try.is_open
        self.playing.restart()
        self.went_back()
        self.window.say(tr("Back at the start."))
        self._note_end_of_try(was_open)
        self._move_focus(self.first_focus)

    def answer(self) -> None:
        if self.playing.stage is Stage.WATCHING and self._step:
            self.play(*self._step)
        else:
            was_open = self.playing.first_try.is_open
            self.playing.watch()
            self.show(self.position)
            self._note_end_of_try(was_open)

    def go_on(self) -> None:
        """Skipping a puzzle costs nothing until a move has been made in it."""
        attempt, onward = self.playing, self.task.onward()
        is_abandoned = attempt.first_try.is_under_way
        if is_abandoned:
            attempt.give_up()
        self.context.profile.bookmarks.forget_try(self.puzzle.id)
        onward.action()
        if is_abandoned and (rating := self._rating_news()):
            self.window.notices.toast(sentences(tr("The puzzle that you left counts as missed."), rating.spoken))

    def leave(self) -> None:
        self._close()

    # Hints.

    def hint(self) -> None:
        """The next step of a right answer, from wherever the player has got to."""
        attempt = self.playing
        if attempt.stage is not Stage.TRYING:
            self.window.speech += self._spoken()
            return
        self._is_hint_wanted = attempt.way_on is None
        self.window.invalidate()
        if attempt.way_on is None:
            attempt.look_for_way_on()
        elif not attempt.way_on.moves:
            self._advice = Advice(plain(tr("There is no hint here.")), plain(tr("Undo, and try another way.")))
            self.window.say(self._strip().spoken)
        else:
            was_open = attempt.first_try.is_open
            attempt.give_up()
            self._advise(attempt.way_on.moves)
            self.window.say(tr("Hint: {advice}", advice=self._strip().spoken))
            self._note_end_of_try(was_open)

    def _advise(self, way: tuple[str, ...]) -> None:
        attempt, puzzle = self.playing, self.puzzle
        done = len(attempt.counted_moves)
        if puzzle.goal is Goal.WIN:
            way, done = tuple(attempt.game.analysis.way_forward(self.position, way)), 0
        elif way == puzzle.solution:
            way += puzzle.follow_up
        self._advice = self._hints.advice_for(self.position, way, done)
        self.point_at(self._advice.step, marked=self._advice.goal)

    def _strip(self) -> Strip:
        if not (advice := self._advice):
            return Strip(plain(tr("Thinking…")), Line())
        if self.playing.stage is Stage.WATCHING or not advice.plan:
            return Strip(advice.what, advice.why)
        dialog = WhyDialog(self.context, self.puzzle.deal.game, advice)
        why = Button("hint-more", tr("Why?"), partial(self.window.open_dialog, dialog), "question", repeats=False)
        return Strip(advice.what, advice.why, (why,))

    # Telling the player.

    def _search_ended(self) -> None:
        self.window.invalidate()
        if self.playing.stage is not Stage.TRYING:
            self._is_hint_wanted = False
            self._tell_outcome()
        elif self._is_hint_wanted:
            self.hint()

    def _tell_outcome(self) -> None:
        attempt = self.playing
        if attempt.stage is Stage.SOLVED or (attempt.is_finished and self.task.is_example):
            self._news = self.task.on_finish()
        if attempt.stage is not Stage.JUDGING:
            self.input.selected = None
            self.window.sound = "home" if attempt.is_finished else "refuse"
            self._move_focus("puzzle-next" if attempt.is_finished else "undo")
        self.window.speech += self._spoken()

    def _note_end_of_try(self, was_open: bool) -> None:
        if was_open and not self.playing.first_try.is_open:
            rating = self._rating_news()
            self.window.say(
                sentences(tr("Your first try has ended, but you can go on."), rating.spoken if rating else "")
            )

    def _move_focus(self, identity: str) -> None:
        if self.window.focus.id:
            self.window.invalidate()
            self.window.focus.move(identity)

    def _spoken(self) -> list[str]:
        heading, words, aside = self._words.message()
        rating = self._rating_news()
        parts = [words.spoken, self._strip().spoken if self._advice else "", aside, self._news]
        heading += "" if heading[-1] in "!?" else "."
        return [heading, sentences(*parts, rating.spoken if rating else "")]

    def _rating_news(self) -> RatingNews | None:
        attempt, change = self.playing, self.playing.rating_change
        # A loss of points beside "Solved!" would read as the price of solving it.
        if not change or (attempt.stage is Stage.SOLVED and not attempt.solved_on_first_try):
            return None
        value = self.context.profile.progress.rating(self.puzzle.deal.game).values[-1]
        shown = f"{value} ({phrases.signed(change)})"
        return RatingNews(shown, named(tr("Puzzle rating"), shown), phrases.signed(change), is_gain=change > 0)

    # The picture.

    @property
    def phase(self) -> str:
        phases = {Stage.SOLVED: "won", Stage.FAILED: "lost", Stage.STUCK: "lost"}
        return phases.get(self.playing.stage, "playing")

    @property
    def title(self) -> str:
        return self.task.title

    @property
    def subtitle(self) -> str:
        return self._words.message().heading

    @property
    def _is_choosing(self) -> bool:
        return self.playing.stage is Stage.TRYING and not (self._advice or self._is_hint_wanted)

    def paint_pointers(self, sheet: Sheet) -> None:
        super().paint_pointers(sheet)
        if trap := self._words.trap_on_show:
            box, _ = self.view.where_is(self.position, Move.parse(trap.moves[-1]).card)
            self.view.light(sheet, self.position, [box], MISTAKE)
            self.view.mark_card(sheet, self.position, trap.because.card)
        elif self._is_choosing:
            for move in self._choices:
                self.view.paint_move(sheet, self.position, [move], sheet.theme.accent)

    def frame_layers(self) -> list[Layer]:
        attempt, puzzle, message = self.playing, self.puzzle, self._words.message()
        moves_used = tr("{count} of {most}", count=len(attempt.counted_moves), most=puzzle.moves)
        share = partial(self.context.host.share, self.context.host.address + self.link)
        content = Content(
            title=self.title,
            message=message._replace(aside=sentences(self._news, message.aside)),
            tools=self._tools(),
            ink={"won": GOOD, "lost": BAD}.get(self.phase, ""),
            progress=named(tr("Moves"), moves_used) if puzzle.goal is Goal.FEWEST else "",
            rating=self._rating_news(),
            strip=self._strip() if self._advice or self._is_hint_wanted else None,
            choices=self._choice_buttons() if self._is_choosing else (),
            share=Button("share", tr("Share this puzzle"), share, "share", repeats=False) if puzzle.level else None,
            keeps_words=self.task.is_example,
        )
        return [self._panel.layer(self._areas().bar, content)]

    def _choice_buttons(self) -> list[Button]:
        lines = {line[-1]: line for line in (self.puzzle.solution, *(trap.moves for trap in self.puzzle.traps))}
        return [
            Button(
                f"choice-{number}",
                self._practice.move_name(self.position, move),
                partial(self.play, move),
                spoken=self._hints.instruction(self.playing.start, lines[move], Spoken),
                repeats=False,
            )
            for number, move in enumerate(self._choices, 1)
        ]

    def _tools(self) -> list[Button]:
        attempt, onward = self.playing, self.task.onward()
        has_failed, is_watching = self.phase == "lost", attempt.stage is Stage.WATCHING
        if attempt.stage is Stage.TRYING:
            second_try = Button("hint", tr("Hint"), self.hint, "hint", repeats=False)
        else:
            second_try = Button("puzzle-retry", tr("Try again"), self.retry, "replay", repeats=False)
        if is_watching and self._step:
            answer = Button("puzzle-answer", tr("Play it"), self.answer, "play", primary=True, repeats=False)
        else:
            answer = Button("puzzle-answer", tr("Answer"), self.answer, "eye", repeats=False)
        label = (onward.label or tr("Next")) if attempt.is_finished or has_failed else tr("Skip")
        return [
            Button("puzzle-close", tr("Close"), self._close, "close", repeats=False),
            Button("undo", tr("Undo"), self.undo, "undo", primary=has_failed, enabled=attempt.history.can_undo),
            second_try,
            answer,
            Button("puzzle-next", label, self.go_on, "forward", primary=attempt.is_finished, repeats=False),
        ]

    def _areas(self) -> Areas:
        viewport, height = self.window.viewport, EXAMPLE_HEIGHT if self.task.is_example else PUZZLE_HEIGHT
        areas = split_screen(viewport, height if viewport.plain is viewport else LARGE_TEXT_HEIGHT)
        return areas.changed(is_upright=areas.table.h > areas.table.w, is_compact=not self.task.primer)
