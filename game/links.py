"""Deals, and the links that name them."""

import re
from typing import NamedTuple

from game import games
from game.cards import Card, InputError, parse_cards, parse_deal_number, quoted, shuffled, split_words
from game.definition import Option, Variant
from game.klondike.definition import MAX_PASSES as MAX_PASSES
from game.language import best_match, tr

# For programs that use this module as a library. The game itself asks `games.GAMES`.
GAMES = tuple(games.GAMES)
KLONDIKE, PAT_HAND = GAMES[:2]
TITLES = {name: game.title for name, game in games.GAMES.items()}
CARD_COUNTS = {name: game.card_count for name, game in games.GAMES.items()}

MAX_LINK_LENGTH = 8000
_FIELDS = ("game", "deal", "cards", *Variant._fields)
_OUR_NAMES = (*_FIELDS, "beat", "lang", "puzzle")
# Mail and chat programs escape an ampersand, sometimes twice, and trackers add a second question mark.
_ENTITIES = r"(?:(?:amp|#0*38|#x0*26)(?:;|%3b))*"
_BARE_SEPARATOR = re.compile(rf"[&?]{_ENTITIES}", re.IGNORECASE)
_SEPARATOR = re.compile(rf"(?:[&?]|%26){_ENTITIES}", re.IGNORECASE)
# Each further encoding of an escape puts 25 after its percent sign.
_ESCAPE = re.compile(rb"%(?:25)*([0-9a-fA-F]{2})")
# Read from the end: all that is no letter or digit. A keycap emoji has a digit inside it.
_JUNK_BACKWARDS = re.compile(r"(?:\u20e3\ufe0f?[0-9]|[\W_])*")


class Deal(NamedTuple):
    game: str
    cards: tuple[Card, ...]
    number: int | None = None
    draw: int = 1
    passes: int | None = None

    @property
    def name(self) -> str:
        return tr("Deal {number}", number=self.number) if self.number else tr("Custom deal")

    @property
    def variant(self) -> Variant:
        return Variant(self.draw, self.passes)

    @property
    def link(self) -> str:
        options = {option.name: getattr(self, option.name) for option in games.GAMES[self.game].options}
        cards = {"deal": self.number} if self.number else {"cards": ",".join(self.cards)}
        fields = {"game": self.game, "draw": None, **cards} | options
        return "?" + "&".join(f"{name}={value}" for name, value in fields.items() if value)

    def plays_like(self, other: "Deal") -> bool:
        return self._replace(number=None) == other._replace(number=None)


class Request(NamedTuple):
    """What a link asks for. Without a deal, it asks only for the game."""

    game: str
    deal: Deal | None
    draw: int | None
    passes: int | None
    beat: int | None = None
    """The moves or swaps in which whoever sent it won the deal."""


def numbered(game: str, number: int, draw: int = 1, passes: int | None = None) -> Deal:
    return _deal(game, shuffled(number)[: games.GAMES[game].card_count], number, Variant(draw, passes))


def parse_link(query: str) -> Request | None:
    """None if the link asks for nothing. Raises InputError."""
    fields: dict[str, str] = {}
    for name, value in _pairs(query):
        # Other fields are the tags that apps add to shared links.
        if name in _FIELDS and fields.setdefault(name, value) != value:
            raise InputError(tr("the link gives {field} twice", field=name))
    if not fields:
        return None
    game = _game(fields.get("game"))
    every_option = {option.name: option for known in games.GAMES.values() for option in known.options}
    draw, passes = (_value(every_option[name], fields.get(name)) for name in Variant._fields)
    if "deal" in fields and "cards" in fields:
        raise InputError(tr("the link gives both a deal number and cards; keep one"))
    deal = None
    if "deal" in fields:
        deal = numbered(game, parse_deal_number(fields["deal"]), draw or 1, passes)
    elif "cards" in fields:
        cards = parse_cards(fields["cards"], games.GAMES[game].card_count)
        deal = _deal(game, cards, None, Variant(draw or 1, passes))
    beat = dict(_pairs(query)).get("beat", "")
    return Request(game, deal, draw, passes, int(beat) if deal and re.fullmatch(r"[0-9]{1,4}", beat) else None)


