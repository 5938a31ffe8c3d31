"""Converts what version 1 of the format stored or exported. No other module knows anything of version 1."""

from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.player.formats.game_format import read_game
from game.player.practice.attempt_log import ATTEMPTS, read_attempts
from game.player.practice.mistakes import MISTAKES, read_mistake
from game.player.result_log import RESULTS, page_of
from game.player.results import LOST, PLAYED, RESET, WON, Result
from game.player.saved_games import GAME, PAST
from game.player.settings import SETTINGS
from game.player.storage.documents import (
    VERSION,
    Document,
    checksum,
    field,
    from_json,
    load,
    packed,
    records_in,
    require,
    to_json,
    unpacked,
)
from game.player.storage.store import DocumentStore

OLD_VERSION = 1
_OLD_KEYS = {
    "game-": (GAME, PAST),
    "past-": (GAME, PAST),
    "attempts-": (ATTEMPTS,),
    "slips": (MISTAKES,),
    "settings": (SETTINGS,),
    "preferences": (SETTINGS,),
    # The rows go before their facts, since rows that were left alone would be converted again without them.
    "results": (RESULTS,),
    "facts": (RESULTS,),
    "details": (RESULTS,),
}
"""How each old key starts, in the order of removal, with how the new keys that hold its contents start."""
_COLUMNS = ("id", "mode", "deal", "order", "outcome", "clean", "seconds", "moves", "scoring", "score", "vegas", "daily")
_COLUMN_TYPES = [str, str, str, int, str, bool, int, int, str, int, int, str]
_MISTAKE_COLUMNS = ("order", "link", "before", "played", "better", "idea", "most")
_STAR_TARGETS = ("par", "target", "short")
_BOOKKEEPING = ("at", "revised", "reset", *_STAR_TARGETS)
_RENAMED_IN_GAMES = {"link": "deal", "won_by": "ended_by"}
_DROPPED_FROM_GAMES = ("vegas_kept", "begun_in_time")
_AS_IN_THE_FIRST_RELEASE = {"fair": False, "pat_hand_difficulty": "mixed"}
"""The first release had no `preferences`. Its players keep the deals that they were used to."""


def upgraded(backup: Document, today: date) -> Document:
    """An exported file in the present format. Raises InputError."""
    if backup["version"] == VERSION:
        return backup
    old = {"details": {}, "past": [], "attempts": "", "slips": []} | backup
    results = _results(_rows_in(old), {}, _facts_in("details", old), today)
    # A file brings only the wins of each current run as marks of its own, so that no loss or reset travels.
    last_loss = {result["mode"]: result["here_order"] for result in results if result.get("here") == LOST}
    for result in results:
        if result.get("here") != WON or result["here_order"] < last_loss.get(result["mode"], -1):
            result |= {"here": "", "here_order": 0}
    return {
        "settings": _settings(
            field(old, "settings", dict), field(old, "preferences", dict) if "preferences" in old else None
        ),
        "results": results,
        "games": _games(records_in(old, "games") + records_in(old, "past"), results),
        "attempts": old["attempts"],
        "mistakes": _mistakes_in(old),
    }


def migrate(
    documents: DocumentStore, today: date, restore: Callable[[Document], None], retry: Callable[[], None]
) -> None:
    """Move whatever version 1 left in storage to the new keys.

    `restore` merges the converted data into the stores, which save it, and `retry` tries their failed writes again.
    Merging twice changes nothing, so this can be cut off anywhere and run again. If there is no room, the stores
    still hold everything in memory, and the old keys wait for the next start.
    """
    stored = documents.keys_under(tuple(_OLD_KEYS))
    keys = [key for start in _OLD_KEYS for key in stored if key.startswith(start)]
    if not keys:
        return
    old = {key: content for key in reversed(keys) if (content := _read(documents, key)) is not None}
    converted = _converted(old, today)
    restore(converted)
    waiting = [key for key in keys if key in old]
    if documents.unsaved:
        for key in waiting:
            _compress_in_place(documents, key)
    while True:
        retry()
        done = [key for key in waiting if not _is_unsaved(documents, key)]
        # Each removal makes room, in which more may fit.
        for key in done:
            documents.remove(key)
            waiting.remove(key)
        if not done and not ("results" in waiting and _keep_only_unsaved(documents, converted["results"])):
            return


