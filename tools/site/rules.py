"""The words of the Rules dialog as a plain page in each language, for search engines and the loading screen."""

from collections.abc import Mapping, Sequence
from html import escape
from pathlib import Path

from game.card_names import bare_name, sign
from game.cards import IS_RED, Card
from game.host.desktop_site import SiteSettings
from game.language import ENGLISH, LANGUAGES, Language, in_use, tr, use
from game.screens.rules import fill_what_counts
from game.table.games import every_games_words
from tools.site import page


def file_name(code: str) -> str:
    """The name of a language's rules page. web/shell.js builds the same names for its link, so change both together."""
    return "rules.html" if code == ENGLISH else f"rules-{code}.html"


def rules_page(source: Path, site: SiteSettings, language: Language) -> str:
    before = in_use()
    use(language)
    try:
        return page.filled((source / "web" / "rules.tmpl").read_text(encoding="utf-8"), _parts(site, language.code))
    finally:
        use(before)


def _parts(site: SiteSettings, code: str) -> dict[str, str]:
    title = tr("Rules of Klondike, FreeCell and Pat Hand")
    description = tr("How to play Klondike, FreeCell and Pat Hand: the moves, the scoring, and what counts as a win.")
    alternates = (
        f'<link rel="alternate" hreflang="{other}" href="{escape(site.address + file_name(other))}">'
        for other in LANGUAGES
    )
    others = (
        f'<a lang="{other}" href="{file_name(other)}">{name}</a>' for other, name in LANGUAGES.items() if other != code
    )
    return {
        **page.head(site, f"{title} – {site.name}", file_name(code), description),
        "language": code,
        "alternates": "\n".join(alternates),
        "game": "./" if code == ENGLISH else f"./?lang={code}",
        "play": escape(tr("Play {name}", name=site.name)),
        "rules": "\n".join([f"<h1>{escape(title)}</h1>", *_sections()]),
        "others": "\n".join(others),
    }


def _sections() -> list[str]:
    lines: list[str] = []
    for game_words in every_games_words():
        lines.append(f"<h2>{escape(game_words.title)}</h2>")
        game_words.fill_rules(_HtmlArticle(lines, "h3"))
    fill_what_counts(_HtmlArticle(lines, "h2"))
    return lines


class _HtmlArticle:
    def __init__(self, lines: list[str], heading_tag: str) -> None:
        self._add, self._heading_tag = lines.append, heading_tag

    def heading(self, text: str) -> None:
        self._add(f"<{self._heading_tag}>{escape(text)}</{self._heading_tag}>")

    def paragraph(self, text: str) -> None:
        self._add(f"<p>{escape(text)}</p>")

    def note(self, text: str) -> None:
        self._add(f"<p><small>{escape(text)}</small></p>")

    def pairs(self, pairs: Mapping[str, str], share: float) -> None:
        rows = (f'<tr><th scope="row">{escape(term)}</th><td>{escape(text)}</td></tr>' for term, text in pairs.items())
        self._add(f"<table>{''.join(rows)}</table>")

    def example(self, name: str, meaning: str, hand: Sequence[Card]) -> None:
        cards = " ".join(f'<span class="{"red" if IS_RED[card] else "black"}">{sign(card)}</span>' for card in hand)
        spoken = escape(", ".join(map(bare_name, hand)))
        self._add(
            f"<figure><figcaption><b>{escape(name)}</b><br>{escape(meaning)}</figcaption>"
            f'<div role="img" aria-label="{spoken}">{cards}</div></figure>'
        )
