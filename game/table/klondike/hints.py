"""Klondike's hints, and the reasons for its mistakes, in words."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from game.analysis import Because
from game.cards import Card
from game.klondike import ideas
from game.klondike.analysis import ANALYSIS
from game.klondike.hints import Hint, HintFinder
from game.klondike.hints.warning import warning
from game.klondike.reasons import DRAWN_PAST, KEPT_UP, OUT_OF_REACH
from game.klondike.rules import DRAW, Position
from game.klondike.steps import PlanStep, Source, card_to_reach, needed_steps, steps_of
from game.language import tr, tr_count
from game.links import Deal
from game.moves import Move
from game.search import Search, Verdict
from game.table.context import Context
from game.table.hints import Advice
from game.table.klondike import passed_over
from game.table.phrases import Line, Named, line, plain, sentences
from game.table.piles.hints import PilesHints, pile_for_listener, step_of_plan


class KlondikeHints(PilesHints[Position]):
    is_stock_open = False
    """In a puzzle the stock lies open and the draws make themselves, so no hint speaks of them."""

    def __init__(self, context: Context, deal: Deal) -> None:
        super().__init__(context, deal)
        self.needs = "" if deal.passes else ANALYSIS.coach_part
        self._finder = HintFinder(ANALYSIS.adviser)
        self._last_hint: Hint | None = None
        self._first_passed_at: dict[tuple[str, tuple[int, ...]], Position] = {}
        """Where an obvious move was first passed over, by the move and the cards that were then hidden."""

    def advise(self, position: Position) -> Search[Advice]:
        may_peek, before = not self.context.settings["never_peek"], self._last_hint
        hint = self._last_hint = yield from self._finder.hint(position, may_peek)
        is_hopeless = hint.verdict is Verdict.UNWINNABLE
        if not hint.plan:
            why = self.why_lost(position) if is_hopeless else tr("The cards that you have seen offer no way on.")
            return Advice(plain(tr("No useful move is left.")), plain(why), is_hopeless=is_hopeless)

        advice = self.advice_for(position, hint.plan, hint.steps_made)._replace(idea=hint.idea, is_hopeless=is_hopeless)
        if passed := hint.passed_over:
            why_not = line(partial(passed_over.briefly, passed, position, is_looking=hint.step is None))
            advice = advice._replace(notes=[why_not, *advice.notes])
            # The strip says it once for each move, and then goes back to saying what the plan is for.
            if self._first_passed_at.setdefault((passed.move, position.hidden), position) == position:
                hurt = passed.because.card if passed.because and passed.because.was_seen else None
                advice = advice._replace(why=why_not, goal=hurt)
        if is_hopeless:
            lost = plain(self.why_lost(position))
            # The strip says it once. After that the player knows, and is playing on for the score.
            is_news = not before or before.verdict is not Verdict.UNWINNABLE
            advice = advice._replace(why=lost, goal=None) if is_news else advice
            return advice._replace(notes=[lost])
        if may_peek and hint.verdict is Verdict.UNKNOWN:
            return advice._replace(notes=[*advice.notes, plain(tr("No win is known from here."))])
        return advice

    def goes_on(self, advice: Advice, made: Sequence[str]) -> bool:
        """A player who draws too far is still following. So is one who puts the card on its host's twin."""
        cards = [Move.parse(move).card for move in advice.plan if move != DRAW]
        if made[0] == DRAW:
            step = self._last_hint.step if self._last_hint else None
            return advice.plan[0] == DRAW or (step is not None and step.source is Source.STOCK)
        return Move.parse(made[0]).card in cards[:1] and len(cards) > 1

    def advice_for(self, position: Position, plan: tuple[str, ...], done: int = 0) -> Advice:
        advice, wanted = super().advice_for(position, plan, done), card_to_reach(position, plan)
        if not wanted:
            return advice
        return advice._replace(notes=[line(partial(_why_shift, steps_of(position, plan)[0].card, wanted))])

    def warning(self, advice: Advice) -> Search[Line | None]:
        hint = self._last_hint
        passed = (yield from warning(hint, ANALYSIS.adviser)) if hint and hint.plan == advice.plan else None
        return line(partial(passed_over.warning, passed)) if passed else None

    @property
    def shows_chance(self) -> bool:
        return self.context.settings["live_chance"] and not self.deal.passes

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
        if wanted := card_to_reach(position, plan):
            return tr("Playing it lets you reach {card:object}.", card=named(wanted))
        if goal := self.goal(position, plan):
            if not steps[-1].depth:
                return step_of_plan(done, len(steps), named(goal))
            counts = {"number": done + 1, "most": done + len(steps)}
            return tr("Step {number} of {most}, to uncover what {card} hides.", card=named(goal), **counts)
        if plan[0] == DRAW and steps[0].source is Source.STOCK and not self.is_stock_open:
            return _what_follows_the_draws(steps[0], named)
        return _effect(steps[0], named)

    def goal(self, position: Position, plan: Sequence[str]) -> Card | None:
        """None if the next step is the last, or is only made in passing."""
        steps = steps_of(position, plan)
        is_on_the_way = len(steps) > 1 and steps[0] in needed_steps(position, plan)
        return steps[-1].card if is_on_the_way and steps[-1].source is Source.PILE else None

    def aim(self, position: Position, plan: Sequence[str], named: Named) -> str:
        if not (steps := steps_of(position, plan)):
            return tr("The stock may hold a card that you need.")
        last, card = steps[-1], named(steps[-1].card)
        if not last.depth:
            return tr("Get {card:object} to its foundation.", card=card) if last.goes_up else _effect(last, named)
        if sum(position.hidden) == 1:
            return tr("The aim is to move {card:object}, which covers the last hidden card.", card=card)
        return tr_count(
            "The aim is to move {card:object}, which covers {count} hidden card.",
            "The aim is to move {card:object}, which covers {count} hidden cards.",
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
        if not any(position.hidden) or position.passes:
            return None
        return ideas.idea_of(ideas.summary_of(position, plan)) if self.count_steps(plan) else None

    # Mistakes.

    def describe(self, position: Position, move: str, named: Named) -> str:
        if move != DRAW:
            return super().describe(position, move, named)
        return tr("You drew from the stock.") if position.stock else tr("You turned the waste over.")

    def reason(self, position: Position, move: str, because: Because, named: Named) -> str:
        card = named(because.card)
        if because.kind == OUT_OF_REACH:
            return tr("That put {card:object} out of reach.", card=card)
        if because.kind == DRAWN_PAST:
            return tr("That passed over {card:object}, and it would not come back in time.", card=card)
        if because.kind == KEPT_UP:
            return tr("That buried {card:object}, which had to come back down.", card=card)
        return super().reason(position, move, because, named)


def _why_shift(taken: Card, wanted: Card, named: Named) -> str:
    return tr(
        "Drawing alone cannot reach {card:object}. Playing {other:object} first shifts the stock.",
        card=named(wanted),
        other=named(taken),
    )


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


HINTS = KlondikeHints
