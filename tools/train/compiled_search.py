"""The coach's search again, over arrays, so that numba can run it a hundred times as fast.

It follows game/klondike/coach/search.py. `python -m tools.bench.coach` checks that they choose alike.
"""

from typing import NamedTuple

import numpy as np

from game.klondike.coach.policy import MAX_STATES, Policy
from game.klondike.coach.steps import SearchContext
from game.klondike.coach.weights import LANES
from game.klondike.solver.model import State
from tools.train.compiled import (
    Array,
    chance_of,
    covering_cards,
    find_features,
    identity,
    jit,
    less_draws,
    merit_of,
    open_steps,
    take,
    turn_up,
)

# A node or a line is one row of an array. Columns 0 to 4 hold its state, and these are the other columns.
DRAWS, COMMITMENTS, LENGTH, EARLY_RISING, EARLY_PLACING, TURNING, CHANCE, MERIT = range(5, 13)
COLUMNS = 13
_MAX_FINISH_STATES = 30_000
_SLOTS = 1 << 16
_MAX_FEATURES = 256


class Workspace(NamedTuple):
    weights: Array
    """A row for each feature, in the units of the shipped file."""
    nodes: Array
    lines: Array
    rivals: Array
    slots: Array
    """A hash table of nodes.

    A row holds the two integers of a state's identity, the number of the search that wrote the row, and the node's
    number. Rows of earlier searches count as empty, so the table is never cleared.
    """
    searches: Array
    features: Array
    sums: Array


def workspace(weights: Array) -> Workspace:
    def table(rows: int, columns: int = COLUMNS) -> Array:
        return np.zeros((rows, columns), np.int64)

    return Workspace(
        weights.astype(np.float32),
        nodes=table(_MAX_FINISH_STATES + 100),
        lines=table(4 * MAX_STATES),
        rivals=table(16),
        slots=table(_SLOTS, 4),
        searches=np.zeros(1, np.int64),
        features=np.zeros(_MAX_FEATURES, np.int64),
        sums=np.zeros(LANES, np.float32),
    )


@jit
def state_in(table: Array, row: int) -> State:
    return table[row, 0], table[row, 1], table[row, 2], table[row, 3], table[row, 4]


@jit
def _write(table: Array, row: int, state: State, draws: int, commitments: int) -> None:
    table[row, 0], table[row, 1], table[row, 2], table[row, 3], table[row, 4] = state
    table[row, DRAWS], table[row, COMMITMENTS] = draws, commitments


@jit
def _node_for(key: tuple[int, int], fresh: int, slots: Array, search: int) -> int:
    """The node with this identity. One not met before in this search is given the number `fresh`."""
    mixed = key[0] * 0x2545F4914F6CDD1D + key[1] * 0x5851F42D4C957F2D
    slot = ((mixed ^ mixed >> 29) * 0x2545F4914F6CDD1D >> 40) % _SLOTS
    while slots[slot, 2] == search:
        if slots[slot, 0] == key[0] and slots[slot, 1] == key[1]:
            return int(slots[slot, 3])
        slot = (slot + 1) % _SLOTS
    slots[slot, 0], slots[slot, 1], slots[slot, 2], slots[slot, 3] = key[0], key[1], search, fresh
    return fresh


@jit
def logit_of(state: State, turning: int, context: SearchContext, work: Workspace) -> float:
    """The logit of winning from a state. The features and the lanes' sums stay in `work`, where training reads them."""
    features, sums, weights = work.features, work.sums, work.weights
    features[0] = 0
    find_features(state, turning, context, features)
    for lane in range(LANES):
        sums[lane] = 0
    for index in range(1, features[0] + 1):
        row = np.uint64(features[index])
        for lane in range(LANES):
            sums[lane] += weights[row, lane]
    logit = 2.0 * sums[0]
    for lane in range(1, LANES):
        logit += max(sums[lane], 0.0) * (-1 if lane % 2 else 1)
    return float(logit)


