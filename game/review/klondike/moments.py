"""The moments of a review, in words."""

from typing import NamedTuple

from game.card_names import Spoken
from game.klondike.review.moments import Moment, MomentKind
from game.klondike.rules import DRAW, Position
from game.language import tr
from game.table.phrases import lines, proportion, sentences
from game.ui.themes import BAD, FOCUS

AMBER, GREY = "#ffc978", "#cfd6d2"


def badge(kind: MomentKind) -> tuple[str, str, str]:
    """Its name, its colour, and its mark in a list of moves."""
    return {
        MomentKind.MISTAKE: (tr("Mistake"), BAD, "?"),
        MomentKind.INACCURACY: (tr("Inaccuracy"), AMBER, "?!"),
        MomentKind.BAD_LUCK: (tr("Bad luck"), FOCUS, "*"),
        MomentKind.UNCLEAR: (tr("Close call"), GREY, "~"),
        MomentKind.MISSED_WAY: (tr("Missed way"), BAD, ""),
    }[kind]


def headline(fatal: Moment | None, number: int) -> str:
    """Of a game that is proved lost by the move with this number."""
    if fatal is None or fatal.kind is MomentKind.UNCLEAR:
        return tr("The deal could be won until move {number}.", number=number)
    if fatal.kind is MomentKind.BAD_LUCK:
        return tr("Bad luck: move {number} was sound, but the hidden cards were against it.", number=number)
    if not fatal.is_in_sight:
        return tr("The game slipped away at move {number}, before you had seen the whole stock.", number=number)
    return tr("The game slipped away at move {number}, when a better plan was in sight.", number=number)


class Told(NamedTuple):
    moment: Moment
    position: Position
    move: str
    gives_answer: bool

    def words(self, named: type[Spoken]) -> str:
        moment = self.moment
        if moment.kind is MomentKind.BAD_LUCK:
            return self._bad_luck(named)
        lost = tr("After it, no win was left.") if moment.fatal and self.move else ""
        answer = self._answer(named) if self.gives_answer and moment.better else ""
        return lines(sentences(self._charge(named), lost), answer)

    def _charge(self, named: type[Spoken]) -> str:
        moment = self.moment
        if moment.kind is MomentKind.MISSED_WAY:
            if moment.fatal:
                return tr("You stopped here, with a win still there.")
            return tr("No win was left by now, but the game could have gone on.")
        odds = {"before": proportion(moment.before), "after": proportion(moment.after)}
        if moment.kind is MomentKind.UNCLEAR:
            if self.move == DRAW:
                return tr("By what could be seen, the coach cannot say whether drawing here was right.")
            return tr(
                "By what could be seen, the coach cannot say whether moving {card:object} was right.",
                card=named(self.move[:2]),
            )
        if self.move == DRAW:
            return tr("Drawing here cut your chance from {before} to {after}.", **odds)
        return tr("Moving {card:object} cut your chance from {before} to {after}.", card=named(self.move[:2]), **odds)

    def _answer(self, named: type[Spoken]) -> str:
        moment, lead = self.moment, tr("The better plan:")
        if moment.kind is MomentKind.MISSED_WAY:
            lead = tr("The way on:")
        elif moment.kind is MomentKind.UNCLEAR:
            lead = tr("As the cards lay, this would have kept the win:")
        unseen = "" if moment.is_in_sight else tr("It needs a card that you had not drawn yet.")
        return lines(lead, unseen)

    def _bad_luck(self, named: type[Spoken]) -> str:
        moment = self.moment
        if moment.hidden_card and not moment.fatal:
            return tr(
                "This move turned up {card:object}, which left a chance of {after}. An average card leaves {before}.",
                card=named(moment.hidden_card),
                before=proportion(min(moment.before, 1)),
                after=proportion(moment.after),
            )
        sound = (
            tr("Drawing here was sound.")
            if self.move == DRAW
            else tr("Moving {card:object} was sound.", card=named(self.move[:2]))
        )
        if moment.hidden_card is None:
            return sentences(sound, tr("The order of the hidden cards made it lose, and you could not have known."))
        why = tr(
            "It lost because of where {card} lay hidden, which you could not know.", card=named(moment.hidden_card)
        )
        return sentences(sound, why)
