"""The win panel, shared text, statistics and the daily deals."""

from datetime import date, timedelta

import pytest

from game import catalogue
from game.pat_hand import coach
from game.pat_hand.rules import CELLS
from game.player import daily
from game.search import finish
from game.ui.events import FileChosen, StorageChanged, Visibility
from tests.deals import DRAW_1, PAT_AS_DEALT, PAT_HAND, winning_line
from tests.scenes.harness import TODAY, Player

DAY = timedelta(days=1)
FIVE_ROWS = sorted("12345" * 5)


def winning_moves(player):
    return finish(player.session.game.analysis.win_to_show(player.position)).moves


def win(player):
    player.play(winning_moves(player))


def show(player):
    player.press("p", "p")
    player.wait(20)


def streak(player):
    return daily.streak(player.profile.results, daily.daily_modes(), player.host.date)


@pytest.mark.parametrize(("placing", "waste", "stars"), [("coach", 0, 3), ("careless", 0, 2), ("careless", 2, 1)])
def test_pat_hands_stars_judge_swapping_and_placing(placing, waste, stars):
    player = Player(PAT_HAND)
    target = finish(coach.target(player.session.deal.cards))
    assert player.targets["target"].label == f"Target: {target}"
    player.play(winning_line(PAT_HAND)[:25] if placing == "coach" else CELLS)
    par = player.scene.playing.stars.marks()["par"]
    assert player.targets["par"].label == f"Par: {par}" and (par > target) == (placing == "careless")
    player.play(["a1=b1"] * waste)
    win(player)
    player.activate("banner-share")
    assert f"{'★' * stars}{'☆' * (3 - stars)} {par + waste} swaps" in player.host.shared[0]
    result = player.profile.results.by_id[player.session.id]
    assert (result.grade, result.stars, result.targets) == ("hard", stars, {"par": par, "target": target})


@pytest.mark.parametrize(("keys", "stars"), [("", 3), ("du", 2), ("d" * 50, 2)])
def test_klondikes_stars_are_for_a_clean_and_a_brisk_win(keys, stars):
    player = Player(DRAW_1)
    player.press(*keys)
    win(player)
    assert f"{stars} stars of 3" in player.words
    assert ("Not earned: " in player.words) == (stars < 3)
    assert f"The coach: {player.profile.results.by_id[player.session.id].targets['short']}" in player.words


