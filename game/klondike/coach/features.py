"""The small patterns of cards that the weights give a worth to. Each pattern is one row of weights.

The trainer compiles this module, so it keeps to whole numbers, tuples and plain loops. Any change
here calls for new weights. A table with an entry for each card is indexed by `card.bit_length()`.
"""

from math import prod

from game.cards import RANK
from game.klondike.coach.steps import (
    SearchContext,
    covering_cards,
    hosts_for,
    leading_to,
    next_in_suit,
    previous_in_suit,
    within_reach,
)
from game.klondike.rules import PILES
from game.klondike.solver.bits import (
    ALL,
    CARD,
    KINGS,
    ONE_TWIN,
    TWIN,
    WIDTH,
    foundations,
    uncovered_classes,
    with_twins,
)
from game.klondike.solver.model import State

# A card's *place*. FLAT, SHALLOW and DEEP are locked face up, on no, a few or many face-down cards.
HOME, FACE_DOWN, LOOSE, FLAT, SHALLOW, DEEP, STOCK_READY, STOCK_NEAR, STOCK_FAR = range(9)
PLACES = 9
PAIRS = PLACES * (PLACES + 1) // 2
# A card's *ease*: how soon it could move, were it free.
RISES, FITS, FITS_SOON, RISES_SOON, WAITS_FOR_SPACE, HOST_FACE_DOWN, HOST_IN_STOCK, STUCK = range(8)
EASES = 8
_ROUGH_EASE = (0, 1, 2, 2, 3, 3, 3, 3)
_NO_CARD = 4
# As dealt. A position that was set up with more counts as having this many.
FACE_DOWN_CARDS, _STOCK_CARDS = 21, 24

_sizes: list[int] = []


def _table(*shape: int) -> int:
    """Set rows aside for one kind of pattern, and give the first."""
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


# A card's *hosts* are the two that it builds on. *Buried* counts the lower cards of its suit that are face down.
# A *top* is a locked card that is face up. *Blocked* counts the face-down cards under tops that cannot move soon.
_SUIT_NEIGHBOURS = _table(13, PLACES, PLACES, PLACES)  # rank; places of the card, the one before it, its twin
_TWINS_AND_HOSTS = _table(7, PAIRS, PAIRS)  # rank, roughly; places of two twins, and of their hosts
_WAYS_OUT = _table(PLACES, PAIRS, 4, 3)  # a locked card's place, hosts, buried, twin
_FACE_DOWN_CARD = _table(6, 13, EASES)  # cards face down, rank, ease
_TOP_BY_RANK = _table(7, 13, EASES)  # depth, rank, ease
_TOP_BY_SUIT = _table(7, 8, 5, 2)  # depth, distance from its foundation, buried, whether bare
_TOP_BY_HOSTS = _table(7, 8, 3, EASES, 4)  # depth, cards face down, hosts face down, ease, buried
_TOP_BY_BLOCKED = _table(7, 6, 3, EASES, 4)  # depth, share blocked, hosts face down, ease, buried
_STOCK_CARD = _table(13, 3, EASES, 4, 2)  # rank, place, ease, buried or earlier movers, whether a top needs it
_STOCK_NEIGHBOURS = _table(3, 3, 2, EASES, 5, 5)  # packet, seat, whether in reach, ease, that of two neighbours
_ROOM = _table(22, 7, 4)  # cards face down, those in the pile that turns, empty piles
_KINGS = _table(4, 5, 3, 4, 4)  # cards face down, kings face down, kings on top of them, empty piles, flat piles
_BLOCKED = _table(22, 22)  # cards face down, blocked
_MOBILITY = _table(22, 4, 8)  # cards face down, tops that could move soon, share of face-down cards that could
_STOCK_SIZE = _table(25, 3, 6)  # cards in the stock, its phase, cards face down
_STOCK_MOBILITY = _table(9, 6, 6)  # cards in the stock, those that could move now, cards face down
FEATURES = sum(_sizes)


def _lower_in_suit(card: int) -> int:
    return sum(bit for bit, name in CARD.items() if name[1] == CARD[card][1] and RANK[name] < RANK[CARD[card]])


