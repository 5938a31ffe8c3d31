"""Languages from the translators' .po files and Babel's CLDR data. The site's build prepares its own from these."""

from datetime import UTC, date, datetime
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.dates import format_skeleton, get_day_names
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from game.language import ENGLISH, Calendar, Language
from game.resources import ASSETS

LOCALE = ASSETS.parent / "locale"
_YEAR, _DAY = 2001, 23


def locale_of(code: str) -> Locale:
    return Locale.parse(code, sep="-")


def read_catalogue(code: str, folder: Path = LOCALE) -> Catalog:
    with (folder / f"{code}.po").open("rb") as file:
        return read_po(file, locale_of(code), abort_invalid=True)


def compiled(catalogue: Catalog) -> bytes:
    """As a .mo file. What is fuzzy or untranslated is left out, and so stays English."""
    # Babel would put in the present time, and no two builds would be alike.
    catalogue.creation_date = catalogue.revision_date = datetime(_YEAR, 1, 1, tzinfo=UTC)
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def calendar_of(code: str) -> Calendar:
    locale = locale_of(code)

    def patterns(skeleton: str, number: int, placeholder: str) -> tuple[str, ...]:
        dates = (format_skeleton(skeleton, date(_YEAR, month, _DAY), locale=locale) for month in range(1, 13))
        # Our typefaces have no narrow no-break space.
        return tuple(text.replace(str(number), placeholder).replace("\u202f", "\xa0") for text in dates)

    # One letter would not tell Russian's weekdays apart.
    names = get_day_names("short", "stand-alone", locale)
    weekdays = tuple(names[day].rstrip(".").capitalize() for day in range(7))
    months, days = patterns("yMMMM", _YEAR, "{year}"), patterns("MMMMd", _DAY, "{day}")
    return Calendar(months, days, weekdays, locale.first_week_day)


@cache
def load_language(code: str, folder: Path = LOCALE) -> Language:
    if code == ENGLISH:
        return Language()
    return Language(code, GNUTranslations(BytesIO(compiled(read_catalogue(code, folder)))), calendar_of(code))
