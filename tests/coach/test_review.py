import csv
from functools import cache
from pathlib import Path

import pytest
from game.klondike.review.hindsight import swapped

from game.klondike.advice import Adviser, Turning
from game.klondike.coach import view_of
from game.klondike.coach.redeals import Comparison, Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.fair import fair_deals
from game.klondike.review import Review
from game.klondike.review.luck import luck_of
from game.klondike.review.moments import MomentKind, tier_of
from game.klondike.rules import is_won, pile_of, play
from game.klondike.solver import solve
from game.search import Verdict, finish
from tests.coach.support import casual_game, coach_game, numbered, reviewed, unfair_deals
from tests.solvers.support import after
from tools.bench.coach_runs import along

with Path(__file__).with_name("review-games.tsv").open() as file:
    GAMES = {(int(row["draw"]), int(row["deal"])): row["moves"].split() for row in csv.DictReader(file, delimiter="\t")}


@cache
def review_of(draw, number):
    return reviewed([numbered(number, draw)], GAMES[draw, number])


@pytest.mark.parametrize(
    ("draw", "number", "move", "kind", "idea"),
    [
        (3, 29, 47, MomentKind.MISTAKE, "purpose"),
        (1, 3584, 37, MomentKind.MISTAKE, "look-first"),
        (3, 4914, 33, MomentKind.MISTAKE, "regroup"),
        (1, 113, 63, MomentKind.MISTAKE, "purpose"),
        (3, 31, 15, MomentKind.MISTAKE, "look-first"),
        (1, 104, 38, MomentKind.MISTAKE, "look-first"),
        (1, 1892, 92, MomentKind.MISSED_WAY, "take-back"),
        (3, 4978, 27, MomentKind.MISTAKE, "regroup"),
    ],
)
def test_the_moment_that_decided_a_game_has_its_kind_its_idea_and_advice_that_wins(draw, number, move, kind, idea):
    review = review_of(draw, number)
    deciding = review.ranked[0]
    assert (review.number_of(deciding), deciding.kind, deciding.idea, deciding.fatal) == (move, kind, idea, True)
    assert deciding == review.moments[-1]
    for moment in (moment for moment in review.moments if moment.better):
        assert finish(solve(after(review.positions[moment.index], moment.better))).verdict is Verdict.WINNABLE


def test_with_few_cards_hidden_every_order_is_played():
    moment = review_of(3, 29).ranked[0]
    assert moment.after == 0 and moment.before > 0.8 and round(moment.before * 120, 6).is_integer()


def test_a_plan_that_needs_an_undrawn_card_was_not_in_sight():
    assert not review_of(1, 104).ranked[0].is_in_sight and review_of(3, 4914).ranked[0].is_in_sight


def test_a_missed_way_is_practised_only_by_a_player_who_was_stuck():
    (slip,) = review_of(1, 1892).findings().slips
    assert (len(slip.before), slip.played, slip.better[-2:]) == (92, "", ("8D>6", "7C>6"))
    walked_away = reviewed([numbered(1892)], GAMES[1, 1892][:2])
    assert [moment.kind for moment in walked_away.moments] == [MomentKind.MISSED_WAY]
    assert not walked_away.findings().slips and not walked_away.findings().costs


@pytest.mark.parametrize(
    ("cost", "error", "tier", "is_sound"),
    [
        (0.20, 0.03, MomentKind.MISTAKE, False),
        (0.06, 0.02, MomentKind.INACCURACY, False),
        (0.12, 0.08, None, False),
        (0.02, 0.05, None, False),
        (0.02, 0.01, None, True),
        (-0.10, 0.03, None, True),
    ],
)
def test_each_verdict_needs_its_evidence(cost, error, tier, is_sound):
    comparison = Comparison(0.5 + cost, 0.5, error)
    assert (tier_of(comparison), comparison.is_sound) == (tier, is_sound)


def test_a_textbook_move_that_loses_is_bad_luck():
    review = reviewed([numbered(4345)], ("TD>6", "JC>5", "5D>4"))
    assert review.turning == Turning(2, proved=True) and review.findings().mistakes == 0
    moment, lost = review.ranked[0], review.positions[3]
    # The five of hearts needed the six that the five of diamonds took.
    assert (moment.index, moment.kind, moment.hidden_card, moment.better) == (2, MomentKind.BAD_LUCK, "5H", ())
    swaps = (swapped(lost, "5H", other) for other in view_of(lost).face_down)
    assert any(finish(solve(position, 1500)).verdict is Verdict.WINNABLE for position in swaps)


def test_a_fatal_move_that_the_redeals_do_not_settle_is_unclear(monkeypatch):
    def unsettled(*_):
        yield
        return Comparison(0.55, 0.5, 0.04)

    monkeypatch.setattr(Redeals, "settle", unsettled)
    assert reviewed([numbered(104)], GAMES[1, 104]).ranked[0].kind is MomentKind.UNCLEAR


@pytest.mark.parametrize("draw", [1, 3])
def test_the_coach_makes_no_mistakes_by_its_own_lights(draw):
    review = reviewed(*coach_game(unfair_deals(draw, 1)[0], draw))
    assert review.findings().mistakes == 0 and review.ranked[0].kind in (MomentKind.BAD_LUCK, MomentKind.UNCLEAR)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_luck_of_every_card_that_could_have_turned_sums_to_nothing(draw):
    positions, moves = casual_game(3, draw)
    index = [at for at in range(len(moves)) if positions[at].hidden != positions[at + 1].hidden][3]
    position, move = positions[index], moves[index]
    turned = play(position, move).piles[pile_of(position, move[:2])][-1]
    lucks = [finish(luck_of(swapped(position, turned, other), move)) for other in view_of(position).face_down]
    assert sum(lucks) == pytest.approx(0) and max(lucks) > 0.01


def test_a_trial_does_not_peek():
    position = casual_game(3, 1)[0][0]
    first, second = view_of(position).face_down[:2]
    weights = finish(load_weights(1))
    one, other = (Redeals(view_of(each), weights) for each in (position, swapped(position, first, second)))
    assert finish(one.compare(["draw"], ["draw"] * 2, 1)) == finish(other.compare(["draw"], ["draw"] * 2, 1))


def test_the_chart_and_the_luck_come_first_and_any_caller_can_take_the_work_up():
    positions, moves = coach_game(fair_deals(1, None)[0], 1)
    review = Review(positions[0], moves)
    for slices in (1, 50):
        work = review.work()
        for _ in range(slices):
            next(work)
        work.close()
    finish(review.work(until_split=True))
    assert None not in review.estimates.chances() and review.split.end == is_won(positions[-1]) and not review.done
    finish(review.work())
    assert review.summary() == reviewed(positions, moves).summary()


def test_under_a_pass_limit_there_is_only_hindsight():
    positions, moves = casual_game(2, 1, 1)
    review = reviewed(positions, moves)
    assert review.estimates.chances() == [None] * len(positions) and review.split is None and review.done
    assert review.turning == finish(Adviser().last_winnable(positions)) and review.turning.proved


def test_a_game_with_no_moves():
    review = reviewed(along(numbered(1), []), [])
    assert review.split.luck == 0 and review.moments == [] and review.turning == Turning(0, proved=False)


def test_the_chart_falls_to_nothing_where_every_order_is_lost():
    review = Review(numbered(29, 3), GAMES[3, 29])
    finish(review.work())
    assert review.chances()[46] > 0.8 and review.chances()[47] == 0
