"""Whole games on the built site, through real pointer, touch and key events."""

import io
import json
import re

import pygame
from playwright.sync_api import expect

from tests.browser.table import DEAL, PHONE
from tests.deals import DEAD_END, DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, RUNS, winning_line

CANVAS_SIZE = "[canvas.width, canvas.height]"


def test_pat_hand_is_won_with_swaps_by_click_and_by_drag(visit):
    table, line = visit(PAT_HAND), winning_line(PAT_HAND)
    first = table["next"].get_attribute("data-card")
    table[f"cell-{line[0]}"].click(button="right")
    expect(table[f"cell-{line[0]}"]).to_have_attribute("data-card", first)
    table.play(line[1:-1])
    table.press(*(f"cell-{cell}" for cell in line[-1].split("=")))
    table.expect_phase("won")
    assert "You won without help." in table.hear("Congratulations!")
    expect(table.page.get_by_text("3 stars of 3")).to_be_attached()
    assert len(line) > 26


def test_draw_1_is_won_by_mouse(visit):
    table = visit(DRAW_1)
    table.play(winning_line(DRAW_1))
    table.expect_phase("won")
    table["banner-new"].click()
    table.expect_phase("playing")
    assert "deal=617" not in table.page.url


def test_draw_3_is_won_by_touch_across_a_rotation(visit):
    table, line = visit(DRAW_3, **PHONE), winning_line(DRAW_3)
    assert table.page.evaluate(CANVAS_SIZE) == [1170, 2532]
    table.play(line[:30], by_touch=True)
    table.page.set_viewport_size({"width": 844, "height": 390})
    table.page.wait_for_function("canvas.width === 2532")
    table.play(line[30:], by_touch=True)
    table.expect_phase("won")


def test_a_loss_is_reached_and_undone(visit):
    table = visit(DEAD_END)
    table.play(["draw"] * 8)
    table.page.wait_for_timeout(DEAL)
    table.press("AS")
    table.expect_phase("lost")
    table["undo"].click()
    table.expect_phase("playing")
    expect(table["AS"]).to_have_attribute("data-in", "pile-7")


def test_the_mirror_lies_over_what_is_painted_and_names_no_hidden_card(visit):
    table = visit(RUNS, reduced_motion="reduce")
    cards = table.page.eval_on_selector_all("[data-in]", "cards => cards.map(card => card.dataset.id)")
    assert cards == ["KD", "QS", "JH", "9C", "9S", "AH", "5D"]
    expect(table["pile-7"]).to_have_attribute("data-hidden", "6")
    expect(table["stock"]).to_have_attribute("data-hidden", "24")
    picture = pygame.image.load(io.BytesIO(table.page.screenshot()))
    heart, felt = (picture.get_at([round(at) for at in table.centre(name)]) for name in ("AH", "waste"))
    assert heart.r > 150 > 80 > heart.b and felt.g > felt.r


def test_a_release_outside_and_a_double_click(visit):
    table = visit(RUNS)
    table.page.wait_for_timeout(DEAL)
    table.page.mouse.move(*table.centre("QS"))
    table.page.mouse.down()
    table.page.mouse.move(table.centre("KD")[0], 900, steps=3)
    table.page.mouse.up()
    table["stock"].click()
    table.expect_moves(1)
    table.burst("AH", 2)
    table["stock"].click()
    table.expect_moves(3)
    expect(table["QS"]).to_have_attribute("data-in", "pile-2")


def test_links_bad_new_and_resumed(visit):
    table = visit("?game=klondike&deal=<img src=x>1")
    expect(table.page.get_by_role("dialog")).to_contain_text('"<img src=x>1" is not one')
    table.press("menu")
    table.expect_phase("menu")
    table.press("klondike")
    table.play(["draw", "draw"])
    table["undo"].click()
    table.reload().expect_moves(1)
    table.open(DRAW_3).press("menu", "klondike", "redo")
    table.expect_moves(2)


