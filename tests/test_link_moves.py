"""The `moves` field of a link."""

import random

import pytest

from game.cards import InputError
from game.klondike import rules
from game.link_moves import MOST_MOVES
from game.links import MAX_LINK_LENGTH, numbered, parse_link

KLONDIKE = "?game=klondike&draw=3&deal=32"


@pytest.mark.parametrize("seed", range(20))
def test_the_link_of_any_position_leads_back_to_it(seed):
    chance = random.Random(seed)
    deal = numbered("klondike", seed + 1, chance.choice([1, 3]), chance.choice([None, 3]))
    position, moves = deal.start(), []
    while len(moves) < 150 and (legal := list(rules.legal_moves(position))):
        moves.append(chance.choice(legal))
        position = rules.play(position, moves[-1])
    request = parse_link(deal.link_after(moves))
    assert (request.deal, request.moves) == (deal, tuple(moves))


@pytest.mark.parametrize(
    "text",
    [
        "AD-F.2D-F.draw.draw",
        "ad-f.2d-f.DRAW2",
        "AD%3EF,2D>F draw;draw",
        "AD-F..2D-F.draw2).",
        "AD-F.2D-F.draw2&fbclid=x",
    ],
)
def test_ordinary_spellings_agree(text):
    assert parse_link(f"{KLONDIKE}&moves={text}").moves == ("AD>F", "2D>F", "draw", "draw")


def test_pat_hands_placings_and_swaps_travel():
    deal, moves = numbered("pat-hand", 93), [column + row for row in "12345" for column in "abcde"] + ["a1=d5"]
    assert parse_link(deal.link_after(moves)).moves == tuple(moves)
    assert parse_link(deal.link_after(moves).upper().replace("A1=D5", "A1-D5")).moves == tuple(moves)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (
            f"{KLONDIKE}&moves=AD-F.draw3.7D-1",
            "move 5 of the link, .7D-1., cannot be made. The 7 of diamonds does not go on",
        ),
        (f"{KLONDIKE}&moves=AD-F.<b>x", "move 2 of the link, .<b>x., cannot be made. That is not a Klondike move"),
        (f"{KLONDIKE}&passes=1&moves=draw9", "move 9 of the link.*no passes are left"),
        ("?game=pat-hand&deal=1&moves=a1.a1", "move 2 of the link"),
        ("?game=klondike&moves=draw", "moves but no deal"),
        (f"{KLONDIKE}&moves={'draw9999.' * 800}", f"more than {MOST_MOVES} moves"),
        (f"{KLONDIKE}&moves={'draw.' * 1700}", f"longer than {MAX_LINK_LENGTH} characters"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_move_is_refused_by_its_number(link, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(link)
