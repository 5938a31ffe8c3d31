import gzip
import hashlib
import json
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from functools import cache, reduce
from pathlib import Path
from random import Random

import pytest

from game import cli, puzzles
from game.cards import InputError
from game.games import GAMES
from game.klondike import ideas as klondike_ideas
from game.klondike.reasons import harm
from game.klondike.rules import is_won, play
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.pat_hand import ideas as pat_hand_ideas
from game.pat_hand import rules as pat_hand
from game.puzzles import LEVELS, Goal, entries, find, of_the_day
from game.search import Verdict, finish
from game.table.games import words_of
from tests.puzzles.plain import fewest_card_moves
from tools.bench.plain_search import par_by_listing
from tools.puzzles.klondike.lessons import needs_idea
from tools.puzzles.klondike.natural import is_won_by_obvious_line

ROOT = Path(__file__).parents[2]
RELEASED = {
    "k1": (1712, "7d2998250972d434"),
    "k3": (1716, "77288f1d0ffa13c9"),
    "ph": (1688, "ac648bdc8126e53b"),
}
"""Links name these lines for ever. When a release adds lines, pin the longer file; never change one."""
LENGTHS = {"k1": range(2, 9), "k3": range(2, 9), "ph": range(1, 6)}
each_kind = pytest.mark.parametrize("kind", RELEASED)
each_draw = pytest.mark.parametrize("kind", ["k1", "k3"])
FIRST_MIXED_DAY = date(2027, 1, 1)


@cache
def shipped(kind, goal=Goal.FEWEST):
    return [find(entry.id) for entry in entries(kind).values() if entry.goal is goal]


def sample(kind, length, count):
    return Random(length).sample([puzzle for puzzle in shipped(kind) if puzzle.moves == length], count)


def some(kind, goal, count):
    """Of those that are still set."""
    ids = [entry.id for entry in entries(kind).values() if entry.goal is goal and puzzles.can_be_set(entry.id)]
    return [find(identity) for identity in Random(1).sample(ids, count)]


def verdict(position, moves=()):
    return finish(decide(Model(reduce(play, moves, position)), 20_000)).verdict


@each_kind
def test_released_lines_never_change(kind):
    count, checksum = RELEASED[kind]
    lines = (puzzles.FOLDER / f"{kind}.txt").read_text().splitlines()
    assert hashlib.sha256("\n".join(lines[:count]).encode()).hexdigest()[:16] == checksum


@each_kind
def test_every_solution_reaches_the_goal_at_its_last_move_by_its_idea(kind):
    game = GAMES[puzzles.sets()[kind].game]
    for puzzle in shipped(kind)[::4]:
        assert entries(kind)[puzzle.id] == (puzzle.id, puzzle.level, puzzle.idea, puzzle.goal)
        start = puzzle.position()
        nearly = reduce(game.play, puzzle.solution[:-1], start)
        assert not game.puzzle_rules.reaches_goal(start, nearly), puzzle.id
        assert game.puzzle_rules.reaches_goal(start, game.play(nearly, puzzle.solution[-1])), puzzle.id
        assert puzzle.moves == len(puzzle.solution) - puzzle.solution.count("draw")
        if kind == "ph":
            assert (len(puzzle.before), pat_hand_ideas.idea_of(start, puzzle.solution)) == (25, puzzle.idea)
        else:
            assert puzzle.idea in klondike_ideas.ideas_in(klondike_ideas.summary_of(start, puzzle.solution)), puzzle.id


@pytest.mark.parametrize("kind", ["k1", "k3"])
@pytest.mark.slow
def test_a_plain_search_finds_no_shorter_way_to_turn_a_card(kind):
    for length in LENGTHS[kind]:
        for puzzle in sample(kind, length, 6 if length < 6 else 2):
            assert fewest_card_moves(puzzle.position(), length) == length, puzzle.id
            assert finish(GAMES[puzzle.deal.game].puzzle_rules.shortest_way(puzzle.position(), length - 1)) is None, (
                puzzle.id
            )


@pytest.mark.parametrize("length", LENGTHS["ph"])
@pytest.mark.slow
def test_a_plain_search_finds_no_fewer_swaps(length):
    [puzzle] = sample("ph", length, 1)
    assert par_by_listing(puzzle.position(), 200) == length, puzzle.id
    for puzzle in sample("ph", length, 10):
        rules = GAMES[puzzle.deal.game].puzzle_rules
        assert len(finish(rules.shortest_way(puzzle.position(), length))) == length, puzzle.id


