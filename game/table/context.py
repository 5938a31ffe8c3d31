"""What a table or a screen has to work with."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.analysis import SecondChance, Slip
from game.art.backs import BACKS
from game.art.deck import ASPECT, DeckStyle
from game.card_names import letters
from game.definition import Choices
from game.host.base import Host
from game.jobs import Jobs
from game.links import Deal
from game.player.profile import Profile
from game.player.reviewer import BackgroundReviewer
from game.player.session import Session
from game.ui.cards.images import CardImages
from game.ui.themes import theme_named
from game.ui.window import Window


class Routes(Protocol):
    """The ways from one screen to another."""

    link_language: str | None
    """The language that the visit's link asked for, until the player chooses one."""

    @property
    def session(self) -> Session | None:
        """The game on the table."""

    def menu(self) -> None: ...

    def open(self, page: str) -> None:
        """A dialog, by the id of the button that opens it."""

    def play(self, game: str) -> None:
        """Go on with the game in progress, or deal a new one."""

    def new_deal(self, game: str) -> None:
        """Give up the game on the table, for a fresh deal."""

    def choose(self, deal: Deal, daily_of: str = "", beat: int | None = None) -> None:
        """Play a particular deal. Any game in progress is parked."""

    def open_position(self, deal: Deal, moves: Sequence[str]) -> None:
        """Play a deal from the position that these moves lead to."""

    def visit(self, deal: Deal, daily_of: str = "") -> None:
        """Choose it; or, if it is a daily deal that is already won, show that result."""

    def resume(self, session: Session) -> None: ...

    def review(self, session: Session) -> None: ...

    def second_chance(self, session: Session, found: SecondChance) -> None:
        """Open the game at the last position that could be won."""

    def set_puzzle(self, identity: str) -> None:
        """One that a link names, and which may not exist."""

    def learn(self, idea: str) -> None:
        """Open its lesson, and come back here afterwards."""

    def try_slip(self, deal: Deal, slip: Slip) -> None:
        """Set it as a puzzle, and come back here afterwards."""

    def change_settings(self, choices: Choices) -> None: ...


class Context(NamedTuple):
    window: Window
    host: Host
    profile: Profile
    jobs: Jobs
    routes: Routes
    reviewer: BackgroundReviewer

    @property
    def settings(self) -> Choices:
        return self.profile.settings

    def deck_style(self, large_index: bool, aspect: float = ASPECT) -> DeckStyle:
        settings = self.settings
        back = settings["back"] if settings["back"] in BACKS else DeckStyle().back
        high_contrast = theme_named(settings["table"]).high_contrast
        return DeckStyle(back, settings["four_colour"], large_index, high_contrast, aspect, letters())

    def cards(self, width: float, large_index: bool, aspect: float = ASPECT) -> CardImages:
        return self.window.display.cards(width, self.deck_style(large_index, aspect))
