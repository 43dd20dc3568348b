"""Positions and games for the campers' tests."""

from starhop_engine import Game, hole_name
from starhop_engine.campers import choose_move
from starhop_engine.campers.levels import LADDER, LANDMARKS

SAMPLED_LEVELS = (*LANDMARKS, "gentle2", "steady3", "sharp3")


def scattered(seats, rules, dice):
    """A game with its marbles anywhere; under `capture`, some of them gone."""
    game = Game.new(seats, rules, first=dice.randrange(seats))
    holes = sorted(game.layout.holes)
    dice.shuffle(holes)
    marbles = {}
    for number, colour in game.layout.colours.items():
        count = dice.randint(1, len(colour.start)) if rules.capture else len(colour.start)
        marbles[number] = " ".join(hole_name(holes.pop()) for _ in range(count))
    return Game.new(seats, rules, first=game.to_move, marbles=marbles)


def quick_move(game, level, seed=0, think=1.0):
    """As `choose_move`, but ranger thinks only about as long as sharp."""
    if level in LADDER and LADDER[level].player == "ranger":
        think *= 0.003 / LADDER[level].think
    return choose_move(game, level, seed, think=think)


def played_out(game, levels, seed=0, think=1.0):
    """Every position from this one to the end, with a level for each seat."""
    games = [game]
    while not game.is_over:
        game = game.play(quick_move(game, levels[game.to_move], seed, think=think))
        games.append(game)
    return games