def _read(documents: DocumentStore, key: str) -> Any:
    """The checked contents of an old key. One that is damaged is set aside."""
    readers: dict[str, Callable[[Document], Any]] = {
        "game": _checked_game,
        "past": _checked_game,
        "attempts": read_attempts,
        "slips": _mistakes_in,
        "settings": lambda document: field(document, "settings", dict),
        "preferences": lambda document: field(document, "settings", dict),
        "results": _stored_results,
        "facts": partial(_facts_in, "facts"),
        "details": partial(_facts_in, "details"),
    }
    reader = readers.get(key.partition("-")[0])
    return reader and documents.read(key, lambda document: reader(_uncompressed(document)), OLD_VERSION)


def _converted(old: dict[str, Any], today: date) -> Document:
    rows, results = old.get("results", ([], []))
    results += _results(rows, old.get("facts", {}), old.get("details", {}), today)
    return {
        "settings": _settings(old.get("settings"), old.get("preferences")),
        "results": results,
        "games": _games([game for key, game in old.items() if key.startswith(("game-", "past-"))], results),
        "attempts": " ".join(entry for key, entries in old.items() if key.startswith("attempts-") for entry in entries),
        "mistakes": old.get("slips", []),
    }


def _is_unsaved(documents: DocumentStore, key: str) -> bool:
    """Whether any new key that holds part of an old one has yet to be written."""
    start = next(start for start in _OLD_KEYS if key.startswith(start))
    # The id of a game's spare copy starts with the first twelve characters of the game's.
    successors = tuple(new + key.removeprefix(start)[:12] for new in _OLD_KEYS[start])
    return any(unsaved.startswith(successors) for unsaved in documents.unsaved)


def _compress_in_place(documents: DocumentStore, key: str) -> None:
    """Replacing a text by a shorter one works even when the storage has no room at all."""
    text = documents.storage.read(key) or ""
    shorter = to_json({"version": OLD_VERSION, "compressed": packed(text)})
    if len(shorter) < len(text) and not text.startswith(shorter.partition('":"')[0]):
        documents.storage.write(key, shorter)


def _keep_only_unsaved(documents: DocumentStore, results: list[Document]) -> bool:
    """Replace the old rows by the converted results that no new page holds yet. Returns whether that made room."""
    unsaved = [result for result in results if page_of(result["id"]) in documents.unsaved]
    shorter = to_json({"version": OLD_VERSION, "converted": packed(to_json(unsaved))})
    return len(shorter) < len(documents.storage.read("results") or "") and documents.storage.write("results", shorter)


def _uncompressed(document: Document) -> Document:
    return load(unpacked(document, "compressed"), OLD_VERSION) if "compressed" in document else document


def _settings(settings: Document | None, preferences: Document | None) -> Document:
    if settings is not None and preferences is None:
        return _AS_IN_THE_FIRST_RELEASE | settings
    return (settings or {}) | (preferences or {})


# Results.


def _stored_results(document: Document) -> tuple[list[list[Any]], list[Document]]:
    """The rows; or, from a migration that was cut off in a full storage, the results that it had yet to store."""
    if "converted" not in document:
        return _rows_in(document), []
    results = records_in({"converted": from_json(unpacked(document, "converted"))}, "converted")
    require(all(type(result.get("id")) is str for result in results), "converted")
    return [], results


def _rows_in(document: Document) -> list[list[Any]]:
    rows = field(document, "results", list)
    require(all(type(row) is list for row in rows), "results")
    return rows