def language_in(query: str) -> str | None:
    """The language that a link asks for, if we have it."""
    return best_match(value for name, value in _pairs(query[:MAX_LINK_LENGTH]) if name == "lang")


def puzzle_in(query: str) -> str | None:
    """The id of the puzzle that a link asks for, which may be empty or unknown."""
    ids = (untrailed(value).lower() for name, value in _pairs(query[:MAX_LINK_LENGTH]) if name == "puzzle")
    return next(ids, None)


def link_in(text: str) -> str | None:
    """The first word of a text, such as a shared result, that is a link to a game or a puzzle."""
    return next((word for word in text.split() if re.search("game=|puzzle=", _decoded(word).lower())), None)


def untrailed(text: str) -> str:
    """Up to its last letter or digit. In a sentence or a chat, a link picks up whatever follows it."""
    junk = _JUNK_BACKWARDS.match(text[::-1])
    return text[: len(text) - junk.end()] if junk else text


def _deal(game: str, cards: tuple[Card, ...], number: int | None, variant: Variant) -> Deal:
    options = {option.name: getattr(variant, option.name) for option in games.GAMES[game].options}
    return Deal(game, cards, number, **options)


def _pairs(query: str) -> list[tuple[str, str]]:
    if len(query) > MAX_LINK_LENGTH:
        raise InputError(tr("the link is longer than {most} characters", most=MAX_LINK_LENGTH))
    parts = (part for piece in _BARE_SEPARATOR.split(query) for part in _SEPARATOR.split(_opened(piece)))
    pairs = (part.partition("#")[0].partition("=") for part in parts)
    return [_cleaned(name.strip().lower(), _decoded(value).strip()) for name, _, value in pairs]


def _opened(piece: str) -> str:
    """Decoded, since it may be a whole query. A tracker's field is not: it may hold some other link."""
    name, equals, _ = piece.partition("=")
    is_foreign = equals and "%" not in name and _decoded(name).strip().lower() not in _OUR_NAMES
    return piece if is_foreign else _decoded(piece)


def _cleaned(name: str, value: str) -> tuple[str, str]:
    bare = untrailed(value)
    if name == "cards" and bare and len(split_words(bare)[-1].replace("10", "T")) == 1:
        # The last card has only its rank so far, so the sign after it is its suit.
        bare = value[: len(bare) + 1]
    # What is no value anyway stays whole, for the message to quote.
    return name, bare or value


def _decoded(text: str) -> str:
    # urllib.parse would add its own weight and ipaddress's to every start.
    data = _ESCAPE.sub(lambda escape: bytes([int(escape[1], 16)]), text.encode(errors="replace"))
    return data.decode(errors="replace").replace("+", " ")


def _game(text: str | None) -> str:
    names = ", ".join(games.GAMES)
    if text is None:
        raise InputError(tr("the link names no game; add game= and one of these: {names}", names=names))
    spellings = {name.replace("-", ""): name for name in games.GAMES}
    if game := spellings.get(re.sub(r"[ _-]", "", text.lower())):
        return game
    raise InputError(tr("there is no game called {text}; try one of these: {names}", text=quoted(text), names=names))


def _value(option: Option, text: str | None) -> int | None:
    if text is None or (re.fullmatch(r"[0-9]{1,9}", text) and int(text) in option.values):
        return int(text) if text else None
    facts = {"field": option.name, "least": option.values[0], "most": option.values[-1], "text": quoted(text)}
    if len(option.values) == 2:
        raise InputError(tr("{field} must be {least} or {most}, not {text}", **facts))
    raise InputError(tr("{field} must be a number from {least} to {most}, not {text}", **facts))
