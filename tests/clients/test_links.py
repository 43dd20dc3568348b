"""Invites as people send them."""

import sys
import unicodedata

import pytest

from starhop_clients.links import Link, parse_link
from starhop_protocol.codes import room_code

SITE, CODE = "http://host:81", "ACD-EFH-JKM"
INVITE = f"{SITE}/r/{CODE}"
PARAGRAPH = "We had a character to match, and a game that went on all day. " * 40
PASTED = {
    "capitals": " HTTP://Host:81/R/acdefhjkm/\r\n",
    "no scheme": f"host:81/r/{CODE}?x=1#y",
    "no scheme, in a sentence": f"Come to host:81/r/{CODE}, please",
    "brackets": f"Come ({INVITE})!",
    "escaped spaces": f'"{SITE}/r/ACD%20EFH%20JKM"',
    "spaces": f"{SITE}/r/ACD EFH JKM at ten",
    "a sentence": f"Join me at {INVITE} tonight",
    "a word of the code's letters": f"{INVITE} and then",
    "a dash": f"{INVITE}\u2014tonight",
    "Japanese": f"\u4eca\u591c\u306f{INVITE}\u3067\u3002",
    "right to left": f"\u0647\u0646\u0627 \u2066{INVITE}\u2069\u061f",
    "an emoji": f"{INVITE}\U0001f389",
    "escaped punctuation": f"{INVITE}%E3%80%82",
    "markdown": f"**[{INVITE}]({INVITE})**",
    "full width": "".join(chr(ord(letter) + 0xFEE0) for letter in INVITE),
    "invisible breaks": "http://ho\u200bst:81/r/ACD-\u00adEFH\u2060-J\u200dKM",
    "a longer path": f"{INVITE}/replay/12",
    "other links": f"https://example.org/r/character and {INVITE},https://example.org",
    "the code apart": f"The server is {SITE}, and the code is {CODE}.",
    "a paragraph": f"{PARAGRAPH}\n\n{INVITE}\n{PARAGRAPH}",
}


@pytest.mark.parametrize("pasted", PASTED.values(), ids=PASTED)
def test_an_invite_is_read_however_it_is_pasted(pasted):
    assert parse_link(pasted) == Link(SITE, CODE)
    assert room_code(pasted) == CODE


def test_any_punctuation_may_stand_around_an_invite():
    everything = map(chr, range(sys.maxunicode + 1))
    for mark in (each for each in everything if unicodedata.category(each)[0] == "P"):
        assert parse_link(f"{mark}{INVITE}{mark}") == Link(SITE, CODE), ascii(mark)
        assert parse_link(f"{SITE}{mark}") == Link(SITE, None) or mark in "@\uff20\ufe6b"
        assert room_code(f"{mark}xyx efh jkm{mark}") == "XYX-EFH-JKM", ascii(mark)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("example.org", Link("http://example.org", None)),
        ("\u201cwss://example.org/ws\u201d", Link("https://example.org", None)),
        ("Try https://example.org.", Link("https://example.org", None)),
        (f"[::1]:81/r/{CODE}", Link("http://[::1]:81", CODE)),
        (f"b\u00fccher.example/r/{CODE}", Link("http://b\u00fccher.example", CODE)),
        ("https://red-hat-cap.example.org", Link("https://red-hat-cap.example.org", None)),
        (f"{SITE}/r/wrong!", Link(SITE, "wrong")),
    ],
)
def test_an_address_keeps_its_site(text, link):
    assert parse_link(text) == link


@pytest.mark.parametrize(
    "text", ["", "two words", "http://host:port/r/X", "http://[/", f"ftp://host/r/{CODE}"]
)
def test_what_is_no_link_is_refused(text):
    with pytest.raises(ValueError, match="not a link"):
        parse_link(text)


@pytest.mark.parametrize(
    "text", [f"{INVITE}A", f"{INVITE}0", INVITE[:-1], "ACD-EFH-JKB", "map.net:443", PARAGRAPH[:99]]
)
def test_no_code_is_made_up(text):
    assert room_code(text) is None


@pytest.mark.parametrize("filler", ["-", "a", "a.", "/r/", "/r/a-", "[", "acd-", "http://", "%"])
def test_an_invite_is_found_after_any_amount_of_nonsense(filler):
    assert parse_link(f"{filler * (20_000 // len(filler))} {INVITE}").room == CODE
