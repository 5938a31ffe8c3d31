from random import Random

import pytest

from game import puzzles
from game.cards import shuffled
from game.klondike.puzzle_rules import PUZZLE_RULES
from game.klondike.rules import deal
from game.pat_hand.solver import count_splits
from game.search import finish
from tests.puzzles.plain import fewest_card_moves
from tests.solvers.support import after, layout
from tools.puzzles.__main__ import MINERS, add, found_so_far, mine
from tools.puzzles.candidate import Candidate
from tools.puzzles.klondike import uncover
from tools.puzzles.klondike.shortest_lines import ShortestLines
from tools.puzzles.pat_hand.wins import splits_of
from tools.puzzles.selection import Selector

FILLERS = ("|9C", "|9S", "|5C", "|5S")


def ways(*piles, stock):
    return ShortestLines(layout("|QC", *piles, stock=stock, bury=True), 8, 1000)


@pytest.mark.parametrize("name", ["k1-fewest", "k3-fewest", "ph-fewest", "k1-win", "k3-win"])
def test_a_miner_finds_the_shipped_puzzles_again(name):
    miner, lines = MINERS[name], (puzzles.FOLDER / f"{name[:2]}.txt").read_text().splitlines()
    for line in Random(1).sample([line for line in lines if int(line.split()[0]) in miner.deals], 6):
        found = map(Selector(miner.level_steps, []).line, miner.candidates(int(line.split()[0])))
        assert line.split(" ")[:5] in [other.rstrip("\n").split(" ")[:5] for other in found]


def test_mining_carries_on_where_it_stopped_and_adding_only_appends(tmp_path):
    miner, target = MINERS["k3-win"], tmp_path / "k3.txt"
    mine(miner, tmp_path / "whole", 200)
    whole = found_so_far(tmp_path / "whole")
    mine(miner, tmp_path / "parts", whole[1].deal + 1 - miner.deals.start)
    assert add(miner, tmp_path / "parts", target) == 2
    first = target.read_text()
    mine(miner, tmp_path / "parts", whole[-1].deal - whole[1].deal)
    assert found_so_far(tmp_path / "parts") == whole
    assert add(miner, tmp_path / "parts", target) > 0 and target.read_text().startswith(first)
    lines = target.read_text().splitlines()
    assert len(set(lines)) == len(lines) and all(puzzles.read_line("k3-1", line).traps for line in lines)


def test_what_is_found_is_proved():
    for number in range(1, 6):
        for candidate in uncover.candidates(3, number):
            start = deal(shuffled(number), 3)
            assert (
                fewest_card_moves(after(start, PUZZLE_RULES.read_shorthand(start, candidate.before)), candidate.moves)
                == candidate.moves
            )


def test_near_twins_are_dropped():
    def found(deal, signature):
        return Candidate(deal, "ladder", "", "", 3, 1.0, signature)

    chosen = Selector((), [found(1, "a"), found(1, "b"), found(2, "c"), found(3, "c")]).choose(10)
    assert len(chosen) == 2


def test_what_a_casual_player_stumbles_on_is_dropped():
    def is_dropped(stock):
        return uncover._is_solved_by_accident(layout("|QC", "TD|7S", *FILLERS, stock=stock, bury=True), 2, seed=1)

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
