"""Reads a text of deals line by line, however it was saved, in bounded memory."""

import codecs
import re
from collections.abc import Iterator
from io import BufferedIOBase, IncrementalNewlineDecoder

MAX_LINE = 4096
"""In characters. A longer line is cut to one more than this."""

_CHUNK = 65536


def read_lines(stream: BufferedIOBase) -> Iterator[str]:
    """Each line as soon as it has arrived, so that a pipe or a person gets an answer at once."""
    data = stream.read1(_CHUNK)
    while 0 < len(data) < 4 and b"\n" not in data and (more := stream.read1(_CHUNK)):
        data += more
    decoder = IncrementalNewlineDecoder(codecs.getincrementaldecoder(_encoding(data))("replace"), True)
    unfinished = ""
    while True:
        *lines, unfinished = (unfinished + decoder.decode(data, final=not data)).split("\n")
        unfinished = unfinished[: MAX_LINE + 1]
        for line in lines:
            yield line[: MAX_LINE + 1]
        if not data:
            break
        data = stream.read1(_CHUNK)
    if unfinished:
        yield unfinished


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # With no byte-order mark, UTF-16 shows itself by the zero byte beside a plain character.
    if re.match(rb"(..)?[^\0]\0", start, re.DOTALL):
        return "utf-16-le"
    if re.match(rb"(..)?\0[^\0]", start, re.DOTALL):
        return "utf-16-be"
    return "utf-8-sig"
