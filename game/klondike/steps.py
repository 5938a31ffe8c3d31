"""A plan as a person sees it: card moves, each with what it does."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.klondike.rules import DRAW, Position, legal_moves, pile_of, play
from game.klondike.stock import within_reach
from game.moves import Move


class Source(Enum):
    STOCK = auto()
    """Or the waste."""
    PILE = auto()
    FOUNDATION = auto()


class PlanStep(NamedTuple):
    move: str
    before: Position
    source: Source
    host: Card | None
    """The card that it goes on."""
    lay_on: Card | None
    """The face-up card that it lay on."""
    depth: int
    """If it uncovers a card, how many lay face down in that pile."""
    empties_pile: bool

    @property
    def card(self) -> Card:
        return Move.parse(self.move).card

    @property
    def goes_up(self) -> bool:
        return Move.parse(self.move).goes_up

    @property
    def fills_space(self) -> bool:
        return not self.goes_up and self.host is None


def steps_of(position: Position, moves: Sequence[str]) -> list[PlanStep]:
    steps = []
    for move in moves:
        if move != DRAW:
            steps.append(_step(position, move))
        position = play(position, move)
    return steps


def needed_steps(position: Position, moves: Sequence[str]) -> list[PlanStep]:
    """The last step, and those that make it possible. Safe cards that only go up in passing are left out."""
    steps = steps_of(position, moves)
    needed = steps[-1:]
    for step in reversed(steps[:-1]):
        if any(_serves(step, later) for later in needed):
            needed.insert(0, step)
    return needed


def card_to_reach(position: Position, moves: Sequence[str]) -> Card | None:
    """If the first step takes a stock card only to shift the packets: the card that the shift is for."""
    steps = needed_steps(position, moves)
    if not steps or steps[0] != steps_of(position, moves)[0]:
        return None

    def is_used(index: int) -> bool:
        return index == len(steps) - 1 or any(_makes_way(steps[index], later) for later in steps[index + 1 :])

    wanted = (step.card for index, step in enumerate(steps) if is_used(index) and _shifts_towards(steps[0], step))
    return None if is_used(0) else next(wanted, None)


def first_stretch(position: Position, line: Sequence[str]) -> tuple[str, ...]:
    """The start of a line: until a card is uncovered or, with none face down, until one goes to a foundation."""
    for count, move in enumerate(line, 1):
        hidden, position = position.hidden, play(position, move)
        if position.hidden != hidden or (not any(hidden) and Move.parse(move).goes_up):
            return tuple(line[:count])
    return tuple(line)


def obvious_steps(position: Position) -> list[PlanStep]:
    """The moves that anyone would think of: to uncover a card, to play the waste's card, or to send a card up.

    They come in that order, the deepest pile first. Of two places on the tableau, only the first is listed.
    """
    found: dict[tuple[Card, bool], PlanStep] = {}
    for step in (_step(position, move) for move in legal_moves(position) if move != DRAW):
        if step.depth or step.source is Source.STOCK or (step.goes_up and step.card not in position.taken_back):
            found.setdefault((step.card, step.goes_up), step)
    return sorted(found.values(), key=lambda step: (-step.depth, step.source is not Source.STOCK))


def _step(position: Position, move: str) -> PlanStep:
    parts = Move.parse(move)
    card, pile = parts.card, pile_of(position, parts.card)
    hosts = () if parts.pile is None else position.piles[parts.pile]
    host = hosts[-1] if hosts else None
    if pile is None:
        source = Source.STOCK if card in position.waste else Source.FOUNDATION
        return PlanStep(move, position, source, host, None, 0, False)
    under, hidden = position.piles[pile].index(card), position.hidden[pile]
    lay_on = position.piles[pile][under - 1] if under > hidden else None
    return PlanStep(move, position, Source.PILE, host, lay_on, hidden if under == hidden else 0, under == 0)


def _serves(step: PlanStep, later: PlanStep) -> bool:
    return _makes_way(step, later) or _shifts_towards(step, later)


def _makes_way(step: PlanStep, later: PlanStep) -> bool:
    same_suit = step.card[1] == later.card[1]
    return (
        (later.host is not None and later.host in (step.card, step.lay_on))
        or (later.goes_up and (later.card in (step.card, step.lay_on) or (step.goes_up and same_suit)))
        or (later.fills_space and step.empties_pile)
        or (later.source is step.source is Source.FOUNDATION and same_suit)
    )


def _shifts_towards(step: PlanStep, later: PlanStep) -> bool:
    """Whether both take a card from the stock, and the later card is out of reach until the packets shift."""
    are_from_stock = later.source is step.source is Source.STOCK
    return are_from_stock and step.before.draw > 1 and later.card not in within_reach(step.before)
