"""Why a move is wrong, told by naming the card that it hurts.

The method is to take a line that worked before the move, and to replay it after the move until a card is stuck.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice

from game.analysis import Because
from game.cards import DECK, IS_RED, RANK, SUIT, Card
from game.klondike.replay import Replay, replay
from game.klondike.rules import DRAW, Position, builds_on, fits_foundation, fits_pile, is_on_foundation, pile_of, play
from game.klondike.solver import DEFAULT_STATES
from game.klondike.solver.decide import decide
from game.klondike.solver.model import Model
from game.klondike.solver.notation import to_moves
from game.klondike.steps import PlanStep, Source, steps_of
from game.klondike.stock import unseen, with_draws, within_reach
from game.klondike.unknown import face_down, redeals, unknown_cards
from game.search import Search, Verdict

PLACE_TAKEN = "place-taken"
"""The move took a place that the card, its twin, needed."""
COVERED = "covered"
"""It covered the card, which had to go up."""
OUT_OF_REACH = "out-of-reach"
"""It shifted the stock's packets, so that the card could not be played when it was needed."""
DRAWN_PAST = "drawn-past"
"""It was a draw, and left the card behind."""
SPACE_TAKEN = "space-taken"
"""It filled the empty pile that the card needed."""
WENT_UP = "went-up"
"""It sent up a card that this one needed to lie on."""
KEPT_UP = "kept-up"
"""It sent up a card on top of this one, which had to come back down from its foundation."""

_MORE_LINES = 3
"""One line may need a card that another win does without, so this many others have a say."""
_MORE_LINES_STATES = 500
_REDEALS = 40
_REDEAL_STATES = 800
_ENOUGH_VOTES = 3


def harm(position: Position, move: str, plan: Sequence[str]) -> Because | None:
    """What a move takes away from a plan that ends as a card is uncovered. It sees no face-down card.

    The move may be of any stock card that is within reach.
    """
    return _harm_to(position, move, plan, knows_all=False)


def harm_to_win(position: Position, move: str, line: Sequence[str]) -> Because | None:
    """The same for a line that was found with every card known."""
    return _harm_to(position, move, line, knows_all=True)


def why_lost(position: Position, move: str) -> Search[Because | None]:
    """For a move that turns a game that can be won into one that cannot."""
    line = yield from _winning_line(position, DEFAULT_STATES)
    lines = [line] if line else []
    model = Model(position)
    for step in model.steps(model.start):
        if len(lines) > _MORE_LINES:
            break
        first, after = yield from to_moves(position, [step])
        if first[0] != move and (rest := (yield from _winning_line(after, _MORE_LINES_STATES))):
            lines.append(first + rest)
    votes: Counter[Because] = Counter()
    for line in lines:
        if because := harm_to_win(position, move, line):
            votes[because] += 1
        yield
    return max(votes, key=lambda one: (votes[one], one.was_seen, one.covers), default=None)


def why_risky(position: Position, move: str, better: Sequence[str]) -> Search[Because | None]:
    """For a move that is worse than a plan, though the game can still be won after it.

    Unless the move is in the way of the plan itself, its reason comes from redeals on which it loses.
    """
    if because := harm(position, move, better):
        return because._replace(is_risk=True)
    votes: Counter[tuple[str, Card]] = Counter()
    for redeal in islice(redeals(position), _REDEALS):
        if (yield from decide(Model(play(redeal, move)), _REDEAL_STATES)).verdict is Verdict.WINNABLE:
            continue
        line = yield from _winning_line(redeal, _REDEAL_STATES)
        if line and (because := harm_to_win(redeal, move, line)):
            votes[because.kind, because.card] += 1
            if max(votes.values()) == _ENOUGH_VOTES:
                break
    return _because(position, *votes.most_common(1)[0][0], is_risk=True) if votes else None


def possible_harm(position: Position, move: str) -> Because | None:
    """What a card move may cost, as anyone could tell from the cards that have been seen. It takes no search."""
    (step,) = steps_of(position, [move])
    risks = [_because(position, kind, card, is_risk=True) for kind, card in _risks(step)]
    return max(risks, key=lambda one: (one.covers > 0, one.was_seen, one.covers), default=None)


def _risks(step: PlanStep) -> Iterator[tuple[str, Card]]:
    position = step.before
    if step.source is Source.STOCK and position.draw > 1 and not unseen(position):
        still = within_reach(play(position, step.move))
        for card in within_reach(position):
            has_place = fits_foundation(position, card) or any(fits_pile(card, pile) for pile in position.piles)
            if card != step.card and card not in still and has_place:
                yield OUT_OF_REACH, card
    for card in DECK:
        if card != step.card and RANK[card] > 1 and _needs_a_place(position, card) and (kind := _clash(step, card)):
            yield kind, card
    if step.host and fits_foundation(position, step.host):
        yield COVERED, step.host


def _needs_a_place(position: Position, card: Card) -> bool:
    """Whether it has yet to be built on anything, and cannot simply go up."""
    if is_on_foundation(position, card) or RANK[card] == position.foundations[SUIT[card]] + 1:
        return False
    pile = pile_of(position, card)
    if pile is None or card in face_down(position):
        return True
    return position.face_up(pile)[0] == card and bool(position.hidden[pile] or RANK[card] < 13)


def _clash(step: PlanStep, card: Card) -> str | None:
    """How a step can leave another card with nowhere to go."""
    if step.goes_up:
        return WENT_UP if builds_on(card, step.card) else None
    if RANK[card] != RANK[step.card]:
        return None
    if step.fills_space:
        return SPACE_TAKEN
    return PLACE_TAKEN if IS_RED[card] == IS_RED[step.card] else None


def _harm_to(position: Position, move: str, line: Sequence[str], knows_all: bool) -> Because | None:
    moves = (DRAW,) if move == DRAW else with_draws(position, [move])
    unknown = () if knows_all else face_down(position)
    replayed = replay(reduce(play, moves, position), steps_of(position, line), unknown, may_take_back=knows_all)
    found = _blame(steps_of(position, moves), replayed)
    return _because(position, *found) if found else None


def _blame(made: Sequence[PlanStep], replayed: Replay) -> tuple[str, Card] | None:
    stuck = replayed.stuck
    if stuck is None:
        return None
    if not made:
        return DRAWN_PAST, stuck
    (step,) = made
    if replayed.is_out_of_reach:
        return OUT_OF_REACH, stuck
    if stuck == step.card:
        return (COVERED, step.host) if step.host else None
    if step.goes_up and SUIT[stuck] == SUIT[step.card] and is_on_foundation(step.before, stuck):
        return KEPT_UP, stuck
    kind = _clash(step, stuck)
    return (kind, stuck) if kind else None


def _because(position: Position, kind: str, card: Card, is_risk: bool = False) -> Because:
    pile = pile_of(position, card)
    covers = position.hidden[pile] if pile is not None and position.face_up(pile)[0] == card else 0
    return Because(kind, card, is_risk, was_seen=card not in unknown_cards(position), covers=covers)


def _winning_line(position: Position, max_states: int) -> Search[tuple[str, ...]]:
    """A win, as far as the point where the cards only have to go up. Nothing, if none is found."""
    decision = yield from decide(Model(position), max_states)
    return (yield from to_moves(position, decision.steps))[0]
