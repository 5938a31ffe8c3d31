"""One puzzle on the screen: its kinds, its hints, its dead ends and its words."""

import re
import sys
from functools import reduce

import pytest

from game import puzzles
from game.card_names import Signed, sign
from game.games import GAMES
from game.host.base import COACH, PRACTICE
from game.klondike.coach import rank_plans, view_of
from game.klondike.rules import legal_moves, play
from game.klondike.steps import first_stretch
from game.klondike.stock import with_draws
from game.moves import Move
from game.practice.course import due_mistakes
from game.practice.game_practice import practice_of
from game.puzzles import Goal
from game.search import finish
from game.ui.events import News, PartLoaded, Paste
from game.ui.geometry import Viewport
from tests.coach.support import numbered
from tests.coach.test_review import GAMES as REVIEWED
from tests.deals import DRAW_1, PAT_HAND, winning_line
from tests.practice.support import PHONE, card_moves, first_of, make, opened, out_of_reach, outcomes, practising, solve
from tests.scenes.games import after
from tests.scenes.harness import Player, targets_of
from tools.common import ROOT
from tools.puzzles.klondike.shortest_lines import ShortestLines
from tools.site.parts import code_of

DEAD_END_GAME = (
    "7D>3 3D>1 AC>F KD>2 QH>6 AD>F TS>4 2C>F 2S>1 QS>2 JH>2 AS>F 2S>F 9H>2 8S>2 6H>4 6S>2 3S>F 5S>4 4D>4 4S>F"
)
"""Its card moves, in deal 15."""
EVERY_KIND = [
    ("ph", Goal.FEWEST),
    *((name, goal) for name in ("k1", "k3") for goal in (Goal.FEWEST, Goal.CHOOSE, Goal.WIN)),
]


@pytest.mark.parametrize(("name", "goal"), EVERY_KIND)
def test_a_link_opens_a_puzzle_whose_listed_solution_solves_it_and_no_game_is_touched(name, goal):
    puzzle = first_of(name, goal)
    player = Player(f"{puzzle.link.upper()}).", viewport=PHONE)
    assert player.host.link == puzzle.link
    make(player, puzzle.solution)
    assert player.host.phase == "won" and outcomes(player) == [(puzzle.id, True)]
    assert not player.profile.results.by_id and not player.profile.saves.under_way()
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


def test_a_retired_puzzle_opens_says_so_and_counts_for_nothing():
    player = opened("k1-4")
    assert "This puzzle is retired" in " ".join(player.painted())
    solve(player)
    assert not outcomes(player)


def test_a_card_of_the_open_stock_is_dragged_with_no_draws_and_one_out_of_reach_is_refused():
    puzzle = first_of("k3", is_wanted=lambda one: one.solution[0] == "draw" and len(one.position().stock) > 6)
    player, dark = opened(puzzle), out_of_reach(puzzle.position())[0]
    player.tap(dark)
    assert "out of reach" in player.status and "out of reach" in player.targets[dark].label and not outcomes(player)
    for move in card_moves(puzzle.solution):
        player.drag(*targets_of(move))
    assert "Solved!" in player.words


def test_the_packets_read_from_left_to_right_and_shift_when_a_card_is_taken():
    player = opened("k3-18")
    start, taken = player.scene.position, Move.parse(card_moves(player.scene.puzzle.solution)[0]).card
    cards = start.waste + start.stock
    before = [player.targets[card].box[:2] for card in cards]
    assert before == sorted(before, key=lambda corner: corner[::-1])
    assert before[1][0] - before[0][0] == pytest.approx(before[2][0] - before[1][0])
    assert before[3][0] - before[2][0] > 2 * (before[1][0] - before[0][0])
    make(player, card_moves(player.scene.puzzle.solution)[:1])
    assert [player.targets[card].box[:2] for card in cards if card != taken] == before[:-1]


@pytest.mark.parametrize("size", [(360, 640), (320, 568)])
def test_a_phone_shows_the_goal_and_two_lines(size):
    player = Player("?puzzle=k3-18", viewport=Viewport(*size, 0.25))
    panel, controls = player.scene.view.areas.bar, player.targets["undo"].box
    assert len(player.painted(panel._replace(h=controls.y - panel.y))) == 3 and panel.h < 150


def test_a_tap_asks_where_when_a_card_has_two_places():
    def torn(position):
        moves = [move for move in legal_moves(position) if move[0] not in "dK"]
        return next((move[:2] for move in moves if sum(other[:2] == move[:2] for other in moves) > 1), None)

    puzzle = first_of("k1", is_wanted=lambda one: torn(one.position()))
    player = opened(puzzle)
    player.tap(torn(puzzle.position()))
    assert "more than one place" in player.words and not player.scene.playing.counted_moves


