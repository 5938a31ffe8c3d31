"""Faults that players have met in other solitaires."""

import pytest

from game.art.deck import INDEX_HEIGHT
from game.cards import DECK
from game.table.areas import areas_for
from game.table.klondike.layout import Preferences, layout
from game.ui.events import Activate, Key, Resize, Visibility
from game.ui.geometry import Viewport
from tests.deals import DEAD_END, DRAW_1, DRAW_3, RUNS, all_cards, position, winning_line
from tests.scenes.harness import SIZES, Player, at, targets_of


def test_draw_three_undo_draw_gives_the_same_cards():
    player = at(position(["AH"], stock="2C 3C 4C 5C 6C 7C 8C", draw=3))
    for waste in ("2C 3C 4C", "2C 3C 4C 5C 6C 7C", "2C 3C 4C 5C 6C 7C 8C", "", "2C 3C 4C"):
        for target in ("stock", "undo", "stock"):
            player.tap(target)
        assert player.position.waste == tuple(waste.split())


@pytest.mark.parametrize("interruption", [Activate("new"), Key("u"), Resize(Viewport(500, 800)), Visibility(True)])
@pytest.mark.parametrize("dragging", [True, False])
def test_an_interruption_leaves_nothing_held_or_missed(interruption, dragging):
    player = Player(RUNS, reduced_motion=False)
    player.play("JH>2")
    if dragging:
        player.hold("QS", "KD")
        assert player.scene.animation.drag
    player.frame(interruption)
    before = player.position
    assert player.scene.animation.drag is None
    player.send(player.pointer("up", "pile-1"))
    player.rest()
    assert player.position == before
    assert all_cards(before) == sorted(spot.card for spot in player.scene.layout.spots) == sorted(DECK)
    assert player.frame_equals_full_repaint()


@pytest.mark.parametrize("batch", [1, 1000])
def test_fast_moves_and_undos_end_as_slow_ones_do(batch):
    inputs = [Activate(target) for move in winning_line(DRAW_3)[:40] for target in [*targets_of(move), "undo", "redo"]]
    slow, fast = Player(DRAW_3), Player(DRAW_3, reduced_motion=False)
    for event in inputs:
        slow.send(event)
    for first in range(0, len(inputs), batch):
        fast.frame(*inputs[first : first + batch])
    assert fast.position == slow.position
    assert fast.session.history.cursor == 40


def test_a_card_released_outside_the_window_goes_home():
    player = Player(RUNS, viewport=Viewport(390, 844))
    for x, moves in ((-1, []), (1, ["QS>1"])):
        # At the window's very edge the card still overlaps the pile.
        player.hold("QS", "KD")
        player.send(player.pointer("up", (x, player.targets["KD"].box.cy)))
        assert (player.moves, player.scene.animation.drag) == (moves, None)


def test_a_second_finger_does_not_disturb_a_drag():
    player = Player(RUNS)
    player.hold("QS", "KD")
    player.send(player.pointer("down", "stock", 1), player.pointer("up", "stock", 1), player.pointer("up", "KD"))
    assert (player.moves, player.scene.animation.drag) == (["QS>1"], None)


def test_auto_finish_reaches_a_card_buried_in_the_waste():
    player = at(position(["KS QH", "KH QS"], waste="JH JS", stock="TH", foundations=(13, 13, 9, 10)))
    player.tap("finish")
    assert player.host.phase == "won"
    player.tap("undo")
    assert player.position.foundations == (13, 13, 9, 10)


def test_auto_finish_is_not_offered_when_it_would_stall():
    player = at(position(["KS QH"], waste="JH KH", foundations=(13, 13, 10, 12), passes=1))
    assert "finish" not in player.targets


@pytest.mark.parametrize(
    "start",
    [
        position(["KC | 4H 3S", "KD | 4D"], foundations=(0, 0, 3, 0)),
        position(["KC | 3S", "KD | 5C"], foundations=(0, 0, 4, 0)),
    ],
    ids=["split a run", "take a card back"],
)
def test_hidden_progress_is_no_loss(start):
    assert at(start).host.phase == "playing"


def test_a_loss_offers_a_way_on():
    player = Player(DEAD_END)
    player.play(["draw"] * 8)
    assert player.host.phase == "playing"
    player.tap("AS")
    assert player.host.phase == "lost"
    assert {"undo", "replay", "banner-new", "review"} <= set(player.targets)
    player.tap("hint")
    assert "can no longer be won" in player.status
    player.tap("undo")
    assert player.host.phase == "playing"


def test_a_whole_pass_without_a_move_offers_the_way_forward():
    player = Player(DRAW_3)
    for _ in range(8):
        assert "way-forward" not in player.targets
        player.tap("stock")
    before = player.position
    player.tap("way-forward")
    for _ in range(30):
        player.frame(seconds=0.5)
    assert sum(player.position.hidden) < sum(before.hidden) or sum(player.position.foundations) > sum(
        before.foundations
    )


@pytest.mark.parametrize("again", ["undo", "replay"])
def test_winning_twice_is_one_game_and_one_win(again):
    player, line = Player(DRAW_1), winning_line(DRAW_1)
    player.play(line)
    player.tap(again)
    player.play(line if again == "replay" else line[-1:])
    player.tap("new")
    stats = player.stats("draw-1")
    assert (stats.played, stats.won, stats.streak, stats.clean) == (1, 1, 1, 1)


def test_a_spent_vegas_stock_looks_and_reads_as_spent():
    for passes, caption in ((3, "2 passes left"), (1, "Spent")):
        player = Player(f"{DRAW_1}&passes={passes}", scoring="vegas")
        player.play(["draw"] * 24)
        assert player.painted(player.targets["stock"].box) == [caption]
    assert "spent" in player.targets["stock"].label
    player.tap("stock")
    assert "spent" in player.status
    assert len(player.position.waste) == 24


@pytest.mark.parametrize("viewport", [*SIZES.values(), Viewport(844, 390, 3, (0, 47, 21, 47))])
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_longest_pile_stays_readable(viewport, left_handed):
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    areas = areas_for(viewport, left_handed)
    table = layout(position([""] * 6 + [f"2C 3C 4C 5C 6C 7C | {run}"]), areas, Preferences(left_handed))
    needed = table.size.height * INDEX_HEIGHT[table.size.large_index]
    for card in run.split():
        assert table.targets[card].box.clipped(areas.table).h >= needed - 0.01
    assert needed >= 17


def test_the_clock_starts_on_the_first_move_and_stops_while_hidden():
    player = Player(DRAW_1)
    player.frame(seconds=30)
    player.tap("stock")
    assert player.session.seconds == 0
    player.frame(seconds=7)
    assert player.frame(Visibility(False)) is None
    player.frame(Visibility(True), seconds=600)
    player.frame(seconds=2)
    assert player.targets["clock"].label == "Time: 0:09"
