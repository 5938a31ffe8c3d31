"""The language in use: its messages and its calendar. English needs no catalogue.

Messages are whole sentences with named placeholders. `tools/languages` finds them by these functions' names.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple, Protocol

ENGLISH = "en"
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt-BR": "Português (Brasil)",
    "ru": "Русский",
}
"""Each by its own name for itself."""
_MONTHS = "January February March April May June July August September October November December"
_ENGLISH_MONTHS = tuple(f"{month} {{year}}" for month in _MONTHS.split())
_ENGLISH_DAYS = tuple(f"{{day}} {month}" for month in _MONTHS.split())
_REGIONS_BY_FIRST_WEEKDAY = {
    4: "MV",
    5: "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY",
    6: "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO MT MX MZ NI NP PA PE "
    "PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
}
"""From CLDR. All others start on Monday, which is 0."""


class Messages(Protocol):
    """What is used of gettext's translations."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


class Calendar(NamedTuple):
    months: tuple[str, ...] = _ENGLISH_MONTHS
    days: tuple[str, ...] = _ENGLISH_DAYS
    """Both are patterns, one for each month, since a month's name may decline."""
    weekdays: tuple[str, ...] = tuple("MTWTFSS")
    """From Monday."""
    first_weekday: int = 0


class Language(NamedTuple):
    code: str = ENGLISH
    messages: Messages | None = None
    calendar: Calendar = Calendar()


_in_use = Language()


def use(language: Language) -> None:
    global _in_use
    _in_use = language


def in_use() -> Language:
    return _in_use


def best_match(wanted: Iterable[str]) -> str | None:
    """Our language for the first of these tags, such as de-AT or pt_PT, that we have."""
    ours = {code[:2]: code for code in LANGUAGES}
    bases = (tag.lower().replace("_", "-").partition("-")[0] for tag in wanted)
    return next((ours[base] for base in bases if base in ours), None)


def first_weekday(wanted: Sequence[str]) -> int:
    """As in the region of the player's first tag, such as en-US, unless they have chosen another language than that."""
    _, *subtags = "".join(wanted[:1]).upper().replace("_", "-").split("-")
    region = next((subtag for subtag in subtags if len(subtag) == 2), None)
    if region and best_match(wanted[:1]) in (None, _in_use.code):
        return next((day for day, regions in _REGIONS_BY_FIRST_WEEKDAY.items() if region in regions.split()), 0)
    return _in_use.calendar.first_weekday


def mark(message: str) -> str:
    """Marks a message for the catalogue where it is defined, to be given to `tr` when it is shown."""
    return message


class Translated:
    """A class attribute that holds a marked message, and reads as its translation."""

    def __init__(self, message: str) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type | None = None) -> str:
        return tr(self._message)


def tr(message: str, /, **values: object) -> str:
    return _filled(_in_use.messages.gettext(message) if _in_use.messages else message, values)


def tr_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits a number, which is the placeholder `count`."""
    english = singular if count == 1 else plural
    message = _in_use.messages.ngettext(singular, plural, count) if _in_use.messages else english
    return _filled(message, {"count": count, **values})


def tr_as(context: str, message: str, /, **values: object) -> str:
    """For words that English uses in more than one sense."""
    return _filled(_in_use.messages.pgettext(context, message) if _in_use.messages else message, values)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def day_and_month(day: date) -> str:
    number = tr_as("the first day of a month, in a date", "1") if day.day == 1 else day.day
    return _in_use.calendar.days[day.month - 1].format(day=number)


def month_and_year(day: date) -> str:
    return capitalised(_in_use.calendar.months[day.month - 1].format(year=day.year))


def _filled(message: str, values: dict[str, object]) -> str:
    text = message.format(**values)
    # A sentence may begin with a card's name.
    return capitalised(text) if message.startswith("{") and message.endswith((".", "!")) else text
