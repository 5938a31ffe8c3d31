"""The small patterns of cards that the weights give a worth to. Each pattern is one row of weights.

The trainer compiles this module, so it keeps to whole numbers, tuples and plain loops. Any change
here calls for new weights. A table with an entry for each card is indexed by `card.bit_length()`.
"""

from itertools import accumulate
from math import prod

from game.cards import RANK
from game.klondike.coach.steps import Board, hosts_for, leading_to, next_in_suit, previous_in_suit, within_reach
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
from game.klondike.solver.table import State

# A card's *place*. FLAT, SHALLOW and DEEP are locked face up, on no, a few or many face-down cards.
HOME, FACE_DOWN, LOOSE, FLAT, SHALLOW, DEEP, STOCK_READY, STOCK_NEAR, STOCK_FAR = range(9)
PLACES = 9
PAIRS = PLACES * (PLACES + 1) // 2
# A card's *ease*: how soon it could move, were it free.
RISES, FITS, FITS_SOON, RISES_SOON, WAITS_FOR_SPACE, HOST_FACE_DOWN, HOST_IN_STOCK, STUCK = range(8)
EASES = 8
_ROUGH_EASE = (0, 1, 2, 2, 3, 3, 3, 3)
_NO_CARD = 4

_SHAPES = (
    (13, PLACES, PLACES, PLACES),
    (7, PAIRS, PAIRS),
    (PLACES, PAIRS, 4, 3),
    (7, 13, EASES),
    (7, 8, 5, 2),
    (7, 8, 3, EASES, 4),
    (6, 13, EASES),
    (13, 3, EASES, 4, 2),
    (3, 3, 2, EASES, 5, 5),
    (22, 7, 4),
    (22, 4, 8),
    (25, 3, 6),
    (9, 6, 6),
)
(
    _SUIT_NEIGHBOURS,
    _TWINS_AND_HOSTS,
    _WAYS_OUT,
    _TOP_BY_RANK,
    _TOP_BY_SUIT,
    _TOP_BY_HOSTS,
    _FACE_DOWN_CARD,
    _STOCK_CARD,
    _STOCK_NEIGHBOURS,
    _ROOM,
    _MOBILITY,
    _STOCK_SIZE,
    _STOCK_MOBILITY,
    FEATURES,
) = accumulate(map(prod, _SHAPES), initial=0)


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


def find_features(state: State, turning: int, board: Board, found: list[int]) -> None:
    """Append the patterns of a state in which the top one of `turning` face-down cards is about to turn."""
    face_up, locked, stock, wanted, waste = state = _settled(state, board)
    face_down, tops = locked & ~face_up, locked & face_up
    hidden = face_down.bit_count()
    reach = within_reach(stock, waste, board)
    uncovered = uncovered_classes(face_up, face_up & ~locked)
    room = min(PILES - 1 - (face_up & (locked | KINGS)).bit_count(), 3)

    place = [HOME] * (WIDTH + 1)
    _mark(place, face_down, FACE_DOWN)
    _mark(place, face_up & ~locked, LOOSE)
    flat, left = 0, tops
    while left:
        card = left & -left
        left ^= card
        depth = board.depths[card.bit_length()]
        place[card.bit_length()] = _PLACE_BY_DEPTH[depth]
        flat |= 0 if depth else card

    fitting = uncovered >> 1 & ALL | (KINGS if room else 0)
    ease = [STUCK] * (WIDTH + 1)
    mobile = _mark_ease(ease, state, reach, fitting, flat)
    _stock_features(state, board, reach, fitting, mobile, place, ease, found)

    hosts = [room * 4 + min(flat.bit_count(), 3)] * (WIDTH + 1)
    _card_features(place, hosts, found)

    left = locked
    while left:
        card = left & -left
        left ^= card
        index = card.bit_length()
        rank, buried = _RANK[index], (face_down & _LOWER[index]).bit_count()
        twin = place[_TWIN[index]]
        rival = 0 if twin == HOME else 1 if twin == LOOSE else 2
        found.append(_WAYS_OUT + ((place[index] * PAIRS + hosts[index]) * 4 + min(buried, 3)) * 3 + rival)
        if card & face_down:
            found.append(_FACE_DOWN_CARD + (hidden // 4 * 13 + rank) * EASES + ease[index])
            continue
        depth = board.depths[index]
        gap = min(((face_up | locked | stock) & _LOWER[index]).bit_count(), 7)
        found.append(_TOP_BY_RANK + (depth * 13 + rank) * EASES + ease[index])
        found.append(_TOP_BY_SUIT + ((depth * 8 + gap) * 5 + min(buried, 4)) * 2 + (card & uncovered > 0))
        odds = (depth * 8 + hidden // 3) * 3 + (with_twins(card) << 1 & face_down).bit_count()
        found.append(_TOP_BY_HOSTS + (odds * EASES + ease[index]) * 4 + min(buried, 3))

    size = stock.bit_count()
    free_tops, free_below = (tops & ~flat & mobile).bit_count(), (face_down & mobile).bit_count()
    free_stock = (reach & (wanted | fitting)).bit_count()
    found.append(_ROOM + (hidden * 7 + turning) * 4 + room)
    found.append(_MOBILITY + (hidden * 4 + min(free_tops, 3)) * 8 + free_below * 7 // hidden)
    found.append(_STOCK_SIZE + (size * 3 + waste % board.draw) * 6 + hidden // 4)
    found.append(_STOCK_MOBILITY + (size // 3 * 6 + min(free_stock, 5)) * 6 + hidden // 4)


def _settled(state: State, board: Board) -> State:
    """The state with the safe cards sent up, so that it is worth the same whether or not they have been."""
    face_up, locked, stock, wanted, waste = state
    while True:
        loose = face_up & ~locked
        free = loose & uncovered_classes(face_up, loose) | (stock if board.draw == 1 else 0)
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
    board: Board,
    reach: int,
    fitting: int,
    mobile: int,
    place: list[int],
    ease: list[int],
    found: list[int],
) -> None:
    """Also fills in the places of the stock cards."""
    face_up, locked, stock, wanted, _ = state
    tops = face_up & locked
    needed = hosts_for(tops & ~fitting, stock, fitting) | leading_to(tops, stock)
    row = [card.bit_length() for card in board.order if card & stock]
    movers = 0
    """How many earlier cards could be taken: each one regroups those behind it."""
    for position, index in enumerate(row):
        card = _BITS[index]
        if board.draw == 1:
            place[index] = STOCK_READY if card & mobile else STOCK_NEAR
            context = min((locked & ~face_up & _LOWER[index]).bit_count(), 3)
        else:
            packet, seat = position // 3, position % 3
            place[index] = STOCK_READY if card & reach else STOCK_NEAR if seat == 1 else STOCK_FAR
            context = min(movers, 3)
            movers += 1 if card & reach & (mobile | wanted) else 0
            other = position - 1 if seat else position + 2
            following = _ROUGH_EASE[ease[row[position + 1]]] if position + 1 < len(row) else _NO_CARD
            third = _ROUGH_EASE[ease[row[other]]] if other < len(row) else _NO_CARD
            where = (min(packet, 2) * 3 + seat) * 2 + (card & reach > 0)
            found.append(_STOCK_NEIGHBOURS + ((where * EASES + ease[index]) * 5 + following) * 5 + third)
        kind = (_RANK[index] * 3 + place[index] - STOCK_READY) * EASES + ease[index]
        found.append(_STOCK_CARD + (kind * 4 + context) * 2 + (card & needed > 0))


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