_BITS = (0, *(1 << shift & ALL for shift in range(WIDTH)))
_RANK = tuple(bit and RANK[CARD[bit]] - 1 for bit in _BITS)
_LOWER = tuple(bit and _lower_in_suit(bit) for bit in _BITS)
_PREVIOUS = tuple(previous_in_suit(bit).bit_length() for bit in _BITS)
_TWIN = tuple((with_twins(bit) ^ bit).bit_length() for bit in _BITS)
_CARDS = tuple(bit.bit_length() for bit in _BITS if bit)
_CLASSES = tuple(bit.bit_length() for bit in _BITS if bit & ONE_TWIN)
_RANK_BAND = (0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6)
_PLACE_BY_DEPTH = (FLAT, SHALLOW, SHALLOW, DEEP, DEEP, DEEP, DEEP)
_PAIR = tuple(max(a, b) * (max(a, b) + 1) // 2 + min(a, b) for a in range(PLACES) for b in range(PLACES))
_KING = 12


def find_features(state: State, turning: int, context: SearchContext, found: list[int]) -> None:
    """Append the patterns of a state in which the top one of `turning` face-down cards is about to be uncovered."""
    face_up, locked, stock, wanted, waste = state = _with_safe_cards_up(state, context)
    face_down, tops = locked & ~face_up, locked & face_up
    reach = within_reach(stock, waste, context)
    room = min(PILES - 1 - (face_up & (locked | KINGS)).bit_count(), 3)
    fitting = uncovered_classes(face_up, face_up & ~locked) >> 1 & ALL | (KINGS if room else 0)
    flat = tops & ~covering_cards(state, context)
    spaces = room * 4 + min(flat.bit_count(), 3)

    place, ease, hosts = [HOME] * (WIDTH + 1), [STUCK] * (WIDTH + 1), [spaces] * (WIDTH + 1)
    mobile = _mark_ease(ease, state, reach, fitting, flat)
    _mark(place, face_down, FACE_DOWN)
    _mark(place, face_up & ~locked, LOOSE)
    blocked, left = 0, tops
    while left:
        index = left.bit_length()
        left ^= _BITS[index]
        place[index] = _PLACE_BY_DEPTH[context.depths[index]]
        blocked += 0 if _BITS[index] & mobile else context.depths[index]
    _stock_features(state, context, reach, fitting, mobile, place, ease, found)
    _card_features(place, hosts, found)
    _locked_features(state, context, blocked, place, ease, hosts, found)

    hidden, size = min(face_down.bit_count(), FACE_DOWN_CARDS), min(stock.bit_count(), _STOCK_CARDS)
    kings = (face_down & KINGS).bit_count() * 3 + min((tops & KINGS).bit_count(), 2)
    free_tops = min((tops & ~flat & mobile).bit_count(), 3)
    free_below = (face_down & mobile).bit_count() * 7 // face_down.bit_count()
    free_stock = min((reach & (wanted | fitting)).bit_count(), 5)
    found.append(_ROOM + (hidden * 7 + turning) * 4 + room)
    found.append(_KINGS + (hidden // 6 * 15 + kings) * 16 + spaces)
    found.append(_BLOCKED + hidden * 22 + min(blocked, hidden))
    found.append(_MOBILITY + (hidden * 4 + free_tops) * 8 + free_below)
    found.append(_STOCK_SIZE + (size * 3 + waste % context.draw) * 6 + hidden // 4)
    found.append(_STOCK_MOBILITY + (size // 3 * 6 + free_stock) * 6 + hidden // 4)


def _with_safe_cards_up(state: State, context: SearchContext) -> State:
    """The state with the safe cards sent up, so that it is worth the same whether or not they have been."""
    face_up, locked, stock, wanted, waste = state
    while True:
        loose = face_up & ~locked
        free = loose & uncovered_classes(face_up, loose) | (stock if context.draw == 1 else 0)
        safe = free & wanted & foundations(wanted)[1]
        if not safe:
            return face_up, locked, stock, wanted, waste
        card = safe & -safe
        face_up, stock, wanted = face_up & ~card, stock & ~card, wanted ^ card | next_in_suit(card)


def _mark(table: list[int], cards: int, value: int) -> None:
    while cards:
        index = cards.bit_length()
        table[index] = value
        cards ^= _BITS[index]


def _mark_ease(ease: list[int], state: State, reach: int, fitting: int, flat: int) -> int:
    """Fill in the ease of the locked and stock cards. Returns the cards that could move now or soon."""
    face_up, locked, stock, wanted, _ = state
    rises_soon = cards = wanted
    while cards:
        cards = next_in_suit(cards & (face_up | reach))
        rises_soon |= cards
    supply = reach | foundations(wanted)[2]
    fits_soon = cards = fitting | (KINGS if flat & (fitting | rises_soon) else 0)
    while cards:
        cards = with_twins(cards & supply) >> 1 & ALL & ~fits_soon
        fits_soon |= cards

    left = locked | stock
    hosts_face_down, hosts_in_stock = with_twins(locked & ~face_up) >> 1, with_twins(stock) >> 1
    for value, cards in enumerate((wanted, fitting, fits_soon, rises_soon, KINGS, hosts_face_down, hosts_in_stock)):
        _mark(ease, left & cards, value)
        left &= ~cards
    return fits_soon | rises_soon


def _stock_features(
    state: State,
    context: SearchContext,
    reach: int,
    fitting: int,
    mobile: int,
    place: list[int],
    ease: list[int],
    found: list[int],
) -> None:
    """Also fills in the places of the stock cards."""
    face_up, locked, stock, _, _ = state
    tops = face_up & locked
    needed = hosts_for(tops & ~fitting, stock, fitting) | leading_to(tops, stock)
    row = [card.bit_length() for card in context.order if card & stock]
    movers = 0  # Earlier cards that could be taken, each of which would regroup those behind it.
    for position, index in enumerate(row):
        card = _BITS[index]
        if context.draw == 1:
            place[index] = STOCK_READY if card & mobile else STOCK_NEAR
            obstacles = min((locked & ~face_up & _LOWER[index]).bit_count(), 3)
        else:
            packet, seat = position // 3, position % 3
            place[index] = STOCK_READY if card & reach else STOCK_NEAR if seat == 1 else STOCK_FAR
            obstacles = min(movers, 3)
            movers += 1 if card & reach & mobile else 0
            other = position - 1 if seat else position + 2
            following = _ROUGH_EASE[ease[row[position + 1]]] if position + 1 < len(row) else _NO_CARD
            third = _ROUGH_EASE[ease[row[other]]] if other < len(row) else _NO_CARD
            where = (min(packet, 2) * 3 + seat) * 2 + (card & reach > 0)
            found.append(_STOCK_NEIGHBOURS + ((where * EASES + ease[index]) * 5 + following) * 5 + third)
        kind = (_RANK[index] * 3 + place[index] - STOCK_READY) * EASES + ease[index]
        found.append(_STOCK_CARD + (kind * 4 + obstacles) * 2 + (card & needed > 0))


def _card_features(place: list[int], hosts: list[int], found: list[int]) -> None:
    """Also fills in the places of each card's two hosts. For a king, `hosts` already tells of the spaces."""
    for index in _CLASSES:
        rank = _RANK[index]
        if rank != _KING:
            hosts[index] = hosts[index + TWIN] = _PAIR[place[index + 1] * PLACES + place[index + 1 + TWIN]]
        twins = _PAIR[place[index] * PLACES + place[index + TWIN]]
        if twins:
            found.append(_TWINS_AND_HOSTS + (_RANK_BAND[rank] * PAIRS + twins) * PAIRS + hosts[index])
    for index in _CARDS:
        if place[index] != HOME:
            neighbours = place[_PREVIOUS[index]] * PLACES + place[_TWIN[index]]
            found.append(_SUIT_NEIGHBOURS + (_RANK[index] * PLACES + place[index]) * PLACES * PLACES + neighbours)


def _locked_features(
    state: State,
    context: SearchContext,
    blocked: int,
    place: list[int],
    ease: list[int],
    hosts: list[int],
    found: list[int],
) -> None:
    face_up, locked, stock, _, _ = state
    face_down = locked & ~face_up
    hidden = min(face_down.bit_count(), FACE_DOWN_CARDS)
    share_blocked = blocked * 6 // face_down.bit_count()
    uncovered = uncovered_classes(face_up, face_up & ~locked)
    left = locked
    while left:
        index = left.bit_length()
        card, rank, twin = _BITS[index], _RANK[index], place[_TWIN[index]]
        left ^= card
        buried = (face_down & _LOWER[index]).bit_count()
        rival = 0 if twin == HOME else 1 if twin == LOOSE else 2
        found.append(_WAYS_OUT + ((place[index] * PAIRS + hosts[index]) * 4 + min(buried, 3)) * 3 + rival)
        if card & face_down:
            found.append(_FACE_DOWN_CARD + (hidden // 4 * 13 + rank) * EASES + ease[index])
            continue
        depth = context.depths[index]
        gap = min(((face_up | locked | stock) & _LOWER[index]).bit_count(), 7)
        situation = ((with_twins(card) << 1 & face_down).bit_count() * EASES + ease[index]) * 4 + min(buried, 3)
        found.append(_TOP_BY_RANK + (depth * 13 + rank) * EASES + ease[index])
        found.append(_TOP_BY_SUIT + ((depth * 8 + gap) * 5 + min(buried, 4)) * 2 + (card & uncovered > 0))
        found.append(_TOP_BY_HOSTS + (depth * 8 + hidden // 3) * 3 * EASES * 4 + situation)
        found.append(_TOP_BY_BLOCKED + (depth * 6 + share_blocked) * 3 * EASES * 4 + situation)
