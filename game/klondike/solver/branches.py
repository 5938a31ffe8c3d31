"""The steps worth trying from a state: few, yet never too few to win a winnable game."""

from game.klondike.solver.bits import NEXT, each, foundations, uncovered_classes, with_twins
from game.klondike.solver.model import Model, SolverStep, State, placeable
from game.klondike.solver.stock import TURNOVER, Stock

Branch = tuple[State, tuple[SolverStep, ...]]

_Supply = tuple[int, tuple[SolverStep, ...]]
_NOTHING_NEEDED: list[_Supply] = [(0, ())]


def branches(model: Model, row: Stock, state: State) -> list[Branch]:
    """Stock cards outside `row` form a *reserve*: they are always within reach, so they can wait
    until another card needs them. With unlimited passes in draw 1, that is all of them."""
    face_up, locked, stock, wanted, cursor = state
    beneath = model.beneath
    uncovered = uncovered_classes(face_up, face_up & ~locked)
    _, safe, returnable = foundations(wanted)
    safe &= wanted
    returnable &= model.may_return
    reserve = stock & ~row.cards

    if forced := safe & (face_up & uncovered | reserve):
        card = forced & -forced
        face_up = face_up & ~card | (beneath[card] if card & locked else 0)
        return [((face_up, locked & ~card, stock & ~card, wanted ^ card | NEXT[card], cursor), (card,))]

    in_reach, this_pass, _ = row.reach(stock, cursor)
    if safe & in_reach:
        in_reach, card = _limit_by_safe_card(row, stock, cursor, safe)
        if card:
            cursor = row.cursor_after(card, stock, cursor, this_pass)
            return [((face_up, locked, stock ^ card, wanted ^ card | NEXT[card], cursor), (card,))]

    fitting = placeable(face_up, locked, uncovered)
    found: list[Branch] = []

    # To the tableau. A safe card from the row is as good on its foundation.
    movable = (face_up & locked | in_reach & ~safe | returnable) & (fitting | with_twins(reserve) >> 1)
    while movable:
        card = movable & -movable
        movable ^= card
        ways = _NOTHING_NEEDED if card & fitting else _supplies(with_twins(card) << 1, reserve, fitting)
        for supplied, steps in ways:
            shown, left, steps = face_up | supplied | card, stock ^ supplied, (*steps, -card)
            if card & locked:
                found.append(((shown | beneath[card], locked ^ card, left, wanted, cursor), steps))
            elif card & stock:
                moved = row.cursor_after(card, stock, cursor, this_pass)
                found.append(((shown, locked, left ^ card, wanted, moved), steps))
            else:
                found.append(((shown, locked, left, wanted ^ NEXT[card] | card, cursor), steps))

    # To a foundation, behind any reserve cards that lead up to it.
    rising = wanted & (face_up | in_reach | reserve)
    while rising:
        card = first = rising & -rising
        rising ^= first
        left = stock
        lead: tuple[SolverStep, ...] = ()
        while card & reserve:
            left, lead, card = left ^ card, (*lead, card), NEXT[card]
        if card & in_reach:
            moved = row.cursor_after(card, stock, cursor, this_pass)
            found.append(((face_up, locked, left ^ card, wanted ^ first | NEXT[card], moved), (*lead, card)))
        elif card & face_up:
            shown = face_up ^ card | (beneath[card] if card & locked else 0)
            raised = wanted ^ first | NEXT[card]
            ways = _NOTHING_NEEDED if card & uncovered else _supplies(with_twins(card), reserve, fitting)
            for supplied, steps in ways:
                steps = (*lead, *steps, card)
                found.append(((shown | supplied, locked & ~card, left ^ supplied, raised, cursor), steps))
    return found


def _supplies(twins: int, reserve: int, fitting: int) -> list[_Supply]:
    """The ways to bring one of these twins from the reserve to the tableau, with any hosts it needs."""
    if not twins & reserve:
        return []
    hosts = _NOTHING_NEEDED if twins & fitting else _supplies(twins << 1, reserve, fitting)
    return [(cards | card, (*steps, -card)) for cards, steps in hosts for card in each(twins & reserve)]


def _limit_by_safe_card(row: Stock, stock: int, cursor: int, safe: int) -> tuple[int, int]:
    """The row's cards still worth taking when a safe one is in reach, and one to take at once, or 0.

    In draw 3, taking even an ace regroups the cards behind it, which can cost the game.
    """
    in_reach, this_pass, _ = row.reach(stock, cursor)
    cards = row.row(stock)
    turnovers, waste = divmod(cursor, TURNOVER)
    if not row.limited:
        in_step = waste % row.draw == 0 or waste == len(cards)
        return in_reach, cards[-1] & safe if in_step else 0
    if row.draw > 1 and turnovers:
        return in_reach, cards[-1] & safe if waste == len(cards) else 0
    # Nothing is regrouped any more, so drawing past a safe card gains nothing.
    if waste and cards[waste - 1] & safe:
        return in_reach, cards[waste - 1]
    for card in cards[waste:]:
        if card & safe & this_pass:
            return this_pass & (row.before[card] | card), 0
    return in_reach, 0
