"""Every screen, from 160 pixels wide to 4K, and with large text."""

import pytest

from game.ui.events import Resize, Scrolled
from game.ui.geometry import Viewport
from tests.deals import DRAW_1, DRAW_3, PAT_HAND, RUNS, winning_line
from tests.scenes.harness import Player
from tests.scenes.tour import every_screen

SMALL = [(160, 284), (195, 380), (380, 195), (284, 160), (320, 568), (568, 320)]


def is_inside(box, outer):
    return box.overlap(outer) >= box.w * box.h - 1


@pytest.mark.parametrize("size", SMALL)
@pytest.mark.slow
def test_every_control_can_be_reached(size):
    for name, player in every_screen(viewport=Viewport(*size, 1)):
        for identity, hit in player.window.controls().items():
            box, screen, scroll = hit.target.box, player.window.viewport.box, hit.layer.scroll
            if hit.window:
                content = hit.window._replace(y=hit.window.y - scroll.offset, h=max(scroll.height, hit.window.h))
                assert is_inside(hit.window, screen) and hit.window.h >= 40, (name, identity)
                assert is_inside(box, content), (name, identity)
            else:
                assert is_inside(box, screen), (name, identity)


def test_no_notice_hides_how_the_game_stands_unless_it_can_be_put_away():
    for name, player in every_screen(viewport=Viewport(320, 568, 0.5)):
        for layer in player.window.layers():
            can_go = {"dismiss", f"{layer.name}-close"} & {target.id for target in layer.targets()}
            if layer.name in ("banner", "toast", "warning") and not can_go:
                assert not any(map(layer.cover.overlap, player.scene.notice_area().vital)), name


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (1440, 900)])
def test_a_win_leaves_the_five_labelled_hands_in_view(size):
    player = Player(PAT_HAND, viewport=Viewport(*size, 1), reduced_motion=False)
    player.play(winning_line(PAT_HAND))
    player.rest()
    panel = next(layer.cover for layer in player.window.layers() if layer.name == "banner")
    assert not [
        one.id for one in player.targets.values() if one.id.startswith(("cell-", "row-")) and one.box.overlap(panel)
    ]
    assert all(player.painted(player.targets[f"row-{row}"].box) for row in range(1, 6))


@pytest.mark.parametrize("size", [(160, 284), (844, 390)])
def test_more_has_the_name_and_the_figures_that_a_layout_drops(size):
    player = Player(
        DRAW_1 + "&passes=1", viewport=Viewport(*size), scoring="vegas", vegas_total=True, live_verdict=True
    )
    player.activate("more")
    painted = " ".join(player.painted())
    assert all(words in painted for words in ("Deal 617", "Can win:", "Score:", "Total:", "Time:", "Moves:"))


@pytest.mark.parametrize(("browser", "setting", "zoom"), [(2, 100, 2), (1, 150, 1.5), (2, 200, 2), (0.75, 100, 1)])
def test_text_follows_the_browsers_size_and_the_setting_and_taps_still_land(browser, setting, zoom):
    player = Player(RUNS, viewport=Viewport(390, 844), text_size=setting)
    player.send(Resize(player.host.viewport, True, browser))
    assert (player.window.painter.scale, player.window.viewport.pixels) == (zoom, (390, 844))
    player.tap("AH")
    player.tap("more")
    player.send(Scrolled(20))
    assert player.moves == ["AH>F"] and player.window.dialog


@pytest.mark.parametrize("mode", ["draw-3", "pat-hand"])
def test_a_daily_shows_its_date_on_a_short_screen_too(mode):
    player = Player(viewport=Viewport(844, 390))
    player.activate(f"today-{mode}")
    assert any("25 December" in text for text in player.painted())


def test_a_4k_window_gets_the_desktops_layout():
    targets = Player(DRAW_3, viewport=Viewport(3840, 2160, 0.1)).targets
    assert targets["stock"].box.y == targets["foundation-C"].box.y


def test_an_upright_phone_uses_its_height_and_counts_the_stock():
    player = Player(DRAW_3, viewport=Viewport(390, 844))
    stock = player.targets["stock"].box
    assert stock.h / stock.w > 1.6 and player.targets["pile-7"].box.bottom > 420
    player.press("d")
    assert player.painted(stock) == ["21"]


def test_the_calendars_arrows_stay_put():
    player, places = Player(viewport=Viewport(390, 844, 0.5)), set()
    player.press("c")
    for _ in range(12):
        places.add(player.targets["month-back"].box)
        player.activate("month-back")
    assert len(places) == 1


def test_keys_are_not_prominent_without_a_keyboard():
    for has_keyboard in (True, False):
        player = Player(viewport=Viewport(390, 844), host={"has_keyboard": has_keyboard})
        assert ("Keys" in player.painted(), "keys" in player.targets) == (has_keyboard, True)
