"""The player's own mistakes, kept for practice. They outlive the games that they were made in."""

import zlib
from collections.abc import Iterable
from functools import reduce
from typing import Any, NamedTuple

from game.analysis import Slip
from game.cards import IllegalMove, InputError
from game.games import GAMES
from game.links import Deal, parse_link
from game.player.storage.documents import LATEST_STAMP, Document, damaged, field, is_number, require
from game.player.storage.store import DocumentStore, Store

SLIPS = "slips"
MOST_MISTAKES = 200
LONGEST = 10_000
"""In characters, of one of them. A slip from a game of thousands of moves is not kept."""
OWN = "own-"


class Kept(NamedTuple):
    at: int
    """The stamp of its game's result."""
    link: str
    before: str
    played: str
    better: str
    idea: str
    most: int

    @property
    def id(self) -> str:
        return f"{OWN}{zlib.crc32(f'{self.link} {self.before}'.encode(errors='replace')):08x}"

    @property
    def slip(self) -> Slip:
        return Slip(tuple(self.before.split()), self.played, tuple(self.better.split()), self.idea, self.most)

    def deal(self) -> Deal:
        """Raises InputError unless the moves can be made in it."""
        request, slip = parse_link(self.link), self.slip
        if not (request and request.deal and slip.better):
            raise damaged(SLIPS)
        game = GAMES[request.game]
        try:
            position = reduce(game.play, slip.before, request.deal.start())
            reduce(game.play, slip.better, position)
            reduce(game.play, slip.played.split(), position)
        except IllegalMove:
            raise damaged(SLIPS) from None
        return request.deal


def kept(deal: Deal, slip: Slip, at: int) -> Kept:
    return Kept(at, deal.link, " ".join(slip.before), slip.played, " ".join(slip.better), slip.idea, slip.most)


class MistakeLog(Store):
    keys = (SLIPS,)

    def __init__(self, vault: DocumentStore) -> None:
        self._vault = vault
        self.by_id: dict[str, Kept] = {}
        """Oldest first."""
        self.refresh()

    def add(self, deal: Deal, slips: Iterable[Slip], at: int) -> None:
        self.refresh(more=[one for slip in slips if _is_valid(list(one := kept(deal, slip, at)))])

    def refresh(self, key: str = "", more: Iterable[Kept] = ()) -> None:
        stored = self._vault.read(SLIPS, _read) or []
        # Every tab and device keeps the same ones: each as it was first made, and of those the latest.
        first = {one.id: one for one in sorted({*self.by_id.values(), *stored, *more}, reverse=True)}
        self.by_id = {one.id: one for one in sorted(first.values())[-MOST_MISTAKES:]}
        if list(self.by_id.values()) != stored:
            self._vault.write(SLIPS, {SLIPS: list(self.by_id.values())})

    def export(self) -> Document:
        """One that cannot be replayed is left out, or the whole file would be refused."""
        self.refresh()
        return {SLIPS: list(filter(_replays, self.by_id.values()))}

    def take_in(self, backup: Document) -> None:
        theirs = sorted(_read({SLIPS: [], **backup}))[-MOST_MISTAKES:]
        require(all(map(_replays, theirs)), SLIPS)
        self.refresh(more=theirs)


def _replays(one: Kept) -> bool:
    try:
        one.deal()
    except InputError:
        return False
    return True


def _is_valid(row: Any) -> bool:
    is_typed = isinstance(row, list) and list(map(type, row)) == [int, str, str, str, str, str, int]
    return (
        is_typed and is_number(row[0], LATEST_STAMP) and is_number(row[-1], 99) and len("".join(row[1:-1])) <= LONGEST
    )


def _read(document: Document) -> list[Kept]:
    rows = field(document, SLIPS, list)
    require(all(map(_is_valid, rows)), SLIPS)
    return [Kept(*row) for row in rows]
