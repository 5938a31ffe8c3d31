"""Whole games played by the compiled coach: to learn from, and to measure."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from game.cards import shuffled
from game.klondike.coach.features import FACE_DOWN_CARDS
from game.klondike.coach.policy import CERTAIN, LOGIT_UNIT, Policy
from game.klondike.coach.steps import SearchContext
from game.klondike.coach.weights import LANES
from game.klondike.rules import PILES, Position, deal
from game.klondike.solver.bits import ACES, BIT, WIDTH
from game.klondike.solver.model import Model, State
from tools.train.compiled import (
    Array,
    covering_cards,
    jit,
    jit_allocating,
    placeable,
    take,
    turn_up,
    uncovered_classes,
    within_reach,
)
from tools.train.compiled_search import CHANCE, COLUMNS, TURNING, Workspace, can_finish, choose, logit_of

TRACE = 0.5
"""The lambda of TD(lambda): the share of a training target that comes from beyond the next decision."""
WANDER_ONE_IN = 12
"""Random steps come before one decision in this many, so that the coach also learns positions that people reach."""
_DECK = np.array(list(BIT.values()))


class Game(NamedTuple):
    state: State
    context: SearchContext
    beneath: Array
    """The card under each locked card. Only `_reveal` reads it, so the coach cannot see a face-down card."""


class Record(NamedTuple):
    won: bool
    lines: Array
    """The line chosen at each decision."""


@jit_allocating
def _context_for(draw: int, order: Array) -> SearchContext:
    before = np.zeros(WIDTH + 1, np.int64)
    cards = 0
    for card in order:
        before[card.bit_length()] = cards
        cards |= card
    return SearchContext(draw, order, before, np.zeros(WIDTH + 1, np.int64))


def game_from(position: Position) -> Game:
    model = Model(position)
    context = _context_for(position.draw, np.array(model.stock.order, np.int64))
    beneath = np.zeros(WIDTH + 1, np.int64)
    for card, under in model.beneath.items():
        beneath[card.bit_length()] = under
    for pile, hidden in zip(position.piles, position.hidden, strict=True):
        if pile:
            context.depths[BIT[pile[hidden]].bit_length()] = hidden
    return Game(model.start, context, beneath)


@jit_allocating
def _random_game(draw: int) -> Game:
    cards = np.random.permutation(_DECK)
    context = _context_for(draw, cards[28:])
    beneath = np.zeros(WIDTH + 1, np.int64)
    state = (0, cards[:28].sum(), cards[28:].sum(), ACES, 0)
    dealt = 0
    for pile in range(PILES):
        for depth in range(pile + 1):
            beneath[cards[dealt].bit_length()] = cards[dealt - 1] if depth else 0
            dealt += 1
        state = turn_up(state, cards[dealt - 1], pile, context)
    return Game(state, context, beneath)


@jit
def _reveal(before: State, line: Array, game: Game) -> State:
    after = line[0], line[1], line[2], line[3], line[4]
    moved = covering_cards(before, game.context) & ~after[1]
    return turn_up(after, game.beneath[moved.bit_length()], line[TURNING] - 1, game.context)


@jit_allocating
def _play(game: Game, policy: Policy, work: Workspace) -> tuple[bool, Array]:
    state = game.state
    lines = np.zeros(((state[1] & ~state[0]).bit_count(), COLUMNS), np.int64)
    for turn in range(len(lines)):
        best = choose(state, game.context, policy, work)
        if best < 0:
            return False, lines[:turn]
        for column in range(COLUMNS):
            lines[turn, column] = work.rivals[best, column]
        state = _reveal(state, lines[turn], game)
    return can_finish(state, game.context, work), lines


def numbered_deals(draw: int, first: int, count: int) -> Iterator[Position]:
    return (deal(shuffled(number), draw) for number in range(first, first + count))


def play_all(positions: Iterable[Position], policy: Policy, work: Workspace) -> list[Record]:
    return [Record(*_play(game_from(position), policy, work)) for position in positions]


@jit
def _wander(state: State, context: SearchContext) -> State:
    """Makes up to five random steps that uncover no card, as a casual player might."""
    for _ in range(np.random.randint(1, 6)):
        face_up, locked, stock, wanted, waste = state
        uncovered = uncovered_classes(face_up, face_up & ~locked)
        reach, quiet = within_reach(stock, waste, context), face_up & ~covering_cards(state, context)
        rising = wanted & (quiet & uncovered | reach)
        placing = placeable(face_up, locked, uncovered) & (quiet & locked | reach)
        if not rising | placing:
            break
        cards = rising | placing
        for _ in range(np.random.randint(cards.bit_count())):
            cards &= cards - 1
        card = cards & -cards
        state = take(state, card if card & rising else -card, context)[0]
    return state


@jit
def _learn(line: Array, target: float, rate: float, context: SearchContext, work: Workspace, squares: Array) -> None:
    """One step of AdaGrad on the logistic loss. `squares` sums the squared errors for each row of the weights."""
    logit = logit_of((line[0], line[1], line[2], line[3], line[4]), line[TURNING], context, work)
    error = target - 1 / (1 + np.exp(-logit / LOGIT_UNIT))
    slopes, weights, features = work.sums, work.weights, work.features
    for lane in range(1, LANES):
        slopes[lane] = (-1 if lane % 2 else 1) if slopes[lane] > 0 else 0
    slopes[0] = 1
    for index in range(1, features[0] + 1):
        row = np.uint64(features[index])
        squares[row] += error * error
        size = np.float32(rate * error / np.sqrt(squares[row]))
        for lane in range(LANES):
            weights[row, lane] += size * slopes[lane]


@jit_allocating
def train(draw: int, games: int, seed: int, rate: float, policy: Policy, work: Workspace, squares: Array) -> int:
    """Learn from self-play on random deals, which have no deal numbers. Returns the games won."""
    np.random.seed(seed)
    lines = np.zeros((FACE_DOWN_CARDS, COLUMNS), np.int64)
    chances_before_wandering = np.zeros(FACE_DOWN_CARDS + 1)
    """For a decision that followed random steps, the chance of winning before those steps; otherwise -1.

    The decision before it learns from that chance, so that it is not blamed for the random steps.
    """
    wins = 0
    for _ in range(games):
        game = _random_game(draw)
        state, context, turns = game.state, game.context, 0
        while turns < FACE_DOWN_CARDS:
            chances_before_wandering[turns] = -1
            best = choose(state, context, policy, work)
            if best >= 0 and not np.random.randint(WANDER_ONE_IN):
                chances_before_wandering[turns] = work.rivals[best, CHANCE] / CERTAIN
                state = _wander(state, context)
                best = choose(state, context, policy, work)
            if best < 0:
                break
            for column in range(COLUMNS):
                lines[turns, column] = work.rivals[best, column]
            state = _reveal(state, lines[turns], game)
            turns += 1
        won = turns == FACE_DOWN_CARDS and can_finish(state, context, work)
        wins += won
        chances_before_wandering[FACE_DOWN_CARDS] = -1
        target = 1.0 if won else 0.0
        for turn in range(turns - 1, -1, -1):
            if chances_before_wandering[turn + 1] >= 0:
                target = chances_before_wandering[turn + 1]
            _learn(lines[turn], target, rate, context, work, squares)
            target = TRACE * target + (1 - TRACE) * lines[turn, CHANCE] / CERTAIN
    return wins
