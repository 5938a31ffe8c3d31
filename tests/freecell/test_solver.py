import random
from itertools import islice

import pytest

from game.catalogue import GRADE_MARKS, GRADES
from game.definition import Options
from game.freecell import rules, solver
from game.freecell.autoplay import send_safe_cards_up
from game.freecell.definition import CELL_COUNTS, DAILY_DEALS, FREECELL
from game.freecell.lines import Step, after_step, effort
from game.freecell.solver import weights
from game.freecell.solver.model import Model, key_of
from game.freecell.solver.search import Sweeps
from game.freecell.solver.tidy import tidy
from game.piles.rules import is_won
from game.search import OutOfTime, Verdict, finish
from tests.freecell.support import after, can_be_won, dealt, position, tapped_at_random
from tools.freecell import grading

FEWEST_CELLS = {62223: 1, 69747: 1, 3433: 2, 26886: 2, 19072: 3}
"""From Freecell Solver 5.0.0, with moves of single cards."""


@pytest.mark.parametrize(("number", "fewest"), FEWEST_CELLS.items())
def test_reference_verdicts(number, fewest):
    assert is_won(after(dealt(number, fewest), finish(solver.solve(dealt(number, fewest))).moves))
    if fewest > 1:
        assert finish(solver.solve(dealt(number, fewest - 1))) == (Verdict.UNWINNABLE, ())


def test_the_famous_impossible_deal_has_as_many_positions_as_freecell_solver_counts():
    sweeps = Sweeps(Model(dealt(11982), weights.shipped()))
    assert (finish(sweeps.run(3, 100_000)), sweeps.states) == (Verdict.UNWINNABLE, 61_643)


@pytest.mark.parametrize("number", [1941, 98714])
def test_deals_that_sending_every_card_up_loses_are_won(number):
    assert is_won(after(dealt(number), finish(solver.solve(dealt(number))).moves))


def test_losses_agree_with_a_search_that_knows_only_the_rules():
    rng, checked = random.Random(2), 0
    for number in range(1, 41):
        start = dealt(number, 1 + number % 4)
        now = after(start, tapped_at_random(start, 6, rng))
        if finish(solver.decide(now, 150)) is Verdict.UNWINNABLE:
            assert can_be_won(now) is False
            checked += 1
    assert checked >= 15


def test_the_solvers_moves_are_the_rules_moves():
    def essence(now):
        return frozenset(now.piles), frozenset(now.cells), now.foundations

    for number, cells in ((1, 4), (2, 3), (3433, 2)):
        now = dealt(number, cells)
        for move in finish(solver.solve(now)).moves[:-1]:
            swept = send_safe_cards_up(now)[0]
            model = Model(swept, weights.shipped())
            children = model.children(model.start)
            ours = {essence(after_step(swept, solver.step_to(child))) for child in children}
            legal = {essence(send_safe_cards_up(rules.play(swept, one))[0]) for one in rules.legal_moves(swept)}
            assert ours == legal - {essence(swept)}
            assert len({key_of(state) for _, _, state in children}) == len(ours)
            now = rules.play(now, move)


def test_a_spent_budget_is_unknown_and_bounds_the_memory():
    sweeps = Sweeps(Model(dealt(11982), weights.shipped()))
    assert finish(sweeps.run(3, 500)) is Verdict.UNKNOWN
    assert sweeps.states < 600


def test_a_win_in_hand_survives_the_end_of_the_time():
    search = solver.solve(dealt(1), wider=solver.WIDER)
    list(islice(search, 600))
    with pytest.raises(StopIteration) as stop:
        search.throw(OutOfTime())
    assert is_won(after(dealt(1), stop.value.value.moves))


def test_wider_searches_find_shorter_lines():
    plain, short = (sum(effort(finish(solver.solve(dealt(n), wider=w)).moves) for n in (1, 2, 3)) for w in ((), (12,)))
    assert short < plain


def test_tidying_drops_a_needless_move_and_a_needless_stop():
    start = position(["QS KS QH", "JS KH", "KC JH"], foundations=(12, 13, 10, 10))
    needed = [Step("KH", "C"), Step("KS", "C")]
    assert finish(tidy(start, [Step("KH", "empty"), *needed])) == needed
    start = position(["QS KS"], foundations=(13, 13, 13, 11))
    assert finish(tidy(start, [Step("KS", "C"), Step("KS", "empty")])) in ([Step("KS", "C")], [Step("KS", "empty")])


@pytest.mark.parametrize("cells", CELL_COUNTS)
def test_the_catalogue_is_what_its_tool_makes(cells):
    for grade in GRADES:
        numbers = FREECELL.winnable_numbers(Options(cells=cells), grade, {})
        assert len(numbers) >= 50
        assert grading.mark(cells, numbers[-1]) == GRADE_MARKS[grade]
    assert len(FREECELL.winnable_numbers(Options(cells=4), None, {})) >= DAILY_DEALS
