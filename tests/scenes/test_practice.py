"""Practice: puzzles, the player's own mistakes, and the course."""

from datetime import timedelta
from functools import reduce

import pytest

from game import puzzles
from game.games import GAMES
from game.host.base import COACH, PRACTICE
from game.klondike.coach import rank_plans, view_of
from game.klondike.rules import legal_moves, play
from game.klondike.steps import first_stretch
from game.klondike.stock import within_reach
from game.practice.rounds import course
from game.search import finish
from game.ui.events import Back, News, PartLoaded, Paste
from game.ui.geometry import Viewport
from tests.coach.support import numbered
from tests.coach.test_review import GAMES as REVIEWED
from tests.deals import DRAW_1, PAT_HAND, winning_line
from tests.scenes.harness import TODAY, Player, targets_of

PHONE = Viewport(390, 844, 0.5)


def practising(*steps, **options):
    player = Player(viewport=PHONE, **options)
    player.activate("practice", *steps)
    return player


def make(player, moves):
    for move in moves:
        player.activate(*targets_of(move))


def solve(player):
    make(player, player.scene.task.exercise.solution)
    assert "Solved!" in player.words


def fail(player):
    """Swapping within a row changes nothing."""
    make(player, ["a1=b1"] * player.scene.task.exercise.most)
    assert player.host.phase == "lost" and "not every row is pat" in player.words


def outcomes(player):
    return [(entry[19:], entry[18] == "1") for entry in player.profile.attempts.log]


def first_of(kind, is_wanted):
    return next(filter(is_wanted, (puzzles.find(entry.id) for entry in puzzles.shelf(kind)[8:])))


@pytest.mark.parametrize("kind", puzzles.KINDS)
def test_a_link_opens_a_puzzle_whose_listed_solution_solves_it_and_no_game_is_touched(kind):
    puzzle = puzzles.find(f"{kind}-40")
    player = Player(f"{puzzle.link.upper()}).", viewport=PHONE)
    assert player.host.link == puzzle.link and f"in {puzzle.moves} " in player.words
    solve(player)
    assert outcomes(player) == [(puzzle.id, True)] and not player.profile.results.by_id
    assert not [key for key in player.storage if key.startswith(("game-", "past-"))]
    player.tap("puzzle-next")
    assert player.host.link != puzzle.link and player.host.phase == "playing"


@pytest.mark.parametrize(
    ("link", "cause"), [("k1-999999", "there is no puzzle"), ("", "not the name"), ("x", "not the name")]
)
def test_a_bad_link_says_what_is_wrong(link, cause):
    player = Player(f"?puzzle={link}")
    assert cause in player.status.lower() and player.host.phase == "menu"


def test_a_shared_puzzle_pasted_into_by_number_opens():
    player = Player()
    player.activate("pick")
    player.send(Paste("Try this: https://example.org/?puzzle=ph-30!"))
    assert player.host.link == "?puzzle=ph-30" and not player.window.dialog


def test_a_card_of_the_open_stock_is_dragged_with_no_draws_and_one_out_of_reach_is_refused():
    puzzle = first_of("k3", lambda one: one.solution[0] == "draw" and len(one.position().stock) > 6)
    player, start = Player(puzzle.link, viewport=PHONE), puzzle.position()
    dark = next(card for card in start.stock if card not in within_reach(start))
    player.tap(dark)
    assert "out of reach" in player.status and "out of reach" in player.targets[dark].label and not outcomes(player)
    for move in (move for move in puzzle.solution if move != "draw"):
        player.drag(*targets_of(move))
    assert "Solved!" in player.words


def test_a_tap_asks_where_when_a_card_has_two_places():
    def torn(position):
        moves = [move for move in legal_moves(position) if move[0] not in "dK"]
        return next((move[:2] for move in moves if sum(other[:2] == move[:2] for other in moves) > 1), None)

    puzzle = first_of("k1", lambda one: torn(one.position()))
    player = Player(puzzle.link, viewport=PHONE)
    player.tap(torn(puzzle.position()))
    assert "more than one place" in player.words and player.scene.playing.used == 0


