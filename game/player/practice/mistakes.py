"""The player's own mistakes, kept for practice. They outlive the games that they were made in."""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import Any, NamedTuple

from game.analysis import Because, Slip
from game.cards import DECK, IllegalMove, InputError
from game.games import GAMES
from game.language import tr
from game.links import Deal
from game.moves import DRAW
from game.player.formats.game_format import is_playable, read_deal
from game.player.storage import fields
from game.player.storage.documents import Document, checksum, damaged, field, records_in, require
from game.player.storage.fields import number, read_fields, write_fields
from game.player.storage.stamps import Stamps
from game.player.storage.store import DocumentStore, Store

MISTAKES = "v2-mistakes"
MOST_MISTAKES = 200
LONGEST_LINE = 10_000
"""In characters. A mistake from a game of thousands of moves is not kept."""
OWN = "own-"


class Mistake(NamedTuple):
    """A slip as it is stored. docs/save-format.md explains every field."""

    link: str
    order: int = 0
    before: str = ""
    played: str = ""
    better: str = ""
    idea: str = ""
    most: int = 0
    because: Mapping[str, Any] = {}
    unknown: Mapping[str, Any] = {}

    @property
    def id(self) -> str:
        return OWN + checksum(f"{self.link} {self.before}")

    @property
    def slip(self) -> Slip:
        known = {name: value for name, value in self.because.items() if name in Because._fields}
        before, better = tuple(self.before.split()), tuple(self.better.split())
        return Slip(before, self.played, better, self.idea, self.most, Because(**known) if known else None)

    def deal(self) -> Deal:
        """Raises InputError unless the mistake can be set as a puzzle."""
        deal, slip = read_deal(self.link), self.slip
        game = GAMES[deal.game]
        try:
            position = reduce(game.play, slip.before, deal.start())
            reduce(game.play, slip.better, position)
            reduce(game.play, slip.played.split(), position)
        except IllegalMove:
            raise InputError(tr("The file is damaged: a mistake kept for Practice has an illegal move.")) from None
        if not game.puzzle_sets or all(move == DRAW for move in slip.better):
            raise InputError(tr("The file is damaged: a mistake kept for Practice has no better move to show."))
        return deal


def mistake_of(deal: Deal, slip: Slip, order: int = 0) -> Mistake:
    return Mistake(
        link=deal.link,
        order=order,
        before=" ".join(slip.before),
        played=slip.played,
        better=" ".join(slip.better),
        idea=slip.idea,
        most=slip.most,
        because=slip.because._asdict() if slip.because else {},
    )


class MistakeLog(Store):
    keys = (MISTAKES,)

    def __init__(self, documents: DocumentStore, stamps: Stamps) -> None:
        self._documents, self._stamps = documents, stamps
        self.by_id: dict[str, Mistake] = {}
        """Those from games that this release has, oldest first."""
        self._all: list[Mistake] = []
        self.refresh()

    def add(self, deal: Deal, slips: Iterable[Slip]) -> None:
        """The oldest make way for these."""
        order = self._stamps.new()
        if new := [mistake for slip in slips if _is_sound(mistake := mistake_of(deal, slip, order))]:
            self._merge(new, MOST_MISTAKES)

    def refresh(self, key: str = MISTAKES) -> None:
        self._merge([])

    def export(self) -> Document:
        """One that was damaged in storage is left out, or the whole file would be refused."""
        self.refresh()
        return {"mistakes": [write_fields(one) for one in self._all if one.id not in self.by_id or _is_sound(one)]}

    def import_backup(self, backup: Document) -> None:
        theirs = _read_mistakes(backup)
        for mistake in theirs:
            if is_playable(mistake.link):
                mistake.deal()
        self._merge(theirs)

    def restore(self, backup: Document) -> None:
        self._merge([one for one in _read_mistakes(backup) if not is_playable(one.link) or _is_sound(one)])

    def _merge(self, more: list[Mistake], most: int | None = None) -> None:
        stored, ours = self._documents.read(MISTAKES, _read_mistakes) or [], self._all
        orders = [one.order for one in stored if is_playable(one.link)]
        if len(orders) >= MOST_MISTAKES:
            # Another tab may have dropped the oldest, and those must not be put back.
            oldest = min(orders)
            ours = [one for one in ours if one.order > oldest]
        # Of two copies, every device keeps the same: one that has a reason, and then the one that was found first.
        copies = sorted([*ours, *stored, *more], key=lambda one: (not one.because, one.order, repr(one)), reverse=True)
        merged = sorted({one.id: one for one in copies}.values(), key=lambda one: (one.order, one.id))
        playable = [one for one in merged if is_playable(one.link)]
        dropped = {one.id for one in playable[:-most]} if most else set()
        self._all = [one for one in merged if one.id not in dropped]
        self.by_id = {one.id: one for one in playable if one.id not in dropped}
        for mistake in self._all[-1:]:
            self._stamps.see(mistake.order)
        if self._all != stored:
            self._documents.write(MISTAKES, {"mistakes": list(map(write_fields, self._all))})


def read_mistake(record: Document) -> Mistake:
    """Its moves are not replayed, since that would slow every start."""
    is_playable(field(record, "link", str))
    return Mistake(**read_fields(record, _READERS))


def _read_mistakes(document: Document) -> list[Mistake]:
    return list(map(read_mistake, records_in(document, "mistakes")))


def _is_sound(mistake: Mistake) -> bool:
    try:
        read_mistake(write_fields(mistake)).deal()
    except InputError:
        return False
    return True


def _line(moves: str) -> str:
    if len(fields.text(moves)) > LONGEST_LINE:
        raise ValueError
    return moves


def _because(stored: Any) -> Document:
    require(type(stored) is dict and type(stored.get("kind")) is str and stored.get("card") in DECK, "because")
    if any(type(stored.get(name, default)) is not type(default) for name, default in Because._field_defaults.items()):
        raise damaged("because")
    return dict(stored)


_READERS = {
    "link": _line,
    "order": fields.stamp,
    "before": _line,
    "played": _line,
    "better": _line,
    "idea": _line,
    "most": number(99),
    "because": _because,
}
