"""Every name in docs/library.md is there, and is called as it always was."""

import importlib
import inspect
import pickle
from functools import reduce
from pathlib import Path

import pytest

from game.cards import shuffled
from game.history import History
from game.links import Deal, numbered, parse_link

RELEASED = {
    "game.cards": """
        Card; RANKS; SUITS; DECK; RANK; SUIT; IS_RED; MAX_DEAL; InputError; IllegalMove;
        quoted(text); parse_card(text); split_words(text); parse_cards(text, count);
        parse_deal_number(text); parse_deal(text, count); random_stream(seed); shuffled(number)
    """,
    "game.links": """
        MAX_LINK_LENGTH; Deal.name; Deal.link; Deal.plays_like(self, other); parse_link(query); puzzle_in(query)
    """,
    "game.history": """
        P; Step(move, seconds, automatic=False); Step.word; History(start, play); History.position; History.can_undo;
        History.can_redo; History.play(self, step); History.undo_target(self); History.redo(self, seconds);
        History.transcript(self)
    """,
    "game.search": """
        T; Search; Verdict; Verdict.WINNABLE; Verdict.UNWINNABLE; Verdict.UNKNOWN; Solution(verdict, moves=());
        finish(search); within(seconds, search); OutOfTime
    """,
    "game.catalogue": """
        FOLDER; PAT_HAND_FILE; GRADES; GRADE_MARKS; WINNABLE_MARK; UNPROVED_MARK; DAILY_DEALS;
        klondike_file(draw, passes); klondike_deals(draw, passes, grade); pat_hand_deals(grade=None);
        daily_deal(game, draw, day)
    """,
    "game.klondike.rules": """
        DRAW; PILES; VEGAS_PASSES;
        Position(piles, hidden, stock, waste, foundations, draw=1, passes=None, turnovers=0, taken_back=frozenset());
        Position.face_up(self, pile); deal(cards, draw=1, passes=None); is_won(position); builds_on(card, parent);
        is_run(cards); fits_pile(card, pile); fits_foundation(position, card); foundation_cards(position, suit);
        is_on_foundation(position, card); pile_of(position, card); can_turn_over(position); can_draw(position);
        run_from(position, card); moves_of(position, card); legal_moves(position); play(position, move);
        reveals(before, after)
    """,
    "game.klondike.scoring": """
        STANDARD; TIMED; VEGAS; NONE; SCORINGS; VEGAS_STAKE; VEGAS_PER_CARD; move_points(before, move, after);
        Scorer(history, scoring); Scorer.score(self, seconds)
    """,
    "game.klondike.solver": """
        DEFAULT_STATES; solve(position, max_states=DEFAULT_STATES); solve_short(position, max_states=DEFAULT_STATES)
    """,
    "game.klondike.progress": """
        DEFAULT_STATES; find_progress(position, max_states=DEFAULT_STATES); until_progress(position, line)
    """,
    "game.klondike.advice": """
        MAX_REMEMBERED; Turning(index, proved); Adviser(max_states=DEFAULT_STATES);
        Adviser.known(self, position); Adviser.solve(self, position);
        Adviser.verdict(self, position, max_states=None); Adviser.last_winnable(self, positions)
    """,
    "game.klondike.hints": """
        HintFinder(adviser); HintFinder.hint(self, position, peek=True); Hint.move; Hint.plan; Hint.verdict
    """,
    "game.pat_hand.hands": "prospects(row_cards)",
    "game.klondike.autoplay": """
        safe_move(position, leave=()); sweep_moves(position); finishing_moves(position); tap_move(position, card)
    """,
    "game.pat_hand.rules": """
        SIDE; CARDS; CELLS; CELL_INDEX; STRAIGHTS; Hand; Hand.STRAIGHT; Hand.FLUSH; Hand.FULL_HOUSE;
        Hand.STRAIGHT_FLUSH; Position(grid, undealt, swaps=0); Position.row(self, index); deal(cards);
        pat_hand(cards); row_hands(position); is_won(position); play(position, move); reveals(before, after)
    """,
    "game.pat_hand.solver": """
        solve(cards); count_splits(cards, cap); misfit(cards); shortest_swaps(position)
    """,
    "game.pat_hand.advice": """
        MAX_REMEMBERED; placing_hint(position); swap_builds(position, moves); Adviser(); Adviser.known(self, position);
        Adviser.shortest(self, position)
    """,
}


def entries(module_name):
    return [entry.strip() for entry in RELEASED[module_name].split(";")]


def parameters(function):
    return [(each.name, each.kind, each.default) for each in inspect.signature(function).parameters.values()]


@pytest.mark.parametrize("module_name", RELEASED)
def test_names_stay_and_new_parameters_come_last_with_defaults(module_name):
    module = importlib.import_module(module_name)
    for entry in entries(module_name):
        name, is_called, rest = entry.partition("(")
        found = reduce(getattr, name.split("."), module)
        if is_called:
            released = parameters(eval(f"lambda {rest[:-1]}: None", dict(vars(module))))
            assert parameters(found)[: len(released)] == released, entry
            assert all(default is not inspect.Parameter.empty for *_, default in parameters(found)[len(released) :])


def test_deals_and_requests_take_and_show_klondikes_options_as_released():
    deal = Deal("klondike", shuffled(7), 7, 3, 2)
    assert deal == numbered("klondike", 7, passes=2, draw=3) == pickle.loads(pickle.dumps(deal))
    assert (deal.game, deal.cards, deal.number, deal.draw, deal.passes) == ("klondike", shuffled(7), 7, 3, 2)
    assert deal.link == "?game=klondike&draw=3&deal=7&passes=2"
    for plain in (Deal("klondike", shuffled(7)), numbered("pat-hand", 7, 3)):
        assert (plain.draw, plain.passes) == (1, None)
    request = parse_link("?game=klondike&passes=2")
    assert (request.game, request.deal, request.draw, request.passes) == ("klondike", None, None, 2)


def test_a_history_shows_its_parts():
    history = History("start", max)
    assert (history.positions, history.steps, history.cursor) == (["start"], [], 0)


@pytest.mark.parametrize("module_name", RELEASED)
def test_the_manual_lists_every_name(module_name):
    manual = (Path(__file__).parents[1] / "docs" / "library.md").read_text(encoding="utf-8")
    section = manual.partition(f"## `{module_name}`\n")[2].partition("\n## ")[0]
    for entry in entries(module_name):
        name = entry.partition("(")[0].rpartition(".")[2]
        assert f"`{name}`" in section or f"`{name}(" in section, entry
