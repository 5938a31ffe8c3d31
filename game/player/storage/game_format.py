"""A game as it is stored: its deal, its moves and its record. It is replayed through the rules when it is read."""

import re
from typing import Any

from game.cards import IllegalMove, InputError, quoted
from game.catalogue import GRADES
from game.games import GAMES
from game.history import History, Step
from game.language import tr
from game.links import Deal, parse_link
from game.player import earlier
from game.player.session import Record, Session, WayBack, new_history
from game.player.storage.documents import (
    LATEST_STAMP,
    MOST_MOVES,
    MOST_SECONDS,
    Document,
    damaged,
    field,
    is_daily,
    is_number,
    number,
    require,
    tightened,
)
from game.player.versions import Version

_IDENTITY = re.compile(r"[0-9a-z]{1,32}")
_STEP = re.compile(r"([^@+]+)([@+])([0-9]{1,10})")


def write_game(session: Session) -> Document:
    fields = session.record._asdict()
    del fields["deal"]
    return {
        **fields,
        "link": session.deal.link,
        "clock_ms": round(session.elapsed * 1000),
        "cursor": session.history.cursor,
        "moves": session.history.transcript(),
    }


def read_game(document: Document, is_file: bool = False) -> Session:
    deal = read_deal(field(document, "link", str))
    history = _replayed(deal, field(document, "moves", str))
    history.cursor = number(document, "cursor", len(history.steps))
    clock = number(document, "clock_ms", 1000 * tightened(MOST_SECONDS, is_file)) / 1000
    record = Record(
        id=field(document, "id", str),
        deal=deal,
        scoring=field(document, "scoring", str),
        daily=field(document, "daily", str),
        grade=field(document, "grade", str),
        first_try=field(document, "first_try", bool),
        assisted=field(document, "assisted", bool),
        touched=number(document, "touched", tightened(LATEST_STAMP, is_file)),
        changes=_changes(document),
        way_back=_way_back(document.get("way_back"), len(history.steps)),
        beat=None if document.get("beat") is None else number(document, "beat", MOST_MOVES),
    )
    later = (name for name in earlier.LATER_FIELDS if name in document)
    record = record._replace(**{name: field(document, name, type(getattr(record, name))) for name in later})
    require(bool(_IDENTITY.fullmatch(record.id)), "id")
    require(record.scoring in GAMES[deal.game].scorings, "scoring")
    require(record.grade in ("", *GRADES), "grade")
    require(is_daily(record.daily), "daily")
    require(is_number(record.shown_moves, MOST_MOVES), "shown_moves")
    _replayed(deal, " ".join(f"{move}@0" for move in record.won_by.split()))
    return Session(record, history, clock)


def read_deal(link: str) -> Deal:
    try:
        request = parse_link(link)
    except InputError:
        request = None
    if request is None or request.deal is None:
        raise damaged("link")
    return request.deal


def _changes(document: Document) -> Version:
    if "changes" not in document:
        return earlier.uncounted(document)
    changes = field(document, "changes", dict)
    require(all(is_number(count, LATEST_STAMP) for count in changes.values()), "changes")
    return changes


def _way_back(stored: Any, steps: int) -> WayBack | None:
    if stored is None:
        return None
    require(isinstance(stored, list) and list(map(type, stored)) == [int, int, bool], "way_back")
    way_back = WayBack(*stored)
    require(is_number(way_back.cursor, steps) and is_number(way_back.seconds, MOST_SECONDS), "way_back")
    return way_back


def _replayed(deal: Deal, moves: str) -> History[Any]:
    history = new_history(deal)
    for place, word in enumerate(moves.split(), 1):
        try:
            if not (parts := _STEP.fullmatch(word)):
                raise IllegalMove
            history.play(Step(parts[1], int(parts[3]), parts[2] == "+"))
        except IllegalMove:
            facts = {"number": place, "text": quoted(word)}
            raise InputError(
                tr("The file is damaged: move {number} of a game, {text}, is not legal.", **facts)
            ) from None
    return history
