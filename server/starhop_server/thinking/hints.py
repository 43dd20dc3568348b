"""What a worker runs for a hint. It is apart so that a worker need not import the server."""

from starhop_engine import Game
from starhop_engine.campers import Hint, choose_move
from starhop_engine.campers.hints import explain


def hint_from(level: str, game: Game, seed: int) -> Hint:
    return explain(game, choose_move(game, level, seed))
