"""Moves between the menu and the tables, and starts deals."""

from functools import partial
from typing import TYPE_CHECKING

from game.cards import InputError
from game.klondike.scene import KlondikeScene
from game.links import KLONDIKE, TITLES, Deal, Request, parse_link
from game.pat_hand.scene import PatHandScene
from game.player import dealer
from game.player.session import Session
from game.player.settings import MENU
from game.screens.menu import MenuScene
from game.screens.table import TableScene
from game.ui.panels import Message
from game.ui.sheet import Button

if TYPE_CHECKING:
    from game.app import App


class Navigator:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._profile = app.profile

    @property
    def session(self) -> Session | None:
        """The game on the table."""
        return self._app.scene.session if isinstance(self._app.scene, TableScene) else None

    def start(self, link: str) -> None:
        try:
            request = parse_link(link)
        except InputError as error:
            self._refuse_link(f"This link cannot be opened: {error}.")
            return
        if request:
            self._follow(request)
        elif session := self._profile.current(self._profile.settings.screen):
            self.resume(session)
        else:
            self.menu()

    def menu(self) -> None:
        self._app.show(MenuScene(self._app))
        self._app.host.set_link("")
        self._profile.change(screen=MENU)
        self._app.say("Menu.")

    def back(self) -> None:
        """Out of the dialog, the table or the site, whichever comes first."""
        app = self._app
        if app.dialog:
            app.close_dialog()
        elif self.session:
            self.menu()
        else:
            app.host.pass_back()

    def play(self, game: str) -> None:
        """Go on with the game in progress, or deal a new one."""
        current = self._profile.current(game)
        if session := self._profile.unfinished(game):
            self.resume(session)
        elif current and dealer.is_fresh(self._profile.settings, current):
            self.resume(current)
        else:
            self.new_deal(game)

    def resume(self, session: Session, dealt: bool = False) -> None:
        if isinstance(self._app.scene, MenuScene):
            self._app.host.catch_back(1)
        scene = self._table_for(session)
        self._app.show(scene)
        self._app.host.set_link(session.deal.link)
        self._profile.change(screen=session.deal.game)
        scene.enter(dealt)

    def new_deal(self, game: str) -> None:
        self._deal(dealer.fresh_deal(self._profile, game))
        if left := self._profile.last_left(game):
            back = Button("go-back", "Go back to it", partial(self.go_back, left))
            self._app.notices.toast(f"{left.deal.name} counts as lost.", back)

    def choose(self, deal: Deal, daily: str = "") -> None:
        """Play a particular deal, asking first if that would end a game."""
        daily = daily or dealer.recent_day_of(deal, self._app.host.today())
        present = self._present(deal.game)
        if present is None or not present.is_under_way:
            self._deal(deal, daily)
        elif present.deal.plays_like(deal):
            present.daily = present.daily or daily
            self.resume(present)
        else:
            cost = " Leaving it counts as a loss." if self._profile.is_at_stake(present) else ""
            text = f"You have a {TITLES[deal.game]} game in progress ({present.deal.name.lower()}).{cost}"
            keep = Button("keep-game", "Keep my game", self._app.close_dialog, primary=True)
            switch = Button("leave-game", f"Play {deal.name.lower()}", partial(self._deal, deal, daily))
            self._app.open_dialog(Message.saying("Leave your game?", text, keep, switch))
            self._app.say(text)

    def go_back(self, left: Session) -> None:
        """Take up a game that was left, which takes back its loss."""
        self._profile.save(left)
        self.resume(left)

    def follow_storage(self, key: str) -> None:
        """Take in another tab's change. If it touches the game on this table, show that."""
        app, profile = self._app, self._profile
        before, session = profile.settings, self.session
        was_left = session and profile.is_left(session)
        profile.refresh(key)
        if profile.settings != before:
            app.input.cancel()
        if session and profile.games.get(session.id, session) is not session:
            app.input.cancel()
            app.jobs.cancel_all()
            app.scene.settle()
            scene = app.scene = self._table_for(profile.games[session.id])
            scene.enter(dealt=False)
        elif session and profile.is_left(session) and not was_left:
            app.notices.toast("This game was left in another tab. A move here takes it up again.", lasting=True)

    def _present(self, game: str) -> Session | None:
        """The game that another deal would replace."""
        return self.session if self.session and self.session.deal.game == game else self._profile.unfinished(game)

    def _deal(self, deal: Deal, daily: str = "") -> None:
        profile = self._profile
        if present := self._present(deal.game):
            profile.leave(present)
        if deal.game == KLONDIKE and not daily:
            profile.change(draw=deal.draw)
        session = profile.begin(deal, dealer.scoring_for(profile.settings, deal), daily, dealer.grade_of(deal))
        self.resume(session, dealt=True)

    def _table_for(self, session: Session) -> KlondikeScene | PatHandScene:
        return (KlondikeScene if session.deal.game == KLONDIKE else PatHandScene)(self._app, session)

    def _follow(self, request: Request) -> None:
        for session in self._profile.sessions(request.game):
            if _answers(request, session.deal) and (request.deal or not session.is_won):
                self.resume(session)
                return
        if unfinished := self._profile.unfinished(request.game):
            self.resume(unfinished)
        self.choose(request.deal or dealer.fresh_deal(self._profile, request.game, request.draw, request.passes))

    def _refuse_link(self, text: str) -> None:
        self.menu()
        to_menu = Button("menu", "Go to the menu", self._app.close_dialog, primary=True)
        self._app.open_dialog(Message.saying("Bad link", text, to_menu))
        self._app.say(text)


def _answers(request: Request, deal: Deal) -> bool:
    if request.deal:
        return deal.plays_like(request.deal)
    return deal.game != KLONDIKE or (request.draw in (None, deal.draw) and request.passes in (None, deal.passes))
