"""Puts a game's analysis into words: hints, the steps of a plan, and the reason that a move was a mistake.

This class follows the game's solver and names no card. A game says more with a subclass in its own hints.py.
"""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from game.analysis import Because, BestMove
from game.cards import Card
from game.definition import Rules
from game.games import GAMES
from game.language import tr, tr_count
from game.links import Deal
from game.search import Search, Verdict
from game.table.context import Context
from game.table.phrases import Line, Named, line, plain, sentences

P = TypeVar("P")


class Advice(NamedTuple):
    """A hint. The strip shows `what` and `why`, and "Why?" opens the rest."""

    what: Line
    why: Line
    step: tuple[str, ...] = ()
    """The moves that `what` asks for: one move, or the draws that lead to a card."""
    plan: tuple[str, ...] = ()
    """Every move that is left, those included."""
    goal: Card | None = None
    """The card that the plan is to free."""
    aim: Line = Line()
    steps: Sequence[Line] = ()
    """The whole plan in words."""
    steps_done: int = 0
    notes: Sequence[Line] = ()
    """Warnings, and whatever else the player should know."""
    idea: str | None = None
    """The lesson that the plan is an example of."""
    is_hopeless: bool = False


class Hints(Generic[P]):
    needs = ""
    """The name of the download that hints must wait for, if there is one."""
    moves_can_lose = True
    """False in a game where the deal alone decides whether there is a win, and so no move is ever to blame."""

    def __init__(self, context: Context, deal: Deal) -> None:
        self.context, self.deal = context, deal
        self.game: Rules[P] = GAMES[deal.game]
        self._along_plan: dict[P, Advice] = {}

    # Hints.

    def advise(self, position: P) -> Search[Advice]:
        """The hint for a position. It keeps to the plan that it last gave."""
        if position in self._along_plan:
            return self._along_plan[position]
        analysis = self.game.analysis
        verdict, moves = yield from analysis.win_to_show(position)
        if verdict is Verdict.UNWINNABLE:
            return Advice(plain(tr("No move can help.")), plain(self.why_lost(position)), is_hopeless=True)
        if verdict is Verdict.UNKNOWN:
            return Advice(plain(tr("There is no hint here.")), plain(tr("No win is known from here.")))
        self._along_plan = dict(self.walk_through(position, tuple(analysis.way_forward(position, moves))))
        return self._along_plan[position]

    def goes_on(self, advice: Advice, made: Sequence[str]) -> bool:
        """Whether the player has followed a hint whose plan has more to come. If so, the next hint comes unasked.

        `made` is the player's move, with any that then played themselves.
        """
        return made[0] == advice.plan[0] and len(advice.plan) > len(made)

    def warning(self, advice: Advice) -> Search[Line | None]:
        """A note for "Why?" that takes a while to work out."""
        yield
        return None

    def walk_through(self, position: P, plan: tuple[str, ...]) -> list[tuple[P, Advice]]:
        """Each step of a plan, with the position that it is made in."""
        steps, total = [], self.count_steps(plan)
        while plan:
            advice = self.advice_for(position, plan, done=total - self.count_steps(plan))
            steps.append((position, advice))
            position, plan = reduce(self.game.play, advice.step, position), plan[len(advice.step) :]
        return steps

    def advice_for(self, position: P, plan: tuple[str, ...], done: int = 0) -> Advice:
        """The next step of a plan, of which so many steps are `done` already."""
        return Advice(
            what=line(partial(self.instruction, position, plan)),
            why=line(partial(self.purpose, position, plan, done)),
            step=self.next_step(plan),
            plan=plan,
            goal=self.goal(position, plan),
            aim=line(partial(self.aim, position, plan)),
            steps=self.steps_in_words(position, plan),
            steps_done=done,
            idea=self.idea(position, plan),
        )

    def why_lost(self, position: P) -> str:
        return tr("This game can no longer be won.")

    @property
    def shows_chance(self) -> bool:
        """Whether the live indicator gives a chance in place of yes or no."""
        return False

    # A plan, step by step.

    def next_step(self, plan: tuple[str, ...]) -> tuple[str, ...]:
        return plan[:1]

    def count_steps(self, plan: Sequence[str]) -> int:
        return len(plan)

    def instruction(self, position: P, plan: Sequence[str], named: Named) -> str:
        """The first line of a hint: what to do."""
        return tr("Make the marked move.")

    def purpose(self, position: P, plan: Sequence[str], done: int, named: Named) -> str:
        """The second line of a hint: what the move does."""
        return tr("It leads to a win.")

    def goal(self, position: P, plan: Sequence[str]) -> Card | None:
        return None

    def aim(self, position: P, plan: Sequence[str], named: Named) -> str:
        """What the whole plan is for."""
        return tr("It leads to a win.")

    def steps_in_words(self, position: P, plan: Sequence[str]) -> list[Line]:
        positions = accumulate(plan[:-1], self.game.play, initial=position)
        return [line(partial(self.instruction, before, plan[index:])) for index, before in enumerate(positions)]

    def idea(self, position: P, plan: Sequence[str]) -> str | None:
        return None

    # Looking back.

    def praise(self, position: P, best: BestMove, named: Named) -> str:
        """What was good about the best move of a win."""
        if best.because:
            return sentences(
                tr("You avoided a move that would have lost the game."),
                self.reason(position, best.avoided, best.because, named),
            )
        count = self.count_steps(best.plan)
        return tr_count(
            "You freed {card:object} with a plan of {count} move.",
            "You freed {card:object} with a plan of {count} moves.",
            count,
            card=named(best.frees or ""),
        )

    def describe(self, position: P, move: str, named: Named) -> str:
        """A move that the player made: "You put the 6♦ on the 7♣."."""
        return tr("You made the marked move.")

    def reason(self, position: P, move: str, because: Because, named: Named) -> str:
        """What it did wrong, in a few words: "The 6♥ needed that place."."""
        return ""

    def full_reason(self, position: P, move: str, because: Because, named: Named) -> str:
        """The same, where there is room to say why that card matters."""
        return self.reason(position, move, because, named)
