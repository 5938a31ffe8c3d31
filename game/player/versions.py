"""Which of two copies of a game came from the other. It counts changes by writer, so no clock has a say."""

import zlib
from collections.abc import Mapping

Version = Mapping[str, int]
"""How many changes each writer has made. A writer is one tab or window, from its start to its end."""

_UNCOUNTED = "v1"


def advanced(version: Version, writer: str) -> Version:
    return {**version, writer: version.get(writer, 0) + 1}


def includes(version: Version, other: Version) -> bool:
    """Whether every change in the other is in this one too."""
    return all(version.get(writer, 0) >= count for writer, count in other.items())


def joined(version: Version, other: Version) -> Version:
    return {writer: max(version.get(writer, 0), other.get(writer, 0)) for writer in sorted({*version, *other})}


def uncounted(content: str) -> Version:
    """For a copy from a release that counted no changes: a version that only this content has."""
    return {f"{_UNCOUNTED}{zlib.crc32(content.encode(errors='replace')):08x}": 1}


def is_uncounted(version: Version) -> bool:
    return all(writer.startswith(_UNCOUNTED) for writer in version)
