"""Deals, and the links that name them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Self

from game.cards import Card, InputError, parse_cards, parse_deal_number, quoted, split_words
from game.definition import Option, Options
from game.games import GAMES
from game.language import best_match, tr
from game.link_moves import read_moves, write_moves

MAX_LINK_LENGTH = 8000
_OTHER_FIELDS = ("beat", "lang", "puzzle")
# Mail and chat programs escape an ampersand, sometimes twice, and trackers add a second question mark.
_ENTITIES = r"(?:(?:amp|#0*38|#x0*26)(?:;|%3b))*"
_BARE_SEPARATOR = re.compile(rf"[&?]{_ENTITIES}", re.IGNORECASE)
_SEPARATOR = re.compile(rf"(?:[&?]|%26){_ENTITIES}", re.IGNORECASE)
# Each further encoding of an escape puts 25 after its percent sign.
_ESCAPE = re.compile(rb"%(?:25)*([0-9a-fA-F]{2})")
# Read from the end: all that is no letter or digit. A keycap emoji has a digit inside it.
_JUNK_BACKWARDS = re.compile(r"(?:\u20e3\ufe0f?[0-9]|[\W_])*")
_BRACKET_OR_QUOTE = re.compile(r"""[<>()\[\]{}"'`*“”„«»]""")


def every_option() -> dict[str, Option]:
    """The options of all the games, by name."""
    return {option.name: option for game in GAMES.values() for option in game.options}


class _DealFields(NamedTuple):
    game: str
    cards: tuple[Card, ...]
    number: int | None
    options: Options


class Deal(_DealFields):
    """Cards, and the options that they are played under. Options are given in the game's order or by name.

    Each can be read as an attribute. One that belongs to another game is ignored, and reads as its default.
    """

    __slots__ = ()

    def __new__(cls, game: str, cards: tuple[Card, ...], number: int | None = None, *values: Any, **named: Any) -> Self:
        return cls._make((game, cards, number, GAMES[game].options_from(_by_name(game, values, named))))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.game, self.cards, self.number, *self.options.values()

    def __getattr__(self, name: str) -> Any:
        return self.options.get(name, _option_called(name).default)

    @property
    def name(self) -> str:
        return tr("Deal {number}", number=self.number) if self.number else tr("Custom deal")

    @property
    def link(self) -> str:
        """Options that always have a value come before the cards, and those that may have none come after."""
        first = {option.name: None for option in GAMES[self.game].options if option.default}
        cards = {"deal": self.number} if self.number else {"cards": ",".join(self.cards)}
        fields = {"game": self.game, **first, **cards, **self.options}
        return "?" + "&".join(f"{name}={value}" for name, value in fields.items() if value)

    def link_after(self, moves: Sequence[str]) -> str:
        """The link to the position that these moves lead to."""
        return f"{self.link}&moves={write_moves(moves)}" if moves else self.link

    def start(self) -> Any:
        """The position before the first move."""
        return GAMES[self.game].start(self.cards, self.options)

    def plays_like(self, other: "Deal") -> bool:
        return self._replace(number=None) == other._replace(number=None)


class Request(NamedTuple):
    """What a link asks for. Without a deal, it asks only for the game."""

    game: str
    deal: Deal | None
    options: Options = Options()
    """Those that the link names. Each can be read as an attribute, which is None for one that it leaves out."""
    beat: int | None = None
    """The moves or swaps in which whoever sent the link won the deal."""
    moves: tuple[str, ...] = ()
    """Legal moves, which lead from the deal to the position that is asked for."""

    def __getattr__(self, name: str) -> Any:
        return self.options.get(_option_called(name).name)


def numbered(game: str, number: int, *values: Any, **named: Any) -> Deal:
    """The deal with this number. It takes options as `Deal` does."""
    return Deal(game, GAMES[game].shuffle(number), number, *values, **named)


