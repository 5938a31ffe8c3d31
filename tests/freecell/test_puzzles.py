"""FreeCell's puzzles and course: the proofs behind them, and solving them in the real app."""

import hashlib
import json
from collections import Counter
from random import Random

import pytest

from game import cli, puzzles
from game.freecell import ideas
from game.freecell.hints import hint_from
from game.freecell.reasons import Trap
from game.freecell.solver import solve
from game.piles.rules import is_won
from game.puzzles import Goal
from game.search import Verdict, finish
from tests.freecell.support import DEAL, LOSING_MOVES, after, can_be_won
from tests.practice.support import first_of, opened, outcomes, practising
from tests.scenes.harness import Player, targets_of
from tools.puzzles.freecell import turning_points


def some(goal, count):
    ids = [entry.id for entry in puzzles.entries("fc").values() if entry.goal is goal]
    return [puzzles.find(identity) for identity in Random(1).sample(ids, count)]


def test_there_are_500_graded_puzzles_and_their_lines_never_change():
    levels = Counter(entry.level for entry in puzzles.entries("fc").values())
    assert levels.total() >= 500 and sum(count >= 40 for count in levels.values()) >= 6
    lines = (puzzles.FOLDER / "fc.txt").read_text().splitlines()[:634]
    assert hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16] == "24c8713d45abd1bb"


def test_the_right_choice_keeps_the_win():
    for puzzle in some(Goal.CHOOSE, 30):
        chosen = after(puzzle.position(), puzzle.solution)
        assert is_won(after(chosen, finish(solve(chosen)).moves)), puzzle.id


def test_an_ending_is_won_by_its_solution():
    for puzzle in some(Goal.WIN, 100):
        assert is_won(after(puzzle.position(), puzzle.solution)), puzzle.id


def test_a_search_that_knows_only_the_rules_finds_no_win_after_a_wrong_move():
    traps = [(puzzle, trap) for puzzle in some(Goal.CHOOSE, 12) + some(Goal.WIN, 6) for trap in puzzle.traps]
    answers = Counter(can_be_won(after(puzzle.position(), trap.moves), most=1500) for puzzle, trap in traps)
    assert answers[True] == 0 and answers[False] >= 10
    assert all(finish(solve(after(one.position(), trap.moves))).verdict is Verdict.UNWINNABLE for one, trap in traps)


@pytest.mark.parametrize("idea", ideas.COURSE)
def test_a_lessons_idea_tells_the_right_move_from_each_wrong_one(idea):
    for puzzle in map(puzzles.find, puzzles.lessons()[idea]):
        start = puzzle.position()
        right = hint_from(start, puzzle.solution + puzzle.follow_up)
        wrong = [Trap(trap.moves[0], trap.because) for trap in puzzle.traps]
        assert wrong and all(turning_points.tells_apart(idea, start, right, trap) for trap in wrong), puzzle.id


def test_the_miner_finds_a_shipped_puzzle_again():
    number, _, idea, before, solution, *_ = (puzzles.FOLDER / "fc.txt").read_text().split("\n", 1)[0].split()
    assert (idea, before, solution) in [
        (one.idea, one.before, one.solution) for one in turning_points.choices(int(number))
    ]


def test_a_wrong_choice_is_given_its_reason_and_the_right_one_solves_it():
    puzzle = first_of("fc", Goal.CHOOSE)
    player = opened(puzzle)
    player.activate(*targets_of(puzzle.traps[0].moves[0]))
    assert "Not this time" in player.words and player.host.phase != "won"
    player.activate("undo", *targets_of(puzzle.solution[0]))
    assert "Solved!" in player.words and outcomes(player) == [(puzzle.id, False)]


def test_hints_alone_win_an_ending():
    player = opened(first_of("fc", Goal.WIN))
    for _ in range(40):
        if player.host.phase != "won":
            player.press("h")
            player.activate(*targets_of(player.scene.pointed[0]))
    assert is_won(player.scene.position)


def test_the_rules_are_learnt_by_playing_each_step():
    player = practising("lessons", "lesson-rules-freecell")
    for move in player.scene.task.primer.steps:
        player.activate(*targets_of(move))
    assert "any card may fill an empty pile" in player.words


def test_the_move_that_lost_a_game_waits_in_practice():
    player = Player(DEAL)
    player.play(LOSING_MOVES)
    player.rest()
    player.activate("menu", "practice", "puzzles-due")
    assert player.scene.puzzle.played == LOSING_MOVES.split()[-1]


def test_the_command_lists_the_puzzles(capsys):
    assert cli.main(["puzzles", "freecell"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [one["id"] for one in printed] == list(puzzles.entries("fc"))
    assert {one["goal"] for one in printed} == {"choose", "win"}
