from functools import cache
from itertools import islice, permutations
from math import factorial

import pytest

from game.analysis import Because
from game.klondike.advice import Adviser, Turning
from game.klondike.chance import chance_of_winning
from game.klondike.coach import rank_plans, view_of
from game.klondike.coach.redeals import Comparison, Redeals
from game.klondike.coach.weights import load_weights
from game.klondike.fair import fair_deals
from game.klondike.review import Review
from game.klondike.review.luck import luck_of
from game.klondike.review.moments import Moment, MomentKind, kind_of, merged
from game.klondike.rules import is_won, pile_of, play
from game.klondike.solver import solve
from game.klondike.steps import steps_of
from game.klondike.unknown import redeals
from game.moves import Move
from game.search import Verdict, finish
from tests.coach.support import CASES, casual_game, coach_game, numbered, read_games, reviewed, unfair_deals
from tests.solvers.support import after
from tools.bench.coach.runs import along

GAMES = read_games("review-games.tsv")


def swapped(position, card, other):
    change = {card: other, other: card}
    return position._replace(piles=tuple(tuple(change.get(each, each) for each in pile) for pile in position.piles))


@cache
def story_of(draw, number):
    review = Review(numbered(number, draw), GAMES[draw, number])
    work = review.work()
    while not review.has_story:
        next(work)
    return review


@cache
def case(draw, number):
    return reviewed([numbered(number, draw)], CASES[draw, number])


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
    review = story_of(draw, number)
    deciding = review.deciding
    assert (review.number_of(deciding), deciding.kind, deciding.idea, deciding.fatal) == (move, kind, idea, True)
    assert (deciding.because is None) == (kind is MomentKind.MISSED_WAY)
    assert finish(solve(after(review.positions[deciding.index], deciding.better))).verdict is Verdict.WINNABLE


def test_with_few_cards_hidden_every_order_is_played_once(monkeypatch):
    position, played = story_of(3, 29).positions[46], []

    def note_order(self, state, turning, order):
        played.append(tuple(order))
        yield
        return 0.0

    monkeypatch.setattr(Redeals, "_play_on", note_order)
    finish(Redeals(view_of(position), finish(load_weights(3))).compare(["draw"], ["draw"], batches=1))
    assert len(played) == factorial(sum(position.hidden)) > 20 and set(played) == set(permutations(played[0]))


def test_a_plan_that_needs_an_undrawn_card_was_not_in_sight():
    assert not story_of(1, 104).deciding.is_in_sight and story_of(3, 4914).deciding.is_in_sight


def test_a_missed_way_is_practised_only_by_a_player_who_was_stuck():
    (slip,) = review_of(1, 1892).findings().slips
    assert (len(slip.before), slip.played, slip.better[-2:]) == (92, "", ("8D>6", "7C>6"))
    walked_away = reviewed([numbered(1892)], GAMES[1, 1892][:2])
    assert [moment.kind for moment in walked_away.moments] == [MomentKind.MISSED_WAY]
    assert not walked_away.findings().slips and not walked_away.findings().costs


@pytest.mark.parametrize(
    ("cost", "error", "kind", "is_sound"),
    [
        (0.20, 0.03, MomentKind.MISTAKE, False),
        (0.06, 0.02, MomentKind.INACCURACY, False),
        (0.12, 0.08, None, False),
        (0.02, 0.05, None, False),
        (0.02, 0.01, None, True),
        (-0.10, 0.03, None, True),
    ],
)
def test_each_verdict_needs_its_evidence(cost, error, kind, is_sound):
    comparison = Comparison(0.5 + cost, 0.5, error)
    assert (kind_of(comparison), comparison.is_sound) == (kind, is_sound)


def test_a_textbook_move_that_loses_is_bad_luck():
    review = reviewed([numbered(4345)], ("TD>6", "JC>5", "5D>4"))
    assert review.turning == Turning(2, proved=True) and review.findings().mistakes == 0
    # The five of hearts, which was face down, needed the six that the five of diamonds took.
    because = Because("place-taken", "5H", was_seen=False)
    assert review.deciding == review.ranked[0] == Moment(2, MomentKind.BAD_LUCK, fatal=True, because=because)


def test_a_fatal_move_with_no_reason_to_name_is_no_mistake(monkeypatch):
    def no_reason(*_):
        yield

    monkeypatch.setattr("game.klondike.reasons.why_lost", no_reason)
    assert story_of.__wrapped__(3, 29).deciding.kind is MomentKind.UNCLEAR


def test_no_move_after_the_loss_is_weighed(monkeypatch):
    review, weighed = Review(numbered(32, 3), CASES[3, 32][:20]), []
    fall = review.estimates.fall
    monkeypatch.setattr(review.estimates, "fall", lambda index: weighed.append(index) or fall(index))
    finish(review.work())
    assert review.lost_at == 10 and max(weighed) == 9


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
    turned = play(position, move).piles[pile_of(position, Move.parse(move).card)][-1]
    lucks = [finish(luck_of(swapped(position, turned, other), move)) for other in view_of(position).face_down]
    assert sum(lucks) == pytest.approx(0) and max(lucks) > 0.01


