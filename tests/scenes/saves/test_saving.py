"""Nothing is ever lost, and results count as the rules say."""

import json

import pytest

from game.player.result_log import RESULTS, page_of
from game.player.saved_games import GAME
from game.player.settings import SETTINGS
from game.ui.events import FileChosen, StorageChanged
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, RUNS, winning_line
from tests.saves.support import Tab, file_with
from tests.scenes.harness import MemoryStorage, Player
from tools.bench.veteran import results_of_a_veteran

FIVE_ROWS = sorted("12345" * 5)


def test_a_killed_tab_resumes_both_games_with_history_and_clock():
    player = Player(PAT_HAND)
    player.play("c3 d4")
    player = Player(DRAW_3, player.storage)
    player.play(winning_line(DRAW_3)[:9])
    player.frame(seconds=42)
    player.press("u")
    before = player.position
    revived = Player("", player.storage)
    assert (revived.position, revived.session.seconds) == (before, 42)
    revived.press("y")
    assert revived.session.history.cursor == 9
    revived.activate("menu", "pat-hand")
    assert revived.session.history.cursor == 2


def test_a_bad_link_says_why_and_leads_to_the_menu():
    player = Player("?game=klondike&deal=<b>x")
    assert '"<b>x" is not one' in player.status
    player.activate("menu")
    assert (player.host.phase, player.window.dialog) == ("menu", None)


def test_leaving_a_game_breaks_the_streak_unless_the_player_goes_back():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS, "n", "n")
    assert "go-back" not in player.targets
    assert player.stats("pat-hand")[:5] == (1, 1, 1, 1, 1)
    player.press("1", "n")
    assert player.stats("pat-hand")[:5] == (2, 1, 1, 0, 1)
    player.activate("go-back")
    assert (player.session.history.cursor, player.reloaded().stats("pat-hand").streak) == (1, 1)


def test_a_left_game_can_be_taken_up_until_the_next_ones_first_move():
    player = Player(DRAW_1)
    player.press("d", "d", "n", "n")
    player = player.reloaded()
    player.activate("more", "return")
    assert (player.session.deal.number, player.session.history.cursor) == (617, 2)
    assert not player.stats("draw-1").lost
    player.press("n", "d")
    player.activate("more")
    assert "return" not in player.targets
    assert len([key for key in player.storage if key.startswith(GAME)]) == 1


def test_the_menu_continues_a_replay_of_a_won_deal():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS, "r", "1", "Escape")
    player.activate("pat-hand")
    assert (player.host.link, player.session.history.cursor) == (PAT_AS_DEALT, 1)


@pytest.mark.parametrize(("keys", "clean"), [("", 1), ("1u", 0), ("h", 0), ("v", 0), ("1r", 0), ("r", 1)])
def test_only_a_clean_win_sets_a_record(keys, clean):
    player = Player(PAT_AS_DEALT)
    player.press(*keys)
    player = player.reloaded()
    player.press(*FIVE_ROWS)
    won = player.stats("pat-hand")
    assert (won.won, won.clean, won.least_effort) == (1, clean, 0 if clean else None)


