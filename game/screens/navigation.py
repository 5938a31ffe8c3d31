"""Moves between the menu, the tables and the reviews, and starts deals.

The dialogs, the review and Practice are imported here when they are first opened, so that the game starts sooner.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from game.analysis import SecondChance, Slip
from game.cards import InputError
from game.definition import Choices, Options
from game.games import GAMES
from game.host.base import Host
from game.jobs import Jobs
from game.language import capitalised, tr
from game.links import Deal, Request, language_in, parse_link, puzzle_in
from game.player import daily, dealer
from game.player.dealer import Shortfall
from game.player.profile import Profile
from game.player.reviewer import BackgroundReviewer
from game.player.session import Session
from game.player.settings import MENU
from game.practice.course import parts_needed
from game.screens.daily_result import DailyResultDialog
from game.screens.menu.scene import MenuScene
from game.table import phrases
from game.table.context import Context
from game.table.games import words_of
from game.table.scene import TableScene
from game.ui.scene import BlankScene, Scene
from game.ui.sheet import Action, Button
from game.ui.window import Window

if TYPE_CHECKING:
    from game.practice.rounds import Rounds


class Detour(NamedTuple):
    table: Session | None
    """The game that it was taken from."""
    close: Action
    dialogs: int
    """How many dialogs open again when it closes."""


class Navigator:
    def __init__(self, window: Window, host: Host, profile: Profile, jobs: Jobs) -> None:
        self.context = Context(window, host, profile, jobs, self, BackgroundReviewer(profile, jobs))
        self._window, self._profile, self._saves = window, profile, profile.saves
        self.link_language = language_in(host.link)
        """It holds for this visit, unless the player chooses another."""
        self.wants_language_again = False
        """The player has just chosen one, so it is asked for even if it failed before."""
        self._detours: tuple[Detour, ...] = ()
        """A review or a puzzle, perhaps with another over it."""
        self._last_table: Session | None = None

    @property
    def session(self) -> Session | None:
        scene = self._window.scene
        return scene.session if isinstance(scene, TableScene) else self._detours[-1].table if self._detours else None

    @property
    def depth(self) -> int:
        """How many presses of Back lead to the menu."""
        return self._window.depth + (self.session is not None) + sum(1 + one.dialogs for one in self._detours)

    @property
    def link(self) -> str:
        parts = [
            (self._window.scene.link or (_link_of(self.session) if self.session else ""))[1:],
            self.link_language and f"lang={self.link_language}",
        ]
        return "?" + "&".join(filter(None, parts)) if any(parts) else ""

    # Where to go.

    def start(self, link: str) -> bool:
        """Whether a link decided where."""
        is_new_day = self._is_new_day()
        try:
            request = parse_link(link)
        except InputError as error:
            self.menu()
            self.refuse_link(error)
            return True
        if (puzzle := puzzle_in(link)) is not None:
            self.menu()
            self.set_puzzle(puzzle)
            return True
        latest = self._saves.sessions(self._profile.settings["screen"])
        if request:
            self.follow(request, is_new_day)
        elif latest and not is_new_day:
            self.resume(latest[0])
        else:
            self.menu()
        return request is not None

    def refuse_link(self, error: InputError) -> None:
        to_menu = Button("menu", tr("Go to the menu"), self._window.close_dialog, primary=True)
        self._window.ask(tr("This link cannot be opened"), f"{capitalised(str(error))}.", to_menu)

    def come_back(self) -> None:
        """The page is shown again, perhaps on another day."""
        if self._is_new_day() and self.session and self.session.is_won and not self._detours:
            self.menu()

    def follow(self, request: Request, is_new_day: bool = False) -> None:
        game, sessions = GAMES[request.game], self._saves.sessions(request.game)
        if deal := request.deal:
            same = self._games_of(deal, request.moves)
            if same and same[0].is_won and request.beat is None:
                # The address of a won game, reloaded.
                self.menu() if is_new_day and not request.moves else self.resume(same[0])
            elif request.moves:
                self.open_position(deal, request.moves)
            elif same and request.beat is None:
                self.choose(deal)
            else:
                self.visit(deal, beat=request.beat)
            return
        wanted = game.options_for(self._profile.settings, request.options)
        for session in sessions:
            suits = all(request.options.get(name, value) == value for name, value in session.deal.options.items())
            if suits and (session.is_under_way or (not session.is_played and self._is_up_to_date(session))):
                self.resume(session)
                return
        self._deal_fresh(request.game, wanted)

    def menu(self) -> None:
        self._show(MenuScene(self.context))
        self._profile.change(screen=MENU)
        self._window.say(tr("Menu."))

    def open(self, page: str) -> None:
        if page == "practice":
            self._when_practice_is_here(self._open_practice)
        else:
            from game.screens.dialogs import DIALOGS

            self._window.open_dialog(DIALOGS[page](self.context))

    def back(self) -> None:
        """Out of the dialog, the review, the table or the site, whichever comes first."""
        if self._window.dialog:
            self._window.close_dialog()
        elif self._detours:
            self._detours[-1].close()
        elif self.session:
            self.menu()
        else:
            self.context.host.pass_back()

    def forward(self) -> None:
        if self._last_table and self._window.scene.phase == MENU and not self._saves.is_left(self._last_table):
            self.resume(self._last_table)

    def play(self, game: str) -> None:
        unplayed = [known for known in self._saves.sessions(game) if not known.is_played and self._is_up_to_date(known)]
        if waiting := self._saves.under_way(game) or unplayed:
            self.resume(waiting[0])
        else:
            self._deal_fresh(game)

    def resume(self, session: Session, dealt: bool = False, keep_dialogs: bool = False) -> None:
        if not self._has_game(session.deal.game, partial(self.resume, session, dealt, keep_dialogs)):
            return
        self._saves.bring_forward(session)
        # A link opens on cards that are already laid out, so that play can start at once.
        is_first_screen = isinstance(self._window.scene, BlankScene)
        scene: TableScene[Any] = TableScene(self.context, session)
        self._show(scene, keep_dialogs)
        self._last_table = session
        self._profile.change(screen=session.deal.game)
        scene.enter(dealt and not is_first_screen)

    def review(self, session: Session) -> None:
        from game.review.scene import ReviewScene, game_review_of

        if not self._has_game(session.deal.game, partial(self.review, session)):
            return
        table = self.session
        told = session if session is table else session.as_it_ended()
        if not words_of(session.deal.game).can_review(told):
            self._window.tell(tr("Review"), tr("That game ended too soon to be reviewed."))
            return
        review = game_review_of(self.context, told)
        session.note_review()
        self.step_aside(partial(ReviewScene, self.context, session, review))

    def second_chance(self, session: Session, found: SecondChance) -> None:
        self.resume(session)
        assert isinstance(self._window.scene, TableScene)
        self._window.scene.help.take_second_chance(found)

    def set_puzzle(self, identity: str) -> None:
        self._when_practice_is_here(lambda: self.rounds().linked(identity))

    def learn(self, idea: str) -> None:
        self._when_practice_is_here(lambda: self.rounds().lesson(idea))

    def try_slip(self, deal: Deal, slip: Slip) -> None:
        self._when_practice_is_here(lambda: self.rounds().own(deal, slip))

    def rounds(self) -> "Rounds":
        from game.practice.rounds import Rounds

        return Rounds(self.context, self)

    def _open_practice(self) -> None:
        from game.practice.home import PracticeDialog

        self._window.open_dialog(PracticeDialog(self.context, self.rounds))

    def _when_practice_is_here(self, carry_on: Action) -> None:
        """Practice is fetched apart from the rest of the site, and so are some of the games that its puzzles are in."""
        absent = [part for part in parts_needed() if not self.context.jobs.has(part)]
        if not absent:
            carry_on()
            return

        def try_again() -> None:
            self._window.notices.clear_toast()
            self._when_practice_is_here(carry_on)

        self._window.notices.toast(tr("Fetching the puzzles…"))
        self.context.jobs.await_part(absent[0], try_again)

    def step_aside(self, scene_with: Callable[[Action], Scene]) -> None:
        table, before, origin, reopen_dialogs = self.session, self._detours, self._window.scene, self._window.bookmark()

        def close() -> None:
            if before:
                self._show(origin)
                self._detours = before
                origin.begin()
            else:
                self.resume(table) if table else self.menu()
            reopen_dialogs()

        self._detours = (*before, Detour(table, close, self._window.depth))
        self.go_on_to(scene_with)

    def go_on_to(self, scene_with: Callable[[Action], Scene]) -> None:
        detours = self._detours
        self._show(scene := scene_with(detours[-1].close))
        self._detours = detours
        scene.begin()

    # Dealing.

    def new_deal(self, game: str) -> None:
        present = self.session
        if present is None:
            self._deal_fresh(game)
            return
        is_loss = self._saves.is_at_stake(present)
        self._saves.give_up(present)
        # Rules that a link asked for last until the settings change.
        self._deal_fresh(game, present.deal.options if self._is_up_to_date(present) else None)
        if is_loss:
            back = Button("go-back", tr("Go back to it"), partial(self.resume, present))
            review = Button("review-left", tr("Review"), partial(self.review, present))
            buttons = [back, review] if words_of(game).can_review(present) else [back]
            self._window.notices.add_to_toast(tr("The game that you left counts as lost."), *buttons)
            self.context.reviewer.review(present)

    def visit(self, deal: Deal, daily_of: str = "", beat: int | None = None) -> None:
        day = daily_of or daily.recent_day_of(deal, self.context.host.today())
        win = daily.best_win(self._profile.results, deal, day)
        is_replayed = any(known.is_under_way for known in self._games_of(deal))
        if win is None or (is_replayed and beat is None):
            self.choose(deal, daily_of, beat)
            return
        if isinstance(self._window.scene, BlankScene):
            self.menu()
        self._window.open_dialog(result := DailyResultDialog(self.context, deal, win, beat))
        self._window.say(result.spoken())

    def choose(self, deal: Deal, daily_of: str = "", beat: int | None = None) -> None:
        if not self._has_game(deal.game, partial(self.choose, deal, daily_of, beat)):
            return
        today, game_words = self.context.host.today(), words_of(deal.game)
        day = daily_of or daily.recent_day_of(deal, today)
        same = [known for known in self._games_of(deal) if not known.is_won]
        if same:
            same[0].dedicate(day, beat)
            self.resume(same[0])
        else:
            self.resume(self._begin(deal, daily=day, beat=beat), dealt=True)
            late = tr("A past day's win fills the calendar, but does not extend a streak.")
            self._toast(game_words.caveat(deal), late if daily.is_late(day, today) else "", self._why_no_record())
        if beat is not None and self.session and not self._window.dialog:
            self._window.notices.add_to_toast(tr("{challenge}!", challenge=game_words.challenge(beat)))

    def open_position(self, deal: Deal, moves: Sequence[str]) -> None:
        if not self._has_game(deal.game, partial(self.open_position, deal, moves)):
            return
        session = self._saves.begin_after(deal, moves, **self._scoring_and_grade(deal))
        self.resume(session)
        if not (session.is_played or session.is_won):
            self._toast(tr("This game starts at move {number}. Can you win from here?", number=len(moves) + 1))

    def change_settings(self, choices: Choices) -> None:
        before = {name: dealer.terms(game, self._profile.settings) for name, game in GAMES.items()}
        self._profile.change(**choices)
        if "language" in choices:
            self.link_language = None
            self.wants_language_again = True
        session = self.session
        for name in (
            name for name, game in GAMES.items() if dealer.terms(game, self._profile.settings) != before[name]
        ):
            if session and session.deal.game == name and not session.is_played and session.record.dealt_under:
                self._deal_fresh(name, keep_dialogs=True)
            elif session and session.deal.game == name:
                self._window.notices.toast(tr("A change of rules applies from the next deal."))
            elif not session and self._saves.under_way(name):
                now = Button("new", tr("Deal now"), partial(self.new_deal, name))
                self._window.notices.toast(tr("That applies from the next deal. Your game in progress is kept."), now)

    def _deal_fresh(self, name: str, options: Options | None = None, keep_dialogs: bool = False) -> None:
        if not self._has_game(name, partial(self._deal_fresh, name, options, keep_dialogs)):
            return
        game, settings = GAMES[name], self._profile.settings
        deal, shortfall = dealer.fresh_deal(self._profile, game, options or game.options_for(settings))
        self.resume(self._begin(deal, dealt_under=dealer.terms(game, settings)), True, keep_dialogs)
        shortfalls = {
            Shortfall.OTHER_GRADE: tr(
                "No untried deal of the kind that you chose is left, so this is another that can be won."
            ),
            Shortfall.SECOND_TRY: tr(
                "You have tried every deal that is known to have a win under these rules, so this is a second try."
            ),
        }
        self._toast(shortfalls[shortfall] if shortfall else words_of(name).caveat(deal), self._why_no_record())

    def _why_no_record(self) -> str:
        """Of the deal that has just opened."""
        if self.session and not self.session.record.first_try:
            return tr("You have tried this deal before, so a win will set no record.")
        if self._profile.settings["live_verdict"]:
            return tr("Live “Can I still win?” is on, so a win will set no record.")
        return ""

    def _begin(self, deal: Deal, **fields: object) -> Session:
        return self._saves.begin(deal, **self._scoring_and_grade(deal), **fields)

    def _scoring_and_grade(self, deal: Deal) -> dict[str, str]:
        game = GAMES[deal.game]
        grade = game.grade_of(deal.number, deal.options) if deal.number else ""
        return {"scoring": game.scoring_for(self._profile.settings, deal.options), "grade": grade}

    def _games_of(self, deal: Deal, moves_of_link: Sequence[str] = ()) -> list[Session]:
        """A game that a link opened part of the way through is apart from one that was played from the deal."""
        sessions, given = self._saves.sessions(deal.game), " ".join(moves_of_link)
        return [session for session in sessions if session.deal.plays_like(deal) and session.record.given == given]

    def _has_game(self, name: str, carry_on: Action) -> bool:
        """Whether the game's table is here. If it is not, it is fetched while the player waits at the menu."""
        part = GAMES[name].part
        if self.context.jobs.has(part):
            return True
        if isinstance(self._window.scene, BlankScene):
            self.menu()
        self._window.notices.toast(tr("Fetching {game}…", game=words_of(name).title))
        self.context.jobs.await_part(part, carry_on)
        return False

    def _toast(self, *sentences: str) -> None:
        if text := phrases.sentences(*sentences):
            self._window.notices.toast(text)

    def _is_up_to_date(self, session: Session) -> bool:
        return dealer.is_up_to_date(session, self._profile.settings)

    def _is_new_day(self) -> bool:
        last, today = self._profile.settings["last_day"], self.context.host.today().isoformat()
        self._profile.change(last_day=today)
        return last not in ("", today)

    def _show(self, scene: Scene, keep_dialogs: bool = False) -> None:
        self._window.show(scene, keep_dialogs)
        self.context.jobs.change_scene()
        self._profile.retry()
        self._detours = ()


def _link_of(session: Session) -> str:
    """The link that opens this game again."""
    return session.deal.link_after(session.record.given.split())
