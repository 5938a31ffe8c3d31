"""Imports, tabs, clocks, links and slips, none of which may cost a move or a result."""

import json
from itertools import permutations

import pytest

from game.host.desktop_storage import FileStorage
from game.player.profile import Profile
from game.player.saved_games import MOST_PARKED, MOST_PAST
from game.ui.events import FileChosen, StorageChanged
from tests.deals import DRAW_1, DRAW_3, PAT_AS_DEALT, PAT_HAND, winning_line
from tests.scenes.harness import MemoryStorage, Player

FIVE_ROWS = sorted("12345" * 5)


def export(player):
    return FileChosen(player.profile.export().encode())


def as_first_release(file):
    """The same export, as the release that counted no changes would have written it."""
    document = json.loads(file.data)
    for game in document["games"]:
        del game["changes"]
    return FileChosen(json.dumps({**document, "past": []}).encode())


def progress(player):
    return sorted(game.history.cursor for game in player.reloaded("").profile.saves.under_way())


@pytest.fixture
def set_clock_back(monkeypatch):
    now = [1_800_000_000.0]
    monkeypatch.setattr("game.player.saved_games.time.time", lambda: now[0])
    return lambda hours=1: now.append(now.pop() - 3600 * hours)


@pytest.mark.parametrize("written", [lambda file: file, as_first_release], ids=["this release", "the first"])
def test_the_furthest_state_wins_in_any_order_any_number_of_times(written, set_clock_back):
    home, line = Player(DRAW_1), winning_line(DRAW_1)
    home.play(line[:5])
    early = written(export(home))
    set_clock_back()
    home = home.reloaded()
    home.play(line[5:20])
    late, relay = written(export(home)), Player()
    relay.send(early)
    for files in permutations([early, late, export(relay)]):
        elsewhere = Player()
        elsewhere.send(*files, *files)
        assert progress(elsewhere) == [20]
    home.send(export(relay))
    assert progress(home) == [20]


def test_a_later_stamp_does_not_outrank_more_moves(set_clock_back):
    home, away = Player(DRAW_1), Player()
    home.press("d")
    away.send(export(home))
    home.press("d", "d")
    set_clock_back(hours=-24)
    away.activate("klondike", "hint")
    home.send(export(away))
    (game,) = home.profile.saves.under_way()
    assert (game.history.cursor, game.is_clean) == (3, False)


def test_a_game_played_on_in_two_ways_keeps_and_counts_both():
    home, away = Player(PAT_HAND), Player()
    home.play("a1")
    away.send(export(home))
    away.activate("pat-hand")
    home.play("b1 c1")
    away.play("a2 a3 a4")
    for _ in range(2):
        files = export(home), export(away)
        away.send(files[0])
        home.send(files[1])
    assert progress(home) == progress(away) == [3, 4]
    assert home.stats("pat-hand").played == away.stats("pat-hand").played == 2


@pytest.mark.parametrize("written", [lambda file: file, as_first_release], ids=["this release", "the first"])
@pytest.mark.parametrize(
    "ending", [FIVE_ROWS[3:], [*FIVE_ROWS[3:], "n"], ["n"]], ids=["won", "won and left", "given up"]
)
def test_an_old_backup_of_a_finished_game_stays_finished(written, ending, set_clock_back):
    player, elsewhere = Player(PAT_AS_DEALT), Player()
    player.press(*FIVE_ROWS[:3])
    old = written(export(player))
    set_clock_back()
    player = player.reloaded()
    player.press(*ending)
    elsewhere.send(old, written(export(player)))
    player.send(old)
    assert progress(player) == progress(elsewhere) == []
    assert player.stats("pat-hand").in_progress == 0


@pytest.mark.parametrize("is_told", [True, False], ids=["tabs", "windows that hear nothing"])
def test_a_stale_dialog_does_not_take_the_game_back(is_told, set_clock_back):
    first, line = Player(DRAW_1), winning_line(DRAW_1)
    first.play(line[:1])
    first.activate("more")
    set_clock_back()
    second = Player(DRAW_1, first.storage)
    second.play(line[1:10])
    if is_told:
        first.send(StorageChanged(f"game-{first.session.id}"))
    first.activate("can-win")
    second.send(StorageChanged(f"game-{first.session.id}"))
    assert len(first.moves) == len(second.moves) == 10 and progress(first) == [10]


def test_a_stale_desktop_window_overwrites_nothing(tmp_path):
    first = Player(DRAW_1, FileStorage(tmp_path))
    first.press("d")
    second = Player(DRAW_1, FileStorage(tmp_path))
    second.press("d", "d")
    first.frame(seconds=6)
    first.press("d")
    assert progress(first) == [4]


@pytest.mark.parametrize("opened_by", ["link", "daily deal", "number"])
def test_another_deal_parks_the_game_and_changes_no_setting(opened_by):
    player = Player(DRAW_1)
    player.press(*"dddddd")
    parked, settings = player.session.id, dict(player.profile.settings)
    if opened_by == "link":
        player = player.reloaded("?game=klondike&draw=3&deal=9")
    else:
        player.activate(
            "more",
            *(
                ["daily", "daily-draw-3", "play-today"]
                if opened_by == "daily deal"
                else ["pick", "pick-9", "pick-play"]
            ),
        )
    player.press("d")
    assert (progress(player), player.profile.settings, player.stats("draw-1").lost) == ([1, 6], settings, 0)
    player.activate("menu", f"resume-{parked}")
    assert len(player.moves) == 6
    player.activate("menu", f"give-up-{parked}", "give-up")
    assert (progress(player), player.stats("draw-1").lost) == ([1], 1)


