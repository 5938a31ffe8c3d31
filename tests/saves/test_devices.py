"""Two tabs on each of two devices, used in any order.

After any import, no total, star, record, streak, trophy, lesson or move is less than it was before. Imports in any
order, or repeated, end in the same state.
"""

from datetime import timedelta
from unittest import mock

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.analysis import Slip
from game.links import numbered
from game.pat_hand.rules import CELLS
from game.player import daily
from game.player.practice.attempt_log import LESSON
from game.player.results import OPEN, WON
from tests.saves.support import MODE, TODAY, MemoryStorage, Tab

DEVICES = st.integers(0, 1)
TABS = st.tuples(DEVICES, st.integers(0, 1))
CHOICES = st.integers(0, 5)
DAYS = st.sampled_from(["", "", TODAY.isoformat(), (TODAY - timedelta(days=1)).isoformat()])
NO_RECORD = 10**9


def achievements(tab):
    """Figures that an import may raise and never lower."""
    stats, days = tab.stats, daily.daily_wins(tab.results, MODE)
    return {
        **{name: getattr(stats, name) for name in ("played", "won", "clean", "streak", "best_streak")},
        "best time": -(NO_RECORD if stats.best_time is None else stats.best_time),
        "fewest swaps": -(NO_RECORD if stats.least_effort is None else stats.least_effort),
        "daily streak": tab.daily_streak,
        **{("stars", result.id): result.stars for result in tab.results.counted(MODE)},
        **{("day", day): win.manner for day, win in days.items()},
        **{("day's stars", day): daily.stars_of(win.result) for day, win in days.items()},
        **{("past game", result.id): 1 for result in tab.saves.finished([MODE]) if result.outcome == WON},
        **{("attempt", entry): 1 for entry in tab.profile.attempts.log},
        **{("mistake", identity): 1 for identity in tab.profile.mistakes.by_id},
    }


def state(tab):
    """All that a player could see."""
    games = [one for one in tab.saves.everything() if not one.record.hidden]
    return (
        achievements(tab),
        tab.stats,
        {result.id: result.outcome for result in tab.results.by_id.values()},
        {one.id: (one.line, one.history.cursor, one.record.shelved, one.is_clean) for one in games},
    )


