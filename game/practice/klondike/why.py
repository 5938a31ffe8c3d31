"""Says in one sentence why a line works, by naming the step that is hardest to see and the card that it serves."""

from collections.abc import Sequence
from itertools import pairwise

from game.cards import SUIT
from game.klondike.rules import Position
from game.klondike.steps import PlanStep, Source, needed_steps
from game.klondike.stock import within_reach
from game.language import tr, tr_count
from game.table.phrases import Named


def why_it_works(start: Position, line: Sequence[str], named: Named) -> str:
    steps = needed_steps(start, line)
    if not steps:
        return ""
    # The rarer the idea, the likelier it is to be the point of the puzzle.
    for explain in (_taking_back, _splitting, _regrouping, _making_space, _sending_up, _making_a_place):
        if sentence := explain(steps, named):
            return sentence
    last = steps[-1]
    if not last.depth:
        return tr("Moving {card:object} keeps the game going.", card=named(last.card))
    return tr_count(
        "Moving {card:object} opens a pile that hides {count} card.",
        "Moving {card:object} opens a pile that hides {count} cards.",
        last.depth,
        card=named(last.card),
    )


def _taking_back(steps: Sequence[PlanStep], named: Named) -> str:
    taken_back = {step.card for step in steps if step.source is Source.FOUNDATION}
    for step in reversed(steps):
        if step.host and step.host in taken_back:
            return tr(
                "Taking {host:object} back from its foundation makes a place for {card:object}.",
                host=named(step.host),
                card=named(step.card),
            )
    return ""


def _splitting(steps: Sequence[PlanStep], named: Named) -> str:
    for step in steps[:-1]:
        if step.lay_on and not step.goes_up and any(later.card == step.lay_on for later in steps):
            return tr(
                "Moving {card:object} to another pile lets {freed} go up.",
                card=named(step.card),
                freed=named(step.lay_on),
            )
    return ""


def _regrouping(steps: Sequence[PlanStep], named: Named) -> str:
    drawn = [step for step in steps if step.source is Source.STOCK]
    for taken, following in reversed(list(pairwise(drawn))):
        if following.card not in within_reach(taken.before):
            return tr(
                "Taking {card:object} shifts the packets, and brings {freed:object} within reach.",
                card=named(taken.card),
                freed=named(following.card),
            )
    return ""


def _making_space(steps: Sequence[PlanStep], named: Named) -> str:
    for index, step in enumerate(steps):
        if step.empties_pile and (kings := [later.card for later in steps[index + 1 :] if later.fills_space]):
            return tr(
                "Moving {card:object} empties a pile for {king:object}.", card=named(step.card), king=named(kings[0])
            )
    return ""


def _sending_up(steps: Sequence[PlanStep], named: Named) -> str:
    *helpers, last = steps
    lower = [step.card for step in helpers if step.goes_up and SUIT[step.card] == SUIT[last.card]]
    if last.goes_up and lower:
        return tr(
            "Once {lower} is on its foundation, {card} can follow.", lower=named(lower[-1]), card=named(last.card)
        )
    return ""


def _making_a_place(steps: Sequence[PlanStep], named: Named) -> str:
    """The last card lies on a ladder from the stock, on one card from the stock, or on a card that was covered."""
    *helpers, last = steps
    by_card, ladder, host = {step.card: step for step in helpers}, list[PlanStep](), last.host
    while host in by_card:
        ladder.append(by_card.pop(host))
        host = ladder[-1].host
    if len(ladder) > 1:
        return tr(
            "Building down from {top:object} to {host:object} makes a place for {card:object}.",
            top=named(ladder[-1].card),
            host=named(ladder[0].card),
            card=named(last.card),
        )
    if ladder:
        return tr(
            "Playing {host:object} makes a place for {card:object}.", host=named(ladder[0].card), card=named(last.card)
        )
    if helpers:
        return tr(
            "Moving {other:object} clears the way for {card:object}.",
            other=named(helpers[-1].card),
            card=named(last.card),
        )
    return ""
