"""Reads a text of deals line by line, in bounded memory."""

import json
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

MAX_LINE = 4096
"""In characters. A longer line is cut to one more than this."""


def read_lines(stream: BufferedReader, longest: int = MAX_LINE) -> Iterator[str]:
    """Each line as soon as it has arrived, so that a pipe or a person gets an answer at once."""
    start = stream.peek()
    if not start:
        return
    with TextIOWrapper(stream, json.detect_encoding(start), errors="replace") as text:
        while part := text.readline(longest + 1):
            yield part.removesuffix("\n")
            while len(part) > longest and not part.endswith("\n"):
                part = text.readline(longest + 1)