def test_a_win_stands_against_the_best_and_a_record_is_plain():
    player = Player(PAT_AS_DEALT)
    player.press("1")
    player.frame(seconds=50)
    player.press(*FIVE_ROWS[1:])
    assert player.status.endswith("You won without help.") and "record" not in player.words
    player = player.reloaded(PAT_AS_DEALT.replace("2C,4C", "4C,2C"))
    player.press(*FIVE_ROWS)
    assert "Time: 0:00, New record" in player.words and "Swaps: 0, Your best: 0" in player.words
    player = player.reloaded(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    assert player.status.endswith("That makes 3 wins. Well played!")


@pytest.mark.parametrize(("lead", "verdict"), [(1, "You beat your friend!"), (0, "A tie"), (-1, "Well played, both")])
def test_a_friend_sees_the_result_to_beat_and_then_how_they_did(lead, verdict):
    swaps = len(winning_line(PAT_HAND)) - 25
    player = Player(f"{PAT_HAND}&beat={swaps + lead}")
    assert f"Beat {swaps + lead} swaps!" in player.status
    player = player.reloaded()
    assert f"Beat {swaps + lead} swaps" in player.targets["deal"].label
    win(player)
    assert verdict in player.words


@pytest.mark.parametrize("value", ["", "-1", "4.5", "99999", "<b>", "4&beat=x"])
def test_a_bad_result_in_a_link_is_ignored(value):
    player = Player(f"{PAT_HAND}&beat={value}")
    assert player.host.link == PAT_HAND and "Beat" not in player.words


def test_three_days_running():
    player = Player()
    for day in range(3):
        assert (player.host.phase, "Won" in player.targets["today-pat-hand"].label) == ("menu", False)
        player.activate("today-pat-hand")
        assert player.session.deal.number == catalogue.daily_deal("pat-hand", 1, TODAY + day * DAY)
        assert f"Daily, {25 + day} December" in player.painted(player.targets["deal"].box)[1]
        win(player)
        player.activate("banner-share")
        assert f"Streak: {day + 1} day" in player.host.shared[0]
        assert player.reloaded("").host.phase == "won"
        player = player.reloaded("" if day else None, date=TODAY + (day + 1) * DAY)
    assert player.targets["streak"].label == "Streak: 3 days"


def test_a_tab_left_on_yesterdays_win_comes_back_to_today():
    player = Player(PAT_AS_DEALT)
    player.press(*FIVE_ROWS)
    player.send(Visibility(False))
    player.host.date += DAY
    player.send(Visibility(True))
    assert player.host.phase == "menu"


def test_a_dailys_win_offers_the_next_one():
    player = Player()
    player.activate("today-pat-hand")
    win(player)
    player.activate("next-daily")
    assert (player.session.mode, player.session.record.daily) == ("draw-1", "2026-12-25")
    player.activate("menu")
    assert player.targets["today-pat-hand"].label.endswith("Won")


def test_shown_and_late_wins_fill_their_days_but_extend_no_streak():
    player = Player()
    for day, finish_it in ((23, win), (25, show), (22, lambda player: (player.press("h"), win(player)))):
        player.press("c")
        player.activate("daily-pat-hand", f"day-2026-12-{day}")
        finish_it(player)
        assert (player.host.phase, streak(player)) == ("won", 0)
    player.press("c")
    marks = [player.targets[f"day-2026-12-{day}"].label.split(", ")[-1] for day in (22, 23, 25)]
    assert marks == ["With help", "Won without help", "Shown"]
    player.activate("play-today")
    win(player)
    assert streak(player) == 1


def test_a_deal_begun_on_its_day_may_be_finished_after_midnight():
    player = Player()
    player.activate("today-pat-hand")
    player.press("1")
    player.host.date += DAY
    win(player)
    assert streak(player) == 1


def test_the_link_of_a_friend_who_is_a_day_ahead_earns_that_day():
    player = Player(daily.daily_deal("pat-hand", TODAY + DAY).link)
    win(player)
    assert (streak(player), streak(player.reloaded(date=TODAY + DAY))) == (0, 1)


def earlier_wins(days):
    rows = [f'["w{n}","pat-hand","0",{n},"won",false,9,3,"none",0,0,"{day}"]' for n, day in enumerate(days)]
    return FileChosen(
        f'{{"version":1,"app":"pat-hand-solitaire","settings":{{}},"games":[],"results":[{",".join(rows)}]}}'.encode()
    )


def test_streaks_already_earned_stand_and_a_full_month_keeps_its_trophy():
    player = Player()
    player.send(earlier_wins(date(2026, 11, 1) + day * DAY for day in range(54)))
    player.activate("stats", "reset", "reset-statistics", "close", "daily", "daily-pat-hand")
    assert all(words in player.words for words in ("Streak: 54 days", "1 full month", "November 2026"))


def test_the_calendar_follows_midnight():
    player = Player(host={"date": date(2026, 12, 31)})
    player.press("c")
    player.host.date += DAY
    assert player.frame() <= 60
    assert "Today" in player.targets["day-2027-01-01"].label


def test_a_reset_asks_first_and_survives_a_second_tab_and_a_backup():
    first = Player(PAT_AS_DEALT)
    first.press(*FIVE_ROWS)
    second, backup = Player(PAT_HAND, first.storage), FileChosen(first.profile.export().encode())
    first.activate("more", "stats", "reset", "keep-statistics")
    assert first.stats("pat-hand").won == 1
    first.activate("reset", "reset-statistics")
    second.press("1", "n")
    first.send(StorageChanged("results"), backup)
    assert first.reloaded().stats("pat-hand")[:2] == (1, 0)


def test_statistics_go_by_difficulty_and_past_games_can_be_reviewed_or_tried_again():
    player = Player(PAT_HAND)
    win(player)
    won = player.session.id
    player.press("n", "s")
    assert "Hard: Won: 1/1, Time: 0:00" in player.words and "Stars: 3.0" in player.words
    assert {"Older", "Latest", "Swaps over par: 0.0"} <= {*player.painted(), *(player.press("End") or player.painted())}
    player.activate("past-games", f"review-{won}")
    assert "fewest possible" in player.words
    player.activate("review-close", f"retry-{won}")
    assert (player.host.link, player.moves, player.session.is_clean) == (PAT_HAND, [], False)


def test_what_is_given_away_is_worked_out_for_games_that_were_never_reviewed():
    player = Player(DRAW_1)
    player.press(*"dndn", "s")
    player.activate("stats-compare")
    assert "Yours shows after 3 games." in player.words
    player.press("Escape", "Escape", *"dn", "s")
    player.rest()
    player.activate("stats-compare")
    assert "Yours is from your last 3 games." in player.words and " ± " in player.words


def test_a_player_in_safari_is_warned_after_a_first_win():
    player = Player(PAT_AS_DEALT, host={"erases_unvisited_data": True})
    player.press(*FIVE_ROWS, "n")
    assert "Safari erases your games after seven days away." in player.words


def test_installing_is_offered_once_after_a_first_win():
    player = Player(PAT_AS_DEALT, host={"installable": True})
    offers = []
    for keys in ("", FIVE_ROWS, "n", "n"):
        player.press(*keys)
        offers.append("install" in player.targets)
    assert offers == [False, False, True, False]


def test_a_shown_win_beats_no_friend_and_challenges_nobody():
    player = Player(f"{PAT_HAND}&beat=9")
    show(player)
    player.burst("banner-share", 2)
    (text,) = player.host.shared
    assert "★☆☆" in text and "Shown" in text and "beat" not in text + player.words.replace("Beat 9", "")


def test_a_game_won_by_hand_after_a_restart_is_not_a_shown_one():
    player = Player()
    player.activate("today-pat-hand")
    player.press("p", "p")
    player.wait(10)
    player.press("r")
    win(player)
    assert streak(player) == 1


def test_stars_are_kept_for_a_player_who_moves_straight_on():
    player = Player(DRAW_1)
    line, identity = winning_moves(player), player.session.id
    player.scene.play(*line)
    assert player.profile.results.by_id[identity].stars == 2
    player.press("n")
    assert player.profile.results.by_id[identity].stars == 3
