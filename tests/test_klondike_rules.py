import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import DECK, IllegalMove, shuffled
from game.history import History, Step
from game.klondike.rules import DRAW, deal, is_run, legal_moves, play, reveals
from game.klondike.scoring import Scorer
from tests.deals import all_cards, position

ALL_MOVES = [DRAW, *(f"{card}>{place}" for card in DECK for place in "1234567F")]


def test_a_draw_reveals_a_card_only_on_the_first_pass():
    first_pass = position(stock="2C 3C")
    second_pass = first_pass._replace(turnovers=1)
    assert reveals(first_pass, play(first_pass, DRAW)) and not reveals(second_pass, play(second_pass, DRAW))


def test_cards_go_out_row_by_row():
    start = deal(DECK, draw=3)
    assert start.piles[0] == (DECK[0],)
    assert start.piles[1] == (DECK[1], DECK[7])
    assert start.piles[6][-1] == DECK[27]
    assert play(start, DRAW).waste[-1] == DECK[30]
    assert play(deal(DECK), DRAW).waste == (DECK[28],)


def test_a_queen_goes_on_a_king_alone_or_with_its_run():
    assert play(position(["KD", "QS"]), "QS>1").piles[0] == ("KD", "QS")
    moved = play(position(["KD", "5C | QS JH"]), "QS>1")
    assert moved.piles[:2] == (("KD", "QS", "JH"), ("5C",))
    assert moved.hidden[1] == 0


def test_one_colour_is_no_run():
    assert not is_run(["QS", "JS"])
    with pytest.raises(IllegalMove):
        play(position(["KD", "QS JS"]), "QS>1")


@pytest.mark.parametrize("move", ["QS>3", "QS>4", "2H>F", "AS>F", "AD>F", "AC>F", "QS>8", "draw>1"])
def test_illegal_moves_are_refused(move):
    with pytest.raises(IllegalMove):
        play(position(["AS | QS", "2H", "", "KC"], stock="AD", waste="AC 9D"), move)


def test_a_foundation_card_comes_back_and_is_known_to_have_been_up():
    after = play(play(position(["3S"], waste="2H", foundations=(0, 0, 1, 0)), "2H>F"), "2H>1")
    assert (after.piles[0], after.foundations, after.taken_back) == (("3S", "2H"), (0, 0, 1, 0), {"2H"})


def test_the_pass_limit_ends_the_stock():
    now = position(stock="2C 3C 4C 5C", draw=3, passes=2)
    for waste in ("2C 3C 4C", "2C 3C 4C 5C", "", "2C 3C 4C", "2C 3C 4C 5C"):
        now = play(now, DRAW)
        assert now.waste == tuple(waste.split())
    with pytest.raises(IllegalMove, match="spent"):
        play(now, DRAW)


def accepted(now, move):
    try:
        return bool(play(now, move))
    except IllegalMove:
        return False


@settings(max_examples=25)
@given(st.integers(1, 10**6), st.sampled_from([1, 3]), st.sampled_from([None, 1, 3]))
def test_random_play_keeps_the_deck_whole(number, draw, passes):
    now, chance = deal(shuffled(number), draw, passes), random.Random(number)
    for turn in range(200):
        moves = list(legal_moves(now))
        if turn % 20 == 0:
            assert set(moves) == {move for move in ALL_MOVES if accepted(now, move)}
        now = play(now, chance.choice(moves)) if moves else now
        assert all_cards(now) == sorted(DECK)
        assert all(is_run(now.face_up(pile)) and bool(now.face_up(pile)) == bool(now.piles[pile]) for pile in range(7))


def scores(start, scoring, *moves):
    history = History(start, play)
    scorer, found = Scorer(history, scoring), []
    for move in moves:
        step = Step(*move) if isinstance(move, tuple) else Step(move, 0)
        history.play(step)
        found.append(scorer.score(step.seconds))
    return found


def test_standard_and_vegas_scores():
    start = position(["9C | 2H", "3S", "4D"], waste="AH 3C", stock="")
    moves = ("3C>3", "AH>F", "2H>F", "2H>2", "2H>3")
    assert scores(start, "standard", *moves) == [5, 15, 30, 15, 15]
    assert scores(start, "vegas", *moves) == [-52, -47, -42, -47, -47]
    assert scores(start, "none", "3C>3") == [None]


def test_turning_the_waste_over_costs_but_never_below_zero():
    aces = ["AC", "AD", "AH", "AS"]
    up = [f"{ace}>F" for ace in aces]
    assert scores(position(aces, waste="9C"), "standard", *up, DRAW)[-2:] == [40, 0]
    assert scores(position(aces, waste="9C", draw=3), "standard", *up, *[DRAW] * 9)[4::2] == [40, 40, 40, 20, 0]


def test_timed_scores():
    last_two = position(["KH", "KS"], foundations=(13, 13, 12, 12))
    assert scores(last_two, "timed", ("KH>F", 25), ("KS>F", 30)) == [10, 18]
    assert scores(last_two, "timed", ("KH>F", 25), ("KS>F", 70)) == [10, 10 + 10_000]


@settings(max_examples=40)
@given(st.integers(1, 1000), st.lists(st.sampled_from(["move", "move", "undo", "redo"]), max_size=80))
def test_history_and_score_equal_a_fresh_replay(number, actions):
    start, chance = deal(shuffled(number), 3), random.Random(number)
    history = History(start, play)
    scorer = Scorer(history, "timed")
    for index, action in enumerate(actions):
        if action == "move":
            history.play(Step(chance.choice(list(legal_moves(history.position))), 3 * index, chance.random() < 0.2))
        elif action == "undo":
            history.cursor = history.undo_target()
        else:
            history.redo(3 * index)
        fresh = History(start, play)
        for step in history.steps[: history.cursor]:
            fresh.play(step)
        assert history.position == fresh.position
        if chance.random() < 0.7:
            assert history.transcript() == " ".join(step.word for step in history.steps)
        assert scorer.score(3 * index) == Scorer(fresh, "timed").score(3 * index)