def test_a_second_try_at_a_deal_is_not_clean():
    player = Player(PAT_AS_DEALT)
    player.press("1", "n")
    player = player.reloaded(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    assert player.stats("pat-hand")[:3] == (2, 1, 0)


@pytest.mark.parametrize(("keys", "clean"), [("n", 1), ("hn", 0)])
def test_help_with_a_deal_that_was_left_unplayed_is_remembered(keys, clean):
    player = Player(PAT_AS_DEALT)
    player.press(*keys)
    player = player.reloaded(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    assert player.stats("pat-hand")[:4] == (1, 1, clean, 1)


def test_a_vegas_deal_left_unplayed_costs_nothing_even_after_a_hint():
    player = Player(DRAW_1 + "&passes=1", scoring="vegas")
    player.session.assist()
    player.press("n")
    assert player.profile.saves.running_total("klondike") == 0


def test_an_undo_that_hides_no_card_stays_clean():
    player = Player(RUNS)
    player.play("draw JH>2 TC>2")
    player.press("u")
    assert player.session.is_clean
    player.press("u")
    assert not player.session.is_clean


@pytest.mark.parametrize("key", [SETTINGS, RESULTS, GAME])
@pytest.mark.parametrize(("text", "cause"), [('{"version":2,"x', "damaged"), ('{"version":3}', "newer release")])
@pytest.mark.parametrize("full", [False, True])
def test_an_unreadable_save_is_reported_and_never_overwritten(key, text, cause, full):
    player = Player(DRAW_1)
    player.play("draw")
    storage = player.storage
    storage[next(name for name in storage if name.startswith(key))] = text
    storage.full = full
    player = Player(DRAW_1, storage)
    assert cause in player.status and "kept aside" in player.status
    storage.full = False
    player.press("d", "m", "n", "d")
    assert text in storage.values()
    assert text in json.loads(player.profile.export())["kept_aside"].values()


def test_closing_a_tab_does_not_overwrite_what_another_release_stored():
    player = Player(DRAW_1)
    player.play("draw")
    player.storage[GAME + player.session.id] = '{"version":3}'
    player.frame(seconds=6)
    assert "newer release" in player.reloaded().status


def test_full_storage_is_reported_and_caught_up_with_later():
    storage = MemoryStorage()
    storage.full = True
    player = Player(PAT_AS_DEALT, storage)
    assert "cannot save" in player.status
    player.press(*FIVE_ROWS)
    assert player.host.phase == "won"
    storage.full = False
    player.press("n")
    assert Player("", storage).stats("pat-hand").won == 1


@pytest.mark.parametrize("exports_first", [False, True])
def test_two_tabs_keep_each_others_results_even_if_their_writes_cross(exports_first):
    first = Player(PAT_AS_DEALT)
    second = Player(DRAW_1, first.storage)
    second.play("draw")
    page = page_of(first.session.id)
    first.press(*FIVE_ROWS[:-1])
    unaware = first.storage[page]
    first.press(FIVE_ROWS[-1])
    first.storage[page] = unaware
    second.press("n")
    if exports_first:
        first.profile.export()
    first.send(StorageChanged(page))
    later = Player("", first.storage)
    assert (later.stats("pat-hand").won, later.stats("draw-1").lost) == (1, 1)


def test_two_tabs_on_one_game_follow_each_other():
    first = Player(DRAW_1)
    first.play("draw")
    second = Player(DRAW_1, first.storage)
    second.play("draw draw")
    first.send(StorageChanged(GAME + first.session.id))
    assert first.session.history.cursor == 3
    second.press("n")
    first.play("draw")
    assert (len(first.moves), first.stats("draw-1").lost) == (4, 0)


def exported():
    player = Player(PAT_AS_DEALT, table="blue")
    player.press(*FIVE_ROWS)
    player = player.reloaded(DRAW_3)
    player.press("d", "d", "o")
    player.activate("tab-data", "export")
    return player.host.files["solitaire-2026-12-25.json"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_adds_everything_and_twice_adds_nothing(encoding):
    data = json.dumps(json.loads(exported()), indent=2).replace("\n", "\r\n").encode(encoding)
    player = Player(DRAW_1)
    player.play("draw")
    own = player.session.id
    player.send(FileChosen(data), FileChosen(data))
    player = player.reloaded()
    games = {(game.id == own, game.deal.draw, game.history.cursor) for game in player.profile.saves.under_way()}
    assert games == {(True, 1, 1), (False, 3, 2)}
    assert len(player.profile.results.by_id) == 3


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b"", "empty"),
        (lambda text: b"\x89PNG\r\n\x1a\n\xff", "not a text file"),
        (lambda text: b'{"version":1}', "not a file exported by this game"),
        (lambda text: text[:-40], "JSON breaks"),
        (lambda text: text.replace(b'"version":2', b'"version":7'), "newer release"),
        (lambda text: text.replace(b"draw@0", b"KS>F@0"), "move 1 of a game"),
        (lambda text: text + b" " * 64_000_000, "larger than 64 MB"),
        (lambda text: b"[" * 100_000 + text, "nests too deeply"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(spoil, cause):
    player = Player(DRAW_1)
    player.play("draw")
    before = dict(player.storage)
    player.send(FileChosen(spoil(exported().encode())))
    assert cause in player.status
    assert (player.storage, player.host.phase) == (before, "playing")


def test_a_file_whose_mistake_has_no_better_move_is_refused_with_that_cause():
    link, before = "?game=klondike&draw=3&deal=7000329", "AD>F 5D>2 draw 2D>F"
    player = Player()
    stored = dict(player.storage)
    player.send(FileChosen(file_with(version=1, slips=[[1, link, before, "draw", "draw", "ladder", 0]])))
    assert "no better move to show. Nothing has changed." in player.status
    assert (player.storage, player.profile.mistakes.by_id) == (stored, {})


def test_a_full_storage_offers_to_make_room_and_then_saves_again():
    veteran = Tab()
    veteran.results.add(results_of_a_veteran(1200))
    player = Player(PAT_AS_DEALT, veteran.storage)
    player.storage.room = player.storage.used
    player.press(*FIVE_ROWS)
    assert "its storage is full" in player.words
    player.activate("make-room", "export", "remove-oldest")
    assert "Everything is saved again." in player.status
    (exported,) = player.host.files.values()
    assert len(json.loads(exported)["results"]) == 1201
    results = Tab(player.storage).results
    assert (len(results.by_id), results.outcome(player.session.id)) == (1081, "won")
