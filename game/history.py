"""A deal, its moves and a cursor: undo, redo and replay."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

P = TypeVar("P")


class Step(NamedTuple):
    move: str
    seconds: int
    """The game's clock when the move was made."""
    automatic: bool = False
    """Undone and redone together with the step before it."""

    @property
    def word(self) -> str:
        return f"{self.move}{'+' if self.automatic else '@'}{self.seconds}"


class History(Generic[P]):
    def __init__(self, start: P, play: Callable[[P, str], P]) -> None:
        self._play = play
        self.positions = [start]
        self.steps: list[Step] = []
        self.cursor = 0
        self._transcript = ""
        self._transcribed = 0
        """How many steps the transcript holds. It is kept between saves, so that a long game saves quickly."""

    @property
    def position(self) -> P:
        return self.positions[self.cursor]

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves from the deal to the position, without any that were undone."""
        return tuple(step.move for step in self.steps[: self.cursor])

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps)

    def copy(self) -> "History[P]":
        """One that later moves and undos leave as it is."""
        copy = History(self.positions[0], self._play)
        copy.positions, copy.steps, copy.cursor = self.positions[:], self.steps[:], self.cursor
        return copy

    def play(self, step: Step) -> None:
        """Make a move, which discards any that were undone. Raises IllegalMove."""
        after = self._play(self.position, step.move)
        self._cut_transcript()
        self.positions[self.cursor + 1 :] = [after]
        self.steps[self.cursor :] = [step]
        self.cursor += 1

    def undo_target(self) -> int:
        """Where one undo leads: to before the player's last move."""
        index = max(self.cursor - 1, 0)
        while index > 0 and self.steps[index].automatic:
            index -= 1
        return index

    def redo(self, seconds: int) -> None:
        """Make the undone move again, at the present time."""
        self._cut_transcript()
        while self.can_redo:
            self.steps[self.cursor] = self.steps[self.cursor]._replace(seconds=seconds)
            self.cursor += 1
            if not (self.can_redo and self.steps[self.cursor].automatic):
                return

    def transcript(self) -> str:
        """Every step's word, with spaces between."""
        self._transcript += _joined_words(self.steps[self._transcribed :])
        self._transcribed = len(self.steps)
        return self._transcript[1:]

    def _cut_transcript(self) -> None:
        """Drops the steps from the cursor on out of the transcript, since they are about to change."""
        if stale := _joined_words(self.steps[self.cursor : self._transcribed]):
            self._transcript, self._transcribed = self._transcript.removesuffix(stale), self.cursor


def _joined_words(steps: list[Step]) -> str:
    return "".join(f" {step.word}" for step in steps)
