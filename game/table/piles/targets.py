"""The ids of a table's places, and how its targets relate: what lies on what, and where arrow keys lead."""

from collections.abc import Iterable, Mapping

from game.cards import Card
from game.ui.input.focus import nearest
from game.ui.sheet import Target

Table = Mapping[str, Target]


def pile_id(index: int) -> str:
    return f"pile-{index + 1}"


def pile_index(place: str) -> int | None:
    """None for a place that is no pile."""
    kind, _, number = place.partition("-")
    return int(number) - 1 if kind == "pile" else None


def foundation_id(suit: str) -> str:
    return f"foundation-{suit}"


def is_foundation(place: str) -> bool:
    return place.startswith("foundation-")


def place_under(target: Target) -> str:
    """The place that a card lies in. Anything else is its own."""
    return dict(target.data).get("in", target.id)


def top_of(table: Table, place: str) -> Card | None:
    cards = [target.id for target in table.values() if ("in", place) in target.data]
    return cards[-1] if cards else None


def arrow_from(origin: Target, dx: int, dy: int, table: Table, controls: Iterable[Target]) -> str:
    place = place_under(origin)
    index = pile_index(place)
    if index is not None and dx and (beside := pile_id(index + dx)) in table:
        return top_of(table, beside) or beside

    def is_in_line(other: Target) -> bool:
        if dx:
            return other.id in table or abs(other.box.cy - origin.box.cy) < (origin.box.h + other.box.h) / 2
        # The piles are staggered, which would make one seem to lie above or below the next.
        return index is None or pile_index(place_under(other)) in (None, index)

    return (nearest(origin, filter(is_in_line, controls), dx, dy) or origin).id
