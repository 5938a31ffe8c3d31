"""Chooses deals, and the rules they are played under, from the player's settings."""

import random
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple

from game.definition import MIXED, Choices, Options, Rules
from game.links import Deal, numbered
from game.player.profile import Profile
from game.player.session import Session, fingerprint


class Shortfall(Enum):
    """How a deal falls short of what the settings ask for."""

    OTHER_GRADE = auto()
    SECOND_TRY = auto()


class Dealt(NamedTuple):
    deal: Deal
    shortfall: Shortfall | None = None


def fresh_deal(profile: Profile, game: Rules[Any], options: Options) -> Dealt:
    """A deal that the player has not tried, while there is one."""
    settings, difficulty = profile.settings, profile.settings[game.difficulty.name]
    if settings["deals"] == "any":
        return Dealt(numbered(game.name, random.randint(1, game.last_deal), **options))
    graded = game.winnable_numbers(options, None if difficulty == MIXED else difficulty, settings)
    is_tried = profile.saves.tried(game.name, options)
    on_a_table = {fingerprint(session.deal) for session in profile.saves.sessions(game.name)}

    def untried(numbers: Sequence[int]) -> Deal | None:
        for number in _from_anywhere(numbers):
            cards = _fingerprint_of(game.name, number)
            if not (is_tried(cards) or cards in on_a_table):
                return numbered(game.name, number, **options)
        return None

    if deal := untried(graded):
        return Dealt(deal)
    proved = game.winnable_numbers(options, None, {})
    if deal := untried(proved):
        return Dealt(deal, Shortfall.OTHER_GRADE)
    return Dealt(numbered(game.name, random.choice(graded or proved), **options), Shortfall.SECOND_TRY)


def terms(game: Rules[Any], settings: Choices) -> str:
    """The settings that choose a game's deals, as one word: a deal is out of date once it differs."""
    names = ["deals", *(setting.name for setting in (game.difficulty, *game.settings) if setting.steers_deals)]
    return ",".join(str(settings[name]) for name in names)


def is_up_to_date(session: Session, settings: Choices) -> bool:
    """Whether the dealer chose it, and would choose by the same settings now."""
    return session.record.dealt_under == terms(session.game, settings)


@cache
def _fingerprint_of(game: str, number: int) -> str:
    """Once a player has tried most deals of a grade, every new deal looks through them all, and shuffling is slow."""
    return fingerprint(numbered(game, number))


def _from_anywhere(numbers: Sequence[int]) -> Iterator[int]:
    start = random.randrange(len(numbers) or 1)
    yield from numbers[start:]
    yield from numbers[:start]
