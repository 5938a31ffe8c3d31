"""Klondike's hints, and the reasons for its mistakes, in words."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from game.analysis import Because
from game.cards import Card
from game.klondike import ideas
from game.klondike.analysis import ANALYSIS
from game.klondike.coach import view_of, win_chance
from game.klondike.hints import HintFinder
from game.klondike.rules import DRAW, Position, pile_of
from game.klondike.steps import PlanStep, Source, steps_of
from game.language import tr, tr_count
from game.links import Deal
from game.search import Search, Verdict
from game.table.context import Context
from game.table.hints import Advice
from game.table.phrases import Line, Named, line, plain, sentences
from game.table.piles.hints import PilesHints, pile_for_listener, step_of_plan


class KlondikeHints(PilesHints[Position]):
    is_stock_open = False
    """In a puzzle the stock lies open and the draws make themselves, so no hint speaks of them."""

    def __init__(self, context: Context, deal: Deal) -> None:
        super().__init__(context, deal)
        self.needs = "" if deal.passes else ANALYSIS.coach_part
        self._finder = HintFinder(ANALYSIS.adviser)

    def advise(self, position: Position) -> Search[Advice]:
        may_peek = not self.context.settings["never_peek"]
        hint = yield from self._finder.hint(position, may_peek)
        is_hopeless = hint.verdict is Verdict.UNWINNABLE
        if not hint.plan:
            return Advice(plain(tr("No useful move is left.")), plain(""), is_hopeless=is_hopeless)
        advice = self.advice_for(position, hint.plan, hint.steps_made)
        return advice._replace(is_hopeless=is_hopeless)

    @property
    def shows_chance(self) -> bool:
        return self.context.settings["live_chance"] and not self.deal.passes

    def chance(self, position: Position) -> Search[float]:
        return win_chance(view_of(position))

    # A plan, step by step. A step is one card move, with the draws that lead to it.

    def next_step(self, plan: tuple[str, ...]) -> tuple[str, ...]:
        draws = tuple(takewhile(DRAW.__eq__, plan))
        return draws if draws and not self.is_stock_open else plan[: len(draws) + 1]

    def count_steps(self, plan: Sequence[str]) -> int:
        return len(plan) - plan.count(DRAW)

    def instruction(self, position: Position, plan: Sequence[str], named: Named) -> str:
        steps = steps_of(position, plan)
        if steps and (plan[0] != DRAW or self.is_stock_open):
            return super().instruction(steps[0].before, [steps[0].move], named)
        if steps and steps[0].source is Source.STOCK:
            return tr("Draw until {card} shows.", card=named(steps[0].card))
        return tr("Draw from the stock.") if position.stock else tr("Turn the waste over.")

    def purpose(self, position: Position, plan: Sequence[str], done: int, named: Named) -> str:
        steps = steps_of(position, plan)
        if not steps:
            return tr("It may hold a card that you need.")
        if len(steps) > 1:
            goal = self.goal(position, plan)
            return step_of_plan(done, len(steps), named(goal) if goal else None)
        if plan[0] == DRAW and steps[0].source is Source.STOCK and not self.is_stock_open:
            return _what_follows_the_draws(steps[0], named)
        return _effect(steps[0], named)

    def goal(self, position: Position, plan: Sequence[str]) -> Card | None:
        steps = steps_of(position, plan)
        return steps[-1].card if len(steps) > 1 and steps[-1].source is Source.PILE else None

    def aim(self, position: Position, plan: Sequence[str], named: Named) -> str:
        if not (steps := steps_of(position, plan)):
            return tr("The stock may hold a card that you need.")
        last, card = steps[-1], named(steps[-1].card)
        if not last.depth:
            return tr("Get {card:object} to its foundation.", card=card) if last.goes_up else _effect(last, named)
        if sum(position.hidden) == 1:
            return tr("Free {card:object}, to uncover the last hidden card.", card=card)
        return tr_count(
            "Free {card:object}. It covers {count} hidden card.",
            "Free {card:object}. It covers {count} hidden cards.",
            last.depth,
            card=card,
        )

    def steps_in_words(self, position: Position, plan: Sequence[str]) -> list[Line]:
        steps = steps_of(position, plan)
        before_each = [move for move, following in zip(("", *plan), plan, strict=False) if following != DRAW]
        return [
            line(partial(self._step_in_words, step, before == DRAW and not self.is_stock_open))
            for step, before in zip(steps, before_each, strict=True)
        ]

    def _step_in_words(self, step: PlanStep, follows_draws: bool, named: Named) -> str:
        moving = super().instruction(step.before, [step.move], named)
        if not follows_draws:
            return moving
        if step.source is not Source.STOCK:
            return sentences(tr("Draw from the stock."), moving)
        card = named(step.card)
        if step.host:
            words = tr("Draw until {card} shows, and put it on {host:object}.", card=card, host=named(step.host))
        elif step.goes_up:
            words = tr("Draw until {card} shows, and send it to its foundation.", card=card)
        else:
            words = tr("Draw until {card} shows, and move it to an empty pile.", card=card)
        return sentences(words, pile_for_listener(step.move, named))

    def idea(self, position: Position, plan: Sequence[str]) -> str | None:
        if not any(position.hidden):
            return None
        return ideas.idea_of(ideas.summary_of(position, plan)) if self.count_steps(plan) else None

    # Mistakes.

    def describe(self, position: Position, move: str, named: Named) -> str:
        if move != DRAW:
            return super().describe(position, move, named)
        return tr("You drew from the stock.") if position.stock else tr("You turned the waste over.")

    def reason(self, position: Position, move: str, because: Because, named: Named) -> str:
        if because.kind != "out-of-reach":
            return super().reason(position, move, because, named)
        return tr("That put {card:object} out of reach in the stock.", card=named(because.card))

    def full_reason(self, position: Position, move: str, because: Because, named: Named) -> str:
        reason = self.reason(position, move, because, named)
        if hidden := _hidden_beneath(position, because.card):
            covers = tr_count("It covers {count} hidden card.", "It covers {count} hidden cards.", hidden)
            return sentences(reason, covers)
        return reason


def _effect(step: PlanStep, named: Named) -> str:
    if step.depth:
        return tr("It uncovers a hidden card.")
    if step.goes_up:
        return tr("That is one card nearer to a win.")
    if step.empties_pile:
        return tr("It empties a pile for a king.")
    if step.source is Source.STOCK:
        return tr("It brings a stock card into play.")
    if step.lay_on:
        return tr("It frees {card:object}.", card=named(step.lay_on))
    return tr("Another card can then lie on it.")


def _what_follows_the_draws(step: PlanStep, named: Named) -> str:
    if step.host:
        return tr("It can go on {host:object}.", host=named(step.host))
    return tr("It can go to its foundation.") if step.goes_up else tr("It can go to an empty pile.")


def _hidden_beneath(position: Position, card: Card) -> int:
    """How many face-down cards lie right under a face-up one."""
    pile = pile_of(position, card)
    return position.hidden[pile] if pile is not None and position.face_up(pile)[0] == card else 0


HINTS = KlondikeHints
