"""Finds messages by Python's syntax tree, where Babel's own reader would miss those inside f-strings."""

import ast
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from tools.common import BuildError

Found = tuple[int, str | tuple[str, ...], list[str], str | None]
"""A message in the form that Babel's extractors use: line number, text (or singular and plural), comments, context."""
COMMENT_TAG = "Translators:"
CARDS_TAG = "Cards, in any form:"
CARD_CLASSES = ("Spoken", "Signed")


def python_messages(file: Path) -> Iterator[Found]:
    source = file.read_text(encoding="utf-8")
    lines = source.split("\n")
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and node.args]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if (function := _callee(call)) not in ("tr", "mark", "tr_count", "tr_as"):
            continue
        comments = _comment_above(lines, call.lineno) + _card_note(call)
        first = _texts(call.args[0], file)
        if function in ("tr", "mark"):
            yield from ((call.lineno, text, comments, None) for text in first)
        elif function == "tr_count":
            pairs = zip(first, _texts(call.args[1], file), strict=True)
            yield from ((call.lineno, pair, comments, None) for pair in pairs)
        else:
            texts = _texts(call.args[1], file)
            yield from ((call.lineno, text, comments, context) for context in first for text in texts)


def _callee(node: ast.expr) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _texts(node: ast.expr, file: Path) -> list[str]:
    """The literal texts that an argument can have. A variable gives none: its text is marked where it is defined."""
    if isinstance(node, ast.JoinedStr | ast.BinOp):
        raise BuildError(f"{file.name}:{node.lineno}: a message that is pieced together cannot be translated.")
    if isinstance(node, ast.IfExp):
        return _texts(node.body, file) + _texts(node.orelse, file)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []


def _comment_above(lines: list[str], line: int) -> list[str]:
    above = takewhile(lambda text: text.startswith("#"), map(str.strip, reversed(lines[: line - 1])))
    _, tag, comment = " ".join(text.lstrip("# ") for text in reversed(list(above))).partition(COMMENT_TAG)
    return [tag + comment] if tag else []


def _card_note(call: ast.Call) -> list[str]:
    names = [f"{{{keyword.arg}}}" for keyword in call.keywords if _callee(keyword.value) in CARD_CLASSES]
    return [" ".join([CARDS_TAG, *names])] if names else []
