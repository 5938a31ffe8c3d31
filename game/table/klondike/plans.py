"""A plan in words. `named` writes a card: in full to be heard, or as a sign to be seen."""

from collections.abc import Sequence

from game.card_names import Spoken
from game.klondike.rules import DRAW, Position, play
from game.klondike.steps import PlanStep, Source, steps_of
from game.language import tr, tr_count
from game.table.klondike.lessons import lessons
from game.table.phrases import lines, sentences

STEPS_SHOWN = 3
"""At a time. The rest come as the player gets there."""


def aim(position: Position, plan: Sequence[str], named: type[Spoken]) -> str:
    last = steps_of(position, plan)[-1]
    card = named(last.card)
    if not last.depth:
        return tr("Get {card:object} to its foundation.", card=card) if last.goes_up else ""
    if sum(position.hidden) == 1:
        return tr("Free {card:object}, to turn the last face-down card.", card=card)
    if sum(hidden >= last.depth for hidden in position.hidden) == 1:
        return tr("Free {card:object}, on the deepest pile.", card=card)
    return tr("Free {card:object}, to turn the card beneath.", card=card)


def steps_in_words(position: Position, plan: Sequence[str], named: type[Spoken], done: int = 0) -> str:
    """The next few, numbered on from those that are `done`."""
    steps = steps_of(position, plan)
    buried = position.stock + position.waste[:-1]
    words = [step_in_words(step, named, step.card in buried) for step in steps[:STEPS_SHOWN]]
    if len(steps) + done == 1:
        return words[0]
    return lines(*(f"{number}. {step}" for number, step in enumerate(words, done + 1)))


def step_in_words(step: PlanStep, named: type[Spoken], is_drawn: bool = False) -> str:
    """A listener, who cannot see the arrow, is told the pile too."""
    pile = "" if step.goes_up or named is not Spoken else tr("That is pile {number}.", number=step.move[-1])
    return sentences(_moving(step, named, is_drawn), pile)


def _moving(step: PlanStep, named: type[Spoken], is_drawn: bool) -> str:
    card = named(step.card)
    if step.host and is_drawn:
        return tr("Draw to {card:object} and put it on {host:object}.", card=card, host=named(step.host))
    if step.host and step.source is Source.FOUNDATION:
        return tr("Take {card:object} back onto {host:object}.", card=card, host=named(step.host))
    if step.host:
        return tr("Put {card:object} on {host:object}.", card=card, host=named(step.host))
    if step.goes_up and is_drawn:
        return tr("Draw to {card:object} and send it to its foundation.", card=card)
    if step.goes_up:
        return tr("Send {card:object} to its foundation.", card=card)
    if is_drawn:
        return tr("Draw to {card:object} and put it in an empty pile.", card=card)
    return tr("Move {card:object} to an empty pile.", card=card)


def length(position: Position, plan: Sequence[str]) -> str:
    """All that it takes, where the steps that are shown do not say so."""
    end = position
    for move in plan:
        end = play(end, move)
    turnovers, steps = end.turnovers - position.turnovers, len(plan) - plan.count(DRAW)
    if steps == len(plan) <= STEPS_SHOWN:
        return ""
    counts = [tr_count("{count} card move", "{count} card moves", steps)]
    if draws := len(plan) - steps - turnovers:
        counts.append(tr_count("{count} draw", "{count} draws", draws))
    if turnovers:
        counts.append(tr_count("{count} turn-over of the waste", "{count} turn-overs of the waste", turnovers))
    return tr("In all: {counts}.", counts=", ".join(counts))


def gist(idea: str | None) -> str:
    return lessons()[idea].gist if idea else ""


def plan_in_words(position: Position, plan: Sequence[str], named: type[Spoken], done: int = 0) -> str:
    return lines(aim(position, plan, named), steps_in_words(position, plan, named, done), length(position, plan))
