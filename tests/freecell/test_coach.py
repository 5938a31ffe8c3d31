import json
import random
from collections import Counter
from itertools import islice

import pytest

from game import cli
from game.analysis import Because
from game.cards import DECK
from game.freecell import advice, reasons, rules, solver
from game.freecell.analysis import FreeCellAnalysis
from game.freecell.hints import Purpose, hint_from
from game.freecell.lines import step_of
from game.history import History, Step
from game.piles.rules import is_on_foundation, is_won, pile_of
from game.search import Verdict, finish
from tests.freecell.support import after, can_be_won, dealt, position, tapped_at_random

FULL = ["KC", "KD", "KH", "KS"]


def history_of(start, moves):
    history = History(start, rules.play)
    for move in moves:
        history.play(Step(move, 0))
    return history


def test_following_hints_wins_and_each_reason_comes_true():
    seen = Counter()
    for number, cells in ((1, 4), (617, 4), (1941, 4), (3433, 2), (62223, 1)):
        now, adviser = dealt(number, cells), advice.Adviser()
        for _ in range(200):
            if is_won(now):
                break
            hint = hint_from(now, finish(adviser.solve(now)).moves)
            source, end = pile_of(now, hint.plan[0][:2]), after(now, hint.plan)
            seen[hint.purpose] += 1
            match hint.purpose:
                case Purpose.DIGS:
                    assert hint.card in now.piles[source] and is_on_foundation(end, hint.card)
                case Purpose.EMPTIES_PILE | Purpose.CLEARS_PILE:
                    assert not end.piles[source]
                case Purpose.MAKES_PLACE | Purpose.UNCOVERS_PLACE:
                    last = step_of(after(now, hint.plan[:-1]), hint.plan[-1])
                    tops = [[pile[-1:] for pile in each.piles] for each in (now, after(now, hint.plan[:1]))]
                    assert last.card == hint.card and (last.onto,) in tops[1]
                case Purpose.FREES | Purpose.UNCOVERS:
                    assert after(now, hint.plan[:1]).piles[source][-1] == hint.card
                case Purpose.FREES_CELL:
                    assert end.empty_cells == now.empty_cells + 1
            now = rules.play(now, hint.plan[0])
        assert is_won(now)
    assert len(seen) >= 8


def test_two_questions_about_one_position_share_a_search_which_outlives_the_first(monkeypatch):
    searched = []
    monkeypatch.setattr(advice, "solve", lambda *given: searched.append(given) or solver.solve(*given))
    adviser = advice.Adviser()
    first, second = adviser.solve(dealt(1)), adviser.solve(dealt(1))
    list(islice(first, 5)), next(second), first.close()
    line = finish(second).moves
    assert finish(adviser.solve(after(dealt(1), line[:3]))).moves == line[3:]
    assert len(searched) == 1


@pytest.mark.parametrize(
    ("piles", "cells", "move", "line", "because"),
    [
        (["9C 5D", "AS 7S", "QC", "QD"], "-", "5D>C", "7S>C", ("last-cell", "7S")),
        (["9C 5D", "2C 8S 7H 6S", "9H", "QD"], "- -", "5D>C", "8S>3", ("cell-taken", "8S")),
        (["9C 5D", "AS 4S", "QC", "QD"], "- -", "5D>C", "4S>1", ("place-held", "4S")),
        (["9C 5D", "AS 7S", "", "QD"], "2H", "5D>3", "7S>3", ("space-taken", "7S")),
        (["9C 5D", "AS 5H", "6S", "QD"], "2H", "5D>3", "5H>3", ("place-taken", "5H")),
        (["9C 5D", "7H", "AS 6S", "QD"], "2H", "5D>3", "6S>2", ("buried", "6S")),
        (["9C 3D", "7H", "QC 4C", "QD"], "9H", "3D>3", "4C>F", ("covered", "4C")),
        (["9C 4C", "AS 3H", "QC", "QD"], "9H", "4C>F", "3H>1", ("went-up", "3H")),
    ],
)
def test_a_reason_names_the_first_card_that_the_move_stops(piles, cells, move, line, because):
    start = position([*piles, *FULL], cells, (3, 0, 0, 0))
    assert reasons.harm(start, move, line.split()) == Because(*because)


def test_the_review_blames_exactly_the_move_that_lost():
    rng, blamed = random.Random(3), 0
    for number in range(1, 9):
        history, analysis = history_of(dealt(number), tapped_at_random(dealt(number), 12, rng)), FreeCellAnalysis()
        if not finish(analysis.check_loss(history)).is_lost:
            continue
        study = analysis.study(history)
        finish(study.work())
        (slip,) = study.findings().slips
        before = after(dealt(number), slip.before)
        assert is_won(after(before, study.winning_line)) and slip.because
        assert can_be_won(rules.play(before, slip.played), most=1500) is not True
        assert finish(solver.decide(rules.play(before, slip.played))) is Verdict.UNWINNABLE
        blamed += 1
    assert blamed >= 5


def test_no_loss_is_claimed_without_a_proof():
    analysis = FreeCellAnalysis()
    analysis.adviser = advice.Adviser(max_states=50)
    assert not finish(analysis.check_loss(history_of(dealt(11982), []))).is_lost


@pytest.fixture
def command(tmp_path, capsys):
    def run(words, text):
        (tmp_path / "deals.txt").write_text(text)
        status = cli.main([*words.split(), str(tmp_path / "deals.txt")])
        out, err = capsys.readouterr()
        return status, out.splitlines(), err

    return run


def test_solve_takes_numbers_cards_and_cells(command):
    deals = ["3433", " ".join(rules.shuffled(3433)), "19072", "2147483648", " ".join([*DECK[:51], "AC"])]
    status, lines, errors = command("solve freecell --cells 2", "\n".join(deals))
    assert is_won(after(dealt(3433, 2), lines[0].removeprefix("winnable\t")))
    assert (status, lines[1:]) == (1, [lines[0], "unwinnable", "error", "error"])
    assert "from 1 to 2147483647" in errors and "AC appears twice" in errors


def test_review_prints_the_fatal_move_and_its_reason(command):
    moves = tapped_at_random(dealt(1), 12, random.Random(3))
    win = " ".join(finish(solver.solve(dealt(1))).moves)
    status, lines, _ = command("review freecell", f"1\t{' '.join(moves)}\n1\t{win}\n1\t6s>c\n1\tKS>C")
    lost, won, left, bad = map(json.loads, lines)
    (moment,) = lost["moments"]
    assert (moment["kind"], moment["fatal"], set(moment["because"])) == ("mistake", True, {"kind", "card"})
    assert is_won(after(dealt(1), [*moves[: moment["move"] - 1], *moment["better"]]))
    assert won == {"start": 1, "luck": 0, "given_away": 0, "end": 1, "moments": []}
    assert [one["kind"] for one in left["moments"]] == ["missed-way"]
    assert status == 1 and "move 1" in bad["error"]
