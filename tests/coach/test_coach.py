import subprocess
import sys
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalogue
from game.klondike.coach import can_coach, play_out, rank_plans, view_of, win_chance
from game.klondike.coach.features import FEATURES
from game.klondike.coach.policy import CERTAIN, LOGIT_UNIT, chance_of
from game.klondike.coach.weights import FOLDER, LANES, ZERO, Weights, load_weights
from game.klondike.fair import fair_deals, fair_file, is_fair
from game.klondike.progress import find_progress
from game.klondike.rules import DRAW, is_won
from game.klondike.unknown import redeals
from game.search import Verdict, finish
from tests.coach.support import casual_game, coach_game, numbered, unfair_deals
from tests.solvers.support import after, layout
from tools.bench.coach.runs import along
from tools.common import ROOT
from tools.simple_player import scores

DRAWS = pytest.mark.parametrize("draw", [1, 3])


@settings(max_examples=20)
@given(st.integers(1, 1000), st.sampled_from([1, 3]), st.integers(0, 80), st.integers(0, 20))
def test_a_redeal_changes_no_decision(number, draw, moves, seed):
    position = casual_game(number, draw)[0][: moves + 1][-1]
    other = next(islice(redeals(position), seed, None))
    assert view_of(other) == view_of(position)
    plans = finish(rank_plans(view_of(position)))
    assert finish(rank_plans(view_of(other))) == plans
    for plan in plans:
        assert after(other, plan.moves).hidden == after(position, plan.moves).hidden


@DRAWS
def test_plans_end_at_the_first_card_turned(draw):
    for number in range(1, 6):
        for position in casual_game(number, draw)[0][:60:12]:
            for plan in finish(rank_plans(view_of(position))):
                hidden = [sum(each.hidden) for each in along(position, plan.moves)]
                assert hidden == [hidden[0]] * len(plan.moves) + [hidden[0] - 1]
                assert 0 <= plan.chance <= 1


@DRAWS
def test_the_coach_gives_up_only_when_no_card_can_be_turned(draw):
    for number in unfair_deals(draw, 2):
        position = coach_game(number, draw)[0][-1]
        assert finish(win_chance(view_of(position))) == 0
        hidden = position.hidden
        while (progress := finish(find_progress(position))).verdict is Verdict.WINNABLE:
            position = after(position, progress.moves)
        assert position.hidden == hidden


def test_with_nothing_face_down_the_plan_is_the_whole_win():
    position = layout("KS QH", "KH QS", waste="KC", stock="KD", heights=(12, 12, 11, 11), draw=3)
    (plan,) = finish(rank_plans(view_of(position)))
    assert is_won(after(position, plan.moves))
    assert plan.chance == finish(win_chance(view_of(position))) == 1
    assert finish(rank_plans(view_of(after(position, plan.moves)))) == []


def test_in_draw_1_a_safe_card_is_taken_on_the_way_and_an_idle_one_is_left():
    position = layout("9D", "2C|5H", "KD", "7D", stock="QS AD 6S AH", bury=True)
    assert [plan.moves for plan in finish(rank_plans(view_of(position)))] == [
        (DRAW, DRAW, "AD>F", DRAW, "6S>4", "5H>4")
    ]


def test_a_pass_limit_is_not_served():
    assert can_coach(numbered(1)) and not can_coach(numbered(1, 3, 3))
    with pytest.raises(ValueError, match="unlimited"):
        finish(play_out(numbered(1, 3, 3)))


@DRAWS
def test_chances_tell_wins_from_losses(draw):
    chances = {True: [], False: []}
    for number in (*range(1, 7), *unfair_deals(draw, 2)):
        positions, _ = coach_game(number, draw)
        halfway = next((position for position in positions if sum(position.hidden) <= 10), positions[-1])
        chances[is_won(positions[-1])].append(finish(win_chance(view_of(halfway))))
    assert sum(chances[True]) / len(chances[True]) > 0.7
    assert sum(chances[False]) / len(chances[False]) < 0.6


def test_the_logistic_is_right():
    assert chance_of(0) == CERTAIN // 2
    assert chance_of(LOGIT_UNIT) / CERTAIN == pytest.approx(0.73106, abs=1e-4)
    assert chance_of(-3 * LOGIT_UNIT) / CERTAIN == pytest.approx(0.04743, abs=1e-4)
    assert chance_of(10**6) < CERTAIN


def test_hidden_units_count_only_when_positive():
    def row(*lanes):
        return sum(ZERO + weight << 16 * lane for lane, weight in enumerate((*lanes, *[0] * LANES)[:LANES]))

    weights = Weights([row(5, 7, -9, -128), row(-2, -3, 4, 0, 127)], ())
    assert weights.logit([0, 1]) == 2 * 3 - 4 + 127


@DRAWS
def test_the_weights_fit_the_features_and_the_curve_rises(draw):
    weights = finish(load_weights(draw))
    assert len(weights.rows) == FEATURES
    assert list(weights.curve) == sorted(weights.curve)
    assert weights.calibrated(0) < 0.2 < 0.95 < weights.calibrated(CERTAIN) <= 1


def test_the_weights_are_small():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) <= 600_000


def test_importing_reads_no_weights_and_needs_no_other_package():
    code = (
        "import sys, game.klondike.review, game.klondike.fair; from game.klondike.coach import weights\n"
        "assert not weights._loaded and not {'pygame', 'numpy', 'numba'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


@DRAWS
def test_fair_deals_are_those_that_the_shipped_coach_wins(draw):
    for number in (*range(1, 7), *Random(draw).sample(range(7, 5500), 4)):
        assert is_fair(draw, number) == is_won(coach_game(number, draw)[0][-1]), number


@DRAWS
def test_fair_deals_cover_the_catalogue(draw):
    by_grade = [fair_deals(draw, grade) for grade in catalogue.GRADES]
    assert sorted(number for numbers in by_grade for number in numbers) == list(fair_deals(draw, None))
    assert len(fair_deals(draw, None)) >= 2500 and min(map(len, by_grade)) >= 300
    assert set(by_grade[0]) < set(catalogue.klondike_deals(draw, None, "easy"))
    last = len("".join(fair_file(draw).read_text().split()))
    assert last >= catalogue.klondike_deals(draw, None, None)[-1]
    assert is_fair(draw, last) is not None
    assert is_fair(draw, last + 1) is is_fair(draw, 0) is None


@pytest.mark.parametrize(("draw", "passes"), [(1, None), (3, None), (1, 1), (3, 3)])
def test_the_simple_players_moves_make_its_score(draw, passes):
    for number in range(1, 6):
        end = casual_game(number, draw, passes)[0][-1]
        assert [sum(end.foundations)] == scores(numbered(number, draw, passes), 1, number)
