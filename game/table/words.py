"""A game's words: its names, its figures, its moves as they are spoken, and its pages in the dialogs.

Each game has a subclass in its own words.py. It needs `game`, `blurb`, `showcase`, `report` and `fill_rules`; the rest
have defaults.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import Generic, TypeVar

from game import late
from game.cards import Card
from game.definition import Rules
from game.language import Translated, day_and_month, mark, tr, tr_count
from game.links import Deal
from game.player.session import Session
from game.player.session_play import SessionPlay
from game.player.stars import Win
from game.player.statistics import Statistics
from game.table import phrases
from game.table.areas import Figure
from game.table.article import Article
from game.table.context import Context
from game.table.lesson import Lesson
from game.ui.form import Form
from game.ui.sheet import Button

P = TypeVar("P")


class Words(ABC, Generic[P]):
    game: Rules[P]
    blurb: Translated
    """One line about the game, for its tile on the menu."""
    showcase: Sequence[Card | None]
    """The fan of cards on that tile. None is a card's back."""
    grading = Translated(mark("Harder deals need more planning."))
    """What makes a deal easy or hard."""
    effort_label = Translated(mark("Moves"))
    least_effort_label = Translated(mark("Fewest moves"))
    loss_title = Translated(mark("This game cannot be won"))
    rare_modes: Sequence[str] = ()
    """Statistics has a tab for one of these only once it has been played."""

    # Names.

    @property
    def title(self) -> str:
        return tr(self.game.title)

    def mode_name(self, mode: str) -> str:
        return self.title

    def rules_in_force(self, deal: Deal, scoring: str) -> list[str]:
        """The options that a deal is played under, such as "Draw 3"."""
        return []

    def deal_name(self, deal: Deal, daily: str, copy: int = 0) -> str:
        name = tr("Daily, {date}", date=day_and_month(date.fromisoformat(daily))) if daily else deal.name
        return tr("{deal} (copy {number})", deal=name, number=copy) if copy else name

    def subtitle(self, session: Session, copy: int = 0) -> str:
        record = session.record
        rules = self.rules_in_force(record.deal, record.scoring)
        return phrases.listed(self.deal_name(record.deal, record.daily, copy), *rules, phrases.grade(record.grade))

    def caveat(self, deal: Deal) -> str:
        """What the player should know of a deal before playing it."""
        return ""

    # At the table.

    @abstractmethod
    def report(self, before: P, move: str, after: P) -> str:
        """A move that has been made, for a screen reader."""

    def greeting(self, position: P) -> str:
        """What a screen reader adds to the game's name when the table opens."""
        return ""

    def figures(self, context: Context, playing: SessionPlay[P]) -> list[Figure]:
        """Those that stand above the table, the most important first."""
        session = playing.session
        return [*clock_figure(context, session), Figure("moves", self.effort_label, str(session.effort))]

    def star_target_found(self, name: str, value: int) -> str:
        """What a screen reader says when a target for the stars has been worked out."""
        return ""

    # Results.

    def effort(self, count: int) -> str:
        return phrases.moves(count)

    def challenge(self, count: int) -> str:
        """What a friend's link asks of the player."""
        return tr_count("Beat {count} move", "Beat {count} moves", count)

    def star_names(self, win: Win) -> list[str]:
        return [tr("Won")]

    def yardstick(self, win: Win) -> str:
        """What the player's number of moves is compared with, once that is known."""
        return ""

    def can_review(self, session: Session) -> bool:
        return session.history.can_undo

    # In the menu and the dialogs.

    @abstractmethod
    def fill_rules(self, article: Article) -> None: ...

    def fill_settings(self, context: Context, form: Form) -> None: ...

    def tile_choices(self, context: Context) -> list[Button]:
        """The ways to play that its tile offers. The primary one is the one that is chosen."""
        return []

    def more_records(self, context: Context, mode: str, statistics: Statistics) -> list[tuple[str, str]]:
        """The name and the value of each record that Statistics adds for this game."""
        return []

    def lessons(self) -> dict[str, Lesson]:
        """The words for each of the game's ideas, from its lessons.py."""
        if not late.exists("game.table", self.game.name, "lessons"):
            return {}
        found: dict[str, Lesson] = late.load("game.table", self.game.name, "lessons", "lessons")()
        return found


def clock_figure(context: Context, session: Session) -> list[Figure]:
    """Nothing, if the player has hidden the clock."""
    return [Figure("clock", tr("Time"), phrases.clock(session.seconds))] if context.settings["show_clock"] else []
