"""Chooses deals, and the rules they are played under, from the player's settings."""

import random
from datetime import date, timedelta

from game import catalogue
from game.cards import MAX_DEAL
from game.klondike.rules import VEGAS_PASSES
from game.klondike.scoring import NONE, STANDARD, VEGAS
from game.links import KLONDIKE, PAT_HAND, Deal, numbered
from game.player.profile import Profile
from game.player.session import Session
from game.player.settings import Settings

ATTEMPTS_AT_A_FRESH_DEAL = 20


def passes_for(settings: Settings, draw: int) -> int | None:
    return VEGAS_PASSES[draw] if settings.scoring == VEGAS else None


def scoring_for(settings: Settings, deal: Deal) -> str:
    """The player's scoring; but Vegas only for a deal with its pass limit."""
    if deal.game == PAT_HAND:
        return NONE
    return STANDARD if settings.scoring == VEGAS and deal.passes != VEGAS_PASSES[deal.draw] else settings.scoring


def grade_of(deal: Deal) -> str:
    if deal.game != KLONDIKE or deal.passes not in (None, VEGAS_PASSES[deal.draw]):
        return ""
    graded = (
        grade for grade in catalogue.GRADES if deal.number in catalogue.klondike_deals(deal.draw, deal.passes, grade)
    )
    return next(graded, "")


def fresh_deal(profile: Profile, game: str, draw: int | None = None, passes: int | None = None) -> Deal:
    """A deal that the player has not tried, if one is readily found."""
    draw = draw or profile.settings.draw
    passes = passes or passes_for(profile.settings, draw)
    for _ in range(ATTEMPTS_AT_A_FRESH_DEAL):
        deal = numbered(game, _number(profile.settings, game, draw, passes), draw, passes)
        if not profile.has_tried(deal) and all(deal.cards != known.deal.cards for known in profile.games.values()):
            break
    return deal


def is_fresh(settings: Settings, session: Session) -> bool:
    """Whether a game is untouched, and no change of rules has come since it was dealt."""
    deal = session.deal
    same_rules = (deal.draw, deal.passes) == (settings.draw, passes_for(settings, settings.draw))
    same_kind = session.scoring == settings.scoring and settings.difficulty in ("mixed", session.grade)
    return not session.is_played and (deal.game == PAT_HAND or (same_rules and same_kind))


def daily_deal(game: str, draw: int, day: date) -> Deal:
    number = catalogue.daily_deal("klondike" if game == KLONDIKE else "pat-hand", draw, day)
    return numbered(game, number, draw)


def recent_day_of(deal: Deal, today: date) -> str:
    """The date whose daily deal this is, if it is today's or yesterday's, as a shared link would be."""
    days = (today, today - timedelta(days=1))
    return next((day.isoformat() for day in days if daily_deal(deal.game, deal.draw, day) == deal), "")


def _number(settings: Settings, game: str, draw: int, passes: int | None) -> int:
    if settings.deals == "any":
        return random.randint(1, MAX_DEAL)
    if game == PAT_HAND:
        return catalogue.winnable_pat_hand(random.getrandbits(32))
    # A deal that is won within the Vegas limit is won within any looser one.
    limit = VEGAS_PASSES[draw] if passes else None
    grade = settings.difficulty if settings.difficulty in catalogue.GRADES else None
    return random.choice(catalogue.klondike_deals(draw, limit, grade))
