"""Moves between piles and foundations, as the coach words them."""

from collections.abc import Sequence
from typing import TypeVar

from game.analysis import Because, BestMove
from game.card_names import Spoken
from game.cards import Card
from game.language import tr, tr_count
from game.moves import Move
from game.piles.rules import PilePosition, is_on_foundation
from game.table.hints import Hints
from game.table.phrases import Named, sentences

P = TypeVar("P", bound=PilePosition)


def host_of(position: PilePosition, move: str) -> Card | None:
    """The card that a move puts another on. None for an empty pile, or for any other place."""
    pile = Move.parse(move).pile
    return position.piles[pile][-1] if pile is not None and position.piles[pile] else None


def pile_for_listener(move: str, named: Named) -> str:
    """Someone who cannot see the arrow is told the pile's number."""
    parts = Move.parse(move)
    return tr("That is pile {number}.", number=parts.to) if named is Spoken and parts.pile is not None else ""


def step_of_plan(done: int, left: int, goal: Spoken | None) -> str:
    counts = {"number": done + 1, "most": done + left}
    if goal:
        return tr("Step {number} of {most}, to free {card:object}.", card=goal, **counts)
    return tr("Step {number} of {most}.", **counts)


class PilesHints(Hints[P]):
    def instruction(self, position: P, plan: Sequence[str], named: Named) -> str:
        move, host = Move.parse(plan[0]), host_of(position, plan[0])
        card = named(move.card)
        if move.goes_up:
            words = tr("Send {card:object} to its foundation.", card=card)
        elif host is None:
            words = tr("Move {card:object} to an empty pile.", card=card)
        elif is_on_foundation(position, move.card):
            words = tr("Take {card:object} back onto {host:object}.", card=card, host=named(host))
        else:
            words = tr("Put {card:object} on {host:object}.", card=card, host=named(host))
        return sentences(words, pile_for_listener(plan[0], named))

    def describe(self, position: P, move: str, named: Named) -> str:
        parts, host = Move.parse(move), host_of(position, move)
        if parts.goes_up:
            return tr("You sent {card:object} to its foundation.", card=named(parts.card))
        if host is None:
            return tr("You moved {card:object} to an empty pile.", card=named(parts.card))
        return tr("You put {card:object} on {host:object}.", card=named(parts.card), host=named(host))

    def reason(self, position: P, move: str, because: Because, named: Named) -> str:
        card = named(because.card)
        if because.is_risk:
            risks = {
                "place-taken": tr("{card} might have needed that place.", card=card),
                "covered": tr("That covered {card:object}, which might have had to go up.", card=card),
                "space-taken": tr("{card} might have needed that empty pile.", card=card),
                "went-up": tr("{card} might have needed to lie on it.", card=card),
            }
            return risks.get(because.kind, "")
        harms = {
            "place-taken": tr("{card} needed that place.", card=card),
            "covered": tr("That covered {card:object}, which had to go up.", card=card),
            "space-taken": tr("{card} needed that empty pile.", card=card),
            "went-up": tr("{card} needed to lie on it.", card=card),
        }
        return harms.get(because.kind, "")

    def full_reason(self, position: P, move: str, because: Because, named: Named) -> str:
        reason, card = self.reason(position, move, because, named), named(because.card)
        if not (because.covers and reason):
            return reason
        covers = tr_count(
            "{card} covers {count} hidden card.", "{card} covers {count} hidden cards.", because.covers, card=card
        )
        return sentences(reason, covers)

    def praise(self, position: P, best: BestMove, named: Named) -> str:
        if not best.because:
            return super().praise(position, best, named)
        left = tr(
            "You left {card:object} alone: moving it would have lost the game.",
            card=named(Move.parse(best.avoided).card),
        )
        return sentences(left, tr("{card} would have been stuck.", card=named(best.because.card)))
