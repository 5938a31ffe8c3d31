"""Tells which of two copies of a game came from the other. It counts changes by writer, so no clock has a say."""

from collections.abc import Mapping

Version = Mapping[str, int]
"""How many changes each writer has made. A writer is one tab or window, from its start to its end."""


def advanced(version: Version, writer: str) -> Version:
    return {**version, writer: version.get(writer, 0) + 1}


def includes(version: Version, other: Version) -> bool:
    """Whether every change in the other is in this one too."""
    return all(version.get(writer, 0) >= count for writer, count in other.items())


def joined(version: Version, other: Version) -> Version:
    return {writer: max(version.get(writer, 0), other.get(writer, 0)) for writer in sorted({*version, *other})}
