"""A game as it is stored: its deal, its moves and its record. It is replayed through the rules when it is read."""

import re
from typing import Any

from game.cards import IllegalMove, InputError, quoted
from game.catalogue import GRADES
from game.games import GAMES
from game.history import History, Step
from game.language import tr
from game.links import Deal, parse_link
from game.player.session import Record, Session, WayBack, history_of
from game.player.storage import fields
from game.player.storage.documents import Document, damaged, field, require
from game.player.storage.fields import MOST_MOVES, MOST_SECONDS, number, read_fields, table_of, write_fields

_STEP = re.compile(r"([^@+]+)([@+])([0-9]{1,10})")
_count = number(MOST_MOVES)


def _identity(text: str) -> str:
    """An id becomes part of a key, and so of a file's name."""
    if not re.fullmatch(r"[0-9a-z]{1,32}", text):
        raise ValueError
    return text


def _way_back(stored: Any) -> WayBack:
    cursor, seconds, assisted = stored
    return WayBack(_count(cursor), number(MOST_SECONDS)(seconds), fields.flag(assisted))


_OF_EVERY_GAME = {"id": _identity, "changes": table_of(fields.stamp), "shelved": fields.flag, "copy_of": _identity}
_READERS = {
    **_OF_EVERY_GAME,
    "deal": fields.text,
    "moves": fields.text,
    "cursor": _count,
    "clock_ms": number(1000 * MOST_SECONDS),
    "scoring": fields.text,
    "daily": fields.day,
    "grade": fields.text,
    "beat": _count,
    "dealt_under": fields.text,
    "given": fields.text,
    "first_try": fields.flag,
    "assisted": fields.flag,
    "reviewed": fields.flag,
    "shown_moves": _count,
    "way_back": _way_back,
    "second_chance": fields.flag,
    "ended_by": fields.text,
    "touched": fields.stamp,
    "hidden": fields.flag,
}


def write_game(session: Session) -> Document:
    return write_fields(session.record) | {
        "deal": session.deal.link,
        "clock_ms": round(session.elapsed * 1000),
        "cursor": session.history.cursor,
        "moves": session.history.transcript(),
    }


def read_game(document: Document) -> Session | None:
    """None for a kind of game that this release cannot play. Such a document is carried along as it is."""
    require("id" in read_fields(document, _OF_EVERY_GAME), "id")
    link = field(document, "deal", str)
    if not is_playable(link):
        return None
    deal, values = read_deal(link), read_fields(document, _READERS)
    moves, cursor, clock_ms = values.pop("moves", ""), values.pop("cursor", 0), values.pop("clock_ms", 0)
    record = Record(**values)._replace(deal=deal)
    if record.scoring not in GAMES[deal.game].scorings or record.grade not in ("", *GRADES):
        return None
    history = _replayed(deal, moves)
    require(cursor <= len(history.steps), "cursor")
    require(record.way_back is None or record.way_back.cursor <= len(history.steps), "way_back")
    for line in (record.given, record.ended_by):
        _replayed(deal, " ".join(f"{move}@0" for move in line.split()))
    history.cursor = cursor
    return Session(record, history, clock_ms / 1000)


def is_playable(link: str) -> bool:
    """False if a stored link names a game, or an option of one, that this release does not have."""
    named = dict(part.partition("=")[::2] for part in link.removeprefix("?").split("&"))
    if "game" not in named:
        raise damaged("deal")
    game = GAMES.get(named["game"])
    return game is not None and named.keys() <= {"game", "deal", "cards", *(option.name for option in game.options)}


def read_deal(link: str) -> Deal:
    try:
        request = parse_link(link)
    except InputError:
        request = None
    if request is None or request.deal is None:
        raise damaged("deal")
    return request.deal


def _replayed(deal: Deal, moves: str) -> History[Any]:
    history = history_of(deal)
    for place, word in enumerate(moves.split(), 1):
        try:
            if not (parts := _STEP.fullmatch(word)):
                raise IllegalMove
            history.play(Step(parts[1], int(parts[3]), automatic=parts[2] == "+"))
        except IllegalMove:
            facts = {"number": place, "text": quoted(word)}
            raise InputError(
                tr("The file is damaged: move {number} of a game, {text}, is not legal.", **facts)
            ) from None
    return history
