"""The coach's own steps, features and policy, compiled by numba from the game's source."""

from collections.abc import Callable
from itertools import product
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload_method

from game.klondike.coach import features, policy, steps
from game.klondike.solver import bits, model

Array = Any
F = TypeVar("F", bound=Callable[..., Any])
_OPTIONS = {"error_model": "numpy", "fastmath": True, "no_cfunc_wrapper": True}


def jit(function: F) -> F:
    """Compiles a function that allocates nothing. Turning off numba's reference counting makes it twice as fast."""
    return cast(F, numba.njit(function, _nrt=False, **_OPTIONS))


def jit_allocating(function: F) -> F:
    return cast(F, numba.njit(function, _nrt=True, **_OPTIONS))


def _count_ones(_typing: Any, number: Any) -> Any:
    return numba.int64(numba.int64), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


def _count_leading_zeros(_typing: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], context.get_constant(numba.boolean, False))

    return numba.int64(numba.int64), emit


_ones, _leading_zeros = intrinsic(_count_ones), intrinsic(_count_leading_zeros)


def _append(array: Array, value: int) -> None:
    """Gives arrays the `append` that the game's code calls on lists. The array keeps its length in its first slot."""
    array[0] += 1
    array[array[0]] = value


overload_method(numba.types.Integer, "bit_count")(lambda number: lambda number: _ones(number))
overload_method(numba.types.Integer, "bit_length")(lambda number: lambda number: 64 - _leading_zeros(number))
overload_method(numba.types.Array, "append", strict=False)(lambda array, value: _append)

# numba cannot compile the game's cached `foundations`, so its results are put in a table, indexed by the heights of the
# four foundations.
_FOUNDATIONS = np.array([bits.foundations(bits.wanted_by(heights)) for heights in product(range(14), repeat=4)])
_SUITS = tuple(bits.foundations(bits.wanted_by((0,) * suit + (13,) + (0,) * (3 - suit))).played for suit in range(4))
_SUITS_WITH_SPARE = tuple(cards | steps.next_in_suit(cards) for cards in _SUITS)


@jit
def _foundations(wanted: int) -> tuple[int, int, int]:
    index = 0
    for suit in _SUITS_WITH_SPARE:
        index = index * 14 + ((wanted & suit).bit_length() - 1) % bits.CHAIN
    return _FOUNDATIONS[index, 0], _FOUNDATIONS[index, 1], _FOUNDATIONS[index, 2]


_compiled: dict[Any, Any] = {bits.foundations: _foundations}


def compiled(function: F) -> F:
    """Compiles a function of the game and those that it calls. The global tuples that it reads become arrays."""
    if function not in _compiled:
        source = cast(FunctionType, function)
        names = {name: _translated(value) for name, value in source.__globals__.items() if name in _names(source)}
        decorate = jit_allocating if source.__module__ == features.__name__ else jit
        _compiled[function] = decorate(FunctionType(source.__code__, {**names, "__name__": source.__module__}))
    return cast(F, _compiled[function])


def _names(function: FunctionType) -> set[str]:
    return set(function.__code__.co_names)


def _translated(value: Any) -> Any:
    if isinstance(value, tuple):
        return np.array(value, np.int64)
    return compiled(value) if isinstance(value, FunctionType) or value is bits.foundations else value


covering_cards = compiled(steps.covering_cards)
identity = compiled(steps.identity)
open_steps = compiled(steps.open_steps)
take = compiled(steps.take)
turn_up = compiled(steps.turn_up)
within_reach = compiled(steps.within_reach)
uncovered_classes = compiled(bits.uncovered_classes)
placeable = compiled(model.placeable)
find_features = compiled(features.find_features)
chance_of = compiled(policy.chance_of)
less_draws = compiled(policy.less_draws)
merit_of = compiled(policy.merit_of)
