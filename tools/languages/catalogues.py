"""Finds the messages in the code, and writes the template and each language's catalogue."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from game.host.desktop_languages import LOCALE, locale_of, read_catalogue
from game.language import ENGLISH, LANGUAGES
from tools.common import ROOT
from tools.languages.python_messages import COMMENT_TAG, Found, python_messages

TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]
TEMPLATE = "messages.pot"
PAGE_SOURCES = ("web/**/*.js", "tools/site/page.py")
SOURCES = ("game/**/*.py", "tools/site/rules.py", *PAGE_SOURCES)
HEADER = "# docs/translating.md explains this file."
# These headers are left out, because Babel fills them with the time of each run or with placeholder text.
UNWANTED_HEADERS = (
    *(b'"POT-Creation-Date:', b'"PO-Revision-Date:', b'"Generated-By:', b'"Project-Id-Version:'),
    *(b'"Report-Msgid-Bugs-To:', b'"Last-Translator: FULL NAME', b'"Language-Team:'),
)


def extract(root: Path = ROOT, sources: Iterable[str] = SOURCES) -> Catalog:
    template = Catalog(header_comment=HEADER, fuzzy=False)
    for file in (file for pattern in sources for file in sorted(root.glob(pattern))):
        for _, message, comments, context in _found_in(file):
            place = (file.relative_to(root).as_posix(), 0)
            template.add(message, locations=[place], auto_comments=comments, context=context)
    return template


def _found_in(file: Path) -> Iterable[Found]:
    if file.suffix == ".py":
        return python_messages(file)
    return extract_from_file("javascript", file, {"tr": None}, [COMMENT_TAG])


def messages_of(catalogue: Catalog) -> Iterator[Message]:
    """The catalogue's messages without its header, which Babel stores as a message with an empty id."""
    return (message for message in catalogue if message.id)


def forms(text: str | Iterable[str] | None) -> list[str]:
    """A message's id or its translation, one string for each plural form."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def as_po(catalogue: Catalog) -> bytes:
    for message in catalogue:
        # Babel mistakes text such as "50% of" for a %-format, and translators' editors would then demand the same
        # format in the translation. So the format flags are removed.
        message.flags -= {"python-format", "python-brace-format"}
    file = BytesIO()
    write_po(file, catalogue, width=0, include_lineno=False, include_previous=True)
    lines = file.getvalue().rstrip().splitlines()
    return b"".join(line + b"\n" for line in lines if not line.startswith(UNWANTED_HEADERS))


def update(template: Catalog, codes: Iterable[str], folder: Path = LOCALE) -> None:
    """A reworded message keeps its old translation, marked fuzzy; one that has gone is dropped."""
    (folder / TEMPLATE).write_bytes(as_po(template))
    for code in codes:
        file = folder / f"{code}.po"
        if file.exists():
            catalogue = read_catalogue(code, folder)
        else:
            catalogue = Catalog(locale_of(code), header_comment=HEADER, fuzzy=False)
        catalogue.update(template)
        catalogue.obsolete.clear()
        file.write_bytes(as_po(catalogue))