def test_any_line_that_reaches_the_goal_is_right():
    puzzle = first_of("ph", is_wanted=lambda one: one.moves == 2 and len({*"=".join(one.solution).split("=")}) == 4)
    player = opened(puzzle)
    make(player, puzzle.solution[::-1])
    assert outcomes(player) == [(puzzle.id, True)]


@pytest.mark.parametrize("ending", ["undo", "hint", "puzzle-answer"])
def test_only_the_first_try_counts(ending):
    puzzle = first_of("ph", is_wanted=lambda one: one.moves == 2)
    player = opened(puzzle)
    assert "Only your first try counts" in player.words
    make(player, puzzle.solution[:1])
    player.activate(ending)
    player.press("r")
    solve(player)
    assert outcomes(player) == [(puzzle.id, False)]


def test_a_draw_and_its_undo_cost_nothing():
    player = opened(first_of("k3", is_wanted=lambda one: one.position().stock))
    player.press("d", "u")
    solve(player)
    assert [is_solved for _, is_solved in outcomes(player)] == [True]


@pytest.mark.parametrize(("name", "goal"), EVERY_KIND)
def test_hints_alone_lead_to_the_goal(name, goal):
    player = opened(first_of(name, goal, lambda one: goal is not Goal.FEWEST or one.moves > 2))
    for _ in range(60):
        if player.host.phase == "playing":
            made = player.scene.playing.history.moves
            player.press("h")
            assert player.scene.playing.history.moves == made and player.targets["coach"].label
            make(player, card_moves(player.scene.pointed))
    assert player.host.phase == "won"


def test_a_hint_goes_on_from_a_right_line_that_is_not_the_stored_one():
    puzzle = puzzles.find("k1-196")
    shortest = ShortestLines(puzzle.position(), puzzle.moves, 600)
    lines = (card_moves(shortest.graph.to_moves(line)) for line in shortest.lines())
    other = next(line for line in lines if line[0] != card_moves(puzzle.solution)[0])
    player = opened(puzzle)
    make(player, other[:1])
    for step in range(2, puzzle.moves + 1):
        player.press("h")
        assert len(player.scene.playing.counted_moves) == step - 1
        assert step == puzzle.moves or f"Step {step} of {puzzle.moves}" in player.targets["coach"].label
        make(player, card_moves(player.scene.pointed))
    assert player.host.phase == "won" and player.scene.playing.counted_moves[0] == other[0]


def test_a_wasted_move_is_a_dead_end_at_once_and_undo_leads_out():
    puzzle = first_of("ph", is_wanted=lambda one: one.moves == 3)
    player = opened(puzzle)
    make(player, ["a1=b1"])
    assert player.host.phase == "lost" and "Too few" in player.words and player.window.focus.id == "undo"
    assert outcomes(player) == [(puzzle.id, False)]
    player.activate("undo")
    solve(player)


def test_going_round_in_a_circle_does_not_win_back_the_moves():
    player = opened(first_of("ph", is_wanted=lambda one: one.moves == 3))
    player.scene.playing.make(["a1=b1"])
    player.scene.playing.make(["a1=b1"])
    player.send()
    assert player.host.phase == "lost"


@pytest.mark.parametrize("name", ["k1", "k3"])
def test_a_wrong_choice_names_the_card_that_it_hurt_and_the_right_one_says_why(name):
    puzzle = first_of(name, Goal.CHOOSE)
    player, trap = opened(puzzle), puzzle.traps[0]
    choices = sorted([puzzle.solution[-1], *(one.moves[-1] for one in puzzle.traps)])
    player.tap(f"choice-{choices.index(trap.moves[-1]) + 1}")
    shown = " ".join(player.painted(player.scene.view.areas.bar))
    assert player.host.phase == "lost" and sign(trap.because.card) in shown and sign(trap.moves[-1][:2]) in shown
    player.tap("undo")
    player.tap(f"choice-{choices.index(puzzle.solution[-1]) + 1}")
    assert player.host.phase == "won" and "would have" in player.words
    assert outcomes(player) == [(puzzle.id, False)]


def test_a_choice_refuses_a_move_that_is_not_on_offer():
    def idle_move(puzzle):
        offered = {line[-1][:2] for line in (puzzle.solution, *(trap.moves for trap in puzzle.traps))}
        return next((move for move in card_moves(legal_moves(puzzle.position())) if move[:2] not in offered), None)

    puzzle = first_of("k1", Goal.CHOOSE, idle_move)
    player = opened(puzzle)
    make(player, [idle_move(puzzle)])
    assert "Choose one of the moves" in player.status and not outcomes(player)