def test_at_the_limit_of_parked_games_the_player_chooses_which_to_give_up():
    storage = MemoryStorage()
    player = Player(PAT_HAND, storage)
    for _ in range(MOST_PARKED + 1):
        player.press("1", "Escape")
        player.app.navigator.new_deal("pat-hand")
    player = Player(DRAW_1, storage)
    assert len(player.profile.saves.under_way()) == MOST_PARKED + 1 > 20
    player.activate(next(identity for identity in player.targets if identity.startswith("make-room-")))
    assert (player.host.link, player.stats("pat-hand").lost) == (DRAW_1, 1)


def test_todays_deal_is_resumed_after_a_slip():
    player = Player()
    player.activate("today-draw-1")
    player.press("d", "d")
    player.activate("menu", "today-draw-3", "menu", "today-draw-1")
    assert (len(player.moves), player.session.is_clean) == (2, True)


def test_the_way_back_from_a_restart_stays_until_the_next_move():
    player = Player(DRAW_1)
    player.press("d", "d")
    player.frame(seconds=20)
    player.press("r", "r")
    player.wait(60)
    player = player.reloaded()
    player.activate("go-back")
    assert (len(player.moves), player.session.seconds, player.session.is_clean) == (2, 20, True)
    player.press("r", "h")
    player.activate("go-back")
    assert not player.session.is_clean
    player.press("r", "d")
    assert "go-back" not in player.targets


@pytest.mark.parametrize("trouble", ["damaged", "full"])
def test_the_win_on_the_screen_is_the_one_that_is_shared(trouble):
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    player.storage["results"], player.storage.full = "{", trouble == "full"
    player = player.reloaded()
    player.activate("banner-share")
    first = player.host.shared[0]
    assert "0 swaps" in first and first.endswith("&beat=0")


def test_a_second_win_after_a_restart_shares_the_first():
    player, line = Player(PAT_HAND), winning_line(PAT_HAND)
    player.play(line)
    player.press("r")
    player.play([*line[:25], "a1=b1", "a1=b1", *line[25:]])
    player.activate("banner-share")
    assert player.host.shared[0].endswith(f"&beat={len(line) - 25}")
    assert player.stats("pat-hand").least_effort == len(line) - 25


def results_file(count, prefix):
    rows = [[f"{prefix}{n}", "draw-1", "0", n, "lost", False, 1, 1, "none", 0, 0, ""] for n in range(count)]
    return FileChosen(
        json.dumps({"version": 1, "app": "pat-hand-solitaire", "settings": {}, "results": rows, "games": []}).encode()
    )


@pytest.mark.parametrize(
    ("held", "brought", "room", "cause"), [(25_000, 35_000, None, "more than 50000"), (50, 500, 20_000, "no room")]
)
def test_an_import_that_does_not_fit_is_refused_whole(held, brought, room, cause):
    player, other = Player(), Player(DRAW_1)
    player.send(results_file(held, "a"))
    other.press("d")
    file = json.loads(results_file(brought, "b").data) | {"games": json.loads(export(other).data)["games"]}
    before, player.storage.room = dict(player.storage), room
    player.send(FileChosen(json.dumps(file).encode()))
    assert cause in player.status and "Nothing has changed" in player.status
    assert (player.storage, len(player.profile.results.by_id), player.profile.saves.under_way()) == (before, held, [])


def test_an_import_keeps_the_settings_and_offers_the_files():
    player = Player(left_handed=True)
    player.send(export(Player(table="blue", speed="fast")))
    assert [player.profile.settings[name] for name in ("left_handed", "table", "speed")] == [True, "green", "normal"]
    player.activate("take-settings")
    assert [player.profile.settings[name] for name in ("left_handed", "table", "speed")] == [False, "blue", "fast"]


def test_rows_of_an_unknown_kind_are_carried_along():
    strangers = [["x1", "spider", "0", 5, "won", True, 1, 1, "none", 0, 0, ""], ["x2", {"new": "shape"}]]
    player = Player(PAT_AS_DEALT, MemoryStorage(results=json.dumps({"version": 1, "results": strangers})))
    player.press(*FIVE_ROWS)
    other = Player()
    other.send(export(player))
    for storage in (player.storage, other.storage):
        assert json.loads(storage["results"])["results"][1:] == strangers
    assert not player.profile.store.kept_aside()


def test_a_desktop_save_with_a_byte_order_mark_opens(tmp_path):
    Player(DRAW_3, FileStorage(tmp_path)).press("d")
    for path in tmp_path.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes())
    profile = Profile(FileStorage(tmp_path))
    assert (len(profile.saves.under_way()), len(profile.results.by_id), profile.store.problems) == (1, 1, [])


def test_storage_is_asked_to_stay_after_a_first_finished_game():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS[:-1])
    assert player.host.asked == []
    player.press("5", "n", "1", "n")
    assert player.host.asked == ["keep storage"]


def test_the_last_fifty_games_keep_their_moves():
    player = Player(PAT_HAND)
    player.press(*"1n" * (MOST_PAST + 2))
    kept = player.profile.saves.finished(["pat-hand"])
    assert kept == player.profile.results.counted("pat-hand")[:1:-1] and len(kept) == 50
    assert player.profile.saves.find(kept[-1].id).history.cursor == 1
