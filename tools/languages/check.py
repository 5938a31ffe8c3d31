"""Checks the catalogues for stale or missing messages, bad plurals or placeholders, and missing glyphs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError
from fontTools.ttLib import TTFont

from game.host.desktop_languages import LOCALE, calendar_of, locale_of, read_catalogue
from game.language import LANGUAGES
from game.ui.fonts import Face
from tools.languages.catalogues import TEMPLATE, as_po, forms, messages_of
from tools.languages.python_messages import CARDS_TAG

CARD_FORMS = {"", "object", "bare"}
NEEDS_NO_GLYPH = set("♣♦♥♠★☆\n")
"""The fonts need not have these: suits are drawn as shapes, and stars and line breaks occur only in shared text."""
NUMBERS = range(1000)
UPDATE = "run python -m tools.languages update"


def problems(template: Catalog, codes: Iterable[str], folder: Path = LOCALE) -> Iterator[str]:
    if not (folder / TEMPLATE).exists() or (folder / TEMPLATE).read_bytes() != as_po(template):
        yield f"{TEMPLATE}: stale; {UPDATE}"
    for message in messages_of(template):
        yield from (f"{TEMPLATE}: {_named(message)}: {fault}" for fault in _missing_glyphs(*forms(message.id)))
    for code in codes:
        try:
            catalogue = read_catalogue(code, folder)
        except (OSError, ValueError, PoFileError) as error:
            yield f"{code}.po: unreadable: {error}"
        else:
            yield from (f"{code}.po: {fault}" for fault in _catalogue_faults(code, catalogue, template))


def _catalogue_faults(code: str, catalogue: Catalog, template: Catalog) -> Iterator[str]:
    yield from _missing_glyphs(LANGUAGES.get(code, ""), *(text for part in calendar_of(code)[:3] for text in part))
    numbers = _numbers_by_form(catalogue)
    needed = len(set(map(locale_of(code).plural_form, NUMBERS)))
    if len(numbers) != needed or max(numbers) >= catalogue.num_plurals:
        yield f"Plural-Forms must tell {needed} plurals apart"
    for original in messages_of(template):
        message = catalogue.get(original.id, original.context)
        if message is None or forms(message.id) != forms(original.id):
            yield f"{_named(original)}: stale; {UPDATE}"
        else:
            yield from (f"{_named(message)}: {fault}" for fault in _message_faults(message, original, numbers))
    unused = (message for message in messages_of(catalogue) if template.get(message.id, message.context) is None)
    yield from (f"{_named(message)}: obsolete; {UPDATE}" for message in (*unused, *catalogue.obsolete.values()))


def _numbers_by_form(catalogue: Catalog) -> dict[int, list[int]]:
    form_of, numbers = c2py(catalogue.plural_expr), defaultdict(list)
    for number in NUMBERS:
        numbers[form_of(number)].append(number)
    return numbers


def _message_faults(message: Message, original: Message, numbers: dict[int, list[int]]) -> Iterator[str]:
    texts = forms(message.string)
    if not any(text.strip() for text in texts):
        yield "missing"
    elif not all(texts):
        yield f"needs {len(texts)} plurals"
    elif message.fuzzy:
        yield "fuzzy"
    else:
        for index, text in enumerate(texts):
            yield from _placeholder_faults(original, text, serves_one_number=len(numbers.get(index, ())) == 1)
        yield from _missing_glyphs(*texts)


def _placeholder_faults(message: Message, text: str, serves_one_number: bool) -> Iterator[str]:
    english = {field for form in forms(message.id) for field in _fields(form)}
    try:
        fields = _fields(text)
    except ValueError as error:
        yield f"broken placeholder ({error})"
        return
    wanted, used = {name for name, _ in english}, {name for name, _ in fields}
    allowed = wanted | {"count"} if message.pluralizable else wanted
    # A plural form that is used for only one number may leave out {count}, as German's "one move" does. Russian's
    # singular is also used for 21, so it must show the number.
    required = wanted - {"count"} if message.pluralizable and serves_one_number else wanted
    yield from (f"lacks the placeholder {{{name}}}" for name in sorted(required - used))
    yield from (f"has the unknown placeholder {{{name}}}" for name in sorted(used - allowed))
    noted = _fields(" ".join(message.auto_comments).partition(CARDS_TAG)[2])
    cards = {"card", *(name for name, _ in noted), *(name for name, form in english if form in CARD_FORMS - {""})}
    for name, form in sorted(fields - english):
        if name in allowed and form not in (CARD_FORMS if name in cards else {""}):
            yield f"has the unknown form {{{name}:{form}}}"


def _fields(text: str) -> set[tuple[str, str]]:
    """Each placeholder's name and form."""
    parts = Formatter().parse(text)
    return {(name + (f"!{cast}" if cast else ""), form or "") for _, name, form, cast in parts if name is not None}


@cache
def _in_every_typeface() -> set[str]:
    return set.intersection(*(set(map(chr, TTFont(face.packaged()).getBestCmap())) for face in Face))


def _missing_glyphs(*texts: str) -> Iterator[str]:
    for character in sorted(set("".join(texts)) - _in_every_typeface() - NEEDS_NO_GLYPH):
        yield f"a typeface has no glyph for {character!r} (U+{ord(character):04X})"


def _named(message: Message) -> str:
    return repr(forms(message.id)[0]) + (f" ({message.context})" if message.context else "")
