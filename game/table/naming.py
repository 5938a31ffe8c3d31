"""What a game, its modes and its deals are called."""

from abc import ABC, abstractmethod
from datetime import date
from typing import Any

from game.definition import Rules
from game.language import day_and_month, tr, tr_count
from game.links import Deal
from game.player.session import Session
from game.player.stars import Win
from game.table import phrases


class Naming(ABC):
    game: Rules[Any]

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
        return phrases.moves(count)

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

    def star_names(self, win: Win) -> list[str]:
        return [tr("Won")]

    def yardstick(self, win: Win) -> str:
        """What the player's effort stands against, once that is known."""
        return ""

    def can_review(self, session: Session) -> bool:
        """Whether a review can be given."""
        return False

    def deal_name(self, deal: Deal, daily: str, copy: int = 0) -> str:
        name = tr("Daily, {date}", date=day_and_month(date.fromisoformat(daily))) if daily else deal.name
        return tr("{deal} (copy {number})", deal=name, number=copy) if copy else name

    def subtitle(self, session: Session, copy: int = 0) -> str:
        record = session.record
        rules = self.rules_in_force(record.deal, record.scoring)
        return phrases.listed(self.deal_name(record.deal, record.daily, copy), *rules, phrases.grade(record.grade))
