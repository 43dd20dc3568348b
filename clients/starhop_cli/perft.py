"""`starhop perft`."""

import json
import time
from typing import Annotated

import typer

from starhop_cli.failure import BadUsage
from starhop_cli.flags import AsJson
from starhop_cli.rule_flags import with_rule_flags
from starhop_engine import Game, Rules

# Each level has about 25 times the last, so this is already centuries of work.
DEEPEST = 15


@with_rule_flags
def perft(
    *,
    players: Annotated[
        int, typer.Option(metavar="N", help="Seats at the table: 2, 3, 4 or 6.")
    ] = 2,
    depth: Annotated[int, typer.Option(metavar="D", help="Moves in each sequence.")] = 5,
    as_json: AsJson = False,
    rules: Rules,
) -> None:
    """Count move sequences, to check and time the move generator."""
    if not 0 <= depth <= DEEPEST:
        raise BadUsage(f"--depth goes from 0 to {DEEPEST}, not {depth}.")
    game = Game.new(players, rules)
    from starhop_engine.campers.compiled.perft import count_sequences

    count_sequences(game, 1)  # Builds the board's tables, which is start-up.
    began = time.perf_counter()
    nodes = count_sequences(game, depth)
    seconds = time.perf_counter() - began
    if as_json:
        print(json.dumps({"nodes": nodes, "seconds": seconds}))
    else:
        print(f"Depth {depth}: {nodes:,} in {seconds:.3f} seconds.")