def parse_link(query: str) -> Request | None:
    """None if the link asks for nothing. Raises InputError."""
    fields: dict[str, str] = {}
    for name, value in _pairs(query):
        # Other fields are the tags that apps add to shared links.
        if name in _deal_fields() and fields.setdefault(name, value) != value:
            raise InputError(tr("the link gives {field} twice", field=name))
    if not fields:
        return None
    game = GAMES[_game(fields.get("game"))]
    options = Options({name: _value(one, fields[name]) for name, one in every_option().items() if name in fields})
    if "deal" in fields and "cards" in fields:
        raise InputError(tr("the link gives both a deal number and cards; keep one"))
    deal = None
    if "deal" in fields:
        deal = numbered(game.name, parse_deal_number(fields["deal"], game.last_deal), **options)
    elif "cards" in fields:
        deal = Deal(game.name, parse_cards(fields["cards"], game.card_count), **options)
    beat = dict(_pairs(query)).get("beat", "")
    if "moves" in fields and not deal:
        raise InputError(tr("the link gives moves but no deal"))
    moves = read_moves(game, deal.start(), fields.get("moves", "")) if deal else ()
    return Request(game.name, deal, options, int(beat) if deal and re.fullmatch(r"[0-9]{1,4}", beat) else None, moves)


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


def _by_name(game: str, values: tuple[Any, ...], named: Mapping[str, Any]) -> dict[str, Any]:
    if unknown := named.keys() - every_option().keys():
        raise TypeError(f"no game has an option called {min(unknown)}")
    return {**{option.name: value for option, value in zip(GAMES[game].options, values, strict=False)}, **named}


def _option_called(name: str) -> Option:
    if option := every_option().get(name):
        return option
    raise AttributeError(name)


def _deal_fields() -> tuple[str, ...]:
    return "game", "deal", "cards", "moves", *every_option()


def _pairs(query: str) -> list[tuple[str, str]]:
    if len(query) > MAX_LINK_LENGTH:
        raise InputError(tr("the link is longer than {most} characters", most=MAX_LINK_LENGTH))
    parts = (part for piece in _BARE_SEPARATOR.split(query) for part in _SEPARATOR.split(_opened(piece)))
    pairs = (part.partition("#")[0].partition("=") for part in parts)
    return [_cleaned(name.strip().lower(), _decoded(value).strip()) for name, _, value in pairs]


def _opened(piece: str) -> str:
    """Decoded, since it may be a whole query. A tracker's field is not: it may hold some other link."""
    name, equals, _ = piece.partition("=")
    is_foreign = equals and "%" not in name and _decoded(name).strip().lower() not in (*_deal_fields(), *_OTHER_FIELDS)
    return piece if is_foreign else _decoded(piece)


def _cleaned(name: str, value: str) -> tuple[str, str]:
    bare = untrailed(value)
    if name == "cards" and bare and len(split_words(bare)[-1].replace("10", "T")) == 1:
        # The last card has only its rank so far, so the sign after it is its suit.
        bare = value[: len(bare) + 1]
    # What is no value anyway stays whole, for the message to quote.
    return name, bare if bare and not _BRACKET_OR_QUOTE.search(bare) else value


def _decoded(text: str) -> str:
    # urllib.parse would add its own weight and ipaddress's to every start.
    data = _ESCAPE.sub(lambda escape: bytes([int(escape[1], 16)]), text.encode(errors="replace"))
    return data.decode(errors="replace").replace("+", " ")


def _game(text: str | None) -> str:
    names = ", ".join(GAMES)
    if text is None:
        raise InputError(tr("the link names no game; add game= and one of these: {names}", names=names))
    spellings = {name.replace("-", ""): name for name in GAMES}
    if game := spellings.get(re.sub(r"[ _-]", "", text.lower())):
        return game
    raise InputError(tr("there is no game called {text}; try one of these: {names}", text=quoted(text), names=names))


def _value(option: Option, text: str) -> int:
    if re.fullmatch(r"[0-9]{1,9}", text) and int(text) in option.values:
        return int(text)
    facts = {"field": option.name, "least": option.values[0], "most": option.values[-1], "text": quoted(text)}
    if len(option.values) == 2:
        raise InputError(tr("{field} must be {least} or {most}, not {text}", **facts))
    raise InputError(tr("{field} must be a number from {least} to {most}, not {text}", **facts))
