"""A tab with no screen: a profile, and games of Pat Hand that can be won without a solver."""

import json
from datetime import date
from pathlib import Path

from game.links import parse_link
from game.pat_hand.rules import CELLS
from game.player import daily
from game.player.profile import Profile
from game.player.storage import store
from game.player.storage.documents import APP, read_backup

SAMPLES = Path(__file__).parent
TODAY = date(2026, 12, 25)
MODE = "pat-hand"
FIVE_FLUSHES = [rank + suit for suit in "CDHS" for rank in "2468T"] + [rank + "C" for rank in "3579J"]
ROW_BY_ROW = sorted(CELLS, key=lambda cell: cell[::-1])


class MemoryStorage(store.MemoryStorage):
    full = False
    room = None
    """In characters, of keys and texts together, as a browser counts them."""

    @property
    def used(self):
        return sum(map(len, self)) + sum(map(len, self.values()))

    def write(self, key, text):
        growth = len(text) - len(self[key]) if key in self else len(key) + len(text)
        has_room = self.room is None or growth <= 0 or self.used + growth <= self.room
        return not self.full and has_room and super().write(key, text)


def easy_deal(number=0):
    """One of many deals that are won by filling the rows in turn."""
    cards = FIVE_FLUSHES[:]
    for row in range(5):
        number, turn = divmod(number, 5)
        hand = cards[5 * row : 5 * row + 5]
        cards[5 * row : 5 * row + 5] = hand[turn:] + hand[:turn]
    return parse_link(f"?game=pat-hand&cards={','.join(cards)}").deal


def sample_storage(name):
    return MemoryStorage(json.loads((SAMPLES / f"{name}-storage.json").read_text()))


def sample_export(name):
    return (SAMPLES / f"{name}-export.json").read_bytes()


def file_with(**fields):
    empty = {"version": 2, "app": APP, "settings": {}, "results": [], "games": [], "attempts": "", "mistakes": []}
    return json.dumps(empty | fields).encode()


def finish_game(session, swaps=0, seconds=0):
    """Win an easy deal from wherever it stands, with about so many swaps."""
    session.pass_time(seconds)
    cards, position = session.deal.cards, session.history.position
    homes = dict(zip(cards, ROW_BY_ROW, strict=True))
    if swaps and len(position.undealt) > 5:
        homes[cards[19]], homes[cards[24]] = homes[cards[24]], homes[cards[19]]
    for card in position.undealt:
        empty = [cell for cell, held in zip(CELLS, session.history.position.grid, strict=True) if not held]
        session.play([homes[card] if homes[card] in empty else empty[0]])
    for _ in range(swaps - 1):
        if not session.is_won:
            session.play(["a1=b1"])
    for card, home in zip(cards, ROW_BY_ROW, strict=True):
        cell = CELLS[session.history.position.grid.index(card)]
        if cell != home and not session.is_won:
            session.play([f"{cell}={home}"])
    assert session.is_won


class Tab:
    def __init__(self, storage=None, today=TODAY):
        self.storage, self.today = MemoryStorage() if storage is None else storage, today
        self.profile = Profile(self.storage, lambda: self.today)
        self.saves, self.results = self.profile.saves, self.profile.results

    @property
    def stats(self):
        return self.results.statistics(MODE)

    @property
    def daily_streak(self):
        return daily.streak(self.results, [MODE], TODAY)

    def begin(self, moves=1, number=None, **fields):
        session = self.saves.begin(easy_deal(len(self.results.by_id) if number is None else number), **fields)
        for cell in ROW_BY_ROW[:moves]:
            session.play([cell])
        return session

    def win(self, session=None, swaps=0, seconds=0, stars=1, **fields):
        session = self.saves.find(session.id) if session else self.begin(**fields)
        finish_game(session, swaps, seconds)
        if not session.is_rescue:
            self.results.annotate(self.results.by_id[session.id], stars=stars)
        return session

    def lose(self, **fields):
        self.saves.give_up(session := self.begin(**fields))
        return session

    def export(self):
        return self.profile.export().encode()

    def take(self, *files):
        for file in files:
            self.profile.import_backup(read_backup(file))
        return self

    def hear(self):
        for key in sorted(self.storage):
            self.profile.refresh(key)

    def reopened(self):
        return Tab(MemoryStorage(self.storage), self.today)

    def lines(self):
        """The moves of each game in progress."""
        return sorted(session.line for session in self.saves.under_way())
