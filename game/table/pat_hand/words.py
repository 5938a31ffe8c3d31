"""Pat Hand's words."""

from game.language import Translated, mark, tr, tr_count
from game.pat_hand.definition import PAT_HAND
from game.pat_hand.ending import PAR, TARGET
from game.pat_hand.rules import CARDS, Position
from game.player.session import Session
from game.player.session_play import SessionPlay
from game.player.stars import Win
from game.table.areas import Figure
from game.table.context import Context
from game.table.pat_hand import pages, speech
from game.table.words import Words, clock_figure


class PatHandWords(Words[Position]):
    game = PAT_HAND
    blurb = Translated(mark("25 cards into straights, flushes and full houses."))
    showcase = ("TH", "JH", "QH", "KH", "AH")
    grading = Translated(mark("The fewer ways there are to split the cards into five pat hands, the harder the deal."))
    effort_label = Translated(mark("Swaps"))
    least_effort_label = Translated(mark("Fewest swaps"))

    report = staticmethod(speech.report)
    fill_rules = staticmethod(pages.fill_rules)

    def greeting(self, position: Position) -> str:
        return speech.next_card(position) if position.undealt else ""

    def figures(self, context: Context, playing: SessionPlay[Position]) -> list[Figure]:
        position, session, known = playing.position, playing.session, playing.stars.marks()
        if position.undealt:
            figures = [Figure("left", tr("Left"), str(len(position.undealt)))]
        else:
            figures = [Figure("swaps", tr("Swaps"), str(position.swaps))]
        is_winnable = not (position.undealt or playing.loss)
        if is_winnable:
            figures.append(Figure("par", tr("Par"), str(known.get(PAR, "…"))))
        # Only a deal that can be won has a target, so showing it early would give that away.
        if is_winnable or session.record.grade:
            figures.append(Figure("target", tr("Target"), str(known.get(TARGET, "…"))))
        return [*figures, *clock_figure(context, session)]

    def star_target_found(self, name: str, value: int) -> str:
        return tr_count("Par is {count} swap.", "Par is {count} swaps.", value) if name == PAR else ""

    def effort(self, count: int) -> str:
        return speech.swaps(count)

    def challenge(self, count: int) -> str:
        return tr_count("Beat {count} swap", "Beat {count} swaps", count) if count else tr("Win without a swap")

    def star_names(self, win: Win) -> list[str]:
        par, target = (win.marks.get(name, "…") for name in ("par", "target"))
        return [tr("Won"), tr("Your grid's par: {number}", number=par), tr("Deal's target: {number}", number=target)]

    def yardstick(self, win: Win) -> str:
        return tr("Target: {number}", number=win.marks["target"]) if "target" in win.marks else ""

    def can_review(self, session: Session) -> bool:
        return session.history.cursor >= CARDS


WORDS = PatHandWords()
