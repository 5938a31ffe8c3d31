"""Klondike's words."""

from functools import partial

from game.klondike.definition import DRAWS, KLONDIKE, draw_of
from game.klondike.ending import SHORT, most_moves_for_star
from game.klondike.fair import is_fair
from game.klondike.rules import Position
from game.klondike.scoring import STANDARD, TIMED, VEGAS
from game.language import Translated, mark, tr, tr_count
from game.links import Deal
from game.player.session import Session
from game.player.session_play import SessionPlay
from game.player.stars import Win
from game.player.statistics import Statistics
from game.table import phrases
from game.table.areas import Figure
from game.table.context import Context
from game.table.klondike import pages, speech
from game.table.words import Words
from game.ui.form import NO_VALUE
from game.ui.sheet import Button


def draw_name(draw: int) -> str:
    return tr("Draw {number}", number=draw)


class KlondikeWords(Words[Position]):
    game = KLONDIKE
    blurb = Translated(mark("The classic. Build all four suits from ace to king."))
    showcase = (None, "KS", "QH", "AS")
    grading = Translated(mark("A deal's grade says how far a casual player usually gets with it."))
    loss_title = Translated(mark("No useful moves are left"))

    report = staticmethod(speech.report)
    fill_rules = staticmethod(pages.fill_rules)
    fill_settings = staticmethod(pages.fill_settings)

    def mode_name(self, mode: str) -> str:
        return tr("Vegas {number}", number=draw_of(mode)) if mode.startswith(VEGAS) else draw_name(draw_of(mode))

    def rules_in_force(self, deal: Deal, scoring: str) -> list[str]:
        limit = tr_count("{count} pass", "{count} passes", deal.passes) if deal.passes else ""
        return [draw_name(deal.draw), tr("Vegas") if scoring == VEGAS else limit]

    def star_names(self, win: Win) -> list[str]:
        if SHORT not in win.marks:
            return [tr("Won"), tr("Won without help"), "…"]
        most = most_moves_for_star(win.result.moves, win.marks[SHORT])
        return [tr("Won"), tr("Won without help"), tr_count("{count} move or fewer", "{count} moves or fewer", most)]

    def yardstick(self, win: Win) -> str:
        return tr("The coach: {number}", number=win.marks[SHORT]) if win.marks.get(SHORT) else ""

    def caveat(self, deal: Deal) -> str:
        if deal.number is None or deal.passes or not self.game.grade_of(deal.number, deal.options):
            return ""
        return "" if is_fair(deal.draw, deal.number) else tr("This deal can be won, but may need a guess or an undo.")

    def figures(self, context: Context, playing: SessionPlay[Position]) -> list[Figure]:
        return [*_score_figures(context, playing.session), *super().figures(context, playing)]

    def tile_choices(self, context: Context) -> list[Button]:
        settings = context.settings
        is_vegas = settings["scoring"] == VEGAS
        scoring = STANDARD if is_vegas else settings["scoring"]
        choices = [
            Button(
                f"draw-{draw}",
                draw_name(draw),
                partial(context.routes.change_settings, {"draw": draw, "scoring": scoring}),
                primary=draw == settings["draw"] and not is_vegas,
            )
            for draw in DRAWS
        ]
        return [*choices, Button("vegas", tr("Vegas"), partial(pages.ask_which_vegas, context), primary=is_vegas)]

    def more_records(self, context: Context, mode: str, statistics: Statistics) -> list[tuple[str, str]]:
        if mode.startswith(VEGAS):
            return [(tr("Vegas total"), phrases.money(context.profile.saves.running_total(self.game.name)))]
        scores = statistics.best_scores
        timed = [(tr("Best timed score"), str(scores[TIMED]))] if TIMED in scores else []
        return [(tr("Best score"), str(scores.get(STANDARD, NO_VALUE))), *timed]


def _score_figures(context: Context, session: Session) -> list[Figure]:
    if session.score is None or not context.settings["show_score"]:
        return []
    if session.record.scoring != VEGAS:
        return [Figure("score", tr("Score"), str(session.score))]
    figures = [Figure("score", tr("Score"), phrases.money(session.score))]
    if context.settings["vegas_total"]:
        total = context.profile.saves.running_total(session.deal.game)
        # A deal joins the stored total with its first move.
        stake = 0 if session.is_played else session.winnings
        figures.append(Figure("total", tr("Total"), phrases.money(total + stake)))
    return figures


WORDS = KlondikeWords()
