"""Paints the panel beside or beneath a puzzle. On a phone it keeps to a heading, about two lines and the controls."""

from collections.abc import Sequence
from typing import NamedTuple

from game.language import tr
from game.practice.puzzle_words import Message
from game.table.coach.strip import Strip, paint_strip
from game.table.panels.side_panel import SidePanel
from game.table.phrases import sentences
from game.ui.fonts import Face
from game.ui.form import Form
from game.ui.geometry import Box
from game.ui.paint import RIGHT
from game.ui.sheet import HEADING, TEXT, TOUCH_SIZE, Button, Layer, Sheet, Target
from game.ui.themes import BAD, GOOD
from game.ui.window import Window

PUZZLE_HEIGHT, EXAMPLE_HEIGHT, LARGE_TEXT_HEIGHT = 148, 188, 224
"""What the panel takes of an upright screen."""
HEADING_HEIGHT, STRIP_HEIGHT = 26, 50
LOW = 150
"""Words that have less height than this are made to fit it. With more, they are set at their ease."""


class RatingNews(NamedTuple):
    shown: str
    spoken: str
    change: str
    """The last part of what is shown, for a slim panel."""
    is_gain: bool

    @property
    def ink(self) -> str:
        return GOOD if self.is_gain else BAD


class Content(NamedTuple):
    title: str
    message: Message
    tools: Sequence[Button]
    """The last is Next."""
    ink: str = ""
    """The colour of the heading."""
    progress: str = ""
    """For a screen reader: the moves used."""
    rating: RatingNews | None = None
    strip: Strip | None = None
    choices: Sequence[Button] = ()
    share: Button | None = None
    keeps_words: bool = False
    """Whether the words stay beside the strip, which otherwise takes their place."""


