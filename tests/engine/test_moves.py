import pytest

from starhop_engine import (
    Game,
    IllegalMove,
    NotationError,
    Rules,
    format_path,
    hole_name,
    parse_hole,
    parse_path,
)

STANDARD = Rules()
SUPER, CAPTURE, ANTI_BLOCKING = (
    Rules(super_hops=True),
    Rules(capture=True),
    Rules(anti_blocking=True),
)


def position(own, others="", rules=STANDARD):
    return Game.new(2, rules, marbles={0: own, 3: others})


def moves(game):
    return set(map(format_path, game.legal_moves()))


def test_a_lone_marble_steps_in_all_six_directions():
    assert moves(position("i5")) == {f"i5-{end}" for end in ("h5", "h6", "i4", "i6", "j5", "j6")}


def test_a_chain_may_turn_and_may_stop_after_any_hop():
    game = position("i1", "i2 i4 h6")
    assert {move for move in moves(game) if "i3" in move} == {"i1-i3", "i1-i3-i5", "i1-i3-i5-g7"}
    assert game.next_hops(parse_path("i1-i3")) == [parse_hole("i5")]
    assert len(game.play("i1-i3-i5-g7").marbles(3)) == 3


def test_other_peoples_points_are_open():
    assert "j2-j1" in moves(position("j2"))


@pytest.mark.parametrize(
    ("game", "typed", "rule", "hole"),
    [
        (position("i5"), "i4-i3", "no_marble", "i4"),
        (position("i5", "i4"), "i4-i3", "not_yours", "i4"),
        (position("i5"), "i5", "no_landing", "i5"),
        (position("i5", "i4"), "i5-i4", "hole_taken", "i4"),
        (position("i5"), "i5-i3", "nothing_to_hop", "i4"),
        (position("i5", "i4 i3"), "i5-i2", "too_far", "i2"),
        (position("i5"), "i5-g6", "not_straight", "g6"),
        (position("i5", "i4"), "i5-i3-i2", "step_in_chain", "i2"),
        (position("i5", "i3"), "i5-i4-i2", "step_in_chain", "i4"),
        (position("i5", "i4"), "i5-i3-i5", "been_there", "i5"),
        (position("i7", "i6 i4"), "i7-i5-i3-i5", "been_there", "i5"),
        (position("j2", rules=Rules(board="rhombus")), "j2-j1", "off_board", "j1"),
        (position("i1", "i3", SUPER), "i1-i4", "uneven_hop", "i4"),
        (position("i1", "i3 i4", SUPER), "i1-i5", "way_blocked", "i4"),
        (position("i5", "i4", SUPER), "i5-i3-i7", "origin_is_empty", "i5"),
        (position("d1", rules=ANTI_BLOCKING), "d1-e5", "leaves_home", "e5"),
        (position("e5", "d1 c2 d3", ANTI_BLOCKING), "e5-c1-c3-e7", "leaves_home", "e7"),
    ],
)
def test_a_refusal_names_the_rule_and_the_hole(game, typed, rule, hole):
    with pytest.raises(IllegalMove) as refusal:
        game.play(parse_path(typed))
    assert (refusal.value.rule, hole_name(refusal.value.hole)) == (rule, hole)
    assert hole in str(refusal.value)
    assert typed not in moves(game)


@pytest.mark.parametrize("hole", [-1, 121, 10**30])
def test_a_number_that_is_no_hole_is_refused(hole):
    with pytest.raises(IllegalMove, match="no hole"):
        Game.new().play([111, hole])


def test_a_super_hop_lands_as_far_behind_as_it_began():
    assert "i1-i9" in moves(position("i1", "i5", SUPER))
    assert "i1-i9" not in moves(position("i1", "i5"))


def test_an_unfinished_chain_may_be_an_origin_but_not_a_step():
    assert Game.new().check(parse_path("n1"), unfinished=True) == ()
    with pytest.raises(IllegalMove, match="is a step"):
        Game.new().check(parse_path("n1-m5"), unfinished=True)


def test_only_a_seat_with_no_move_passes():
    boxed_in = position("q1", "p1 p2 o1 o3")
    assert boxed_in.must_pass
    assert "q1 is boxed in" in boxed_in.why_stuck(parse_hole("q1"))
    assert (boxed_in.play(()).to_move, boxed_in.play(()).stalled_turns) == (1, 1)
    with pytest.raises(IllegalMove, match="only pass"):
        Game.new().play(())


def test_a_capture_takes_opponents_and_leaves_ones_own():
    game = position("i1 i4", "i2 i6 a1", CAPTURE)
    assert game.check(parse_path("i1-i3-i5-i7")) == parse_path("i2 i6")
    assert game.play("i1-i3-i5-i7").race == (2, 1)


def test_a_partners_marble_is_not_captured():
    game = Game.new(4, Rules(capture=True, teams=True), marbles={0: "i1", 3: "i2", 1: "i4 a1"})
    assert game.check(parse_path("i1-i3-i5")) == parse_path("i4")


def test_a_captured_marble_is_gone_from_that_hop_on():
    game = position("i3", "i4 i2 a1", Rules(capture=True, super_hops=True))
    assert game.next_hops(parse_path("i3-i1")) == [parse_hole("i7")]


def test_a_chain_can_be_given_by_its_ends_unless_that_is_ambiguous():
    marbles = ("i3", "i4 h4 h5 a1")
    assert format_path(position("i1", "i2 i4").parse_move("i1-i5")) == "i1-i3-i5"
    assert format_path(position(*marbles, CAPTURE).parse_move("i3-i5")) == "i3-i5"
    with pytest.raises(NotationError, match="capture different marbles"):
        position("i3", "i4 h4 g6 h6 a1", CAPTURE).parse_move("i3-g7")