def test_any_line_that_reaches_the_goal_is_right():
    puzzle = first_of("ph", lambda one: one.moves == 2 and len({*"=".join(one.solution).split("=")}) == 4)
    player = Player(puzzle.link)
    make(player, puzzle.solution[::-1])
    assert outcomes(player) == [(puzzle.id, True)]


@pytest.mark.parametrize("ending", ["undo", "hint", "puzzle-answer", "reload"])
def test_only_the_first_try_counts(ending):
    puzzle = first_of("ph", lambda one: one.moves == 2)
    player = Player(puzzle.link)
    assert "Only your first try counts" in player.words
    make(player, puzzle.solution[:1])
    if ending == "reload":
        player = player.reloaded()
    else:
        player.activate(ending)
        player.press("r")
    solve(player)
    assert outcomes(player) == [(puzzle.id, False)]


def test_a_draw_and_its_undo_cost_nothing():
    player = Player(first_of("k3", lambda one: one.position().stock).link)
    player.press("d", "u")
    solve(player)
    assert [is_solved for _, is_solved in outcomes(player)] == [True]


@pytest.mark.parametrize("kind", ["k1", "ph"])
def test_hints_come_in_stages_and_the_answer_ends_with_its_idea(kind):
    player, said = Player(f"?puzzle={kind}-30"), []
    for _ in range(3):
        assert not player.scene.pointed
        player.press("h")
        said.append(player.status)
    assert len(set(said)) == 3 and player.scene.pointed
    exercise = player.scene.task.exercise
    player.press(*"p" * (exercise.most + 1))
    lesson = player.scene._tutor.lessons()[exercise.idea]
    assert player.scene.playing.history.moves == exercise.solution and lesson.gist in player.words


def test_the_level_rises_with_four_solved_and_one_failure_undoes_three():
    player, levels = practising("puzzles-ph"), []
    for attempt in [solve] * 6 + [fail]:
        assert player.scene.task.exercise.level == player.profile.progress.level("ph")
        attempt(player)
        levels.append(player.profile.progress.level("ph"))
        player.activate("puzzle-next")
    assert levels == [1, 1, 1, 2, 2, 2, 1] and len({puzzle for puzzle, _ in outcomes(player)}) == 7


def test_a_lessons_puzzles_are_kept_for_it(monkeypatch):
    monkeypatch.setattr("random.choice", lambda choices: choices[0])
    assert practising("puzzles-ph").scene.task.exercise.id not in {*puzzles.of_lesson("count-the-suits")}


def test_a_failed_puzzle_comes_back_after_1_3_7_and_21_days_until_it_is_solved():
    player = Player("?puzzle=ph-30")
    for days in (1, 3, 7, 21, 21):
        fail(player)
        assert f"come back in {days} day" in player.words
        day = player.host.date
        player = player.reloaded("", date=day + timedelta(days - 1))
        assert player.targets["practice"].label == "Practice: Lessons and puzzles"
        player = player.reloaded("", date=day + timedelta(days))
        assert player.targets["practice"].label == "Practice: 1 puzzle is due"
        player.activate("practice", "puzzles-due")
    solve(player)
    assert not player.reloaded("", date=TODAY + timedelta(400)).profile.due()


def test_the_days_three_go_from_easy_to_hard_and_their_share_spoils_nothing():
    player, levels = practising("puzzle-day-1"), []
    for is_solved in (True, False, True):
        levels.append(player.scene.task.exercise.level)
        solve(player) if is_solved else player.activate("hint")
        player.activate("puzzle-next")
    player.activate("puzzle-day-share")
    link = f"{player.host.address}?puzzle={puzzles.of_the_day(TODAY)[0]}"
    assert player.host.shared == [f"♠♥ Puzzles of the day · 25 December ♦♣\n✓ ✗ ✓ 2 of 3 at the first try\n{link}"]
    assert levels == sorted(set(levels)) and player.profile.progress.level("k1") == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_course_can_be_played_by_following_it(game):
    player = practising(f"lesson-rules-{game}")
    for idea in course(game):
        for _ in range(1 if idea.startswith("rules-") else puzzles.LESSON_LENGTH):
            assert not player.profile.progress.has_learned(idea)
            exercise = player.scene.task.exercise
            make(player, [move for move in exercise.solution if move != "draw" or not exercise.id])
            assert player.scene.playing.history.moves == exercise.solution
            assert not exercise.id or player.scene._tutor.lessons()[idea].gist in player.words
            player.activate("puzzle-next")
        assert player.profile.progress.has_learned(idea)
    assert player.targets[f"lesson-{idea}"].label.endswith("Done")


