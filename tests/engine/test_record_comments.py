"""What a record holds besides its game: comments, annotations, authors and others' tags."""

import json
import subprocess
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from starhop_engine import Record, RecordError, Resignation, parse_path, read_record, write_record
from starhop_engine.records.record import with_authors
from starhop_engine.text import inert
from tests.support.needs import need
from tests.support.released import REMEDY, has_released_commit, released_python

GAME = Record(seats=2, entries=tuple(map(parse_path, ["n1-m5", "d1-e5", "n4-m9"])))
ANNOTATED = """Sunday at camp
[Event "The \\"Final\\""]
[Players "2"]
[site ""]
{Both were tired.}
1. n1-m5 ?! {my
#1 opening} d1-e5!! $4 ; as in {book}
% checked twice
2. n4-m9 {camper}
"""
INSIDE = [
    "#1 opening",
    "% of it",
    "; so",
    '[Players "6"]',
    '[Note "x"]',
    "[oops",
    "{ d1-e5",
    "resign",
]


@pytest.mark.parametrize("inside", INSIDE)
@pytest.mark.parametrize("end", ["}", "\n}"])
@pytest.mark.parametrize(
    ("place", "at"),
    [
        ('@\n[Players "2"] n1-m5 d1-e5 n4-m9', 0),
        ('[Date ""]\n@\n[Players "2"] n1-m5 d1-e5 n4-m9', 0),
        ('[Players "2"] @ [First "0"] n1-m5 d1-e5 n4-m9', 0),
        ('[Players "2"]\n1. n1-m5 @ d1-e5\nn4-m9', 1),
        ('[Players "2"]\nn1-m5 d1-e5 n4-m9@', 3),
    ],
    ids=["on top", "before the players", "among the tags", "among the moves", "last"],
)
def test_nothing_inside_a_comment_has_meaning(inside, end, place, at):
    record = read_record(place.replace("@", f"{{my\n{inside}{end}"))
    assert (record, record.comments, record.tags) == (GAME, ((at, f"my {inside}"),), ())


@pytest.mark.parametrize(
    "text",
    [
        'A sad game :-{\n[Players "2"] n1-m5 {well} d1-e5 n4-m9',
        '[Players "2"]\n# a { here\nn1-m5 ; and { here\nd1-e5 n4-m9',
        '[Players "2"] [Note "{"]\nn1-m5 d1-e5 n4-m9 {so}',
        '[Players "2"] n1 {from the point} - m5 d1-e5 n4-m9',
    ],
)
def test_a_brace_hides_no_moves(text):
    assert read_record(text) == GAME


def test_a_fault_after_a_long_comment_is_given_its_own_line():
    with pytest.raises(RecordError, match="Line 5: 'n4-m9' is illegal"):
        read_record('[Players "2"]\nn1-m5 {a\n\nb\n} n4-m9')


def test_comments_annotations_and_unknown_tags_are_read():
    record = read_record(ANNOTATED)
    assert record == GAME
    assert record.tags == (("Event", 'The "Final"'), ("site", ""))
    assert record.comments == (
        *((0, "Sunday at camp"), (0, "Both were tired.")),
        *((1, "?!"), (1, "my #1 opening")),
        *((2, "!!"), (2, "$4"), (2, "as in {book}"), (2, "checked twice")),
        (3, "camper"),
    )


def test_they_are_kept_when_the_record_is_rewritten():
    record = read_record(ANNOTATED)
    text = write_record(record)
    again = read_record(text)
    assert (again, again.comments, again.tags) == (record, record.comments, record.tags)
    assert text.startswith('[Format "1"]')
    assert "1. n1-m5?! {my #1 opening} d1-e5!! {$4} ; as in {book}\n{checked twice}\n2. " in text


PIECES = st.sampled_from([*'{};#%[]"!?\n\r\\ ', *INSIDE]) | st.text(max_size=2)
COMMENTS = st.lists(st.tuples(st.integers(0, 3), st.lists(PIECES, max_size=4).map("".join)))


@given(COMMENTS)
def test_any_comment_is_written_so_that_it_reads_back(comments):
    again = read_record(write_record(replace(GAME, comments=tuple(comments))))
    in_order = sorted(comments, key=lambda comment: comment[0])
    assert again == GAME
    assert again.comments == tuple((at, inert(text)) for at, text in in_order if inert(text))


@pytest.mark.parametrize("names", [["players"], ["Seat1"], ["Ending"], ["a b"], [""], ["A", "a"]])
def test_a_tag_that_would_not_read_back_is_not_written(names):
    with pytest.raises(RecordError, match="name of its own"):
        write_record(replace(GAME, tags=tuple((name, "6") for name in names)))


def test_a_move_that_was_made_for_a_person_says_by_whom():
    first, second = map(parse_path, ["n1-m5", "e3-e5"])
    record = Record(seats=3, entries=(first, Resignation(2), second), comments=((3, "?"),))
    text = write_record(with_authors(record, ["timer", "camper"]))
    assert text.endswith("1. n1-m5 {timer} resign:2 e3-e5? {camper}\n")
    marked = read_record(text)
    assert [turn.by for turn in marked.replay().turns] == ["timer", "camper"]
    assert with_authors(marked, [None, "timer"]).comments == ((3, "?"), (3, "timer"))
    with pytest.raises(ValueError, match="shorter"):
        with_authors(record, ["timer"])


def test_a_comment_that_only_mentions_a_camper_marks_nothing():
    record = read_record('{camper} [Players "2"] n1-m5 {a camper would} d1-e5 {timer} n4-m9')
    assert [turn.by for turn in record.replay().turns] == [None, "timer", None]


def test_the_released_reader_reads_what_is_written():
    need(has_released_commit(), REMEDY)
    records = [read_record(ANNOTATED), with_authors(GAME, ["camper", None, "timer"])]
    for text in [*INSIDE, "}", "} d1-e5 {", "a\n#b", "?!", "$1"]:
        records.append(replace(GAME, comments=tuple((at // 2, text) for at in range(8))))
    script = """
import json, sys
from starhop_engine import read_record
print(json.dumps([read_record(text).moves for text in json.load(sys.stdin)]))
"""
    texts = json.dumps(list(map(write_record, records)))
    read = subprocess.check_output(released_python(script), input=texts, text=True)
    assert json.loads(read) == [list(map(list, GAME.moves))] * len(records)
