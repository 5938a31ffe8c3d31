import gc
import tracemalloc
from random import Random

import pytest

from game.cards import parse_cards, shuffled
from game.klondike.rules import DRAW, deal, is_won, play
from game.klondike.solver import solve
from game.klondike.solver.bits import ALL
from game.klondike.solver.deadlock import is_deadlocked
from game.klondike.solver.level_search import LevelSearch
from game.klondike.solver.model import Model
from game.search import Verdict, finish
from tests.solvers.support import VEGAS_AND_FREE, after, along, layout, reference, won_games
from tools.bench import plain_search
from tools.bench.positions import MODES, casual_game, small_position
from tools.bench.solver_checks import midgame_check

HARD_DEAL = deal(shuffled(200018), 3)


@pytest.mark.parametrize("draw", [1, 3])
def test_agrees_with_reference_verdicts(draw):
    undecided = 0
    for cards, expected in reference(f"draw-{draw}"):
        position = deal(parse_cards(cards, 52), draw)
        verdict, moves = finish(solve(position, 20_000))
        assert verdict in (expected, Verdict.UNKNOWN)
        assert is_won(after(position, moves)) == (verdict is Verdict.WINNABLE)
        undecided += verdict is Verdict.UNKNOWN
    assert undecided <= 2


@pytest.mark.slow
def test_agrees_with_exhaustive_search_over_the_real_rules():
    check = midgame_check(200, 120)
    assert check["disagreed"] == 0
    assert check["lost"] > 10


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_small_positions_get_the_verdict_of_the_real_rules(draw, passes):
    """A line that replays shows what an exhaustive search would find, so only losses need one."""
    chance, confirmed_losses = Random(f"{draw} {passes}"), 0
    for _ in range(330):
        position = small_position(chance, draw, passes)
        verdict, moves = finish(solve(position))
        if verdict is Verdict.WINNABLE:
            assert is_won(after(position, moves))
        else:
            assert verdict is Verdict.UNWINNABLE
            wins = plain_search.can_win(position, 200)
            assert not wins, position
            confirmed_losses += wins is False
    assert confirmed_losses > 5


def wins_without_pruning(model, limit):
    seen, to_visit = {model.start}, [model.start]
    while to_visit and len(seen) < limit:
        state = to_visit.pop()
        if not state[1] | state[2]:
            return True
        following = {model.after(state, step) for step in model.steps(state)} - seen
        seen |= following
        to_visit += sorted(following, key=lambda later: -(later[1] | later[2]).bit_count())
    return None if to_visit else False


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_pruning_loses_no_win(draw, passes):
    """Reaches bigger positions than the real rules allow, and puts the effort where errors would hide."""
    chance = Random(draw * 10 + (passes or 0))
    positions = [small_position(chance, draw, passes) for _ in range(250)]
    positions += [position for _ in range(8) for position in casual_game(chance, draw, passes)[:-40:-10]]
    proved = 0
    for position in positions:
        model = Model(position)
        if outcome(LevelSearch(model, 24 if draw > 1 or passes else 0), 300) is Verdict.UNWINNABLE:
            wins = wins_without_pruning(model, 1000)
            assert not wins, position
            proved += wins is False
    assert proved > 20


def outcome(sweep, max_states):
    while (verdict := sweep.advance()) is Verdict.UNKNOWN and sweep.states < max_states:
        pass
    return verdict


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_no_position_on_a_winning_line_is_called_lost(draw, passes):
    for start, moves in won_games(draw, passes, 1 if (draw, passes) == (3, 1) else 6):
        for index, position in enumerate(along(start, moves)):
            model = Model(position)
            assert not is_deadlocked(model, model.stock, model.start, ALL, 0), position
            if index % 12 == 0:
                for in_order in (0, 6, 12, 18):
                    assert outcome(LevelSearch(model, in_order), 100) is not Verdict.UNWINNABLE, position


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_lines_win_without_waste(draw, passes):
    for start, moves in won_games(draw, passes):
        positions = along(start, moves)
        assert is_won(positions[-1])
        assert len({position[:5] for position in positions}) == len(positions)
        for index, move in enumerate(moves):
            if move != DRAW and not move.endswith("F"):
                assert not wins_without(positions[index], moves[index + 1 :]), (start, index)


def wins_without(position, moves):
    try:
        return is_won(after(position, moves))
    except ValueError:
        return False


def test_a_won_position_needs_no_moves():
    assert finish(solve(layout(heights=(13, 13, 13, 13)))) == (Verdict.WINNABLE, ())


@pytest.mark.parametrize(
    ("passes", "turnovers", "winnable"), [(1, 0, False), (2, 0, True), (2, 1, False), (10**9, 5, True)]
)
def test_the_pass_limit_decides(passes, turnovers, winnable):
    piles = ("KS|TS", "KD KH QC|QS", "KC TC|JC")
    position = layout(*piles, waste="9S JS", heights=(9, 12, 12, 8), passes=passes, turnovers=turnovers)
    assert plain_search.can_win(position) is winnable
    assert finish(solve(position)).verdict is (Verdict.WINNABLE if winnable else Verdict.UNWINNABLE)


def test_the_same_position_gets_the_same_line():
    position = play(deal(shuffled(3), 3), DRAW)
    assert finish(solve(position)) == finish(solve(position))


def test_a_spent_budget_is_unknown_and_the_work_comes_in_slices():
    assert finish(solve(HARD_DEAL, 3000)) == (Verdict.UNKNOWN, ())
    assert sum(1 for _ in solve(HARD_DEAL, 3000)) > 3000 / 20


def test_memory_is_bounded_and_freed_on_cancelling():
    finish(solve(HARD_DEAL, 1500))
    tracemalloc.start()
    gc.disable()
    try:
        search = solve(HARD_DEAL, 1500)
        for _ in range(80):
            next(search)
        held = tracemalloc.get_traced_memory()[0]
        search.close()
        assert tracemalloc.get_traced_memory()[0] < held / 2
        finish(solve(HARD_DEAL, 1500))
        assert tracemalloc.get_traced_memory()[1] < 1500 * 1000
    finally:
        gc.enable()
        tracemalloc.stop()
