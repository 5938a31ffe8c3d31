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

    def play(self, game: str) -> None:
        """Go on with the game in progress, or deal a new one."""
        session = self._profile.current(game)
        if session and (self._profile.is_in_progress(session) or dealer.is_fresh(self._profile.settings, session)):
            self.resume(session)
        else:
            self.new_deal(game)

    def resume(self, session: Session, dealt: bool = False) -> None:
        scene = self._table_for(session)
        self._app.show(scene)
        self._app.host.set_link(session.deal.link)
        self._profile.change(screen=session.deal.game)
        scene.enter(dealt)

    def new_deal(self, game: str) -> None:
        self.deal(dealer.fresh_deal(self._profile, game))

    def deal(self, deal: Deal, daily: str = "", offer_return: bool = True) -> None:
        """Leave the present game of this kind for another deal."""
        profile = self._profile
        left = self.session if self.session and self.session.deal.game == deal.game else profile.current(deal.game)
        unfinished = left is not None and profile.is_in_progress(left)
        if left and unfinished and left.deal.plays_like(deal) and daily in ("", left.daily):
            self.resume(left)
            return
        if left:
            profile.leave(left)
        if deal.game == KLONDIKE:
            profile.change(draw=deal.draw)
        session = profile.begin(deal, dealer.scoring_for(profile.settings, deal), daily, dealer.grade_of(deal))
        self.resume(session, dealt=True)
        if left and unfinished and offer_return:
            back = Button("go-back", "Go back to it", partial(self._go_back, session, left))
            self._app.notices.toast(f"{left.deal.name} was left unfinished.", back)

    def follow_storage(self, key: str) -> None:
        """Take in another tab's change. If it moved in the game on this table, show that."""
        before, session = self._profile.settings, self.session
        self._profile.refresh(key)
        if self._profile.settings != before:
            self._app.input.cancel()
        if session and self._profile.games.get(session.id, session) is not session:
            self._app.input.cancel()
            self._app.jobs.cancel_all()
            self._app.scene.settle()
            scene = self._app.scene = self._table_for(self._profile.games[session.id])
            scene.enter(dealt=False)

    def _table_for(self, session: Session) -> KlondikeScene | PatHandScene:
        return (KlondikeScene if session.deal.game == KLONDIKE else PatHandScene)(self._app, session)

    def _go_back(self, session: Session, left: Session) -> None:
        self._profile.leave(session)
        self._profile.save(left)
        self.resume(left)

    def _follow(self, request: Request) -> None:
        for session in self._profile.sessions(request.game):
            if _answers(request, session.deal) and (request.deal or not session.is_won):
                self.resume(session)
                return
        deal = request.deal or dealer.fresh_deal(self._profile, request.game, request.draw, request.passes)
        current = self._profile.current(request.game)
        if current is None or not self._profile.is_in_progress(current):
            self.deal(deal)
            return
        self.resume(current)
        text = (
            f"You have a {TITLES[deal.game]} game in progress ({current.deal.name.lower()}). "
            f"Leaving it for the link ({deal.name.lower()}) counts as a loss."
        )
        keep = Button("keep-game", "Keep my game", self._app.close_dialog, primary=True)
        switch = Button("open-link", "Open the link", partial(self.deal, deal, offer_return=False))
        self._app.open_dialog(Message.saying("Leave your game?", text, keep, switch))
        self._app.say(text)

    def _refuse_link(self, text: str) -> None:
        self.menu()
        to_menu = Button("menu", "Go to the menu", self._app.close_dialog, primary=True)
        self._app.open_dialog(Message.saying("Bad link", text, to_menu))
        self._app.say(text)


def _answers(request: Request, deal: Deal) -> bool:
    if request.deal:
        return deal.plays_like(request.deal)
    return deal.game != KLONDIKE or (request.draw in (None, deal.draw) and request.passes in (None, deal.passes))
