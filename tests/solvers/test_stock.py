from random import Random

import pytest

from game.klondike.coach import steps, view_of
from game.klondike.coach.search import Pathfinder
from game.klondike.rules import DRAW, can_draw, play
from game.klondike.solver.bits import BIT
from game.klondike.solver.model import Model
from game.klondike.stock import is_draw_free, within_reach
from tools.bench.positions import MODES, casual_game


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_the_quick_models_of_the_stock_agree_with_the_real_rules(draw, passes):
    for position in casual_game(Random(draw), draw, passes)[::2]:
        reach = {BIT[card]: draws for card, draws in within_reach(position).items()}
        model = Model(position)
        _, _, stock, _, cursor = model.start
        assert model.stock.reach(stock, cursor)[0] == sum(reach)
        assert {card: model.stock.draws_to(card, stock, cursor) for card in reach} == reach
        if passes is None:
            context = Pathfinder(view_of(position)).context
            assert steps.within_reach(stock, cursor, context) == sum(reach)
            assert {card: steps.draws_to(card, stock, cursor, context) for card in reach} == reach


@pytest.mark.parametrize(("draw", "passes"), MODES)
def test_a_free_draw_leaves_every_card_within_reach(draw, passes):
    positions = [position for position in casual_game(Random(draw), draw, passes) if can_draw(position)]
    free = list(filter(is_draw_free, positions))
    assert bool(free) == (passes is None)
    for position in free:
        assert within_reach(play(position, DRAW)).keys() == within_reach(position).keys()