@jit
def find_lines(start: State, context: SearchContext, policy: Policy, states: int, work: Workspace) -> int:
    """Writes the lines that uncover a card into `work.lines`, and returns how many there are."""
    nodes, lines, slots = work.nodes, work.lines, work.slots
    work.searches[0] += 1
    search = work.searches[0]
    covering = covering_cards(start, context)
    _write(nodes, 0, start, 0, 0)
    nodes[0, LENGTH] = nodes[0, EARLY_RISING] = nodes[0, EARLY_PLACING] = 0
    _node_for(identity(start, context), 0, slots, search)
    node, met, found = 0, 1, 0
    while node < met:
        state, length = state_in(nodes, node), nodes[node, LENGTH] + 1
        rising, placing, forced = open_steps(state, covering, context)
        if met >= (states if found else MAX_STATES):
            rising, placing = rising & covering, placing & covering
        early_rising, early_placing = nodes[node, EARLY_RISING], nodes[node, EARLY_PLACING]
        for sign, cards in ((1, rising & ~early_rising), (-1, placing & ~early_placing)):
            while cards:
                card = cards & -cards
                cards ^= card
                after, draws, commitments = take(state, sign * card, context)
                draws += nodes[node, DRAWS]
                commitments += nodes[node, COMMITMENTS]
                if card & covering:
                    turning = context.depths[card.bit_length()]
                    logit = round(logit_of(after, turning, context, work))
                    _write(lines, found, after, draws, commitments)
                    lines[found, TURNING], lines[found, CHANCE] = turning, chance_of(logit)
                    lines[found, MERIT] = merit_of(logit, commitments, draws, policy)
                    found += 1
                    continue
                child = _node_for(identity(after, context), met, slots, search)
                if child == met:
                    met += 1
                    _write(nodes, child, after, draws, commitments)
                    nodes[child, LENGTH], nodes[child, EARLY_RISING], nodes[child, EARLY_PLACING] = length, 0, 0
                elif nodes[child, LENGTH] == length and draws < nodes[child, DRAWS]:
                    _write(nodes, child, after, draws, commitments)
                nodes[child, EARLY_RISING] |= early_rising if forced else rising & covering
                nodes[child, EARLY_PLACING] |= early_placing if forced else placing & covering
        node += 1
    return found


@jit
def _best(lines: Array, count: int) -> int:
    best = 0
    for line in range(1, count):
        if lines[line, MERIT] > lines[best, MERIT]:
            best = line
    return best


@jit
def choose(start: State, context: SearchContext, policy: Policy, work: Workspace) -> int:
    """The row of the workspace's rivals that holds the best line, or -1 if there is none."""
    lines, rivals = work.lines, work.rivals
    found = find_lines(start, context, policy, policy.states, work)
    if not found:
        return -1
    count = 0
    while count < min(found, policy.rivals):
        best = _best(lines, found)
        if count and lines[best, MERIT] < rivals[0, MERIT] - policy.margin:
            break
        for column in range(COLUMNS):
            rivals[count, column] = lines[best, column]
        lines[best, MERIT] = -(1 << 40)
        count += 1
    face_down = start[1] & ~start[0]
    if count > 1 and face_down.bit_count() > 1:
        for rival in range(count):
            _look_ahead(rival, face_down, context, policy, work)
    return _best(rivals, count)


@jit
def _look_ahead(rival: int, face_down: int, context: SearchContext, policy: Policy, work: Workspace) -> None:
    rivals = work.rivals
    chances = merits = 0
    cards = face_down
    while cards:
        card = cards & -cards
        cards ^= card
        state = turn_up(state_in(rivals, rival), card, rivals[rival, TURNING] - 1, context)
        found = find_lines(state, context, policy, policy.reply_states, work)
        if found:
            best = _best(work.lines, found)
            chances += work.lines[best, CHANCE]
            merits += work.lines[best, MERIT]
    count = face_down.bit_count()
    rivals[rival, CHANCE] = chances // count
    rivals[rival, MERIT] = (rivals[rival, MERIT] + 3 * less_draws(merits // count, rivals[rival, DRAWS], policy)) // 4


@jit
def can_finish(start: State, context: SearchContext, work: Workspace) -> bool:
    """With no card face down: whether the stock can be emptied, which wins."""
    if context.draw == 1:
        return True
    stack = work.nodes
    work.searches[0] += 1
    _write(stack, 0, start, 0, 0)
    height = met = 1
    while height and met < _MAX_FINISH_STATES:
        height -= 1
        state = state_in(stack, height)
        if not state[2]:
            return True
        rising, placing, _ = open_steps(state, 0, context)
        for sign, cards in ((-1, placing), (1, rising)):
            while cards:
                card = cards & -cards
                cards ^= card
                after = take(state, sign * card, context)[0]
                if _node_for(identity(after, context), met, work.slots, work.searches[0]) == met:
                    _write(stack, height, after, 0, 0)
                    height, met = height + 1, met + 1
    return False
