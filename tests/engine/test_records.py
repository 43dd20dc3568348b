from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhop_engine import (
    Agreement,
    Record,
    RecordError,
    Resignation,
    Rules,
    parse_path,
    read_record,
    write_record,
)

CLEAN = """[Players "2"]
[First "0"]
[Rules "super_hops board=rhombus"]

1. n1-m5 d1-e5
2. n4-m9 b1-d1-f4
"""
GAME = Record(
    seats=2,
    rules=Rules(super_hops=True, board="rhombus"),
    entries=tuple(map(parse_path, ["n1-m5", "d1-e5", "n4-m9", "b1-d1-f4"])),
)
AS_SAVED = {
    "clean": CLEAN,
    "upper case": CLEAN.upper(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "typographic": CLEAN.replace("-", "\u2013").replace(' "', " \u201c").replace('"', "\u201d"),
    "Windows-1252": CLEAN.replace("-", "\u2014").replace('"', "\u201d").encode("cp1252"),
    "stray spaces": CLEAN.replace("-", " - ")
    .replace("[", "  [ ")
    .replace("]", " ]\t")
    .replace("=", " = "),
    "hard spaces": CLEAN.replace(" ", "\u00a0"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n"),
    "a title": "Ann's 2nd game - n1-m5 [draft]\n\n" + CLEAN,
    "a title in brackets": "[Sunday] at camp\n" + CLEAN,
    "two ends": CLEAN.replace("b1-d1-f4", "b1-f4"),
    "no numbers": CLEAN.replace("1. ", "").replace("2. ", ""),
    "tight numbers": CLEAN.replace(". ", "."),
    "one line": CLEAN.replace("\n", " "),
    "comments": CLEAN.replace("d1-e5", "d1-e5! {a good\none; yes} ; aside") + "*\n",
    "flags for rules": CLEAN.replace("super_hops ", "super-hops, "),
    "a tag below the moves": CLEAN[14:] + CLEAN[:14],
    "words for rules": CLEAN.replace("super_hops ", "Super hops --") + "\u00bd-\u00bd",
    "no quotes": CLEAN.replace('"', ""),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_record_is_read_as_people_save_it(saved):
    assert read_record(saved) == GAME


def test_a_record_is_written_with_names_date_result_and_rules():
    record = Record(
        seats=3,
        rules=Rules(play_on=True),
        first=1,
        entries=(
            parse_path("e4-e5"),
            Resignation(0),
            parse_path("e10-e9"),
            (111, 102),
            Agreement(),
        ),
        names=('Ann "]" \\', "Zo\u00eb \u201cZ\u201d", "Fox"),
        date="2026.12.25",
    )
    text = write_record(record)
    assert read_record(text) == record
    assert '[Date "2026.12.25"]\n[Players "3"]\n[First "1"]\n[Rules "play_on"]' in text
    assert text.endswith(
        '[Result "3 1 1"]\n[Ending "agreed"]\n\n1. e4-e5 resign:0 e10-e9 n1-m5 agreed\n'
    )


def test_a_name_cannot_break_out_of_its_tag():
    hostile = Record(seats=2, names=('x"]\n[Players "6"]\n\x1b[2J\u202e', "b"))
    text = write_record(hostile)
    assert read_record(text).seats == 2
    assert not {"\x1b", "\u202e"} & set(text)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLEAN.replace("n4-m9", "n4-k8"), 6, "'n4-k8' is illegal"),
        (CLEAN.replace("d1-e5", "n2-m6"), 5, "not yours"),
        (CLEAN.replace("d1-e5", "d9-e5"), 5, "row d ends at d4"),
        (CLEAN.replace("d1-e5", "oops"), 5, "'oops' is not a move"),
        (CLEAN.replace("d1-e5", "pass"), 5, "only pass"),
        (CLEAN.replace("\n", "\r\n") + "resign:0 m5-l5", 7, "game is over"),
        (CLEAN + "resign:7", 7, "no seat 7"),
        (CLEAN + "{ never closed\n", 7, "never closed"),
        (CLEAN + CLEAN, 7, "one game"),
        (CLEAN.replace('"2"', '"5"'), 1, "face nobody"),
        (CLEAN.replace('"2"', '"two"'), 1, "takes a number"),
        (CLEAN.replace('"0"', '"2"'), 2, "cannot move first"),
        (CLEAN.replace('"0"]', '"0"'), 2, "not a tag"),
        (CLEAN.replace("super_hops", "flying"), 3, "no option 'flying'"),
        ('[Format "2"]\n' + CLEAN, 1, "newer Starhop"),
        ("n1-m5", None, "no Players tag"),
        (b"", None, "no Players tag"),
        (b" " * 1_100_000, None, "1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_bad_record_is_refused_with_its_line_and_the_cause(text, line, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        read_record(text)
    assert refusal.value.line == line


@pytest.mark.parametrize("filler", [" ", "[", '[a "', "1", "1.", "-", "{}", "\\", "n1-"])
def test_a_megabyte_of_nonsense_is_read_or_refused(filler):
    with suppress(RecordError):
        assert read_record(CLEAN + filler * (900_000 // len(filler))) == GAME


PIECES = st.sampled_from([*CLEAN.split(" "), *'[]"{};\n-:.=', "pass", "resign", "agreed", "9" * 30])


@settings(max_examples=400)
@given(
    st.binary()
    | st.lists(PIECES | st.text(max_size=3)).map(lambda bits: CLEAN[:14] + " ".join(bits))
)
def test_any_input_is_a_legal_record_or_a_printable_error(data):
    try:
        record = read_record(data)
    except RecordError as error:
        assert "\x1b" not in str(error).encode().decode()  # noqa: PT017
    else:
        assert read_record(write_record(record)) == record
