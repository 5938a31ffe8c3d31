"""The text of the game's page and the manifest."""

import base64
import json
import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from game.host.base import TITLE
from game.host.desktop_site import SiteSettings
from game.language import ENGLISH, Language, mark
from tools.languages.catalogues import PAGE_SOURCES, extract, messages_of
from tools.site import preview
from tools.site.fonts import page_fonts

DESCRIPTION = (
    "Klondike, FreeCell and Pat Hand with winnable deals and true hints. "
    "Works offline. No adverts, accounts or tracking."
)
NO_SCRIPT = mark("This game needs JavaScript. Turn it on, then reload the page.")


def game_page(page: str, source: Path, site: SiteSettings, languages: list[Language], build: dict[str, object]) -> str:
    english = [TITLE, *(str(message.id) for message in messages_of(extract(source, PAGE_SOURCES)))]
    # Every language's messages are embedded in the page, so that errors are translated even if no download succeeds.
    messages = {language.code: _translations(language, english) for language in languages}
    notices = {ENGLISH: NO_SCRIPT} | {
        language.code: text for language in languages for text in _translations(language, [NO_SCRIPT]).values()
    }
    shown = [*english, *notices.values(), *(text for texts in messages.values() for text in texts.values())]
    fonts = {name: base64.b64encode(font).decode() for name, font in page_fonts(site.name, "".join(shown)).items()}
    facts = {**build, "name": site.name, "home": site.home, "messages": {ENGLISH: {}, **messages}}
    return filled(
        page,
        {
            **head(site, TITLE.format(name=site.name), ""),
            "noscript": "".join(f'<p lang="{code}">{escape(text)}</p>' for code, text in notices.items()),
            "style": filled((source / "web" / "page.css").read_text(encoding="utf-8"), fonts),
            "shell": (source / "web" / "shell.js").read_text(encoding="utf-8"),
            "build": json.dumps(facts, ensure_ascii=False).replace("<", "\\u003c"),
        },
    )


def manifest(source: Path, site: SiteSettings) -> str:
    names = {"name": TITLE.format(name=site.name), "short_name": site.name, "description": DESCRIPTION}
    return json.dumps(names | json.loads((source / "web" / "manifest.webmanifest").read_bytes()), indent=1)


def _translations(language: Language, english: list[str]) -> dict[str, str]:
    translated = {text: language.messages.gettext(text) for text in english} if language.messages else {}
    return {text: translation for text, translation in translated.items() if translation != text}


def head(site: SiteSettings, title: str, path: str, description: str = DESCRIPTION) -> dict[str, str]:
    width, height = preview.SIZE
    graph = {
        "type": "website",
        "site_name": site.name,
        "title": title,
        "description": description,
        "image": site.address + preview.FILE,
        "image:width": str(width),
        "image:height": str(height),
        "image:alt": "Playing cards fanned out on green felt",
    }
    # og:url is left out on purpose: some apps would replace a link to a deal with it, and so link to the menu.
    tags = [
        f'<meta name="description" content="{escape(description)}">',
        *(f'<meta property="og:{name}" content="{escape(value)}">' for name, value in graph.items()),
        '<meta name="twitter:card" content="summary_large_image">',
    ]
    if site.address and path:
        tags.append(f'<link rel="canonical" href="{escape(site.address + path)}">')
    return {"name": escape(site.name), "title": escape(title), "previews": "\n".join(tags)}


def filled(template: str, parts: Mapping[str, str]) -> str:
    return re.sub(r"@@([\w-]+)@@", lambda match: parts[match[1]], template)
