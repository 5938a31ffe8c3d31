"""FreeCell's words."""

from game.freecell.definition import CELL_COUNTS, FREECELL, MODES, FreeCellRules
from game.freecell.ending import SHORT, most_moves_for_star
from game.freecell.rules import CELLS, Position
from game.language import Translated, mark, tr, tr_count
from game.links import Deal
from game.player.stars import Win
from game.table.article import Article
from game.table.context import Context
from game.table.freecell import speech
from game.table.rows import setting_choice, setting_switch
from game.table.words import Words
from game.ui.form import Form


def cells_name(cells: int) -> str:
    return tr_count("{count} cell", "{count} cells", cells)


class FreeCellWords(Words[Position]):
    game: FreeCellRules = FREECELL
    blurb = Translated(mark("Every card is face up. No luck, only planning."))
    showcase = ("JD", "TC", "9H", "8S")
    grading = Translated(mark("A deal's grade says how far a casual player usually gets with it."))
    loss_title = Translated(mark("This game can no longer be won"))
    rare_modes = tuple(mode for cells, mode in MODES.items() if cells != CELLS)

    report = staticmethod(speech.report)
    greeting = staticmethod(speech.empty_cells)

    def mode_name(self, mode: str) -> str:
        cells = next(cells for cells, name in MODES.items() if name == mode)
        return self.title if cells == CELLS else cells_name(cells)

    def rules_in_force(self, deal: Deal, scoring: str) -> list[str]:
        return [] if deal.cells == CELLS else [cells_name(deal.cells)]

    def star_names(self, win: Win) -> list[str]:
        if SHORT not in win.marks:
            return [tr("Won"), tr("Won without help"), "…"]
        most = most_moves_for_star(win.result.moves, win.marks[SHORT])
        return [tr("Won"), tr("Won without help"), tr_count("{count} move or fewer", "{count} moves or fewer", most)]

    def yardstick(self, win: Win) -> str:
        return tr("The coach: {number}", number=win.marks[SHORT]) if win.marks.get(SHORT) else ""

    def fill_settings(self, context: Context, form: Form) -> None:
        setting_choice(context, form, "cells", tr("Free cells"), {cells: str(cells) for cells in CELL_COUNTS})
        safe_cards = tr("Safe cards go to the foundations by themselves.")
        setting_switch(context, form, self.game.auto_play_setting, tr("Auto-play"), safe_cards)

    def fill_rules(self, article: Article) -> None:
        article.heading(tr("The game"))
        article.paragraph(tr("Move all 52 cards to the four foundations. Each takes one suit, from ace up to king."))
        article.paragraph(
            tr(
                "The eight piles build down in alternating colours, and any card may fill an empty pile. Each free "
                "cell holds any one card. A card does not come back from its foundation."
            )
        )
        article.example(tr("A run"), tr("Down, red on black"), ["JS", "TH", "9C", "8D", "7S"])
        article.paragraph(
            tr(
                "A run moves at once if there is room to move it card by card. It can be one card longer than the "
                "number of empty cells. Each empty pile doubles that, unless the run is going there."
            )
        )
        article.paragraph(
            tr(
                "Drag a card, or tap it: it goes to its foundation if that is safe, or else to a pile, or else to a "
                "free cell. A card is safe when no other card can need to lie on it."
            )
        )
        article.heading(tr("The coach"))
        article.paragraph(
            tr(
                "Every card is face up, so the coach speaks only from proof. Its hints follow a winning line. When no "
                "win is left it says so, and can take you back to the move that lost the game."
            )
        )
        article.paragraph(
            tr(
                "There are three stars: a win; a win without help; and a win in not many more moves than the coach "
                "needs."
            )
        )
        article.note(tr("Deal numbers are the same as in Microsoft's FreeCell."))


WORDS = FreeCellWords()
