"""Deals, and the links that name them."""

import re
from typing import NamedTuple

from game.cards import Card, InputError, parse_cards, parse_deal_number, quoted, shuffled

KLONDIKE = "klondike"
PAT_HAND = "pat-hand"
GAMES = (KLONDIKE, PAT_HAND)
TITLES = {KLONDIKE: "Klondike", PAT_HAND: "Pat Hand"}
CARD_COUNTS = {KLONDIKE: 52, PAT_HAND: 25}
MAX_PASSES = 999
MAX_LINK_LENGTH = 8000
_FIELDS = ("game", "draw", "deal", "cards", "passes")


class Deal(NamedTuple):
    game: str
    cards: tuple[Card, ...]
    number: int | None = None
    draw: int = 1
    passes: int | None = None

    @property
    def name(self) -> str:
        return f"Deal {self.number}" if self.number else "Custom deal"

    @property
    def link(self) -> str:
        draw = f"&draw={self.draw}" if self.game == KLONDIKE else ""
        cards = f"&deal={self.number}" if self.number else f"&cards={','.join(self.cards)}"
        passes = f"&passes={self.passes}" if self.passes else ""
        return f"?game={self.game}{draw}{cards}{passes}"

    def plays_like(self, other: "Deal") -> bool:
        return self._replace(number=None) == other._replace(number=None)


class Request(NamedTuple):
    """What a link asks for. Without a deal, it asks only for the game."""

    game: str
    deal: Deal | None
    draw: int | None
    passes: int | None


def numbered(game: str, number: int, draw: int = 1, passes: int | None = None) -> Deal:
    return _deal(game, shuffled(number)[: CARD_COUNTS[game]], number, draw, passes)


def parse_link(query: str) -> Request | None:
    """None if the link asks for nothing. Raises InputError."""
    fields = _fields(query)
    if not fields:
        return None
    if "game" not in fields:
        raise InputError("it names no game; add game=klondike or game=pat-hand")
    game = re.sub(r"^pat[ _]?hand$", PAT_HAND, fields["game"].lower())
    if game not in GAMES:
        raise InputError(f"there is no game called {quoted(fields['game'])}; try klondike or pat-hand")
    draw, passes = _draw(fields.get("draw")), _passes(fields.get("passes"))
    if "deal" in fields and "cards" in fields:
        raise InputError("it gives both a deal number and cards; keep one")
    deal = None
    if "deal" in fields:
        deal = numbered(game, parse_deal_number(fields["deal"]), draw or 1, passes)
    elif "cards" in fields:
        deal = _deal(game, parse_cards(fields["cards"], CARD_COUNTS[game]), None, draw or 1, passes)
    return Request(game, deal, draw, passes)


def _deal(game: str, cards: tuple[Card, ...], number: int | None, draw: int, passes: int | None) -> Deal:
    return Deal(game, cards, number, draw, passes) if game == KLONDIKE else Deal(game, cards, number)


def _fields(query: str) -> dict[str, str]:
    if len(query) > MAX_LINK_LENGTH:
        raise InputError(f"it is longer than {MAX_LINK_LENGTH} characters")
    fields: dict[str, str] = {}
    for part in query.removeprefix("?").split("&"):
        name, _, value = part.partition("=")
        name, value = _decoded(name).lower(), _decoded(value)
        # Other fields are the tags that apps add to shared links.
        if name in _FIELDS and fields.setdefault(name, value) != value:
            raise InputError(f"it gives {name} twice")
    return fields


def _decoded(text: str) -> str:
    # urllib.parse would add its own weight and ipaddress's to every start.
    def decode(escapes: re.Match[str]) -> str:
        return bytes.fromhex(escapes[0].replace("%", "")).decode(errors="replace")

    return re.sub(r"(%[0-9a-fA-F]{2})+", decode, text.replace("+", " ")).strip()


def _draw(text: str | None) -> int | None:
    if text not in (None, "1", "3"):
        raise InputError(f"draw must be 1 or 3, not {quoted(str(text))}")
    return int(text) if text else None


def _passes(text: str | None) -> int | None:
    if text is not None and not (re.fullmatch(r"[0-9]{1,9}", text) and 1 <= int(text) <= MAX_PASSES):
        raise InputError(f"passes must be a number from 1 to {MAX_PASSES}, not {quoted(text)}")
    return int(text) if text else None
