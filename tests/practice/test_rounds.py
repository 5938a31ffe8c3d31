"""One puzzle after another: the rating, the course, the day's puzzles, what comes back, and what is remembered."""

from datetime import timedelta

import pytest

from game import puzzles
from game.player.practice.attempt_log import OTHER
from game.practice.course import course, practised_games
from game.puzzles import Goal
from game.ui.events import Back
from tests.deals import DRAW_1
from tests.practice.support import (
    PHONE,
    card_moves,
    first_of,
    make,
    miss,
    opened,
    outcomes,
    practising,
    rating,
    solve,
    tell_of_storage,
)
from tests.scenes.harness import TODAY, Player

TOMORROW = TODAY + timedelta(1)


def is_ticked(player, lesson, game="pat-hand"):
    return player.profile.progress.has_learned(game, lesson)


def watch(player):
    while not player.scene.playing.is_finished:
        player.activate("puzzle-answer")


def in_lesson_at_its_first_puzzle():
    player = practising("lessons", "lesson-count-the-suits")
    watch(player)
    player.activate("puzzle-next")
    return player


def finish_lesson(player):
    for _ in range(3):
        solve(player)
        player.activate("puzzle-next")


# The rating.


def test_each_first_try_moves_the_rating_and_shows_by_how_much():
    player = practising("puzzles-ph")
    for attempt in (solve, solve, miss):
        before = rating(player)
        attempt(player)
        change = rating(player) - before
        assert (change > 0) == (attempt is solve) and change
        assert f"{rating(player)} ({change:+})".replace("-", "−") in player.painted()
        player.activate("puzzle-next")
    player.activate("puzzle-close")
    assert f"Pat Hand: {rating(player)}" in player.targets["rating-pat-hand"].label
    assert "this week" in player.targets["rating-pat-hand"].label and rating(player, "klondike") == 1000
    player.activate("rating-pat-hand")
    assert f"went from 1000 to {rating(player)}" in player.words


def test_a_strong_player_meets_hard_puzzles_of_every_goal_within_ten_tries():
    player, met = practising("puzzles-k1"), []
    for _ in range(10):
        met.append(player.scene.puzzle)
        solve(player)
        player.activate("puzzle-next")
    assert met[0].level <= 2 and max(puzzle.level for puzzle in met) >= 7
    assert {puzzle.goal for puzzle in met} == {Goal.FEWEST, Goal.CHOOSE, Goal.WIN}


def test_a_round_sets_no_retired_puzzle_and_none_of_a_lesson(monkeypatch):
    offered = set()
    monkeypatch.setattr("random.choice", lambda choices: offered.update(choices) or choices[0])
    practising("puzzles-k1", "puzzle-next", "puzzle-next")
    kept_back = {*puzzles.retired(), *(identity for ids in puzzles.lessons().values() for identity in ids)}
    assert len(offered) > 200 and not offered & kept_back


def test_skipping_is_free_until_a_move_is_made():
    player = opened(first_of("ph", is_wanted=lambda one: one.moves == 2))
    make(player, player.scene.puzzle.solution[:1])
    assert rating(player) == 1000
    player.activate("puzzle-next")
    assert "counts as missed" in player.words and (after_one := rating(player)) < 1000
    player.activate("puzzle-next")
    assert rating(player) == after_one


@pytest.mark.parametrize("what", ["course", "rating"])
def test_the_course_and_the_rating_are_each_reset_alone_and_only_on_this_device(what):
    player = in_lesson_at_its_first_puzzle()
    finish_lesson(player)
    earned, exported = rating(player), player.profile.export()
    player.activate("puzzle-close", *(() if what == "course" else ("close", "rating-pat-hand")))
    player.activate(f"reset-{what}-pat-hand", "reset-confirm")
    player = player.reloaded("")
    assert (is_ticked(player, "count-the-suits"), rating(player)) == (
        (False, earned) if what == "course" else (True, 1000)
    )
    assert player.profile.export() == exported
    player.activate("practice", "lessons", "lesson-count-the-suits", "puzzle-next")
    finish_lesson(player)
    assert is_ticked(player, "count-the-suits")


# The course.


