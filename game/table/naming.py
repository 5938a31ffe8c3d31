"""What a game, its modes and its deals are called."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Any

from game.definition import Game
from game.language import day_and_month, tr, tr_count
from game.links import Deal
from game.player.session import Session
from game.table import wording


class Naming(ABC):
    game: Game[Any]

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    def effort_label(self) -> str:
        return tr("Moves")

    @property
    def least_effort_label(self) -> str:
        return tr("Fewest moves")

    def effort(self, count: int) -> str:
        return wording.moves(count)

    def challenge(self, count: int) -> str:
        """What a friend's link asks of the player."""
        return tr_count("Beat {count} move", "Beat {count} moves", count)

    def mode_name(self, mode: str) -> str:
        return self.title

    def rules_in_force(self, deal: Deal, scoring: str) -> list[str]:
        return []

    def caveat(self, deal: Deal) -> str:
        """What the player should know of a deal before playing it."""
        return ""

    def deal_name(self, deal: Deal, daily: str) -> str:
        return tr("Daily, {date}", date=day_and_month(date.fromisoformat(daily))) if daily else deal.name

    def subtitle(self, session: Session) -> str:
        record = session.record
        rules = self.rules_in_force(record.deal, record.scoring)
        return wording.listed(self.deal_name(record.deal, record.daily), *rules, wording.grade(record.grade))
