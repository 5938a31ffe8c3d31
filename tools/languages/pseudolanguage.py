"""A made-up language for tests, which lengthens each message and wraps it in « and ».

Text on screen without either mark was never translated, and text that lacks only the » was clipped.
"""

import re

from game.language import Calendar, Language

CODE = "xx"
GROWTH = 0.4
PLACEHOLDER_OR_WORD = re.compile(r"\{[^}]*\}|([A-Za-z]+)")


def lengthened(message: str) -> str:
    """Each word grows by repeating its own letters, so that long words get longer, as German's do."""
    owed = 0.0

    def grown(match: re.Match[str]) -> str:
        nonlocal owed
        if not match[1]:
            return match[0]
        owed += GROWTH * (len(match[1]) + 1)
        extra = int(owed)
        owed -= extra
        return match[1] + match[1].lower()[:extra]

    return f"«{PLACEHOLDER_OR_WORD.sub(grown, message)}»"


class _Messages:
    def gettext(self, message: str, /) -> str:
        return lengthened(message)

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return lengthened(singular if count == 1 else plural)

    def pgettext(self, context: str, message: str, /) -> str:
        return lengthened(message)


def pseudo() -> Language:
    english = Calendar()
    months, days = tuple(map(lengthened, english.months)), tuple(map(lengthened, english.days))
    return Language(CODE, _Messages(), Calendar(months, days, tuple(f"«{day}»" for day in english.weekdays), 6))
