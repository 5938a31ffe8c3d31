"""A game's definition on the table's side: its scene, menu tile, rules page, keys and settings."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.cards import Card
from game.player.session import Session
from game.player.statistics import Statistics
from game.review.game_review import GameReview
from game.table.article import Article
from game.table.context import Context
from game.table.keys import Binding
from game.table.lesson import Lesson
from game.table.naming import Naming
from game.table.scene import TableScene
from game.ui.form import Form
from game.ui.sheet import Button

if TYPE_CHECKING:
    from game.practice.game_practice import GamePractice


class Presenter(Naming):
    showcase: Sequence[Card | None]
    """The fan on its menu tile. None is a card's back."""

    @property
    @abstractmethod
    def blurb(self) -> str: ...

    @abstractmethod
    def scene(self, context: Context, session: Session) -> TableScene[Any]: ...

    @abstractmethod
    def fill_rules(self, article: Article) -> None: ...

    @property
    def keys(self) -> Sequence[Binding[Any]]:
        """Those that its scene adds."""
        return ()

    @property
    def grading(self) -> str:
        """What makes a deal easy or hard."""
        return ""

    def lessons(self) -> dict[str, Lesson]:
        return {}

    def tutor(self) -> "GamePractice[Any]":
        """For a game that has lessons."""
        raise NotImplementedError

    def story(self, context: Context, session: Session) -> GameReview[Any] | None:
        """What a review tells, if `can_review`."""
        return None

    def tile_choices(self, context: Context) -> list[Button]:
        return []

    def fill_settings(self, context: Context, form: Form) -> None: ...

    def more_records(self, context: Context, mode: str, statistics: Statistics) -> list[tuple[str, str]]:
        return []
