from itertools import islice

import pytest

from game.analysis import Because, BestMove, SecondChance
from game.cards import shuffled
from game.catalogue import klondike_deals, pat_hand_deals
from game.history import History, Step
from game.klondike.analysis import ANALYSIS
from game.klondike.reasons import harm, possible_harm
from game.klondike.replay import replay
from game.klondike.rules import DRAW, play
from game.klondike.solver import solve
from game.klondike.steps import steps_of
from game.klondike.unknown import redeals, unknown_cards
from game.pat_hand import rules as pat_hand
from game.pat_hand.analysis import ANALYSIS as PAT_HAND
from game.search import Verdict, finish
from tests.coach.support import CASES, casual_game, history_of, numbered
from tests.deals import position
from tests.solvers.support import VEGAS_AND_FREE, after, won_games

FULL = ["| KC", "| KD", "| KH", "| QS"]
"""With three more piles, these leave no space for a king."""


@pytest.mark.parametrize(
    ("start", "move", "plan", "because"),
    [
        (position(["| 7C", "2S 3S 4S | 6H"], waste="6D"), "6D>1", "6H>1", Because("place-taken", "6H", covers=3)),
        (position(["| 7C", "2S | 6H"], stock="9S 6D"), "6D>1", "6H>1", Because("place-taken", "6H", covers=1)),
        (
            position(["9S | 3C"], waste="2H", foundations=(2, 0, 0, 0)),
            "2H>1",
            "3C>F",
            Because("covered", "3C", covers=1),
        ),
        (
            position(["", "2S | KS", "| 5D", *FULL[1:], "| 9C"], waste="KC"),
            "KC>1",
            "KS>1",
            Because("space-taken", "KS", covers=1),
        ),
        (
            position(["| 4H", "9S | 3C"], foundations=(0, 0, 3, 0)),
            "4H>F",
            "3C>1",
            Because("went-up", "3C", covers=1),
        ),
        (
            position(["| 4D", "9S | 2H"], waste="4S", foundations=(0, 0, 0, 3)),
            "4S>F",
            "3S>1 2H>1",
            Because("kept-up", "3S"),
        ),
        (
            position(["| TH", "9D | 2C"], stock="5D 6D AC 7D 8D 9S", draw=3, turnovers=1),
            "9S>1",
            "draw AC>F 2C>F",
            None,
        ),
        (
            position(["| TH", "9D | 2C"], stock="JD KD QD", waste="5D 6D 7D AC", draw=3, turnovers=1),
            DRAW,
            "AC>F 2C>F",
            Because("drawn-past", "AC"),
        ),
        (
            position(["| TH", "9D | 2C"], stock="QD JD KD", waste="5D 6D 9S 7D 8D AC", draw=3, passes=2, turnovers=1),
            DRAW,
            "AC>F 2C>F",
            Because("drawn-past", "AC"),
        ),
        (position(["| 7C", "| 7S", "2S | 6H"], waste="6D"), "6D>1", "6H>1", None),
        (position(["9S | 3C", "| 3S"], waste="2H", foundations=(2, 0, 0, 0)), "2H>1", "3C>F", None),
    ],
)
def test_a_move_that_is_in_the_way_of_a_plan_names_the_card_that_it_hurts(start, move, plan, because):
    assert harm(start, move, plan.split()) == because


def test_taking_a_stock_card_can_put_one_behind_it_out_of_reach():
    start = position(["| TH", "9D | 2C", "| 6H"], stock="5D 6D 9S 7D 8D AC 4S 3S 5S", draw=3, turnovers=1)
    # The ace stays on top of its packet for the rest of this pass, and is buried in the next.
    assert harm(start, "9S>1", [DRAW, DRAW, "AC>F", "2C>F"]) is None
    after_five = [DRAW] * 3 + ["5S>3"] + [DRAW] * 3 + ["AC>F", "2C>F"]
    assert harm(start, "9S>1", after_five) == Because("out-of-reach", "AC")


def test_harm_does_not_count_on_the_card_that_the_move_uncovers():
    for hidden in ("7S", "9S"):
        start = position(["| 7C", "2S | 6H", f"{hidden} | 6D"])
        assert harm(start, "6D>1", ["6H>1"]) == Because("place-taken", "6H", covers=1)


def test_a_possible_harm_is_the_same_wherever_the_unseen_cards_lie():
    start = after(numbered(4345), ["TD>6", "JC>5"])
    found = {possible_harm(other, "5D>4") for other in islice(redeals(start, with_stock=True), 20)}
    assert found == {Because("place-taken", "5H", is_risk=True, was_seen=False)}


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
def test_a_line_replays_from_its_own_start_to_its_own_end(draw, passes):
    for start, moves in won_games(draw, passes)[:3]:
        replayed = replay(start, steps_of(start, moves))
        assert replayed.stuck is None and after(start, replayed.moves) == replayed.end
        assert sum(replayed.end.foundations) == 52


def test_second_chance_goes_back_to_the_move_that_lost_and_not_to_the_last_one():
    found = finish(ANALYSIS.second_chance(history_of(numbered(32, 3), CASES[3, 32])))
    assert found == SecondChance(Verdict.WINNABLE, 10, True, Because("space-taken", "KD", was_seen=False))


@pytest.mark.parametrize(("draw", "passes"), VEGAS_AND_FREE)
@pytest.mark.slow
def test_second_chance_is_the_last_win_and_has_a_reason_in_every_mode(draw, passes):
    found = []
    for number in klondike_deals(draw, passes, "hard")[:4]:
        positions, moves = casual_game(number, draw, passes)
        chance = finish(ANALYSIS.second_chance(history_of(positions[0], moves)))
        last = positions[chance.moves_kept]
        assert finish(solve(last)).verdict is Verdict.WINNABLE
        if chance.is_proved_last:
            assert finish(solve(play(last, moves[chance.moves_kept]))).verdict is Verdict.UNWINNABLE
            assert chance.because.was_seen == (chance.because.card not in unknown_cards(last))
            found.append(chance.because)
    assert len(found) >= 2 and not any(because.is_risk for because in found)


def test_a_deal_that_never_had_a_win_has_no_second_chance():
    number = next(number for number in range(1, 40) if number not in klondike_deals(1, None, None))
    positions, moves = casual_game(number, 1)
    assert finish(ANALYSIS.second_chance(history_of(positions[0], moves))) == SecondChance(Verdict.UNWINNABLE)


def test_in_pat_hand_only_the_deal_can_be_to_blame():
    lost = next(number for number in range(1, 400) if number not in pat_hand_deals())
    for number, expected in ((lost, SecondChance(Verdict.UNWINNABLE)), (1, SecondChance(Verdict.WINNABLE, 25))):
        history = History(pat_hand.deal(shuffled(number)), pat_hand.play)
        for cell in pat_hand.CELLS:
            history.play(Step(cell, 0))
        assert finish(PAT_HAND.second_chance(history)) == expected


def test_the_best_move_of_a_win_is_a_plan_that_was_really_played():
    for start, moves in (*won_games(1, None), *won_games(1, 1)):
        history = history_of(start, moves)
        best = finish(ANALYSIS.best_move(history))
        last = steps_of(history.positions[best.index], best.plan)[-1]
        assert moves[best.index :][: len(best.plan)] == best.plan and last.depth and last.card == best.frees


def test_without_a_hard_plan_the_best_move_is_a_trap_that_was_avoided():
    trap = after(numbered(36), CASES[1, 36][:38])
    best = finish(ANALYSIS.best_move(history_of(trap, ["7S>1"])))
    assert best == BestMove(0, avoided="7C>1", because=Because("place-taken", "7S", covers=6))