class PuzzlePanel:
    def __init__(self, window: Window) -> None:
        self._window, self._panel = window, SidePanel("puzzle", slim_below=PUZZLE_HEIGHT - 1)

    def scroll_to_top(self) -> None:
        self._panel.scroller.jump(-self._panel.scroller.offset)

    def layer(self, bar: Box, content: Content) -> Layer:
        return self._panel.layer(
            self._window.painter,
            self._window.viewport,
            bar,
            tr("Practice"),
            lambda form, height: self._fill(form, height, content),
            lambda sheet, row: _fill_footer(sheet, row, content.tools),
        )

    def _fill(self, form: Form, height: float, content: Content) -> None:
        is_low = height < LOW
        if not is_low:
            self._fill_title(form, content)
        elif content.title != content.message.heading:
            form.describe(content.title, Box(form.x, form.y, form.width, HEADING_HEIGHT))
        self._fill_heading(form, content, is_low)
        if is_low:
            self._fill_low_body(form, height - form.y, content)
            return
        message, size = content.message, 16 if self._panel.is_roomy else 14
        if content.keeps_words or not content.strip:
            form.paragraph(message.words.shown, size, spoken=message.words.spoken)
        if content.choices:
            form.buttons(*content.choices)
        if content.strip:
            box = form.row(STRIP_HEIGHT + 14 if self._panel.is_roomy else STRIP_HEIGHT)
            form.rounded_rect(box, 12, None, form.theme.accent)
            paint_strip(form, box, content.strip)
        if message.aside:
            form.note(message.aside)

    def _fill_title(self, form: Form, content: Content) -> None:
        room = Box(form.x, form.y, form.width - (TOUCH_SIZE if content.share else 0), 0)
        if content.share:
            corner = Box(form.x + form.width - TOUCH_SIZE + 6, max(0, form.y - 12), TOUCH_SIZE, TOUCH_SIZE)
            form.icon_button(content.share, corner, 20)
        if content.title != content.message.heading:
            words = form.lines(content.title, room, 14 if self._panel.is_roomy else 12, form.theme.muted)
            form.describe(content.title, form.row(max(words.h, 26), 2))
        elif content.share:
            form.y += 22

    def _fill_heading(self, form: Form, content: Content, is_low: bool) -> None:
        heading, rating = content.message.heading, content.rating
        size = 26 if self._panel.is_roomy else 14 if self._panel.is_slim else 19
        room = Box(form.x, form.y, form.width, 0)
        if is_low:
            room = form.row(18 if self._panel.is_slim else HEADING_HEIGHT, 1)
            if rating:
                room = _rating_beside(form, room, rating)
            elif content.share and not (content.strip or content.choices or self._panel.is_slim):
                form.icon_button(content.share, Box(room.right + form.x - TOUCH_SIZE, 0, TOUCH_SIZE, TOUCH_SIZE), 18)
                room = room._replace(w=room.w + form.x - 40)
            form.text(heading, room, size, content.ink, Face.TITLE)
        else:
            room = form.row(form.lines(heading, room, size, content.ink, face=Face.TITLE).h, 4)
            if rating:
                row = form.row(22, 6)
                form.text(rating.spoken, row, 15, rating.ink, Face.BOLD)
                form.add(Target("rating-change", row, rating.spoken, TEXT))
        form.describe(heading, room, HEADING)
        if content.progress:
            form.add(Target("moves", room, content.progress, TEXT))

    def _fill_low_body(self, form: Form, height: float, content: Content) -> None:
        """The strip or the choices take the place of the words, unless the panel was made taller for both."""
        message, has_control = content.message, bool(content.strip or content.choices)
        control_height = TOUCH_SIZE if content.keeps_words or not content.strip else max(TOUCH_SIZE, height)
        spoken = sentences(message.words.spoken, message.aside)
        if content.keeps_words or not has_control:
            room = Box(form.x, form.y, form.width, height - (control_height if has_control else 0))
            both = sentences(message.words.shown, message.aside)
            text = both if form.height_of(both, room.w, 14) <= room.h else message.words.shown
            if form.height_of(text, room.w, 11) > room.h:
                # Words that cannot be made to fit are scrolled, at a size that can be read.
                used = form.lines(text, room._replace(h=0), 11)
            else:
                used = form.lines(text, room, 14)
            form.describe(spoken, form.row(max(used.h, room.h), 0))
        else:
            form.describe(spoken, Box(form.x, form.y, form.width, control_height))
        if content.strip:
            paint_strip(form, form.row(control_height, 0).grown(min(form.x, 12), 0), content.strip)
        elif content.choices:
            form.y += max(0, (height - TOUCH_SIZE) / 2 - 1)
            row = form.row(TOUCH_SIZE, 0)
            for button, box in zip(content.choices, row.columns(len(content.choices), 6), strict=True):
                form.button(button, box)


def _rating_beside(form: Form, row: Box, rating: RatingNews) -> Box:
    """Paints the rating at the end of the heading's row, under its name if that fits. Returns the room that is left."""
    has_name = row.h >= HEADING_HEIGHT
    size, shown = (14, rating.shown) if has_name else (11, rating.change)
    width = form.painter.width(shown, size, Face.BOLD) + 8
    box = row._replace(x=row.right - width, w=width)
    if has_name:
        form.text(tr("Rating"), box._replace(h=11), 10, form.theme.muted, align=RIGHT)
    form.text(shown, box._replace(y=box.y + 11, h=15) if has_name else box, size, rating.ink, Face.BOLD, RIGHT)
    form.add(Target("rating-change", box, rating.spoken, TEXT))
    return row._replace(w=row.w - width)


def _fill_footer(sheet: Sheet, row: Box, buttons: Sequence[Button]) -> None:
    """Next is a wide button where there is room for one. The control that the player needs now is framed."""
    has_wide_button = row.w >= 6.5 * TOUCH_SIZE
    tools = buttons[:-1] if has_wide_button else buttons
    boxes = row.grown(4, 0).shares([1.0] * (len(buttons) - 1) + [1.6 if has_wide_button else 1])
    for button, box in zip(tools, boxes, strict=False):
        if button.primary:
            sheet.rounded_rect(box.grown(-1, 1), 12, sheet.theme.raised, sheet.theme.accent)
    sheet.tools(tools, boxes[: len(tools)])
    if has_wide_button:
        sheet.button(buttons[-1], boxes[-1].grown(-4, 0))
