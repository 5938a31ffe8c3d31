"""What the review screen tells of one game.

This class finds the move that lost a game, or the best move of a win, with any game's analysis. A game tells more
with a subclass in its own review.py.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.analysis import BestMove, SecondChance, Slip
from game.cards import Card
from game.language import tr
from game.player.session import Session
from game.search import Search, Verdict
from game.table.coach import second_chance
from game.table.context import Context
from game.table.games import hints_for, words_of
from game.table.hints import Hints
from game.table.phrases import Line, Named, line, plain, sentences
from game.ui.form import Form
from game.ui.themes import BAD

P = TypeVar("P")


class Remark(NamedTuple):
    """What is said and shown at one position of the game."""

    index: int  # type: ignore[assignment]  # Hides tuple.index, which nothing needs.
    """How many moves lead to the position."""
    text: Line
    heading: str = ""
    blamed: str = ""
    """A move to draw in red."""
    praised: str = ""
    """A move to draw in green."""
    marked: Card | None = None
    """The other card that the text speaks of."""
    plan: tuple[str, ...] = ()
    """What "Show me" plays from here."""
    idea: str | None = None


class Stop(NamedTuple):
    """A moment that has a button of its own."""

    index: int  # type: ignore[assignment]
    label: str
    colour: str
    number: int
    """Of its move."""


class ListedMove(NamedTuple):
    """A move, or a run of draws, in the list of all moves."""

    index: int  # type: ignore[assignment]
    """The position that shows it."""
    number: int
    text: str
    spoken: str
    mark: str = ""
    colour: str = ""


class GameReview(Generic[P]):
    needs = ""
    """The name of the download that its work must wait for, if there is one."""

    def __init__(self, context: Context, session: Session) -> None:
        self.context, self.session, self.words = context, session, words_of(session.deal.game)
        self.hints: Hints[P] = hints_for(context, session.deal)
        self.moves = session.history.moves
        self.positions: Sequence[P] = session.history.positions[: len(self.moves) + 1]
        """Those that the player can step through."""
        self.story: Remark | None = None
        """The moment that decided the game. None until the work has found it."""
        self.second_chance: SecondChance | None = None
        """Of a game that one of its moves lost."""

    def work(self) -> Search[None]:
        analysis, history = self.session.game.analysis, self.session.history
        if self.session.is_won:
            self.story = self.story_of_win((yield from analysis.best_move(history)))
            return
        found = yield from analysis.second_chance(history)
        if found.verdict is not Verdict.WINNABLE:
            self.story = self.story_of_impossible_deal(found.verdict)
            return
        position = self.positions[found.moves_kept]
        plan = tuple(analysis.way_forward(position, (yield from analysis.win_to_show(position)).moves))
        if found.moves_kept == len(self.moves):
            self.story = self.story_of_win_given_up(plan)
        else:
            self.second_chance, self.story = found, self.story_of_loss(found, plan)

    # The story.

    def story_of_win(self, best: BestMove | None) -> Remark:
        if best is None:
            return Remark(len(self.moves), plain(tr("Well played!")), tr("You won"))
        text = line(partial(self.hints.praise, self.positions[best.index], best))
        heading = tr("Your best move: move {number}", number=best.index + 1)
        if best.because:
            return Remark(best.index, text, heading, blamed=best.avoided, marked=best.because.card)
        return Remark(best.index, text, heading, praised=best.plan[0], marked=best.frees, plan=best.plan)

    def story_of_loss(self, found: SecondChance, plan: tuple[str, ...]) -> Remark:
        index, because = found.moves_kept, found.because
        position, move = self.positions[index], self.moves[index]

        def text(named: Named) -> str:
            reason = self.hints.full_reason(position, move, because, named) if because else ""
            return sentences(self.hints.describe(position, move, named), reason or second_chance.result(found))

        if found.is_proved_last:
            heading = tr("Move {number} lost the game", number=index + 1)
        else:
            heading = tr("You could still win at move {number}", number=index + 1)
        return Remark(index, line(text), heading, blamed=move, marked=because.card if because else None, plan=plan)

    def story_of_win_given_up(self, plan: tuple[str, ...]) -> Remark:
        text = plain(tr("You stopped here, with a win still there."))
        return Remark(len(self.moves), text, tr("This game could still be won"), plan=plan)

    def story_of_impossible_deal(self, verdict: Verdict) -> Remark:
        heading = tr("This deal could not be won") if verdict is Verdict.UNWINNABLE else tr("No win was found")
        return Remark(0, plain(second_chance.outlook(SecondChance(verdict))), heading)

    # All the moves.

    @property
    def details_label(self) -> str:
        """Of the button that leads from the story to them."""
        return tr("All moves")

    def remark(self, index: int) -> Remark:
        if self.story and self.story.index == index:
            return self.story
        standing = self.standing(index)
        return Remark(index, Line(standing, sentences(standing, self.report(index - 1) if index else "")))

    def standing(self, index: int) -> str:
        """Where in the game a position is."""
        place = tr("Move {number} of {most}.", number=index, most=len(self.moves)) if index else tr("The deal.")
        is_lost = self.last_winnable is not None and index > self.last_winnable
        return sentences(place, tr("No win was left by now.") if is_lost else "")

    def report(self, index: int) -> str:
        return self.words.report(self.positions[index], self.moves[index], self.positions[index + 1])

    @property
    def last_winnable(self) -> int | None:
        """The index of a position that could be won, where the next is proved lost."""
        found = self.second_chance
        return found.moves_kept if found and found.is_proved_last else None

    def stops(self) -> Sequence[Stop]:
        """The most telling first."""
        index = self.last_winnable
        return [] if index is None else [Stop(index, tr("Lost here"), BAD, index + 1)]

    def listing(self) -> Sequence[ListedMove]:
        listed = []
        for index in range(len(self.moves)):
            spoken = f"{tr('Move {number}', number=index + 1)}: {self.report(index)}"
            if index == self.last_winnable:
                listed.append(ListedMove(index, index + 1, self.notation(index), spoken, "?", BAD))
            else:
                listed.append(ListedMove(index + 1, index + 1, self.notation(index), spoken))
        return listed

    def notation(self, index: int) -> str:
        """A move, in very few words."""
        return self.moves[index]

    def fill_picture(self, form: Form, index: int, go_to: Callable[[int], None], is_roomy: bool) -> None:
        """A chart, or some other picture of the whole game."""

    def moves_to(self, index: int) -> Sequence[str]:
        """From the deal to one of the positions."""
        return self.moves[:index]

    def slip(self, index: int) -> Slip | None:
        """What the player could try for themselves at a position."""
        return None
