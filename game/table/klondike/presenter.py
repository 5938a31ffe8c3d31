"""Klondike's definition on the table's side. Its larger parts are imported when they are wanted."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.klondike.definition import DRAWS, KLONDIKE
from game.klondike.ending import SHORT, most_brisk_moves
from game.klondike.fair import is_fair
from game.klondike.rules import Position
from game.klondike.scoring import STANDARD, TIMED, VEGAS
from game.language import tr, tr_count
from game.links import Deal
from game.player.session import Session
from game.player.stars import Win
from game.player.statistics import Statistics
from game.review.game_review import GameReview
from game.table import phrases
from game.table.article import Article
from game.table.context import Context
from game.table.keys import Binding
from game.table.lesson import Lesson
from game.table.presenter import Presenter
from game.table.scene import TableScene
from game.ui.form import NO_VALUE, Form
from game.ui.sheet import Button

if TYPE_CHECKING:
    from game.practice.game_practice import GamePractice


def draw_name(draw: int) -> str:
    return tr("Draw {number}", number=draw)


class KlondikePresenter(Presenter):
    game = KLONDIKE
    showcase = (None, "KS", "QH", "AS")

    @property
    def title(self) -> str:
        return tr("Klondike")

    @property
    def blurb(self) -> str:
        return tr("The classic. Build all four suits from ace to king.")

    @property
    def grading(self) -> str:
        return tr("A deal's grade says how far a casual player usually gets with it.")

    @property
    def keys(self) -> Sequence[Binding[Any]]:
        from game.table.klondike.scene import KEYS

        return KEYS

    def mode_name(self, mode: str) -> str:
        return tr("Vegas {number}", number=mode[-1]) if mode.startswith(VEGAS) else draw_name(int(mode[-1]))

    def rules_in_force(self, deal: Deal, scoring: str) -> list[str]:
        limit = tr_count("{count} pass", "{count} passes", deal.passes) if deal.passes else ""
        return [draw_name(deal.draw), tr("Vegas") if scoring == VEGAS else limit]

    def star_names(self, win: Win) -> list[str]:
        if SHORT not in win.marks:
            return [tr("Won"), tr("Clean win"), "…"]
        most = most_brisk_moves(win.result.moves, win.marks[SHORT])
        return [tr("Won"), tr("Clean win"), tr_count("{count} move or fewer", "{count} moves or fewer", most)]

    def yardstick(self, win: Win) -> str:
        return tr("Solver: {number}", number=win.marks[SHORT]) if win.marks.get(SHORT) else ""

    def caveat(self, deal: Deal) -> str:
        if deal.number is None or deal.passes or not self.game.grade_of(deal.number, deal.options):
            return ""
        return "" if is_fair(deal.draw, deal.number) else tr("This deal can be won, but may need a guess or an undo.")

    def scene(self, context: Context, session: Session) -> TableScene[Position]:
        from game.table.klondike.scene import KlondikeScene

        return KlondikeScene(context, session, self)

    def can_review(self, session: Session) -> bool:
        return session.history.can_undo

    def story(self, context: Context, session: Session) -> GameReview[Position]:
        from game.review.klondike.review import KlondikeReview

        return KlondikeReview(context, session)

    def lessons(self) -> dict[str, Lesson]:
        from game.table.klondike.lessons import lessons

        return lessons()

    def tutor(self) -> "GamePractice[Position]":
        from game.practice.klondike.practice import KlondikePractice

        return KlondikePractice()

    def fill_rules(self, article: Article) -> None:
        from game.table.klondike.pages import fill_rules

        fill_rules(article)

    def fill_settings(self, context: Context, form: Form) -> None:
        from game.table.klondike.pages import fill_settings

        fill_settings(context, form)

    def tile_choices(self, context: Context) -> list[Button]:
        choose, chosen = context.routes.change_settings, context.settings["draw"]
        return [Button(f"draw-{n}", draw_name(n), partial(choose, {"draw": n}), primary=n == chosen) for n in DRAWS]

    def more_records(self, context: Context, mode: str, statistics: Statistics) -> list[tuple[str, str]]:
        if mode.startswith(VEGAS):
            return [(tr("Vegas total"), phrases.money(context.profile.saves.running_total(self.game.name)))]
        scores = statistics.best_scores
        timed = [(tr("Best timed score"), str(scores[TIMED]))] if TIMED in scores else []
        return [(tr("Best score"), str(scores.get(STANDARD, NO_VALUE))), *timed]
