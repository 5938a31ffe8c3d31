"""Pat Hand's definition on the table's side. Its larger parts are imported when they are wanted."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from game.language import tr, tr_count
from game.pat_hand.definition import PAT_HAND
from game.pat_hand.rules import CARDS, Position
from game.player.session import Session
from game.player.stars import Win
from game.review.game_review import GameReview
from game.table.article import Article
from game.table.context import Context
from game.table.keys import Binding
from game.table.lesson import Lesson
from game.table.pat_hand import speech
from game.table.presenter import Presenter
from game.table.scene import TableScene

if TYPE_CHECKING:
    from game.practice.game_practice import GamePractice


class PatHandPresenter(Presenter):
    game = PAT_HAND
    showcase = ("TH", "JH", "QH", "KH", "AH")

    @property
    def title(self) -> str:
        return tr("Pat Hand")

    @property
    def blurb(self) -> str:
        return tr("25 cards into straights, flushes and full houses.")

    @property
    def grading(self) -> str:
        return tr("The fewer ways there are to split the cards into five pat hands, the harder the deal.")

    @property
    def effort_label(self) -> str:
        return tr("Swaps")

    @property
    def least_effort_label(self) -> str:
        return tr("Fewest swaps")

    @property
    def keys(self) -> Sequence[Binding[Any]]:
        from game.table.pat_hand.scene import KEYS

        return KEYS

    def effort(self, count: int) -> str:
        return speech.swaps(count)

    def challenge(self, count: int) -> str:
        return tr_count("Beat {count} swap", "Beat {count} swaps", count) if count else tr("Win without a swap")

    def star_names(self, win: Win) -> list[str]:
        par, target = (win.marks.get(name, "…") for name in ("par", "target"))
        return [tr("Won"), tr("Your grid's par: {number}", number=par), tr("Deal's target: {number}", number=target)]

    def yardstick(self, win: Win) -> str:
        return tr("Target: {number}", number=win.marks["target"]) if "target" in win.marks else ""

    def scene(self, context: Context, session: Session) -> TableScene[Position]:
        from game.table.pat_hand.scene import PatHandScene

        return PatHandScene(context, session, self)

    def can_review(self, session: Session) -> bool:
        return session.history.cursor >= CARDS

    def story(self, context: Context, session: Session) -> GameReview[Position] | None:
        from game.review.pat_hand.review import PatHandReview

        return PatHandReview(context, session) if self.can_review(session) else None

    def lessons(self) -> dict[str, Lesson]:
        from game.table.pat_hand.lessons import lessons

        return lessons()

    def tutor(self) -> "GamePractice[Position]":
        from game.practice.pat_hand.practice import PatHandPractice

        return PatHandPractice()

    def fill_rules(self, article: Article) -> None:
        from game.table.pat_hand.pages import fill_rules

        fill_rules(article)
