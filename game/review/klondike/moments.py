"""The moments of a Klondike review, in words."""

from typing import NamedTuple

from game.klondike.review.moments import Moment, MomentKind
from game.klondike.rules import DRAW, Position
from game.language import tr, tr_count
from game.review.game_review import Remark
from game.table.hints import Hints
from game.table.phrases import Named, line, sentences
from game.ui.themes import BAD, FOCUS

AMBER, GREY = "#ffc978", "#cfd6d2"


class Badge(NamedTuple):
    label: str
    colour: str
    mark: str
    """For the list of moves."""


def badge_of(moment: Moment) -> Badge:
    return {
        MomentKind.MISTAKE: Badge(tr("Mistake"), BAD, "?"),
        MomentKind.INACCURACY: Badge(tr("Risky move"), AMBER, "?!"),
        MomentKind.BAD_LUCK: Badge(tr("Bad luck"), FOCUS, "*"),
        MomentKind.UNCLEAR: Badge(tr("Lost here"), GREY, "~"),
        MomentKind.MISSED_WAY: Badge(tr("You stopped"), BAD, ""),
    }[moment.kind]


def remark_on(moment: Moment, hints: Hints[Position], position: Position, move: str) -> Remark:
    """`move` is the one that the player made there, if they made one."""

    def text(named: Named) -> str:
        if moment.kind is MomentKind.MISSED_WAY:
            if moment.fatal:
                return tr("You stopped here, with a win still there.")
            return tr("No win was left by now, but the game could have gone on.")
        what = hints.describe(position, move, named)
        if moment.unlucky_card:
            return sentences(
                what, tr("That uncovered {card:object}, which was of little use.", card=named(moment.unlucky_card))
            )
        reason = hints.full_reason(position, move, moment.because, named) if moment.because else ""
        instead = ""
        if move == DRAW and moment.better:
            # A draw moves no card, so the table does not show what should have been done.
            instead = tr("Instead: {advice}", advice=hints.instruction(position, moment.better, named))
        return sentences(what, reason or tr("After that, no win was left."), instead, _afterword(moment))

    return Remark(
        moment.index,
        line(text),
        _heading(moment),
        blamed="" if moment.unlucky_card else move,
        marked=moment.because.card if moment.because else moment.unlucky_card,
        plan=moment.better,
        idea=moment.idea,
    )


def _heading(moment: Moment) -> str:
    number = moment.index + 1
    if moment.kind is MomentKind.MISSED_WAY:
        return tr("This game could still be won") if moment.fatal else tr("There was a way on")
    if moment.kind is MomentKind.BAD_LUCK:
        return tr("Move {number} was unlucky", number=number)
    if moment.fatal:
        return tr("Move {number} lost the game", number=number)
    if moment.kind is MomentKind.MISTAKE:
        return tr("Move {number} was a mistake", number=number)
    return tr("Move {number} was risky", number=number)


def _afterword(moment: Moment) -> str:
    if moment.kind is MomentKind.BAD_LUCK:
        return tr("It was a sound move, and you could not have known.")
    if moment.kind is MomentKind.UNCLEAR:
        return tr("That was hard to foresee.")
    if not moment.repeats:
        return ""
    return tr_count("{count} other move did the same.", "{count} other moves did the same.", len(moment.repeats))