@each_kind
def test_every_level_length_and_idea_is_stocked(kind):
    found = shipped(kind)
    assert len(found) == len({puzzle.deal.number for puzzle in found}) >= 1500
    levels, lengths = Counter(puzzle.level for puzzle in found), Counter(puzzle.moves for puzzle in found)
    assert (sorted(levels), sorted(lengths)) == (list(LEVELS), list(LENGTHS[kind]))
    assert min(levels.values()) >= 150
    assert min(lengths.values()) >= 25
    taught = set(words_of(puzzles.sets()[kind].game).lessons()) - ({klondike_ideas.REGROUP} if kind == "k1" else set())
    assert {puzzle.idea for puzzle in found} == taught
    for idea in taught:
        own = [puzzle.level for puzzle in found if puzzle.idea == idea]
        assert len(own) >= 50 and len(set(own)) > 1, idea


def test_the_files_are_small():
    assert sum(len(gzip.compress(file.read_bytes())) for file in puzzles.FOLDER.iterdir()) <= 500_000


@each_draw
@pytest.mark.parametrize("goal", [Goal.CHOOSE, Goal.WIN])
def test_each_new_goal_has_500_graded_puzzles(kind, goal):
    levels = Counter(entry.level for entry in entries(kind).values() if entry.goal is goal)
    assert levels.total() >= 500 and sum(count >= 40 for count in levels.values()) >= 4


@each_draw
def test_an_answer_throws_away_no_win(kind):
    for puzzle in some(kind, Goal.FEWEST, 25) + some(kind, Goal.CHOOSE, 15):
        start = puzzle.position()
        assert verdict(start, puzzle.solution) is Verdict.WINNABLE or verdict(start) is Verdict.UNWINNABLE, puzzle.id


def test_answers_that_throw_away_a_win_are_retired():
    for puzzle in map(find, ("k1-4", "k1-22", "k3-327")):
        assert puzzle.is_retired and not puzzles.can_be_set(puzzle.id)
        assert verdict(puzzle.position()) is Verdict.WINNABLE
        assert verdict(puzzle.position(), puzzle.solution) is Verdict.UNWINNABLE


@each_draw
def test_a_choice_offers_two_or_three_legal_moves_and_each_wrong_one_hurts_the_plan(kind):
    for puzzle in some(kind, Goal.CHOOSE, 100):
        start, plan = puzzle.position(), puzzle.solution + puzzle.follow_up
        assert reduce(play, plan, start).hidden != start.hidden and len(puzzle.traps) in (1, 2)
        for trap in puzzle.traps:
            assert trap.moves != puzzle.solution and harm(start, trap.moves[-1], plan)[:2] == trap.because[:2], (
                puzzle.id
            )


@each_draw
def test_an_ending_is_won_by_its_solution_and_lost_by_the_obvious_line(kind):
    for puzzle in some(kind, Goal.WIN, 40):
        start = puzzle.position()
        assert is_won(reduce(play, puzzle.solution, start)), puzzle.id
        assert not is_won_by_obvious_line(Model(start), Model(start).start), puzzle.id
        assert verdict(start, puzzle.traps[0].moves) is Verdict.UNWINNABLE, puzzle.id


def test_every_idea_has_a_lesson_whose_puzzles_can_be_set():
    assert list(words_of("klondike").lessons()) == list(klondike_ideas.COURSE)
    assert sorted(klondike_ideas.COURSE) == sorted(klondike_ideas.IDEAS)
    assert sorted(pat_hand_ideas.COURSE) == sorted(pat_hand_ideas.IDEAS)
    ideas = [idea for name, game in GAMES.items() if game.puzzle_sets for idea in words_of(name).lessons()]
    assert sorted(ideas) == sorted(puzzles.lessons())
    ids = [identity for lesson in puzzles.lessons().values() for identity in lesson]
    assert len(set(ids)) == 4 * len(ideas) and all(map(puzzles.can_be_set, ids))
    assert {find(identity).goal for identity in ids} == {Goal.FEWEST, Goal.CHOOSE, Goal.WIN}