def test_an_ending_shows_its_face_down_cards_and_says_when_the_win_has_gone():
    puzzle = first_of("k1", Goal.WIN)
    player, start = opened(puzzle), puzzle.position()
    buried = next(pile[0] for pile, hidden in zip(start.piles, start.hidden, strict=True) if hidden)
    assert all(spot.face_up for spot in player.scene.layout.spots)
    player.tap(buried)
    assert "still face down" in player.status
    make(player, card_moves(puzzle.traps[0].moves))
    assert player.host.phase == "lost" and "Dead end" in player.words
    player.tap("undo")
    solve(player)


@pytest.mark.parametrize("name", ["k1", "k3", "ph"])
def test_every_answer_has_one_sentence_that_names_its_cards(name):
    for identity in list(puzzles.entries(name))[::9]:
        puzzle = puzzles.find(identity)
        if puzzle.goal is not Goal.WIN:
            why = practice_of(puzzle.deal.game).why(puzzle.position(), puzzle.solution + puzzle.follow_up, Signed)
            assert re.search("[♣♦♥♠]", why) and why.count(".") == 1 and len(why) < 80, identity


def test_by_keyboard_the_focus_stays_on_the_table_and_goes_to_next_after_a_success():
    puzzle = first_of("k3", is_wanted=lambda one: one.moves == 3)
    player = opened(puzzle)
    for move in card_moves(puzzle.solution):
        assert player.window.focus.id is None or player.window.controls()[player.window.focus.id].is_card_table
        for identity in targets_of(move):
            player.window.focus.move(identity, True)
            player.press("Enter")
    assert player.window.focus.id == "puzzle-next"
    player.press("Enter")
    assert player.host.link != puzzle.link and player.window.controls()[player.window.focus.id].is_card_table


def given_up(draw, number):
    player = Player(f"?game=klondike&draw={draw}&deal={number}", viewport=PHONE)
    player.play(REVIEWED[draw, number])
    player.press("n")
    player.rest()
    return player


def test_a_mistake_becomes_a_puzzle_in_idle_time_and_the_coach_judges_the_answer():
    player = given_up(3, 4978)
    player.activate("menu")
    assert player.targets["practice"].label == "Practice: 1 of your games to save"
    player.activate("practice", "puzzles-due")
    assert "Find a better move" in player.words and "You sent the ace of clubs" in player.words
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


def test_the_review_is_found_again_after_a_try():
    player = given_up(1, 1892)
    player.activate("review-left")
    player.activate("review-more", "review-try")
    assert "Find a way on" in player.words
    solve(player)
    player.activate("puzzle-next")
    assert "review-try" in player.targets and not due_mistakes(player.scene.context)


def test_a_pat_hand_win_over_par_gives_its_grid():
    player, line = Player(PAT_HAND), winning_line(PAT_HAND)
    player.play([*line[:25], "a1=b1", "a1=b1", *line[25:]])
    player.rest()
    player.activate("menu", "practice", "puzzles-due")
    assert f"Five hands in {len(line) - 25} swaps" in player.words
    solve(player)


def test_practice_waits_for_its_puzzles_fails_once_and_tries_again_when_asked():
    player = practising(host={"absent": {PRACTICE}})
    assert "Fetching the puzzles…" in player.words
    player.send(News("not-fetched", PRACTICE))
    asked = len(player.host.fetches)
    player.wait(2)
    assert "could not be fetched" in player.words and len(player.host.fetches) == asked
    player.activate("practice")
    player.host.absent.clear()
    player.send(PartLoaded(PRACTICE))
    assert "puzzles-k1" in player.targets and "Fetching" not in player.words


def test_nothing_imports_practices_code_before_it_is_fetched(monkeypatch):
    for file in code_of(PRACTICE, ROOT):
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        monkeypatch.setitem(sys.modules, name, None)
    player = after(32, host={"absent": {PRACTICE}})
    player.rest()
    player.activate("review", "review-more", "review-try", "review-close", "menu", "keys", "close", "stats", "close")
    player.activate("practice")
    assert player.profile.mistakes.by_id and player.scene.phase == "menu" and not player.window.dialog


def test_a_game_fetches_no_puzzles_and_its_end_asks_for_a_missing_coach_only_once():
    player = Player(DRAW_1, host={"absent": {PRACTICE, COACH}})
    for _ in range(2):
        player.press("d", "n")
        player.send(News("not-fetched", COACH))
    player.activate("menu")
    assert player.host.fetches == [COACH]


def test_a_dead_end_in_a_mistake_of_the_players_own_is_told():
    player = Player("?game=klondike&draw=1&deal=15", viewport=PHONE)
    player.play(with_draws(numbered(15), DEAD_END_GAME.split()))
    player.press("n")
    player.rest()
    player.activate("menu", "practice", "puzzles-due")
    assert player.scene.puzzle.played == "4S>F"
    down = next(move for move in legal_moves(player.scene.position) if move.startswith("2C>"))
    make(player, [down, "4S>F", "2C>F"])
    assert player.host.phase == "lost" and "Undo" in player.status
