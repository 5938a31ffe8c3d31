from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import DECK, MAX_DEAL, InputError, parse_cards, random_stream, shuffled
from game.games import GAMES
from game.links import language_in, numbered, parse_link, puzzle_in


def test_the_generator_is_splitmix64():
    stream = random_stream(0)
    assert [next(stream), next(stream)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


@pytest.mark.parametrize(
    ("number", "cards"),
    [
        (
            1,
            "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD 3C 2D JH 5H 7H 4H 2C AD 6S KC KH TH TS JS "
            "TD 8S QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D 3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S",
        ),
        (
            617,
            "4S 5C 6H 7S 8H 7D QC 4H 5D TC 8S AC 2C 3D TS KD KS TH 3S KC 3C 7C AD JD 8D 2S "
            "TD 6C 2H 9H 6S AS QH JC 9C JH 3H 8C 9S AH QD 4C 5S 5H 4D 2D 7H 9D JS 6D QS KH",
        ),
        (
            4294967295,
            "6H 2D 8H 3S TC 5S 4H QC 3C JC 8C 5H JS KD 7S 9H 4D 5D 3D AD JD KS AC 4S 7C 8D "
            "9C 2C 9D 2H 2S JH QS 6C 6D 9S KH AS 4C 6S 7H 8S 5C QD TS TH 7D AH TD QH KC 3H",
        ),
    ],
)
def test_a_deal_number_gives_the_same_cards_for_ever(number, cards):
    assert " ".join(shuffled(number)) == cards


@given(st.integers(1, MAX_DEAL))
def test_a_shuffle_is_the_whole_deck(number):
    assert sorted(shuffled(number)) == sorted(DECK)


@pytest.mark.parametrize(
    "text", ["QS TH 2D", "qs,10h,2d", "♠Q; ♥10; ♦2", "Q♠ T♥ 2♦", "\ufeff QS\tTH,,2D\r\n", "Q♠\ufe0f 10♥\ufe0f 2♦\ufe0f"]
)
def test_ordinary_spellings_of_cards_agree(text):
    assert parse_cards(text, 3) == ("QS", "TH", "2D")


@given(st.sampled_from(list(GAMES)), st.integers(1, MAX_DEAL), st.sampled_from([1, 3]), st.none() | st.integers(1, 999))
def test_a_link_opens_its_own_deal(game, number, draw, passes):
    deal = numbered(game, min(number, GAMES[game].last_deal), draw=draw, passes=passes)
    assert parse_link(deal.link).deal == deal
    assert parse_link(deal._replace(number=None).link).deal.plays_like(deal)


def test_links_survive_case_escapes_and_tags():
    assert parse_link("?Game=KLONDIKE&deal=%20617&utm_source=x&draw=3&").deal == numbered("klondike", 617, 3)
    hand = numbered("pat-hand", 5).cards
    written = "%2C+".join(card.replace("S", "%E2%99%A0").lower() for card in hand)
    assert parse_link(f"?game=pat-hand&cards={written}").deal.cards == hand
    assert parse_link("?fbclid=abc") is None


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("deal=5", "names no game"),
        ("game=spider", 'no game called "spider"'),
        ("game=klondike&deal=0", "runs from 1 to 4294967295"),
        ("game=klondike&deal=4294967296", "runs from 1 to 4294967295"),
        ("game=klondike&deal=²", "is not one"),
        ("game=klondike&deal=<b>1</b>", '"<b>1</b>" is not one'),
        ("game=klondike&draw=[3]", r'not "\[3\]"'),
        ("game=**spider**", r'called "\*\*spider\*\*"'),
        ("game=klondike&deal=1&deal=2", "deal twice"),
        ("game=klondike&draw=2", "draw must be 1 or 3"),
        ("game=klondike&passes=0", "passes must be"),
        ("game=klondike&deal=1&cards=AS", "both"),
        ("game=pat-hand&cards=AS,2H", "needs 25 cards but has 2"),
        ("game=pat-hand&cards=AS,as", "AS appears twice"),
        ("game=pat-hand&cards=1X", '"1X" is not a card'),
        ("game=pat-hand&cards=" + "A" * 9000, "longer than 8000"),
    ],
)
def test_a_bad_link_names_its_cause(link, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(link)


@given(
    st.lists(st.tuples(st.sampled_from(["game", "draw", "deal", "cards", "passes"]), st.text() | st.just("klondike")))
)
def test_any_link_is_opened_or_refused_in_printable_words(fields):
    try:
        request = parse_link("&".join(f"{name}={value}" for name, value in fields))
    except InputError as error:
        assert str(error).isprintable() and len(str(error)) < 120
    else:
        assert request is None or request.game in GAMES


@pytest.mark.parametrize("ampersand", ["&", "&amp;", "&amp;amp;", "&#38;", "&#x26;", "%26", "&AMP%3B"])
@pytest.mark.parametrize(
    "ending", ["", ".", ")", "),", "!", "%22", ">", "%29.", "?utm_source=x", "#top", "&fbclid=a?b"]
)
def test_a_link_survives_mail_and_chat(ampersand, ending):
    link = "?game=klondike&draw=3&deal=617"
    assert parse_link(link.replace("&", ampersand) + ending) == parse_link(link)


# Punctuation, symbols and emoji, marks, spaces and what is invisible.
JUNK = st.text(st.characters(categories=["P", "S", "M", "Z", "Cf", "Cc"], exclude_characters="\u20e3"), max_size=6)
JUNK |= st.sampled_from(["“", "😀", "?", "`", "\u200b", "♥\ufe0f", "♠", "1\ufe0f\u20e3", "=", "%", "&quot;"])
SIGNS = dict(zip("CDHS", "♣♦♥♠", strict=True))
SPELLINGS = (str, lambda card: card[0].replace("T", "10") + SIGNS[card[1]], lambda card: SIGNS[card[1]] + card[0])


@st.composite
def mangled(draw, link):
    """With junk after it, and perhaps that junk or the whole query encoded, even twice, and a tracker's field added."""
    junk = draw(JUNK)
    query = link[1:] + draw(st.sampled_from([junk, quote(junk, safe="")]))
    for _ in range(draw(st.integers(0, 2))):
        query = quote(query, safe="")
    return "?" + query + draw(st.sampled_from(["", "&fbclid=x"]))


@given(st.data(), st.sampled_from(list(GAMES)), st.integers(1, MAX_DEAL), st.sampled_from([None, *SPELLINGS]))
def test_no_junk_or_encoding_changes_what_a_link_asks_for(data, game, number, spelling):
    deal = numbered(game, min(number, GAMES[game].last_deal), draw=3)
    cards = f"cards={','.join(map(spelling, deal.cards))}" if spelling else f"deal={deal.number}"
    fields = data.draw(st.permutations([f"game={game}", "draw=3", "beat=12", "lang=pt-BR", cards]))
    link = data.draw(mangled("?" + "&".join(fields)))
    request = parse_link(link)
    assert request.deal.plays_like(deal)
    assert (request.beat, language_in(link)) == (12, "pt-BR")


@given(mangled("?Puzzle=K1-17"))
def test_a_puzzle_is_read_by_the_same_rule_and_asks_for_no_deal(link):
    assert (puzzle_in(link), parse_link(link)) == ("k1-17", None)


def test_an_empty_puzzle_is_not_an_absent_one():
    assert [puzzle_in(link) for link in ("?puzzle=", "?puzzle=).", "?puzzle", "?game=klondike")] == ["", "", "", None]


def test_a_link_inside_a_trackers_field_is_not_ours():
    link = "?game=klondike&deal=617"
    assert parse_link(f"{link}&from={quote('/?game=pat-hand&deal=5&draw=3', safe='')}") == parse_link(link)


@pytest.mark.parametrize("number", ["617x", "61.7", "61\uff17", "-617", "😀"])
def test_what_may_be_another_number_is_not_taken_for_junk(number):
    with pytest.raises(InputError, match=f'"{number}" is not one'):
        parse_link(f"?game=klondike&deal={number}")
