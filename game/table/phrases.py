"""Numbers and small phrases, as the player reads them."""

from collections.abc import Callable
from typing import NamedTuple

from game.card_names import Signed, Spoken
from game.definition import MIXED
from game.language import tr, tr_as, tr_count
from game.ui.lettering import DOT as DOT

Named = type[Spoken]
"""How a sentence names its cards: `Signed` gives "the Q♠", and `Spoken` gives "the queen of spades"."""


class Line(NamedTuple):
    """Words in two forms: for the screen, and for a screen reader."""

    shown: str = ""
    spoken: str = ""


def line(write: Callable[[Named], str]) -> Line:
    return Line(write(Signed), write(Spoken))


def plain(text: str) -> Line:
    """For words that name no card."""
    return Line(text, text)


def clock(seconds: float) -> str:
    minutes, whole = divmod(round(seconds), 60)
    return f"{minutes}:{whole:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{whole:02}"


def money(amount: int) -> str:
    return tr("−${amount}", amount=-amount) if amount < 0 else tr("${amount}", amount=amount)


def percent(share: float) -> str:
    return tr("{number}%", number=round(100 * share))


def proportion(share: float) -> str:
    """A percentage that says "all" or "none" only when that is so."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def tenths(number: float) -> str:
    whole, tenth = divmod(round(10 * number), 10)
    return tr_as("a decimal number", "{whole}.{tenth}", whole=whole, tenth=tenth)


def moves(count: int) -> str:
    return tr_count("{count} move", "{count} moves", count)


def streak(days: int) -> str:
    return tr_count("Streak: {count} day", "Streak: {count} days", days)


def grade(name: str) -> str:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard"), MIXED: tr("Mixed"), "": ""}[name]


def listed(*items: str) -> str:
    return DOT.join(filter(None, items))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))