def is_within(line, lines):
    return any(other[: len(line)] == line for other in lines)


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now, self.count = 1_800_000_000, 0
        self.patches = [mock.patch("time.time", lambda: self.now), mock.patch("os.urandom", self.unique_bytes)]
        for patch in self.patches:
            patch.start()
        self.storages = [MemoryStorage(), MemoryStorage()]
        self.tabs = {(device, tab): Tab(self.storages[device]) for device in (0, 1) for tab in (0, 1)}
        self.files = []
        self.lines = [[], []]
        """For each device, every line of moves that it has held."""
        self.ended = []
        """The lines that the player chose to leave, by winning, giving up or going back."""

    def teardown(self):
        for patch in self.patches:
            patch.stop()

    def unique_bytes(self, size):
        self.count += 1
        return self.count.to_bytes(size)

    def device(self, device):
        return Tab(MemoryStorage(self.storages[device]))

    def game(self, tab, which):
        """As the app does, the tab reads a game again before it acts on it."""
        saves = self.tabs[tab].saves
        known = [saves.find(session.id) for session in saves.under_way()]
        games = [session for session in known if session in saves.under_way()]
        return games[which % len(games)] if games else self.tabs[tab].begin(number=self.count)

    @initialize(day=DAYS)
    def share_a_game(self, day):
        """Chance alone would seldom have both devices play on from one position."""
        self.tabs[0, 0].begin(daily=day)
        self.carry_over((0, 0))
        self.hear((0, 1))
        self.hear((1, 1))

    @rule(tab=TABS, day=DAYS)
    def begin(self, tab, day):
        self.tabs[tab].begin(number=self.count, daily=day)

    @rule(tab=TABS, which=CHOICES, places=st.lists(st.integers(0, 1), min_size=1, max_size=2))
    def play(self, tab, which, places):
        session = self.game(tab, which)
        if session.history.can_redo:
            self.ended.append(session.line)
        for place in places:
            empty = [cell for cell, card in zip(CELLS, session.history.position.grid, strict=True) if not card]
            if len(empty) > 5:
                session.play([empty[place]])
        self.lines[tab[0]].append(session.line)

    @rule(tab=TABS, which=CHOICES, action=st.sampled_from(["undo", "hint", "second chance", "give up", "give up"]))
    def act(self, tab, which, action):
        session = self.game(tab, which)
        if action == "undo":
            session.go_back(session.history.undo_target())
        elif action == "hint":
            session.assist()
        elif action == "second chance":
            session.take_second_chance(session.history.undo_target())
        else:
            self.ended.append(session.line)
            self.tabs[tab].saves.give_up(session)

    @rule(tab=TABS, which=CHOICES, swaps=st.sampled_from([0, 3]), seconds=st.integers(1, 3), stars=st.integers(1, 3))
    def win(self, tab, which, swaps, seconds, stars):
        session = self.game(tab, which)
        self.ended.append(session.line)
        self.tabs[tab].win(session, swaps, seconds, stars)
        self.ended.append(session.line)

    @rule(tab=TABS)
    def go_back_to_the_game_last_left(self, tab):
        if session := self.tabs[tab].saves.last_left(MODE):
            self.tabs[tab].saves.bring_forward(session)

    @rule(tab=TABS)
    def practise(self, tab):
        profile = self.tabs[tab].profile
        profile.attempts.solve(profile.attempts.begin(f"lesson-{self.count}", LESSON, TODAY))
        profile.mistakes.add(numbered("pat-hand", self.count), [Slip(tuple(CELLS), "", ("a1=a2",), "", 1)])

    @rule(tab=TABS)
    def reset(self, tab):
        self.tabs[tab].results.reset(MODE)
        assert {result.outcome for result in self.device(tab[0]).results.counted(MODE)} <= {OPEN}

    @rule(device=DEVICES, days=st.sampled_from([-400, 2, 2]))
    def let_the_clock_jump(self, device, days):
        self.now += days * 86_400
        for tab in (0, 1):
            self.tabs[device, tab].today += timedelta(days=days)

    @rule(tab=TABS)
    def reload(self, tab):
        self.tabs[tab] = Tab(self.storages[tab[0]], self.tabs[tab].today)

    @rule(tab=TABS)
    def hear(self, tab):
        self.tabs[tab].hear()

    @rule(tab=TABS)
    def export(self, tab):
        self.files.append((self.tabs[tab].export(), self.lines[tab[0]][:]))

    @rule(tab=TABS, which=CHOICES)
    def import_(self, tab, which):
        data, lines = self.files[which % len(self.files)]
        before = achievements(self.device(tab[0]))
        self.tabs[tab].take(data)
        after = achievements(self.device(tab[0]))
        assert {name: (was, after.get(name)) for name, was in before.items() if after.get(name, -1) < was} == {}
        self.lines[tab[0]] += lines

    @rule(tab=TABS)
    def carry_over(self, tab):
        self.export(tab)
        self.import_((1 - tab[0], tab[1]), -1)

    @precondition(lambda self: len(self.files) > 1)
    @rule(device=DEVICES, order=st.randoms(use_true_random=False))
    def import_in_two_orders(self, device, order):
        files = [data for data, _ in self.files[-3:]] + [self.tabs[1 - device, 0].export()]
        one, other = (
            self.device(device).take(*files),
            self.device(device).take(*order.sample(files, len(files)), files[0]),
        )
        assert state(one) == state(other) == state(other.reopened())

    @invariant()
    def no_move_is_lost(self):
        for device in (0, 1):
            tab = self.device(device)
            games = [session for session in tab.saves.everything() if not session.record.hidden]
            kept = [session.line for session in games] + self.ended
            assert [line for line in self.lines[device] if not is_within(line, kept)] == []
            assert not tab.profile.store.kept_aside()
            for session in (session for session in games if session.is_played and not session.record.copy_of):
                result = tab.results.by_id[session.id]
                assert result.outcome == session.outcome
                assert result.outcome != WON or result.moves == session.as_it_ended().effort


TestDevices = Devices.TestCase
# Shrinking a failure would take many minutes, so the steps are reported as they were found.
TestDevices.settings = settings(max_examples=40, stateful_step_count=30, phases=[Phase.generate])
