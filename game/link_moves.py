"""The `moves` field of a link, which opens a deal part of the way through: "3H-4.draw.AS-F".

It is the public notation, with "-" for ">" and "." between moves. "draw5" is short for five draws.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, repeat
from typing import Any

from game.cards import IllegalMove, InputError, quoted
from game.definition import Rules
from game.language import tr
from game.moves import DRAW

MOST_MOVES = 5000


def write_moves(moves: Sequence[str]) -> str:
    words = []
    for move, same in groupby(moves):
        count = len(list(same))
        words += [f"{DRAW}{count}"] if move == DRAW and count > 1 else [move.replace(">", "-")] * count
    return ".".join(words)


def read_moves(game: Rules[Any], position: Any, text: str) -> tuple[str, ...]:
    """Plays each move from the position. Raises InputError, with the number of the first that is not legal."""
    words = list(islice(_words(text), MOST_MOVES + 1))
    if len(words) > MOST_MOVES:
        raise InputError(tr("the link has more than {most} moves", most=MOST_MOVES))
    moves = tuple(game.read_move(word) for word in words)
    for number, (word, move) in enumerate(zip(words, moves, strict=True), 1):
        try:
            position = game.play(position, move)
        except IllegalMove as refusal:
            facts = {"number": number, "text": quoted(word), "cause": str(refusal).removesuffix(".")}
            raise InputError(tr("move {number} of the link, {text}, cannot be made. {cause}", **facts)) from None
    return moves


def _words(text: str) -> Iterator[str]:
    for word in filter(None, re.split(r"[.,;\s]", text)):
        draws = re.fullmatch(rf"{DRAW}([1-9][0-9]{{0,3}})", word, re.IGNORECASE)
        yield from repeat(DRAW, int(draws[1])) if draws else [word]