def _facts_in(name: str, document: Document) -> dict[str, Document]:
    facts = field(document, name, dict)
    require(all(type(one) is dict for one in facts.values()), name)
    return facts


def _results(rows: list[list[Any]], facts: Document, details: Document, today: date) -> list[Document]:
    """Oldest first. A row of a shape that no release wrote is carried along inside a record of its own."""
    strange = [row for row in rows if list(map(type, row)) != _COLUMN_TYPES]
    known = [dict(zip(_COLUMNS, row, strict=True)) for row in rows if list(map(type, row)) == _COLUMN_TYPES]
    known.sort(key=lambda result: result["order"])
    runs: Counter[tuple[str, bool]] = Counter()
    for result in known:
        is_reset = _add_facts(result, facts.get(result["id"], {}), details.get(result["id"], {}))
        outcome, series = result["outcome"], (result["mode"], is_reset)
        if outcome in (WON, LOST):
            result["run"] = runs[series] + (1 if outcome == WON else 0)
            runs[series] = result["run"] if outcome == WON else 0
        result["here"] = RESET if is_reset else outcome if outcome in (WON, LOST) else PLAYED
        # A reset must outrank the mark that the same result has in any backup.
        result["here_order"] = result["order"] + (1 if is_reset else 0)
        result["day"] = _day_of(result["order"], today)
    return known + [{"id": f"row{checksum(to_json(row))}", "row": row} for row in strange]


def _add_facts(result: Document, facts: Document, details: Document) -> bool:
    """Add what the two other documents say of a result; whether a reset of the statistics took it out."""
    is_reset = type(facts.get("reset")) is int and facts["reset"] >= result["order"]
    if facts.get("at") != result["order"]:
        # These facts are about an earlier ending of the game, and only its grade still holds.
        is_reset = is_reset or bool(details.get("reset"))
        facts = details | ({"grade": facts["grade"]} if facts.get("grade") else {})
    result["targets"] = {name: facts[name] for name in _STAR_TARGETS if name in facts}
    not_facts = (*_BOOKKEEPING, *_COLUMNS, *Result._fields[Result._fields.index("run") :])
    result |= {name: value for name, value in facts.items() if name not in not_facts}
    return is_reset


def _day_of(stamp: int, today: date) -> str:
    """Version 1 dated a game by its stamp. One in the future shows that the clock was once wrong."""
    try:
        day = date.fromtimestamp(stamp // 1000)
    except (OverflowError, OSError, ValueError):
        return ""
    return day.isoformat() if day.year >= 1970 and day <= today else ""


# Games and mistakes.


def _game(old: Document) -> Document:
    kept = ((name, value) for name, value in old.items() if value is not None and name not in _DROPPED_FROM_GAMES)
    game = {_RENAMED_IN_GAMES.get(name, name): value for name, value in kept}
    if "changes" not in game:
        # The first release counted no changes, so its copy gets a version that only this content has.
        content = "{} {} {}".format(*map(old.get, ("touched", "cursor", "moves")))
        game["changes"] = {f"v1{checksum(content)}": 1}
    return game


def _checked_game(old: Document) -> Document:
    read_game(_game(old))
    return old


def _games(old: list[Document], results: list[Document]) -> list[Document]:
    games = list(map(_game, old))
    lost_at = {result["id"]: result["order"] for result in results if result.get("outcome") == LOST}
    for game in games:
        # The first release said that a game was given up only through a later result.
        identity, touched = game.get("id"), game.get("touched")
        if type(identity) is str and type(touched) is int and lost_at.get(identity, -1) > touched:
            game["shelved"] = True
    return games


def _mistakes_in(document: Document) -> list[Document]:
    rows = field(document, "slips", list)
    require(all(type(row) is list and len(row) == len(_MISTAKE_COLUMNS) for row in rows), "slips")
    mistakes = [dict(zip(_MISTAKE_COLUMNS, row, strict=True)) for row in rows]
    for mistake in mistakes:
        read_mistake(mistake)
    return mistakes
