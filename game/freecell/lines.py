"""Lines of play as steps that name cards and not piles, so that they can be tried in a similar position."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.cards import Card, IllegalMove
from game.freecell.autoplay import is_safe, send_safe_cards_up
from game.freecell.rules import CELL, Position, play, to_cell
from game.moves import FOUNDATION, Move, to_foundation, to_pile
from game.piles.rules import builds_on, is_on_foundation, is_won, pile_of

EMPTY_PILE = "empty"


class Step(NamedTuple):
    card: Card
    onto: str
    """Another card, or EMPTY_PILE, CELL or FOUNDATION."""


def step_of(position: Position, text: str) -> Step:
    move = Move.parse(text)
    if move.pile is None:
        return Step(move.card, move.to)
    pile = position.piles[move.pile]
    return Step(move.card, pile[-1] if pile else EMPTY_PILE)


def steps_of(position: Position, moves: Iterable[str]) -> Iterator[Step]:
    """The steps of a line, without the safe cards that go up."""
    for move in moves:
        step = step_of(position, move)
        if not (step.onto == FOUNDATION and is_safe(step.card, position.foundations)):
            yield step
        position = play(position, move)


def place_of(position: Position, card: Card) -> str:
    """What a card lies on, in the terms of `Step.onto`."""
    if is_on_foundation(position, card):
        return FOUNDATION
    index = pile_of(position, card)
    if index is None:
        return CELL
    pile = position.piles[index]
    return EMPTY_PILE if pile[0] == card else pile[pile.index(card) - 1]


def move_for(position: Position, step: Step) -> str | None:
    """The move that makes a step, which the rules may yet refuse. None if no pile has the place that it names."""
    if step.onto == FOUNDATION:
        return to_foundation(step.card)
    if step.onto == CELL:
        return to_cell(step.card)
    for index, pile in enumerate(position.piles):
        if (pile[-1] if pile else EMPTY_PILE) == step.onto:
            return to_pile(step.card, index)
    return None


def is_made(position: Position, step: Step) -> bool:
    """Whether the step's card is already where it goes, or on its foundation."""
    return place_of(position, step.card) in (step.onto, FOUNDATION)


def after_step(position: Position, step: Step) -> Position | None:
    """The position after a step and the safe cards that it frees. None if the rules refuse it."""
    if is_made(position, step):
        return position
    move = move_for(position, step)
    try:
        return send_safe_cards_up(play(position, move))[0] if move else None
    except IllegalMove:
        return None


def spell_out(position: Position, steps: Sequence[Step]) -> tuple[str, ...]:
    """Every move of a winning line, safe cards included. Each is played by the real rules, so a wrong line raises."""
    position, moves = send_safe_cards_up(position)
    for step in steps:
        if not is_made(position, step):
            move = move_for(position, step) or ""
            position, safe_moves = send_safe_cards_up(play(position, move))
            moves += [move, *safe_moves]
    assert is_won(position)
    return tuple(moves)


def cannot_be_taken_back(position: Position, move: str) -> bool:
    """Whether a move commits the player: it sends a card up unsafely, or takes one off a card that is not its host."""
    card, onto = step_of(position, move)
    if onto == FOUNDATION:
        return not is_safe(card, position.foundations)
    under = place_of(position, card)
    return under not in (CELL, EMPTY_PILE) and not builds_on(card, under)


def until_committed(position: Position, line: Sequence[str]) -> tuple[str, ...] | None:
    """A line as far as its first move that cannot be taken back. None if it has no such move."""
    for length, move in enumerate(line, 1):
        if cannot_be_taken_back(position, move):
            return tuple(line[:length])
        position = play(position, move)
    return None


def effort(moves: Iterable[str]) -> int:
    """The number of moves that do not send a card up."""
    return sum(not Move.parse(move).goes_up for move in moves)
