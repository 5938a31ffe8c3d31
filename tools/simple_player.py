"""A casual Klondike player, whose results grade a deal.

It sees only face-up cards and the top of the waste, remembers nothing and plans nothing.
"""

from collections.abc import Iterator

from game.cards import random_stream
from game.klondike.rules import Position
from game.klondike.solver.bits import each, uncovered_classes
from game.klondike.solver.model import Model, SolverStep, State, cards_up, placeable
from game.klondike.solver.notation import to_moves
from game.klondike.solver.stock import TURNOVER
from game.search import finish

OVERLOOKS_ONE_IN = 10
"""The player overlooks a playable waste card, and draws past it, once in this many times."""


def scores(position: Position, games: int, seed: int) -> list[int]:
    """Plays the deal `games` times, and returns how many cards reached the foundations each time. 52 is a win."""
    model = Model(position)
    stream = random_stream(seed)
    return [_cards_up(model, list(steps_taken(model, stream))) for _ in range(games)]


def moves_played(position: Position, seed: int) -> tuple[str, ...]:
    """The moves of one game in the public notation, leaving out passes through the stock that played no card."""
    return finish(to_moves(position, list(steps_taken(Model(position), random_stream(seed)))))[0]


def _cards_up(model: Model, steps: list[SolverStep]) -> int:
    return cards_up(model.start) + sum(step > 0 for step in steps)


def steps_taken(model: Model, stream: Iterator[int], start: State | None = None) -> Iterator[SolverStep]:
    """Play at random on the tableau; failing that, play from the waste; failing that, draw."""
    face_up, locked, stock, wanted, cursor = start or model.start
    row = model.stock.row(stock)
    idle_passes = 0
    while face_up or stock:
        uncovered = uncovered_classes(face_up, face_up & ~locked)
        fitting = placeable(face_up, locked, uncovered)
        steps = each(wanted & face_up & uncovered) + [-card for card in each(face_up & locked & fitting)]
        while not steps:
            waste = cursor % TURNOVER
            if waste and row[waste - 1] & (wanted | fitting):
                idle_passes = 0
                if next(stream) % OVERLOOKS_ONE_IN:
                    card = row.pop(waste - 1)
                    steps = [card if card & wanted else -card]
                    break
            if waste < len(row):
                cursor += min(model.stock.draw, len(row) - waste)
            elif idle_passes == 2 or (model.stock.limited and cursor < TURNOVER):
                return
            else:
                idle_passes += 1
                cursor -= waste + (TURNOVER if model.stock.limited else 0)
        step = steps[next(stream) % len(steps)]
        yield step
        after = model.after((face_up, locked, stock, wanted, cursor), step)
        assert after
        face_up, locked, stock, wanted, cursor = after
        idle_passes = 0
