"""What rules are written on. The Rules dialog paints it, and the site's build makes a web page of it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from game.cards import Card


class Article(Protocol):
    def heading(self, text: str) -> None: ...

    def paragraph(self, text: str) -> None: ...

    def note(self, text: str) -> None: ...

    def pairs(self, pairs: Mapping[str, str], share: float) -> None:
        """Terms, which take this share of the width, and what each means."""

    def example(self, name: str, meaning: str, hand: Sequence[Card]) -> None: ...
