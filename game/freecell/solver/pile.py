"""A pile as the solver holds it. Each different pile is made once in a search, with all that is asked of it."""

from game.freecell.solver.bits import CARD, GUESTS, HOSTS, LOWER, RANK_OF, SAME_SUIT, each
from game.freecell.solver.weights import Weights


def _key_part(card: int, under: int) -> int:
    """Two bits for each card say what it lies on: one host, the other, the table, or anything else.

    No move puts a card on anything else, so within one search that can only be the card that it began on.
    """
    hosts = list(each(HOSTS[card]))
    code = hosts.index(under) + 1 if under in hosts else 0 if under else 3
    return code << len(CARD) + 2 * (card.bit_length() - 1)


_KEY_PARTS = {card: {under: _key_part(card, under) for under in (0, *each(HOSTS[card]))} for card in CARD}


class Pile:
    __slots__ = (
        "_above",
        "below",
        "cards",
        "cost",
        "full_costs",
        "guests",
        "key",
        "run",
        "run_cards",
        "top",
        "weights",
    )

    def __init__(self, weights: Weights) -> None:
        """The empty pile. Every other grows from it."""
        self.weights = weights
        self.top = 0
        self.below = self
        self.cards = 0
        self.guests = 0
        """The cards that can lie on the top one."""
        self.run: tuple[int, ...] = ()
        """The cards that could be picked up together, bottom card first."""
        self.run_cards = 0
        self.key = 0
        self.cost = 0
        """The pile's share of the estimate, apart from what depends on the foundations."""
        self.full_costs: dict[int, int] = {}
        """The answers that `full_cost` has given. Looking here first saves the search a call."""
        self._above: dict[int, Pile] = {}

    def plus(self, card: int) -> "Pile":
        return self._above.get(card) or self._grow(card)

    def full_cost(self, ready: int) -> int:
        """The pile's share of the estimate, when the foundations take these of its cards next."""
        cost = self.full_costs[ready] = self.cost + self._digging_cost(ready)
        return cost

    def _grow(self, card: int) -> "Pile":
        pile = self._above[card] = Pile(self.weights)
        builds = card & self.guests
        pile.top = card
        pile.below = self
        pile.cards = self.cards | card
        pile.guests = GUESTS[card]
        pile.run = (*self.run, card) if builds else (card,)
        pile.run_cards = self.run_cards | card if builds else card
        pile.key = self.key + _KEY_PARTS[card].get(self.top, 0)
        pile.cost = self.cost + self._cost_of(card)
        return pile

    def _cost_of(self, card: int) -> int:
        """The estimate's charge for one more card on this pile."""
        weights, rank = self.weights, RANK_OF[card]
        if not self.cards:
            return weights.bottom_card + weights.bottom_below_king * (13 - rank)
        lower = self.cards & LOWER[card]
        blocks = 2 if lower & SAME_SUIT[card] else 1 if lower else 0
        if card & self.guests:
            return weights.built_card[blocks] + weights.built_over_lower * lower.bit_count()
        lowest = RANK_OF[self.cards & -self.cards]
        return (
            weights.loose_card[blocks]
            + weights.loose_over_lower * lower.bit_count()
            + weights.loose_over_own_suit * (lower & SAME_SUIT[card]).bit_count()
            + weights.loose_over_host * (self.cards & HOSTS[card]).bit_count()
            + weights.loose_over_guest * (self.cards & GUESTS[card]).bit_count()
            + weights.loose_above_lowest * max(rank - lowest, 0)
            + weights.loose_over_low_card * (13 - lowest)
            + (weights.loose_king if rank == 13 else 0)
        )

    def _digging_cost(self, ready: int) -> int:
        weights, pile = self.weights, self
        cost = cards = runs = 0
        while ready:
            if pile.top & ready:
                ready ^= pile.top
                cost += weights.runs_on_ready[min(runs, 4)] + weights.card_on_ready * cards
                cost += weights.card_on_low_ready * cards * max(4 - RANK_OF[pile.top], 0)
            cards += 1
            runs += len(pile.run) == 1
            pile = pile.below
        return cost
