"""Large text keeps every word and the cards' size, and no notice hides a card that it names."""

import pytest

from game.table.scene import TableScene
from game.ui.events import Scrolled
from game.ui.geometry import Viewport
from game.ui.sheet import Button
from tests.deals import DRAW_1, DRAW_3, PAT_HAND, PAT_MISFIT, position, winning_line
from tests.scenes.harness import Player, at
from tests.scenes.test_sizes import SMALL, is_inside

PHONE = Viewport(390, 664, 0.5)
SCREENS = [(390, 664), (390, 844), (320, 568), (844, 390), (667, 375), (768, 1024), (1280, 720), (1440, 900)]
LONG_TEXT = "Move the 3♠ onto the 4♥, and then draw three times. " * 6


def layer_of(player, name):
    return next(layer for layer in player.window.layers() if layer.name == name)


def read_through(player, name):
    """All that a layer paints where it can be seen, as it is scrolled from top to bottom."""
    layer, lines = layer_of(player, name), []
    for offset in range(0, round(layer.scroll.height), 20) if layer.scroll else [0]:
        player.send(Scrolled(offset * player.window.viewport.zoom, name))
        lines += player.painted(layer.scroll and layer.scroll.window)
    return " ".join(dict.fromkeys(lines))


@pytest.mark.parametrize("link", [PAT_HAND, DRAW_3])
@pytest.mark.parametrize("size", SCREENS)
def test_cards_are_no_smaller_and_stay_on_the_table(size, link):
    widths = []
    for text_size in (100, 125, 150, 200):
        player = Player(link, viewport=Viewport(*size, 0.25), text_size=text_size)
        player.press("d")
        layout, table = player.scene.layout, player.scene.view.areas.table
        widths.append(layout.size.width * player.window.viewport.zoom)
        assert all(is_inside(target.box, table) for target in layout.targets.values()), text_size
    assert min(widths) >= widths[0] - 0.01


@pytest.mark.parametrize("text_size", [100, 150, 200])
@pytest.mark.parametrize("size", [(390, 664), (320, 568), (844, 390)])
def test_pat_hand_keeps_every_word(size, text_size):
    player = Player(PAT_HAND, viewport=Viewport(*size, 0.5), text_size=text_size, host={"has_keyboard": False})
    words = read_through(player, "primer")
    assert all(part in words for part in ("Tap a cell", "hand.", "Straight", "Flush", "Full house"))
    player.play(winning_line(PAT_HAND)[:13])
    labels = [player.painted(player.targets[f"row-{row}"].box.grown(0, -4)) for row in (2, 4)]
    assert labels == [["Flush"], ["Flush?", "Straight?", "Full house?"]]
    player.press("b")
    words = read_through(player, "primer")
    assert all(part in words for part in ("Tap two cards", "Par 4", "score."))


@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_the_stock_keeps_its_count_and_the_deal_its_name(text_size):
    player = Player(DRAW_3, viewport=PHONE, text_size=text_size)
    assert player.painted(player.targets["stock"].box) == ["24"] and "Deal 617" in " ".join(player.painted())


@pytest.mark.parametrize("size", [(390, 664), (844, 390), (1280, 720)])
def test_the_longest_pile_can_still_be_played(size):
    run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
    player = at(position([""] * 6 + [f"2C 3C 4C 5C 6C 7C | {run}"]), viewport=Viewport(*size, 0.25), text_size=200)
    table, index = player.scene.view.areas.table, player.scene.layout.size.index_height
    assert all(player.targets[card].box.clipped(table).h >= 0.8 * index for card in run.split())


@pytest.mark.parametrize(
    ("size", "text_size"),
    [*((size, text) for size in SCREENS[:4] for text in (100, 150, 200)), *((size, 100) for size in SMALL)],
)
def test_a_long_notice_leaves_its_cards_and_half_the_table_in_view(size, text_size):
    buttons = [Button(f"long-{n}", "Another way", print, primary=n == 2) for n in range(3)]
    for link, step in ((DRAW_3, 12), (PAT_HAND, 3)):
        player, line = Player(link, viewport=Viewport(*size, 0.25), text_size=text_size), winning_line(link)
        for made in range(0, len(line) - step, step):
            player.scene.point_at(line[made : made + 1])
            player.window.notices.toast(LONG_TEXT, *buttons)
            cover, screen = layer_of(player, "toast").cover, player.scene.open_area()
            assert sum(map(cover.overlap, player.scene.notice_area().named)) <= 1, (link, made)
            assert is_inside(cover, screen) and cover.w * cover.h <= screen.w * screen.h / 2
            player.scene.play(*line[made : made + step])
            player.frame()


