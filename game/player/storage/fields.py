"""Turns named tuples into JSON objects and back. Results, games and mistakes are all stored this way.

A field that has its default value is left out. Fields that this release does not know are kept in the tuple's
`unknown`, and written out again as they came.
"""

import sys
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any

from game.player.storage.documents import Document, damaged
from game.player.storage.stamps import LATEST_STAMP

MOST_SECONDS = 10**9
MOST_MOVES = 10**7
YEARS = range(1900, 3000)

Reader = Callable[[Any], Any]
"""Takes a stored value and returns the field's. Raises ValueError or TypeError if the value is wrong."""


def read_fields(document: Document, readers: Mapping[str, Reader], drops_wrong_values: bool = False) -> Document:
    """The keyword arguments of the tuple. Raises InputError, unless wrong values are to take their defaults."""
    fields: Document = {}
    for name, value in document.items():
        if name not in readers:
            fields.setdefault("unknown", {})[name] = value
            continue
        try:
            fields[name] = readers[name](value)
        except (ValueError, TypeError):
            if not drops_wrong_values:
                raise damaged(name) from None
    return fields


def write_fields(record: Any) -> Document:
    defaults = record._field_defaults
    pairs = zip(record._fields, record, strict=True)
    fields = {name: value for name, value in pairs if name not in defaults or value != defaults[name]}
    unknown: Document = fields.pop("unknown", {})
    return fields | unknown


def of_type(kind: type) -> Reader:
    def read(value: object) -> object:
        if type(value) is not kind:
            raise TypeError
        return value

    return read


def number(most: int, least: int = 0) -> Reader:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError
        return value

    return read


def table_of(read_value: Reader) -> Reader:
    """An object with any names, whose values are all of one kind."""
    return lambda table: {sys.intern(name): read_value(value) for name, value in dict.items(table)}


def day(text: str) -> str:
    """A date such as "2026-12-25", or "" for none."""
    if text != "" and not ((read := date.fromisoformat(text)).isoformat() == text and read.year in YEARS):
        raise ValueError
    return sys.intern(text)


flag = of_type(bool)
text = of_type(str)
word: Reader = sys.intern
"""Text that many records share, such as the name of a mode. Only one copy of it is kept in memory."""
stamp = number(LATEST_STAMP)
