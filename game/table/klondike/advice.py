"""A Klondike hint, as it is told and as it advances."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from game.card_names import Signed, Spoken
from game.klondike import ideas
from game.klondike.hints.following import Caution, rest_of, seen_part
from game.klondike.rules import DRAW, Position, play
from game.language import tr
from game.table import phrases
from game.table.hints import Advice
from game.table.klondike import plans


class Told(NamedTuple):
    position: Position
    plan: tuple[str, ...]
    may_peek: bool
    """Whether it may name cards that have not been drawn."""
    caveat: str = ""
    caution: Caution | None = None
    hopeless: bool = False
    done: int = 0
    """Card moves of it that have been made."""

    def advice(self) -> Advice:
        known = self.plan if self.may_peek else seen_part(self.position, self.plan)
        idea = ideas.LOOK_FIRST if known != self.plan else None if self.done and not self.caution else self._idea()
        shown, spoken = (phrases.lines(self._words(known, named), plans.gist(idea)) for named in (Signed, Spoken))
        spoken = phrases.sentences(tr("Hint: {advice}", advice=" ".join(spoken.splitlines())), self.caveat)
        return Advice(known, phrases.lines(self.caveat, shown), spoken, self.hopeless, idea, self.done, self.after)

    def after(self, made: Sequence[str]) -> Advice | None:
        if not (rest := rest_of(self.position, self.plan, made)):
            return None
        position, left = reduce(play, made, self.position), len(rest) - rest.count(DRAW)
        done = self.done + len(self.plan) - self.plan.count(DRAW) - left
        caution = self.caution if self.caution and left >= sum(move != DRAW for move in self.caution.plan) else None
        return self._replace(position=position, plan=rest, caveat="", caution=caution, done=done).advice()

    def _idea(self) -> str | None:
        if not any(self.position.hidden):
            return None
        if caution := self.caution:
            return ideas.idea_of(ideas.summary_of(caution.position, caution.plan, caution.move))
        return ideas.idea_of(ideas.summary_of(self.position, self.plan))

    def _words(self, known: tuple[str, ...], named: type[Spoken]) -> str:
        position = self.position
        if known != self.plan:
            steps = plans.steps_in_words(position, known, named, self.done) if set(known) != {DRAW} else ""
            is_aim_seen = self.plan[-1][:2] not in position.stock
            aim = plans.aim(position, self.plan, named) if is_aim_seen else ""
            return phrases.lines(aim, steps, tr("Draw on: the plan needs a card that you have not seen yet."))
        words = plans.plan_in_words(position, known, named, self.done)
        if not (caution := self.caution):
            return words
        warning = tr(
            "Moving {card:object} instead would cut your chance from {before} to {after}.",
            card=named(caution.move[:2]),
            before=phrases.proportion(caution.chance_with_plan),
            after=phrases.proportion(caution.chance),
        )
        return phrases.lines(words, warning)
