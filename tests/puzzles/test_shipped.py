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
from game.pat_hand import ideas as pat_hand_ideas
from game.pat_hand import rules as pat_hand
from game.puzzles import KINDS, LEVELS, find, of_lesson, of_the_day, shelf
from game.search import finish
from tests.puzzles.plain import fewest_card_moves
from tools.bench.plain_search import par_by_listing

ROOT = Path(__file__).parents[2]
RELEASED = {
    "k1": (1712, "7d2998250972d434"),
    "k3": (1716, "77288f1d0ffa13c9"),
    "ph": (1688, "ac648bdc8126e53b"),
}
"""Links name these lines for ever. When a release adds lines, pin the longer file; never change one."""
LENGTHS = {"k1": range(2, 9), "k3": range(2, 9), "ph": range(1, 6)}
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def shipped(kind):
    return [find(entry.id) for entry in shelf(kind)]


def sample(kind, length, count):
    return Random(length).sample([puzzle for puzzle in shipped(kind) if puzzle.moves == length], count)


@each_kind
def test_released_lines_never_change(kind):
    count, checksum = RELEASED[kind]
    lines = (puzzles.FOLDER / f"{kind}.txt").read_text().splitlines()
    assert count >= puzzles.DAILY_LINES
    assert hashlib.sha256("\n".join(lines[:count]).encode()).hexdigest()[:16] == checksum


@each_kind
def test_every_solution_reaches_the_goal_at_its_last_move_by_its_idea(kind):
    game = GAMES[KINDS[kind].game]
    for entry, puzzle in zip(shelf(kind), shipped(kind), strict=True):
        assert entry == (puzzle.id, puzzle.level, puzzle.idea)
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
def test_a_plain_search_finds_no_shorter_way_to_turn_a_card(kind):
    for length in LENGTHS[kind]:
        for puzzle in sample(kind, length, 6 if length < 6 else 2):
            assert fewest_card_moves(puzzle.position(), length) == length, puzzle.id
            assert finish(GAMES[puzzle.deal.game].puzzle_rules.shortest_way(puzzle.position(), length - 1)) is None, (
                puzzle.id
            )


@pytest.mark.parametrize("length", LENGTHS["ph"])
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
    taught = set(GAMES[KINDS[kind].game].puzzle_rules.lessons) - ({klondike_ideas.REGROUP} if kind == "k1" else set())
    assert {puzzle.idea for puzzle in found} == taught
    for idea in taught:
        own = [puzzle.level for puzzle in found if puzzle.idea == idea]
        assert len(own) >= 50 and len(set(own)) > 1, idea


def test_the_files_are_small():
    assert sum(len(gzip.compress(file.read_bytes())) for file in puzzles.FOLDER.iterdir()) <= 400_000


def test_every_idea_has_a_lesson_of_rising_levels():
    assert sorted(klondike_ideas.COURSE) == sorted(klondike_ideas.IDEAS)
    assert sorted(pat_hand_ideas.COURSE) == sorted(pat_hand_ideas.IDEAS)
    for idea in (idea for game in GAMES.values() for idea in game.puzzle_rules.lessons):
        example, first, second, third = lesson = [find(id) for id in of_lesson(idea)]
        assert {puzzle.idea for puzzle in lesson} == {idea}
        assert example.level <= first.level < second.level < third.level, idea
        assert example.moves <= 3 and example != first


def test_a_day_has_one_of_each_kind_from_easy_to_hard():
    days = [of_the_day(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    levels = {entry.id: entry.level for kind in KINDS for entry in shelf(kind)}
    for easy, middling, hard in days:
        assert sorted(id[:2] for id in (easy, middling, hard)) == sorted(KINDS)
        assert levels[easy] < levels[middling] < levels[hard]
    assert {ids[0][:2] for ids in days[:3]} == set(KINDS)
    assert len({id for ids in days for id in ids}) == 3 * 365


def test_days_and_lessons_stay_as_they_are_when_files_grow(monkeypatch):
    def chosen():
        return of_the_day(date(2027, 1, 1)), of_lesson("ladder")

    before = chosen()
    monkeypatch.setattr(puzzles, "shelf", lambda kind: shelf(kind) + shelf(kind)[100:])
    assert chosen() == before
    assert before[0] == ("ph-15", "k1-186", "k3-1397")


@pytest.mark.parametrize("id", ["", "k1", "k1-", "k1-0", "k1-01", "k1--1", "k2-1", "k1-1x", "k1-١", "k1-" + "9" * 5000])
def test_a_malformed_id_is_refused(id):
    with pytest.raises(InputError, match="is not the name of a puzzle"):
        find(id)


def test_an_id_past_the_end_is_refused():
    last = len(shelf("ph"))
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
    assert [puzzle["id"] for puzzle in printed] == [entry.id for entry in shelf("ph")]
    first = printed[0]
    assert list(first) == ["id", "link", "level", "idea", "cards", "draw", "before", "moves", "solution"]
    assert (first["link"], len(first["cards"]), first["moves"]) == ("?puzzle=ph-1", 25, len(first["solution"]))
    assert pat_hand.is_won(reduce(pat_hand.play, first["before"] + first["solution"], pat_hand.deal(first["cards"])))


def test_the_command_lists_both_draw_modes(capsys, monkeypatch):
    monkeypatch.setattr(puzzles, "shelf", lambda kind: shelf(kind)[:1])
    assert cli.main(["puzzles", "klondike"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(one["id"], one["draw"], len(one["cards"])) for one in printed] == [("k1-1", 1, 52), ("k3-1", 3, 52)]


def test_the_command_is_quiet_on_a_closed_pipe():
    command = [sys.executable, ROOT / "main.py", "puzzles", "klondike"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