def test_back_closes_a_dialog_then_the_table_then_leaves_the_site(visit):
    table = visit()
    page = table.page
    table["klondike"].click()
    table["new"].click()
    table.play(["draw"])
    link = page.url
    table.press("more", "settings")
    expect(table["tab-game"]).to_be_attached()
    # Chromium's own button would skip an entry that was added between two presses.
    page.evaluate("void (history.pushState = () => { throw new Error('an entry without a gesture') })")
    page.go_back()
    expect(table["can-win"]).to_be_attached()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    table.expect_moves(1)
    assert page.url == link
    page.go_back()
    table.expect_phase("menu")
    assert page.url == table.base
    page.evaluate("delete history.pushState")
    table["klondike"].click()
    table.expect_moves(1)
    table["more"].click()
    table["close"].click()
    table["menu"].click()
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_back_from_a_link_leads_where_the_player_came_from(visit):
    table = visit(DRAW_1)
    table.play(["draw"])
    table.page.go_back()
    assert table.page.url == "about:blank"


def test_the_solvers_answer_and_show_a_win(visit):
    table = visit(DRAW_3)
    table.press("hint", "take-help")
    table.hear("Hint: ")
    table.press("more", "can-win", "show-win")
    expect(table["moves"]).to_have_text(re.compile(r"Moves: ([3-9]|\d\d+)$"))
    table["stop"].click()
    expect(table["stop"]).to_have_count(0)


def test_export_import_and_share(visit, tmp_path):
    table = visit(DRAW_3, permissions=["clipboard-read", "clipboard-write"])
    table.play(["draw"])
    table.press("more", "share")
    table.hear("Copied")
    assert table.page.evaluate("navigator.clipboard.readText()") == table.base + DRAW_3
    table.page.keyboard.press("o")
    table["tab-data"].click()
    with table.page.expect_download() as download:
        table["export"].click()
    table.hear("Exported")
    download.value.save_as(tmp_path / "good.json")
    (tmp_path / "bad.json").write_text(json.dumps({"some": "thing"}))

    other = visit()
    other.press("settings", "tab-data")
    for name, words in (("bad.json", "not a file exported by this game"), ("good.json", "Imported")):
        with other.page.expect_file_chooser() as chooser:
            other.press("import")
        chooser.value.set_files(tmp_path / name)
        other.hear(words)
        other.page.keyboard.press("Escape")
    other.press("klondike")
    other.expect_moves(1)


def test_two_tabs_keep_both_results(visit):
    first = visit(PAT_AS_DEALT)
    second = type(first)(first.page.context.new_page(), first.base).open(DRAW_1)
    second.play(["draw"])
    first.page.keyboard.type("".join(sorted("12345" * 5)))
    first.expect_phase("won")
    second["new"].click()
    second.hear("counts as lost")
    second.reload().page.keyboard.press("s")
    expect(second.page.get_by_role("dialog")).to_contain_text("Played: 1")
    second["stats-pat-hand"].click()
    expect(second.page.get_by_role("dialog")).to_contain_text("Won: 1")


def test_it_plays_on_when_storage_is_denied(visit):
    deny = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })"
    table = visit(DRAW_1, script=deny)
    table.hear("cannot save")
    table.play(["draw"])
    table.expect_moves(1)


def test_sounds_play_until_muted(visit):
    count = "const start = AudioBufferSourceNode.prototype.start; window.peaks = [];" + (
        "AudioBufferSourceNode.prototype.start = function () {"
        " peaks.push(Math.max(...this.buffer.getChannelData(0))); start.call(this) }"
    )
    table = visit(DRAW_1, script=count)
    assert table.page.evaluate("peaks") == []
    table.play(["draw"])
    heard = table.page.evaluate("peaks")
    table.page.keyboard.type("md")
    table.expect_moves(2)
    assert table.page.evaluate("peaks") == heard
    assert 0.01 < heard[-1] < 0.5