def test_a_lessons_puzzles_need_its_idea():
    for idea in klondike_ideas.COURSE:
        assert all(needs_idea(find(identity), idea) for identity in puzzles.lessons()[idea]), idea
    # Its answer sends a card up only to uncover another, and builds no foundation up to the card in the way.
    assert not needs_idea(find("k1-18"), klondike_ideas.SEND_IT_UP)


def test_past_days_keep_their_puzzles():
    ids = " ".join(identity for back in range(1, 401) for identity in of_the_day(FIRST_MIXED_DAY - timedelta(back)))
    assert hashlib.sha256(ids.encode()).hexdigest()[:16] == "cbd12d820a2c4c97"


def test_a_day_goes_from_easy_to_hard_with_every_goal_and_nothing_retired():
    days = [[entries(puzzles.set_of(id))[id] for id in of_the_day(FIRST_MIXED_DAY + timedelta(n))] for n in range(180)]
    for easy, middling, hard in days:
        assert easy.level < middling.level < hard.level
        assert len({puzzles.set_of(entry.id) for entry in (easy, middling, hard)}) == 3
    assert all(puzzles.can_be_set(entry.id) for day in days for entry in day)
    assert {entry.goal for day in days[:5] for entry in day} == {Goal.FEWEST, Goal.CHOOSE, Goal.WIN}
    assert len({entry.id for day in days for entry in day}) > 0.98 * 3 * len(days)


def test_days_stay_as_they_are_when_files_grow_and_when_a_puzzle_is_retired_later(monkeypatch):
    day, choose = date(2027, 1, 1), of_the_day.__wrapped__
    before, retired = choose(day), puzzles.retired()
    lines = puzzles._lines
    monkeypatch.setattr(puzzles, "_lines", lambda name: lines(name) * (2 if name in puzzles.sets() else 1))
    monkeypatch.setattr(puzzles, "retired", lambda: retired | dict.fromkeys(before, day + timedelta(1)))
    assert choose(day) == before


@pytest.mark.parametrize("id", ["", "k1", "k1-", "k1-0", "k1-01", "k1--1", "k2-1", "k1-1x", "k1-١", "k1-" + "9" * 5000])
def test_a_malformed_id_is_refused(id):
    with pytest.raises(InputError, match="is not the name of a puzzle"):
        find(id)


def test_an_id_past_the_end_is_refused():
    last = len(entries("ph"))
    assert find(f"PH-{last}").id == f"ph-{last}"
    with pytest.raises(InputError, match=f'there is no puzzle "ph-{last + 1}"'):
        find(f"ph-{last + 1}")


def test_importing_reads_no_file_and_loads_no_search():
    check = "from game import puzzles; import sys; print(puzzles._lines.cache_info().misses, *sys.modules)"
    reads, *modules = subprocess.check_output([sys.executable, "-c", check], cwd=ROOT, text=True).split()
    assert reads == "0"
    assert not {"pygame", "game.klondike.puzzles.shortest", "game.klondike.ideas", "game.pat_hand.solver"} & set(
        modules
    )


def test_the_command_prints_what_it_takes_to_replay_each_puzzle(capsys):
    assert cli.main(["puzzles", "pat-hand"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [puzzle["id"] for puzzle in printed] == list(entries("ph"))
    first = printed[0]
    assert list(first) == [
        "id",
        "link",
        "level",
        "idea",
        "goal",
        "retired",
        "cards",
        "draw",
        "before",
        "moves",
        "solution",
    ]
    assert (first["link"], len(first["cards"]), first["moves"]) == ("?puzzle=ph-1", 25, len(first["solution"]))
    assert pat_hand.is_won(reduce(pat_hand.play, first["before"] + first["solution"], pat_hand.deal(first["cards"])))


def test_the_command_lists_both_draw_modes_with_each_goal_and_what_is_retired(capsys, monkeypatch):
    chosen = {"k1": ["k1-1", "k1-4"], "k3": [some("k3", goal, 1)[0].id for goal in (Goal.CHOOSE, Goal.WIN)]}
    monkeypatch.setattr(puzzles, "entries", chosen.get)
    assert cli.main(["puzzles", "klondike"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(one["draw"], one["goal"], one["retired"], one["moves"]) for one in printed] == [
        (1, "turn", False, 2),
        (1, "turn", True, 2),
        (3, "choose", False, 1),
        (3, "win", False, None),
    ]


def test_the_command_is_quiet_on_a_closed_pipe():
    command = [sys.executable, ROOT / "main.py", "puzzles", "klondike"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