def test_an_example_takes_only_the_marked_move():
    player = practising("lesson-rules-klondike")
    player.tap("8D")
    assert "the move that is marked" in player.status and not player.scene.playing.history.moves
    player.tap("AH")
    assert "Put the 8♦ on the 9♠" in player.words


def test_a_hint_leads_to_its_lesson_and_back_to_the_game():
    player = Player(DRAW_1)
    player.press("d", "h")
    player.activate("lesson")
    assert "Example" in player.words and player.app.navigator.depth == 2
    player.send(Back())
    assert player.moves == ["draw"] and player.host.link == DRAW_1


def given_up(draw, number):
    player = Player(f"?game=klondike&draw={draw}&deal={number}", viewport=PHONE)
    player.play(REVIEWED[draw, number])
    player.press("n")
    player.rest()
    return player


def test_a_mistake_becomes_a_puzzle_in_idle_time_and_the_coach_judges_the_answer():
    player = given_up(3, 4978)
    player.activate("menu", "practice", "puzzles-due")
    assert "You played the A♣ here. Find better." in player.words
    make(player, ["AC>F"])
    assert player.host.phase == "lost"
    player.activate("puzzle-retry")
    solve(player)
    assert [is_solved for _, is_solved in outcomes(player)] == [False]


def test_the_coach_passes_another_plan_that_is_as_good_and_fails_a_worse_one():
    def passes(draw, number, made, line_of):
        start = reduce(play, REVIEWED[draw, number][:made], numbered(number, draw))
        plans = finish(rank_plans(view_of(start)))
        return finish(GAMES["klondike"].puzzle_rules.judge_plan(start, line_of(start, plans), plans[0].moves))

    assert passes(3, 4914, 27, lambda _, plans: plans[2].moves)
    assert not passes(1, 3584, 36, lambda start, _: first_stretch(start, REVIEWED[1, 3584][36:]))


def test_the_review_keeps_its_answer_until_asked_and_is_found_again_after_a_try():
    player = given_up(1, 1892)
    player.activate("review-left")
    assert "with a win still there" in player.words and "8 of diamonds back" not in player.words
    player.activate("review-try")
    assert "Find a way on" in player.words
    solve(player)
    player.activate("puzzle-next")
    assert "8 of diamonds back" in player.words and not player.profile.due()


def test_a_pat_hand_win_over_par_gives_its_grid():
    player, line = Player(PAT_HAND), winning_line(PAT_HAND)
    player.play([*line[:25], "a1=b1", "a1=b1", *line[25:]])
    player.rest()
    player.activate("menu", "practice", "puzzles-due")
    assert f"Five hands in {len(line) - 25} swaps." in player.words
    solve(player)


def test_practice_waits_for_its_puzzles_fails_once_and_tries_again_when_asked():
    player = practising(host={"absent": {PRACTICE}})
    assert "Fetching the puzzles…" in player.words
    player.send(News("not-fetched", PRACTICE))
    player.activate("ok")
    asked = len(player.host.fetches)
    player.wait(2)
    assert "could not be fetched" in player.words and len(player.host.fetches) == asked
    player.activate("practice-retry")
    player.host.absent.clear()
    player.send(PartLoaded(PRACTICE))
    assert "puzzles-k1" in player.targets


def test_a_game_fetches_no_puzzles_and_its_end_asks_for_a_missing_coach_only_once():
    player = Player(DRAW_1, host={"absent": {PRACTICE, COACH}})
    for _ in range(2):
        player.press("d", "n")
        player.send(News("not-fetched", COACH))
    player.activate("menu")
    assert player.host.fetches == [COACH]
