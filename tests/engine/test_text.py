import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starhop_engine.text import inert, is_blank, likeness, quoted


def tags(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


BLACK_FLAG = "\U0001f3f4"
WALES = BLACK_FLAG + tags("gbwls\x7f")
EMOJI = {
    "Wales": WALES,
    "England and Scotland": BLACK_FLAG + tags("gbeng\x7f") + BLACK_FLAG + tags("gbsct\x7f"),
    "a pirate flag": BLACK_FLAG + "\u200d\u2620\ufe0f",
    "a country": "\U0001f1ef\U0001f1f5",
    "a keycap": "1\ufe0f\u20e3",
    "a family": "\U0001f469\U0001f3fd\u200d\U0001f467",
    "newer than this Python": "\U0001fae9",
}


@pytest.mark.parametrize("emoji", EMOJI.values(), ids=EMOJI)
def test_an_emoji_survives(emoji):
    assert inert(f"\u202eAnn\n{emoji}\x1b") == f"Ann {emoji}"
    assert not is_blank(emoji)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Ann" + tags("gbwls\x7f"), "Ann"),
        (BLACK_FLAG + tags("gbwls"), BLACK_FLAG),
        (BLACK_FLAG + tags("ahiddenmessage\x7f"), BLACK_FLAG),
        (WALES + tags("more\x7f"), WALES),
    ],
    ids=["no flag", "no end", "too long", "after the end"],
)
def test_tags_that_make_no_flag_are_dropped(text, shown):
    assert inert(text) == shown


def test_a_flag_that_is_cut_short_leaves_no_tags():
    assert quoted("a" * 35 + WALES) == f"'{'a' * 35}{BLACK_FLAG}...'"


@given(st.lists(st.text(max_size=2) | st.sampled_from([WALES, *WALES, "\u202e"])).map("".join))
def test_inert_text_stays_as_it_is(text):
    assert inert(inert(text)) == inert(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        *" \u3164\u2800\u115f\uffa0\u200d\u3000\ufe0f\u034f\u0301\u17b4\U0001d159\U000e0100\ud800",
    ],
    ids=ascii,
)
def test_what_shows_nothing_is_blank(text):
    assert is_blank(text)
    assert is_blank(f"{text} {text}\u2800")
    assert not is_blank(f"{text}.")


@pytest.mark.parametrize("text", ["-", "\u2801", "\u3131", "\u5c0f", "\u0915\u093f"], ids=ascii)
def test_any_script_can_be_seen(text):
    assert not is_blank(text)


@pytest.mark.parametrize(
    "name",
    [
        "ZO\u00cb LEE",
        "zo\u00eblee",
        "Zoe\u0308  Lee",
        "Zoe\u200d\u0308 Lee",
        "\uff3a\uff4f\u00eb\u3000Lee",
        "Zo\u00eb\u3164Lee\u2800\ufe0f",
        "\U0001d419o\u00eb Lee",
    ],
    ids=ascii,
)
def test_names_that_look_the_same_are_alike(name):
    assert likeness(name) == likeness("Zo\u00eb Lee")


def test_names_that_look_different_are_not_alike():
    names = ["Zoe", "Zo\u00eb", "Zoe 2", "Zoe.", "\u304b", "\u304c", "\U0001f98a", "\U0001f989"]
    assert len(set(map(likeness, names))) == len(names)


def test_a_client_starts_without_loading_regex_or_babel():
    script = "import sys, starhop_clients; print({'regex', 'babel'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
