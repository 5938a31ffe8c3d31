from random import Random

import pytest

from game import puzzles
from game.cards import shuffled
from game.klondike.puzzles import shorthand
from game.klondike.rules import deal
from game.pat_hand.solver import count_splits
from game.search import finish
from tests.puzzles.plain import fewest_card_moves
from tests.solvers.support import after, layout
from tools.puzzles import klondike
from tools.puzzles.__main__ import SOURCES, grow
from tools.puzzles.candidate import Candidate
from tools.puzzles.selection import Selector
from tools.puzzles.shortest_lines import ShortestLines
from tools.puzzles.wins import splits_of

FILLERS = ("|9C", "|9S", "|5C", "|5S")


def ways(*piles, stock):
    return ShortestLines(layout("|QC", *piles, stock=stock, bury=True), 8, 1000)


@pytest.mark.parametrize("kind", puzzles.KINDS)
def test_the_miner_finds_the_shipped_puzzles_again(kind):
    selector = Selector(kind, [])
    for line in Random(1).sample((puzzles.FOLDER / f"{kind}.txt").read_text().splitlines(keepends=True), 12):
        assert line in map(selector.line, SOURCES[kind].candidates(int(line.split()[0])))


def test_a_second_run_appends_puzzles_of_later_deals(tmp_path):
    path = tmp_path / "k3.txt"
    grow(path, "k3", 8, 1)
    first = path.read_text().splitlines()
    grow(path, "k3", 8, 1)
    both = path.read_text().splitlines()
    assert both[: len(first)] == first
    assert min(both[len(first) :]) > max(first)


def test_what_is_found_is_proved():
    for number in range(1, 6):
        for candidate in klondike.candidates(3, number):
            start = deal(shuffled(number), 3)
            assert (
                fewest_card_moves(after(start, shorthand.read(start, candidate.before)), candidate.moves)
                == candidate.moves
            )


def test_near_twins_are_dropped():
    def found(deal, signature):
        return Candidate(deal, "ladder", "", "", 3, 1.0, 0, signature)

    chosen = Selector("k1", [found(1, "a"), found(1, "b"), found(2, "c"), found(3, "c")]).stock(10)
    assert len(chosen) == 2


def test_what_a_casual_player_stumbles_on_is_dropped():
    def is_dropped(stock):
        return klondike._is_solved_by_accident(layout("|QC", "TD|7S", *FILLERS, stock=stock, bury=True), 2, seed=1)

    assert is_dropped("8H KD")
    assert not is_dropped("JH AH AD 4H 8H")


def test_every_shortest_line_is_kept():
    found = ways("TD|7S", "|9C", "|9S", stock="8H 8D JH")
    assert (found.length, len(list(found.lines()))) == (2, 4)


def test_wrong_starts_and_rare_moves_make_a_line_harder_to_find():
    plain = ways("TD|7S", "|9C", stock="8H")
    crowded = ways("TD|7S", "|9C", stock="8H JH JD AS")
    taken_back = ShortestLines(layout("|QC", "TD|7S", "|9C", heights=(0, 0, 8, 0), bury=True), 8, 1000)
    assert plain.length == crowded.length == taken_back.length == 2
    assert plain.chance() > crowded.chance() > taken_back.chance() > 0


def test_every_split_of_a_pat_hand_deal_is_listed():
    for number in (1, 2, 30):
        cards = shuffled(number)[:25]
        assert len(list(splits_of(cards))) == finish(count_splits(cards, 10_000))
