"""The solver's own form of the rules: the positions one move away, and an estimate of how good each is.

Safe cards go up as part of the move that uncovers them, and the order of piles and of cells is ignored. Nothing else
is left out, so a search that runs out of positions has proved a loss.
"""

from functools import lru_cache, reduce

from game.freecell.rules import Position
from game.freecell.solver.bits import BIT, RANK_OF, RANK_STEP, each, heights_of, next_cards, safe_cards
from game.freecell.solver.pile import Pile
from game.freecell.solver.weights import Weights

State = tuple[list[Pile], int, int]
"""The piles, the cards in the cells, and the card that each foundation takes next."""
Child = tuple[int, int, State]
"""A card, where it goes (a card, or one of the three places below), and the state that follows."""

TO_EMPTY_PILE, TO_CELL, TO_FOUNDATION = 0, -1, -2
WON = next_cards((13,) * 4)


class Model:
    def __init__(self, position: Position, weights: Weights) -> None:
        self._weights = weights
        self._cells = len(position.cells)
        self._held_cost = lru_cache(maxsize=4096)(self._cost_of_held)
        empty = Pile(weights)
        piles = [reduce(Pile.plus, (BIT[card] for card in pile), empty) for pile in position.piles]
        held = sum(BIT[card] for card in position.cells if card)
        self.start = _send_safe_cards_up(piles, held, next_cards(position.foundations))

    def children(self, state: State) -> list[Child]:
        piles, held, ready = state
        empty_cells = self._cells - held.bit_count()
        empty_piles = [index for index, pile in enumerate(piles) if not pile.top]
        longest = (empty_cells + 1) << len(empty_piles)
        safe = safe_cards(ready)
        guests = 0
        for pile in piles:
            guests |= pile.guests
        found: list[Child] = []

        for card in each(held if empty_piles else held & (guests | ready)):
            if card & ready:
                found.append((card, TO_FOUNDATION, _send_up(card, piles.copy(), held ^ card, ready)))
            for target in _targets(piles, card) + empty_piles[:1]:
                after = piles.copy()
                after[target] = piles[target].plus(card)
                found.append((card, piles[target].top, (after, held ^ card, ready)))

        for source, pile in enumerate(piles):
            card = pile.top
            if card & ready:
                after = piles.copy()
                after[source] = pile.below
                found.append((card, TO_FOUNDATION, _send_up(card, after, held, ready)))
            if card and empty_cells:
                after = piles.copy()
                after[source] = left = pile.below
                child = (after, held | card, ready)
                found.append((card, TO_CELL, _send_safe_cards_up(*child) if left.top & safe else child))
            if not (empty_piles or pile.run_cards & guests):
                continue
            left = pile
            for count, card in enumerate(reversed(pile.run[-longest:]), 1):
                left = left.below
                targets = _targets(piles, card) if card & guests else []
                # A whole pile gains nothing by moving to an empty one.
                if empty_piles and left.top and 2 * count <= longest:
                    targets.append(empty_piles[0])
                for target in targets:
                    after = piles.copy()
                    after[source] = left
                    after[target] = reduce(Pile.plus, pile.run[-count:], piles[target])
                    child = (after, held, ready)
                    found.append((card, piles[target].top, _send_safe_cards_up(*child) if left.top & safe else child))
        return found

    def estimate(self, state: State) -> int:
        """Lower is better. It is a weighted sum of the features that `Weights` describes."""
        piles, held, ready = state
        weights = self._weights
        cost = self._held_cost(held) + weights.foundation_spread * _spread(ready)
        guests = run_bottoms = empty_piles = 0
        for pile in piles:
            if pile.top:
                cost += pile.full_costs.get(pile.cards & ready) or pile.full_cost(pile.cards & ready)
                guests |= pile.guests
                run_bottoms |= pile.run[0]
            elif empty_piles < 2:
                empty_piles += 1
        room = self._cells - held.bit_count() + 5 * empty_piles
        held_with_place = (held & (guests | ready)).bit_count()
        runs_with_place = (run_bottoms & guests).bit_count()
        cost += weights.held_with_place * held_with_place + weights.run_with_place * runs_with_place
        return cost + (weights.room[room] if room else weights.cramped[min(held_with_place + runs_with_place, 2)])

    def _cost_of_held(self, held: int) -> int:
        ranks = [RANK_OF[card] for card in each(held)]
        return self._weights.held_rank * sum(ranks) + self._weights.held_king * ranks.count(13)


def key_of(state: State) -> int:
    """A number that two states of one search share only if they are the same, apart from the order of the piles."""
    (a, b, c, d, e, f, g, h), held, ready = state
    return a.key + b.key + c.key + d.key + e.key + f.key + g.key + h.key + held + (ready << 156)


def _targets(piles: list[Pile], card: int) -> list[int]:
    """The piles whose top card this one can lie on."""
    return [index for index, pile in enumerate(piles) if pile.guests & card]


def _send_up(card: int, piles: list[Pile], held: int, ready: int) -> State:
    """The state once a card that has been picked up is on its foundation."""
    return _send_safe_cards_up(piles, held, ready - card + (card << RANK_STEP))


def _send_safe_cards_up(piles: list[Pile], held: int, ready: int) -> State:
    """Changes `piles` in place."""
    while True:
        safe = safe_cards(ready)
        going = held & safe
        held ^= going
        for index, pile in enumerate(piles):
            if pile.top & safe:
                going |= pile.top
                piles[index] = pile.below
        if not going:
            return piles, held, ready
        ready += (going << RANK_STEP) - going


@lru_cache(maxsize=4096)
def _spread(ready: int) -> int:
    heights = heights_of(ready)
    return max(heights) - min(heights)
