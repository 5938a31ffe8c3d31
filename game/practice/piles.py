"""What the games that are played on piles share in Practice."""

from typing import TypeVar

from game.card_names import sign
from game.language import tr
from game.moves import Move
from game.piles.rules import PilePosition
from game.practice.game_practice import GamePractice
from game.puzzles import Trap
from game.table.phrases import Named
from game.table.piles.hints import host_of

P = TypeVar("P", bound=PilePosition)


class PilesPractice(GamePractice[P]):
    def trap_avoided(self, trap: Trap, named: Named) -> str:
        card, other = named(Move.parse(trap.moves[-1]).card), named(trap.because.card)
        match trap.because.kind:
            case "place-taken":
                return tr("{card} would have taken the place that {other} needed.", card=card, other=other)
            case "space-taken":
                return tr("{card} would have filled the empty pile that {other} needed.", card=card, other=other)
            case "covered":
                return tr("Playing {card:object} first would have covered {other:object}.", card=card, other=other)
            case "went-up":
                return tr("{card} had to stay down, so that {other} could lie on it.", card=card, other=other)
        return tr("Playing {card:object} first would have blocked {other:object}.", card=card, other=other)

    def move_name(self, position: P, move: str) -> str:
        parts = Move.parse(move)
        if parts.goes_up:
            return tr("{card} to its foundation", card=sign(parts.card))
        if host := host_of(position, move):
            return tr("{card} on {host}", card=sign(parts.card), host=sign(host))
        return tr("{card} to an empty pile", card=sign(parts.card))