def test_a_notice_that_scrolls_can_be_read_to_its_end_and_keeps_its_button_in_reach():
    player = Player(DRAW_3, viewport=PHONE, text_size=200)
    play = Button("play", "Play it", lambda: player.scene.play("draw"), primary=True)
    player.window.notices.toast(LONG_TEXT + "End.", play)
    assert read_through(player, "toast").endswith("End.")
    player.window.notices.toast(LONG_TEXT, play)
    assert layer_of(player, "toast").scroll.offset == 0
    player.tap(play.id)
    assert player.moves


@pytest.mark.parametrize("text_size", [100, 150, 200])
def test_pat_hands_end_leaves_the_cards_that_it_speaks_of_in_view(text_size):
    player = Player(PAT_MISFIT, viewport=PHONE, text_size=text_size)
    player.press(*"12345" * 5)
    assert not layer_of(player, "banner").cover.overlap(player.targets["cell-e5"].box)
    player = Player(PAT_HAND, viewport=PHONE, text_size=text_size)
    player.play(winning_line(PAT_HAND))
    assert not any(layer_of(player, "banner").cover.overlap(one.box) for one in player.scene.layout.targets.values())


def test_the_toolbar_folds_and_the_rest_is_under_more():
    player = Player(DRAW_1, viewport=PHONE, text_size=200)
    tools = [target for target in layer_of(player, "controls").targets() if target.is_control]
    assert [tool.id for tool in tools] == ["menu", "more", "hint", "undo"] and len({tool.box.y for tool in tools}) == 1
    for control in ("stock", "undo", "more", "redo"):
        player.tap(control)
    assert player.moves == ["draw"] and not player.window.dialog


def test_a_toolbar_without_more_gets_one_when_it_folds(monkeypatch):
    pressed = []
    tools = [Button(name, name, lambda name=name: pressed.append(name), "star") for name in "vwxyz"]
    monkeypatch.setattr(TableScene, "tools", lambda _: tools)
    assert "more" not in Player(PAT_HAND, viewport=PHONE).targets
    player = Player(PAT_HAND, viewport=PHONE, text_size=200)
    player.activate("v", "z", "more", "w")
    assert pressed == ["v", "z", "w"] and not player.window.dialog


@pytest.mark.parametrize("by_keyboard", [False, True])
@pytest.mark.parametrize("size", [(390, 664), (844, 390)])
def test_changing_the_text_size_keeps_that_control_on_screen(size, by_keyboard):
    player = Player(viewport=Viewport(*size, 0.25))
    player.activate("settings", "tab-look")
    player.window.focus.move("set-text-size-100", True)
    for text_size in (200, 125, 150, 100):
        control = f"set-text-size-{text_size}"
        player.activate(control) if by_keyboard else player.burst(control, 2)
        hit = player.window.controls()[control]
        assert player.profile.settings["text_size"] == text_size and is_inside(hit.target.box, hit.window)


@pytest.mark.parametrize("kind", ["k1", "k3", "ph"])
@pytest.mark.parametrize("size", [(390, 664), (320, 568), (844, 390), (1280, 720)])
def test_a_puzzle_keeps_its_cards_and_every_word(size, kind):
    widths = []
    for text_size in (100, 150, 200):
        player = Player(f"?puzzle={kind}-50", viewport=Viewport(*size, 0.25), text_size=text_size)
        layout, panel = player.scene.layout, player.scene.view.areas.bar
        widths.append(layout.size.width * player.window.viewport.zoom)
        assert not any(panel.overlap(target.box) > 1 for target in layout.targets.values())
        words = read_through(player, "puzzle")
        assert {"k1": "from the stock.", "k3": "after it shift.", "ph": "full house."}[kind] in words
    # A puzzle's table fills its screen. Beside larger words, cards of the same size would overlap too much to read.
    assert min(widths) >= 0.75 * widths[0]