@pytest.mark.parametrize("game", practised_games())
def test_the_whole_course_can_be_played_by_following_it(game):
    player = practising("lessons", f"lesson-rules-{game}")
    for lesson in course(game):
        for _ in puzzles.lessons().get(lesson.name, [lesson.name]):
            assert not is_ticked(player, lesson.name, game)
            solution = player.scene.puzzle.solution
            make(player, solution if player.scene.task.primer else card_moves(solution))
            assert player.scene.playing.is_finished
            player.activate("puzzle-next")
        assert is_ticked(player, lesson.name, game)
    assert player.targets[f"lesson-{lesson.name}"].label.endswith("Done")


def test_practice_and_the_menu_lead_to_the_next_lesson():
    player = practising("practice-continue")
    watch(player)
    player.activate("puzzle-close")
    assert "lesson 2 of 10" in player.words and "Lessons done: 1 of 10" in player.words
    player.activate("close")
    assert player.targets["practice"].label == "Practice: Next lesson: Move with a purpose"


@pytest.mark.parametrize("way", ["skip", "miss", "answer"])
def test_a_lesson_is_not_ticked_until_its_puzzles_are_solved(way):
    player = in_lesson_at_its_first_puzzle()
    left_out = player.scene.puzzle.id
    {"skip": lambda player: None, "miss": miss, "answer": watch}[way](player)
    player.activate("puzzle-next")
    for _ in range(2):
        solve(player)
        player.activate("puzzle-next")
    assert not is_ticked(player, "count-the-suits")
    player.activate("close", "practice-continue")
    assert player.scene.puzzle.id == left_out
    solve(player)
    assert is_ticked(player, "count-the-suits") and "That completes the lesson." in player.words


def test_an_example_takes_only_the_marked_move():
    player = practising("practice-continue")
    player.tap("8D")
    assert "the move that is marked" in player.status and not player.scene.playing.history.moves
    player.tap("AH")
    assert "Put the 8♦ on the 9♠" in player.words


def test_a_hint_leads_to_its_lesson_and_back_to_the_game():
    player = Player(DRAW_1)
    player.press("d", "h")
    player.activate("hint-more", "lesson")
    assert player.scene.task.is_example
    player.send(Back())
    assert player.moves == ["draw"] and player.host.link == DRAW_1


# The puzzles of the day.


def play_the_day(player):
    player.activate("puzzle-day-1")
    for attempt in (solve, miss, solve):
        attempt(player)
        player.activate("puzzle-next")


def test_the_days_share_spoils_nothing_and_their_streak_grows_and_breaks():
    player = practising()
    play_the_day(player)
    player.activate("puzzle-day-share")
    link = f"{player.host.address}?puzzle={puzzles.of_the_day(TODAY)[0]}"
    assert player.host.shared == [f"♠♥ Puzzles of the day · 25 December ♦♣\n✓ ✗ ✓ 2 of 3 at the first try\n{link}"]
    player = player.reloaded("", date=TOMORROW)
    player.activate("practice")
    assert "1 day running" in player.words
    play_the_day(player)
    assert "2 days running" in player.words
    assert player.profile.progress.streak(TODAY + timedelta(3)) == 0


@pytest.mark.parametrize("way_on", ["stay", "reload", "from the menu"])
def test_puzzles_begun_before_midnight_count_for_their_day(way_on):
    player = practising("puzzle-day-1")
    solve(player)
    player.activate("puzzle-next")
    player.host.date = TOMORROW
    if way_on != "stay":
        player = player.reloaded(None if way_on == "reload" else "")
    if way_on == "from the menu":
        player.activate("practice", "puzzle-day-late")
    for _ in range(2):
        solve(player)
        player.activate("puzzle-next")
    progress = player.profile.progress
    assert progress.outcomes_on(TODAY) == dict.fromkeys(puzzles.of_the_day(TODAY), True)
    assert not progress.outcomes_on(TOMORROW) and progress.streak(TOMORROW) == 1


# What comes back.


def due(player):
    return player.profile.progress.due_puzzles(player.host)


def test_a_missed_puzzle_comes_back_after_1_3_7_and_21_days_until_it_is_solved():
    player = opened("ph-30")
    for days in (1, 3, 7, 21, 21):
        assert not player.scene.playing.history.moves
        make(player, ["a1=b1"])
        assert f"comes back in {days} day" in player.words
        day = player.host.date
        assert not due(player.reloaded("", date=day + timedelta(days - 1)))
        player = player.reloaded("", date=day + timedelta(days))
        player.activate("practice", "puzzles-due")
    solve(player)
    assert not due(player.reloaded("", date=TODAY + timedelta(400)))


