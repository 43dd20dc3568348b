"""What holds at every table that makes a game."""

import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from starhop_engine import Game, IllegalMove, Record, Resignation, read_record, write_record
from starhop_engine.moves import CAPTURE_CHAINS
from starhop_engine.star import HOLES, rays
from starhop_server.views.games import legal_moves
from tests.support.variants import TABLES, any_move, played, table_id

every_table = pytest.mark.parametrize("table", TABLES, ids=table_id)


def accepts(game, path, **how):
    try:
        game.check(path, **how)
    except IllegalMove:
        return False
    return True


def hops_by_referee(game, chain):
    in_line = (hole for ray in rays(chain[-1]) for hole in ray)
    return {hole for hole in in_line if accepts(game, (*chain, hole), unfinished=True)}


def outcome(game, path):
    return path[0], path[-1], frozenset(game.check(path))


def hops_by_map(hops, colour, chain):
    """As a client with no rules reads the map."""
    emptied, usable = {chain[0]}, [hop for hop in hops if hop.colour == colour]
    for start, end in pairwise(chain):
        emptied |= {h.over for h in usable if (h.start, h.end) == (start, end) and h.captures}
    return {
        hop.end
        for hop in usable
        if hop.start == chain[-1]
        and hop.over not in emptied
        and emptied >= set(hop.needs)
        and hop.end not in chain
    }


@settings(max_examples=len(TABLES))
@given(st.sampled_from(TABLES), st.integers(), st.integers(0, 100))
def test_the_generator_finds_exactly_what_the_referee_accepts(table, seed, turns):
    game = played(*table, seed, turns)
    generated = game.legal_moves()
    assert len({outcome(game, path) for path in generated}) == len(generated)
    assert game.must_pass == (not generated)

    origin = random.Random(seed).choice(game.marbles(game.colours_to_move[0]) or [60])
    chains, seen = [(origin,)], {origin}
    for chain in chains:
        for hole in hops_by_referee(game, chain):
            if game.rules.capture or hole not in seen:
                chains.append((*chain, hole))
                seen.add(hole)
        if len(chains) > CAPTURE_CHAINS:
            return
    direct = [(origin, hole) for hole in HOLES if accepts(game, (origin, hole))]
    expected = {outcome(game, path) for path in chains[1:] + direct}
    assert {outcome(game, path) for path in generated if path[0] == origin} == expected


@every_table
def test_every_prefix_is_legal_and_the_hop_map_offers_every_next_hop(table):
    game = played(*table, seed=1, turns=12 * table[0])
    offered, moves = legal_moves(game, 0), game.legal_moves()
    hops = offered["hops"]
    marbles = [hole for colour in game.colours_to_move for hole in game.marbles(colour)]
    stuck = [{"hole": hole, "message": why} for hole in marbles if (why := game.why_stuck(hole))]
    assert (offered["paths"], offered["stuck"]) == (moves, stuck)
    for path in sorted(moves, key=len)[-3:]:
        for length in range(1, len(path) + 1):
            assert length == 1 or accepts(game, path[:length])
            if accepts(game, path[:length], unfinished=True):
                offered = hops_by_map(hops, game.board[path[0]], path[:length])
                assert offered == hops_by_referee(game, path[:length])
                assert offered == set(game.next_hops(path[:length]))


@every_table
def test_a_game_ends_keeps_its_marbles_and_survives_as_a_record(table):
    seats, rules = table
    chance, entries = random.Random(table_id(table)), []
    game = opening = Game.new(seats, rules, first=seats - 1)
    captured = 0
    while not game.is_over and len(entries) < 60:
        if len(entries) == 30 and seats > 2:
            entries.append(Resignation(game.places.index(None)))
            game = game.resign(entries[-1].seat)
        else:
            entries.append(any_move(game, chance))
            captured += len(game.check(entries[-1]))
            game = game.play(entries[-1])
    record = Record(seats=seats, rules=rules, first=seats - 1, entries=tuple(entries))
    assert read_record(write_record(record)) == record
    afresh = replace(game)
    assert game == afresh
    assert (game.race, game.colours_to_move) == (afresh.race, afresh.colours_to_move)
    assert game.board.count(None) == opening.board.count(None) + captured
    assert rules.capture or Counter(game.board) == Counter(opening.board)

    # From here nobody tries, and the stall rule has to end it.
    game = replace(game, stalled_turns=game.stalled_turns + game.turns_to_stall - 2)
    while not game.is_over:
        game = game.play(any_move(game, chance))
        game = replace(game, stalled_turns=game.stalled_turns + game.turns_to_stall - 1)
    assert 1 in game.places
    assert None not in game.places
