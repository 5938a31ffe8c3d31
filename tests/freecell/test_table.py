"""FreeCell through the real app: taps, keys, the coach, and its download."""

import sys
from itertools import combinations

import pytest

from game.analysis import Analysis
from game.freecell.definition import FREECELL
from game.piles.rules import is_won
from game.player.storage.documents import read_backup
from game.ui.events import News, PartLoaded
from game.ui.geometry import Viewport
from game.ui.sheet import TOUCH_SIZE
from tests.freecell.support import DEAL, LOSING_MOVES, position
from tests.scenes.harness import Player
from tools.common import ROOT
from tools.site.parts import code_of

SMALL_PHONE = Viewport(320, 568)
LONGEST = "AC 2C 3C 4C 5C 6C KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
CRAMPED = position(["2C 9S 8H 7S 6H 5S", "TD", "KC", "KD", "KH", "KS", "QC", "3C 4D"], "3H 4H 5H -")


def at(start, **settings):
    """For positions that lack some cards, so the solver is not asked about them."""
    player = Player(DEAL, freecell_auto_play=False, **settings)
    player.session.history.positions[0] = start
    player.scene.show(start)
    player.scene.animation.settle()
    player.window.invalidate()
    return player


@pytest.fixture
def no_loss_check(monkeypatch):
    monkeypatch.setattr(FREECELL.analysis, "check_loss", lambda history: Analysis.check_loss(None, history))


def test_following_hints_wins_with_a_star_and_a_result():
    player = Player(DEAL)
    for _ in range(60):
        if not player.session.is_won:
            player.press("h", "j")
    assert is_won(player.position) and player.scene.phase == "won"
    assert player.stats("freecell").won == 1


def test_a_tap_takes_a_cell_and_a_safe_card_follows_by_itself():
    player = Player(DEAL)
    for card in ("6H", "6C"):
        player.tap(card)
    assert player.moves == ["6H>C", "6C>C"]
    assert dict(player.targets["6C"].data)["in"] == "free-2"
    player = Player(DEAL)
    player.play("3D>C 2C>C")
    assert player.moves == ["3D>C", "2C>C", "AC>F", "AS>F", "2C>F"]
    player.activate("undo")
    assert player.moves == ["3D>C"]


@pytest.mark.parametrize("way", ["tap", "drag", "keys", "screen reader"])
def test_a_run_that_is_too_long_is_told_how_many_cards_can_move(no_loss_check, way):
    player = at(CRAMPED)
    {
        "tap": lambda: player.tap("9S"),
        "drag": lambda: player.drag("9S", "TD"),
        "keys": lambda: player.press("1", "2"),
        "screen reader": lambda: player.activate("9S", "TD"),
    }[way]()
    assert "There is room to move only 2 cards there now." in player.words
    assert player.position == CRAMPED


def test_keys_put_a_card_in_a_cell_and_take_it_out(no_loss_check):
    player = at(position(["2C 5S", "6H", "KC 9D"]))
    player.press("1", "0", "3", "0", "w", "w", "w", "2")
    assert player.moves == ["5S>C", "9D>C", "5S>2"]


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_longest_pile_can_be_read_and_tapped_on_the_smallest_phone(no_loss_check, text_size, left_handed):
    start = position([LONGEST, "KC", "KD", "KH", "QC", "QD", "QS", "JC"])
    player = at(start, viewport=SMALL_PHONE, text_size=text_size, left_handed=left_handed)
    zoom, table = player.window.viewport.zoom, player.scene.view.areas.table
    boxes = [player.targets[card].box for card in LONGEST.split()]
    assert min(box.h for box in boxes) * zoom >= 16 and boxes[0].w * zoom >= 37
    assert boxes[-1].bottom <= table.bottom
    player.tap("AS")
    assert player.moves == ["AS>F"]


def test_a_loss_is_announced_and_second_chance_goes_back_to_the_move_that_lost():
    player = Player(DEAL)
    player.play(LOSING_MOVES)
    assert player.scene.phase == "lost"
    player.activate("review")
    assert "That filled the last free cell" in player.words
    player.press("Escape")
    player.activate("second-chance")
    assert (player.scene.phase, player.moves) == ("playing", LOSING_MOVES.split()[:-1])


def test_a_game_with_two_cells_is_saved_exported_and_counted_apart():
    player = Player("?game=freecell", cells=2)
    assert player.session.deal.number in FREECELL.winnable_numbers(player.session.deal.options, "easy", {})
    assert {"free-1", "free-2"} == {identity for identity in player.targets if identity.startswith("free-")}
    player.press("h", "j")
    again = player.reloaded("")
    assert (again.position, again.session.mode) == (player.position, "freecell-2")
    elsewhere = Player()
    elsewhere.profile.import_backup(read_backup(player.profile.export().encode()))
    elsewhere.activate("freecell")
    assert elsewhere.position == player.position
    player.press("n", "s")
    assert "stats-freecell-2" in player.targets and "stats-freecell-3" not in player.targets


def test_any_deal_is_one_that_has_a_number_and_so_can_be_saved():
    player = Player("?game=freecell", deals="any")
    for _ in range(6):
        player.press("n", "1", "0")
        assert player.reloaded().position == player.position and not player.profile.store.kept_aside()


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (667, 375), (768, 1024), (1440, 900)])
@pytest.mark.parametrize("text_size", [100, 200])
def test_the_menus_controls_are_a_finger_wide_and_apart(size, text_size):
    targets = Player(viewport=Viewport(*size), text_size=text_size).targets
    games = ("klondike", "freecell", "pat-hand")
    names = (*games, *(f"difficulty-{game}" for game in games), "draw-1", "draw-3", "vegas", "today-freecell")
    boxes = [targets[name].box for name in names]
    assert all(min(box.w, box.h) >= TOUCH_SIZE - 0.01 for box in boxes)
    assert all(one.overlap(other) < 0.01 for one, other in combinations(boxes, 2))


@pytest.mark.parametrize("control", ["freecell", "today-freecell"])
def test_freecell_is_fetched_when_it_is_wanted_and_a_failure_can_be_tried_again(control):
    player = Player(host={"absent": {FREECELL.part}})
    assert player.host.fetches == []
    player.activate(control)
    player.send(News("not-fetched", FREECELL.part))
    assert "could not be fetched" in player.status and player.scene.phase == "menu"
    player.activate(control)
    player.host.absent.clear()
    player.send(PartLoaded(FREECELL.part))
    assert player.session.deal.game == "freecell"


def test_nothing_imports_freecells_part_before_it_is_fetched(monkeypatch):
    played = Player(DEAL)
    played.play(LOSING_MOVES)
    played.rest()
    played.activate("banner-new")
    played.press("h", "j")
    for file in code_of(FREECELL.part, ROOT):
        monkeypatch.setitem(sys.modules, ".".join(file.relative_to(ROOT).with_suffix("").parts), None)
    assert played.profile.mistakes.by_id
    for loaded in ("analysis", "puzzle_rules"):
        monkeypatch.delitem(vars(FREECELL), loaded, raising=False)
    player = played.reloaded(absent={FREECELL.part})
    assert player.scene.phase == "menu"
    for controls in ("daily", "stats stats-freecell past-games", "rules rules-freecell", "settings", "keys"):
        player.activate(*controls.split())
        player.window.close_dialogs()
    player.profile.import_backup(read_backup(player.profile.export().encode()))