def test_a_return_is_at_least_a_night_away():
    player = opened("ph-30", host={"hour_of_day": 23})
    miss(player)
    assert not due(player.reloaded("", date=TOMORROW, hour_of_day=0))
    assert due(player.reloaded("", date=TOMORROW, hour_of_day=7)) == ["ph-30"]


@pytest.mark.parametrize("years", [1, 300])
def test_what_was_missed_under_a_clock_set_far_ahead_still_comes_back(years, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", lambda: 1.8e9 + years * 3.2e7)
        player = opened("ph-30", host={"date": TODAY + timedelta(365 * years)})
        miss(player)
    player = player.reloaded("?puzzle=ph-31", date=TODAY)
    miss(player)
    player = player.reloaded("", date=TOMORROW)
    assert sorted(due(player)) == ["ph-30", "ph-31"]
    player.activate("practice", "puzzles-due")
    for _ in range(2):
        solve(player)
        player.activate("puzzle-next")
    assert not due(player)


def test_attempts_at_unknown_or_retired_puzzles_are_kept_but_never_due():
    player = Player(viewport=PHONE)
    for identity in ("k1-999999", "zz-1", "own-0badf00d", "k1-4"):
        player.profile.attempts.begin(identity, OTHER, TODAY - timedelta(9))
    player = player.reloaded("")
    player.activate("practice")
    assert "puzzles-due" not in player.targets and "k1-999999" in player.profile.export()
    assert len(player.profile.progress.rating("klondike").days) == 1


# What is remembered.


def a_round_with_one_move_made(kind):
    if kind == "lesson":
        player = in_lesson_at_its_first_puzzle()
    elif kind == "due":
        player = opened(first_of("ph", is_wanted=lambda one: one.moves == 2))
        miss(player)
        player = player.reloaded("", date=TOMORROW)
        player.activate("practice", "puzzles-due")
    else:
        player = practising({"rated": "puzzles-ph", "daily": "puzzle-day-2"}[kind])
    while player.scene.puzzle.moves < 2:
        player.activate("puzzle-next")
    make(player, card_moves(player.scene.puzzle.solution)[:1])
    return player


@pytest.mark.parametrize("way", ["reload", "leave"])
@pytest.mark.parametrize("kind", ["rated", "daily", "lesson", "due"])
def test_a_round_goes_on_with_the_same_puzzle_and_moves_and_the_try_still_counts(kind, way):
    player = a_round_with_one_move_made(kind)
    task, moves = player.scene.task, player.scene.playing.history.moves
    player = player.reloaded(None if way == "reload" else "")
    if way == "leave":
        entrances = {
            "rated": "puzzles-ph",
            "daily": "puzzle-day-2",
            "lesson": "practice-continue",
            "due": "puzzles-due",
        }
        player.activate("practice", entrances[kind])
    again = player.scene.task
    assert (again.puzzle, again.title, again.place, again.purpose) == (
        task.puzzle,
        task.title,
        task.place,
        task.purpose,
    )
    assert player.scene.playing.history.moves == moves
    make(player, card_moves(task.puzzle.solution)[1:])
    assert outcomes(player)[-1] == (task.puzzle.id, True) and len(outcomes(player)) == (2 if kind == "due" else 1)


def test_a_reload_keeps_an_example_and_a_solved_puzzle_as_they_were():
    player = practising("practice-continue", "puzzle-answer", "puzzle-answer").reloaded()
    assert player.scene.playing.history.moves == ("AH>F", "8D>1")
    player = practising("puzzles-ph")
    solve(player)
    player = player.reloaded()
    assert player.host.phase == "won" and len(outcomes(player)) == 1


@pytest.mark.parametrize("first_result", [True, False])
def test_two_tabs_show_the_same_progress_and_no_attempt_counts_twice(first_result):
    first = practising("puzzles-ph")
    second = Player(first.host.link, first.storage, PHONE)
    solve(first) if first_result else miss(first)
    tell_of_storage(second)
    solve(second)
    tell_of_storage(first)
    assert outcomes(first) == outcomes(second) == [(first.scene.puzzle.id, first_result)]
    assert rating(first) == rating(second) != 1000