def test_a_move_is_judged_alike_wherever_the_face_down_cards_lie():
    position, move = after(numbered(36), CASES[1, 36][:38]), CASES[1, 36][38]
    plan, weights = finish(rank_plans(view_of(position)))[0].moves, finish(load_weights(1))
    others = list(islice(redeals(position), 2))
    assert len({play(each, move).piles for each in (position, *others)}) == 3
    found = {finish(Redeals(view_of(each), weights).compare(plan, [move], 1)) for each in (position, *others)}
    assert len(found) == 1 and found.pop().cost > 0


def test_the_luck_can_be_had_alone_and_any_caller_can_take_the_work_up():
    positions, moves = coach_game(fair_deals(1, None)[0], 1)
    review = Review(positions[0], moves)
    for slices in (1, 50):
        work = review.work()
        for _ in range(slices):
            next(work)
        work.close()
    finish(review.work(until_split=True))
    assert review.split.end == is_won(positions[-1]) and not review.done
    finish(review.work())
    assert review.summary() == reviewed(positions, moves).summary()


def test_under_a_pass_limit_there_is_only_hindsight():
    positions, moves = casual_game(2, 1, 1)
    review = reviewed(positions, moves)
    assert review.chances() == [None] * len(positions) and review.split is None and review.done
    assert review.turning == finish(Adviser().last_winnable(positions)) and review.turning.proved
    assert review.deciding.because and review.deciding.better and review.deciding.idea is None


def test_a_game_with_no_moves():
    review = reviewed(along(numbered(1), []), [])
    assert review.split.luck == 0 and review.moments == [] and review.turning == Turning(0, proved=False)


def test_moves_that_lose_nothing_are_no_mistakes():
    (risk,) = (moment for moment in case(3, 69).moments if moment.is_error)
    assert (risk.kind, risk.idea, len(risk.repeats)) == (MomentKind.INACCURACY, "look-first", 3)


@pytest.mark.parametrize(("draw", "number"), [(3, 34), (3, 32), (1, 36)])
def test_each_position_has_one_chance_which_is_nothing_exactly_once_the_game_is_lost(draw, number):
    review, adviser = case(draw, number), Adviser()
    chances = review.chances()
    assert all(chances[: review.lost_at + 1]) and set(chances[review.lost_at + 1 :]) == {0}
    for index in {index for moment in review.moments for index in (moment.index, moment.index + 1)}:
        if index < len(chances):
            assert finish(chance_of_winning(review.positions[index], adviser)) == chances[index]


def test_the_chance_is_not_nothing_where_only_the_solver_sees_the_way():
    assert finish(chance_of_winning(after(numbered(938, 3), CASES[3, 938]), Adviser())) > 0.5


def test_the_chance_is_nothing_where_the_game_is_lost_though_it_looks_good():
    position = after(numbered(3478, 3), CASES[3, 3478])
    assert sum(position.hidden) == 1 and finish(chance_of_winning(position, Adviser())) == 0


def test_a_loss_that_was_proved_holds_for_what_follows_it():
    positions, adviser = along(numbered(32, 3), CASES[3, 32][:12]), Adviser()
    assert finish(adviser.verdict(positions[11])) is Verdict.UNWINNABLE
    adviser._max_states = 0
    assert finish(chance_of_winning(positions[12], adviser)) > 0
    assert finish(chance_of_winning(positions[12], adviser, earlier=positions[:12])) == 0


def test_the_answer_to_a_mistake_goes_as_far_as_the_card_that_it_frees():
    review = case(3, 31)
    (moment,) = (moment for moment in review.moments if moment.index == 11)
    steps = steps_of(review.positions[11], moment.better)
    assert moment.kind is MomentKind.MISTAKE and moment.because.is_risk
    assert len(steps) == 7 and steps[-1].depth and steps[-1].card == moment.frees


@pytest.mark.parametrize(
    ("number", "index", "because"),
    [(36, 38, Because("place-taken", "7S", covers=6)), (15, 63, Because("kept-up", "3S"))],
)
def test_a_mistake_reaches_practice_with_its_reason(number, index, because):
    slip = case(1, number).findings().slips[-1]
    assert (len(slip.before), slip.played, slip.because) == (index, CASES[1, number][index], because)


def test_every_error_has_a_reason_which_is_a_risk_unless_the_move_lost():
    reviews = [case(*key) for key in ((3, 31), (3, 32), (3, 34), (1, 36), (1, 15))]
    errors = [moment for review in reviews for moment in review.moments if moment.is_error]
    assert {moment.fatal for moment in errors} == {True, False}
    assert all(moment.because.is_risk != moment.fatal for moment in errors)


def test_one_wrong_idea_over_several_moves_is_one_mistake():
    def error(index, kind, card, **more):
        return Moment(index, kind, because=Because("out-of-reach", card), **more)

    risky, other = error(3, MomentKind.INACCURACY, "AD", cost=0.05), error(4, MomentKind.MISTAKE, "KS", cost=0.3)
    costly, fatal = error(5, MomentKind.MISTAKE, "AD", cost=0.4), error(9, MomentKind.MISTAKE, "AD", fatal=True)
    assert merged([fatal, risky, other, costly]) == [other, fatal._replace(repeats=(3, 5))]
