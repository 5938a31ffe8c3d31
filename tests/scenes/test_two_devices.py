"""Two tabs on each of two devices, used in any order, never lose a move or a result."""

from datetime import timedelta
from unittest import mock

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game.pat_hand import coach
from game.player import daily
from game.player.profile import Profile
from game.player.results import LOST, WON
from game.search import finish
from game.ui.events import FileChosen, StorageChanged
from game.ui.geometry import Viewport
from tests.deals import DRAW_3, PAT_AS_DEALT, PAT_HAND
from tests.scenes.harness import TODAY, MemoryStorage, Player

TABS = st.tuples(st.integers(0, 1), st.integers(0, 1))
TINY = Viewport(400, 400, 0.1)


def line_of(session):
    return session.deal, tuple(step.move for step in session.history.steps)


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.now = 1_800_000_000
        self.clock = mock.patch("game.player.saved_games.time.time", lambda: self.now)
        self.clock.start()
        self.storages = [MemoryStorage(), MemoryStorage()]
        self.tabs = {(device, tab): self.open(device, PAT_AS_DEALT) for device in (0, 1) for tab in (0, 1)}
        self.files = []
        self.records, self.hidden, self.chosen = [{}, {}], [set(), set()], [{}, {}]
        """For each device: its first wins with their stars, the results that were reset, and the settings chosen."""
        self.lines, self.wins, self.played = ([set(), set()] for _ in range(3))
        """What each device must hold from now on."""

    @initialize(row=st.sampled_from(["2", "1", ""]))
    def share_a_game(self, row):
        """Chance alone would seldom have both devices play on from one position."""
        self.play((0, 0), "1")
        self.carry_over((0, 0))
        self.tabs = {tab: player.reloaded(PAT_AS_DEALT) for tab, player in self.tabs.items()}
        self.play((0, 0), "1")
        self.play((1, 0), row)

    def teardown(self):
        self.clock.stop()

    def open(self, device, link):
        return Player(link, self.storages[device], TINY, told_cost_of_help=True)

    def note(self, tab):
        device, player = tab[0], self.tabs[tab]
        if player.session and player.session.is_played:
            self.lines[device].add((player.session.id, *line_of(player.session)))
        results = player.profile.results.by_id.values()
        self.wins[device] |= {result.id for result in results if result.outcome == WON}
        self.played[device] |= {result.id for result in results if result.outcome in (WON, LOST, "open")}
        ledger = player.profile.results
        for result in (result for result in results if result.outcome == WON):
            self.keep(device, result, ledger.fact(result.id, "stars", int), ledger.fact(result.id, "late", bool))

    def keep(self, device, win, stars, is_late):
        known = self.records[device].get(win.id)
        if known is None or win.at < known[0].at:
            self.records[device][win.id] = win, stars, is_late

    @rule(tab=TABS, wasted=st.sampled_from([0, 2]))
    def win_a_daily(self, tab, wasted):
        player = self.tabs[tab] = self.tabs[tab].reloaded("")
        player.app.navigator.choose(daily.daily_deal("pat-hand", TODAY), TODAY.isoformat())
        if player.position.undealt:
            player.scene.play(*coach.placings(player.position))
        player.scene.play(*["a1=b1"] * wasted, *finish(player.scene.help.guide.solve(player.position)).moves)
        player.send()
        self.note(tab)

    @rule(tab=TABS)
    def begin_a_daily_on_both(self, tab):
        self.tabs[tab] = self.tabs[tab].reloaded(daily.daily_deal("pat-hand", TODAY).link)
        self.play(tab, "1")
        self.carry_over(tab)

    @rule(device=st.integers(0, 1))
    def let_two_days_pass(self, device):
        self.now += 2 * 86_400
        for tab in (0, 1):
            self.tabs[device, tab].host.date += timedelta(days=2)

    @rule(tab=TABS)
    def reset(self, tab):
        ledger = self.tabs[tab].profile.results
        ledger.refresh()
        self.hidden[tab[0]] |= {result for result in ledger.counted(["pat-hand"]) if result.outcome != "open"}
        ledger.reset("pat-hand")

    @rule(tab=TABS, choice=st.sampled_from([{"table": "blue"}, {"table": "wine"}, {"sound": False}, {"speed": "fast"}]))
    def change_a_setting(self, tab, choice):
        self.tabs[tab].profile.change(**choice)
        self.chosen[tab[0]] |= choice

    @rule(tab=TABS, rows=st.sampled_from(["23", "4", "51", "342", "1"] * 2 + ["".join(sorted("12345" * 5))[1:]]))
    def play(self, tab, rows):
        player = self.tabs[tab]
        if player.window.dialog:
            player.press("Escape")
        if player.session is None:
            player.activate("pat-hand")
        for row in rows:
            player.press(row if player.session.deal.game == "pat-hand" else "d")
            self.note(tab)

    @rule(tab=TABS)
    def open_a_dialog_or_use_it(self, tab):
        player = self.tabs[tab]
        if player.session:
            player.activate("can-win" if player.window.dialog else "more")

    @rule(tab=TABS)
    def give_up(self, tab):
        self.tabs[tab].press("n")
        self.note(tab)

    @rule(tab=TABS, link=st.sampled_from([None, "", PAT_AS_DEALT, PAT_HAND, DRAW_3]))
    def reload_or_follow_a_link(self, tab, link):
        self.tabs[tab] = self.tabs[tab].reloaded(link)

    @rule(tab=TABS, order=st.randoms())
    def hear_of_the_other_tab(self, tab, order):
        keys = sorted(self.storages[tab[0]])
        self.tabs[tab].send(*map(StorageChanged, order.sample(keys, len(keys))))

    @rule(tab=TABS, seconds=st.sampled_from([-86_400, -3600, 6, 3600]))
    def let_the_clock_jump(self, tab, seconds):
        self.now += seconds
        self.tabs[tab].frame(seconds=6)

    @rule(tab=TABS)
    def export(self, tab):
        device = tab[0]
        held = (set(kind[device]) for kind in (self.lines, self.wins, self.played))
        self.files.append((self.tabs[tab].profile.export().encode(), list(self.records[device].values()), *held))

    @rule(tab=TABS, which=st.integers(0, 9))
    def import_(self, tab, which):
        if self.files:
            data, records, *held = self.files[which % len(self.files)]
            self.tabs[tab].send(FileChosen(data))
            for record in records:
                self.keep(tab[0], *record)
            for kind, more in zip((self.lines, self.wins, self.played), held, strict=True):
                kind[tab[0]] |= more

    @rule(tab=TABS)
    def carry_over(self, tab):
        self.export(tab)
        self.import_((1 - tab[0], tab[1]), -1)

    @invariant()
    def nothing_is_lost(self):
        for device, storage in enumerate(self.storages):
            profile = Profile(MemoryStorage(storage))
            kept, results = [line_of(session) for session in profile.saves.everything()], profile.results.by_id
            for identity, deal, moves in self.lines[device]:
                # A win elsewhere ends the game, and with it the other ways in which it was being played.
                assert profile.results.outcome(identity) == WON or any(
                    deal == other and moves == line[: len(moves)] for other, line in kept
                ), moves
            assert self.played[device] <= set(results)
            assert all(results[identity].outcome == WON for identity in self.wins[device])
            assert not [game for game in profile.saves.under_way() if game.id in self.wins[device]]
            assert not profile.store.kept_aside()

    @invariant()
    def each_record_stands_whole(self):
        for device, storage in enumerate(self.storages):
            profile = Profile(MemoryStorage(storage))
            ledger, records = profile.results, self.records[device]
            for identity, record in records.items():
                facts = ledger.fact(identity, "stars", int), ledger.fact(identity, "late", bool)
                assert (ledger.by_id[identity], *facts) == record
            in_time = any(win.daily and not is_late for win, _, is_late in records.values())
            assert daily.streak(ledger, ["pat-hand"], TODAY) == in_time
            assert self.hidden[device].isdisjoint(ledger.counted(["pat-hand"]))
            assert all(profile.results.outcome(game.id) for game in profile.saves.under_way())
            assert self.chosen[device].items() <= profile.settings.items()


TestDevices = Devices.TestCase
TestDevices.settings = settings(max_examples=25, stateful_step_count=25)
