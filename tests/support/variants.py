"""Every table that makes a game, and games at them."""

import random
from contextlib import suppress
from itertools import product

from starhop_engine import Game, Rules, SetupError

SWITCHES = ("anti_blocking", "super_hops", "play_on", "teams", "capture")


def _tables():
    shapes = product((2, 3, 4, 6), (10, 15), (1, 2, 3), ("star", "rhombus", "diamond"))
    for (seats, marbles, sets, board), on in product(shapes, product((False, True), repeat=5)):
        switches = dict(zip(SWITCHES, on, strict=True))
        rules = Rules(marbles=marbles, sets=sets, board=board, **switches)
        with suppress(SetupError):
            rules.check(seats)
            yield seats, rules


TABLES = list(_tables())


def any_move(game, chance):
    """Quicker than choosing among all moves, and it leans forward so that marbles meet."""
    marbles = [hole for colour in game.colours_to_move for hole in game.marbles(colour)]
    for hole in chance.sample(marbles, len(marbles)):
        colour = game.layout.colours[game.board[hole]]
        paths = [(hole, end) for end in colour.steps[hole] if game.board[end] is None]
        chain = (hole,)
        while len(chain) < 6 and (hops := game.next_hops(chain)):
            chain = (*chain, chance.choice(hops))
            paths.append(chain)
        if paths:
            return min(paths, key=lambda path: colour.to_tip[path[-1]] + 3 * chance.random())
    return ()


def played(seats, rules, seed, turns):
    game, chance = Game.new(seats, rules), random.Random(seed)
    for _ in range(turns):
        if not (after := game.play(any_move(game, chance))).is_over:
            game = after
    return game


def table_id(table):
    return f"{table[0]} {' '.join(f'{k}={v}' for k, v in table[1].changes().items())}"
