"""What a player is told about a move that breaks a rule."""

from starhop_engine.errors import IllegalMove
from starhop_engine.notation import hole_name
from starhop_engine.sentences import Sentence


def game_over() -> IllegalMove:
    return IllegalMove(Sentence("The game is over."), "game_over")


def no_such_hole(hole: int) -> Sentence:
    return Sentence("There is no hole {hole}. They go from 0 to 120.", hole=hole)


def at_hole(rule: str, hole: int) -> IllegalMove:
    return IllegalMove(_about_hole(rule, hole_name(hole)), rule, hole)


def on_the_way(rule: str, hole: int, start: int, end: int) -> IllegalMove:
    """For one step or hop, from `start` to `end`. `hole` is the one to blame."""
    return IllegalMove(_about_hop(rule, *map(hole_name, (hole, start, end))), rule, hole)


def _about_hole(rule: str, hole: str) -> Sentence:
    match rule:
        case "off_board":
            return Sentence(
                "{hole} is not part of this board. Stay on the holes that you can see.", hole=hole
            )
        case "no_marble":
            return Sentence("There is no marble on {hole}. Pick up one of your own.", hole=hole)
        case "not_yours":
            return Sentence(
                "The marble on {hole} is not yours to move. Pick up one of your own.", hole=hole
            )
        case "no_landing":
            return Sentence("Say where the marble on {hole} should go.", hole=hole)
        case "been_there":
            return Sentence(
                "Your marble has already been on {hole} this turn. Land on a new hole.", hole=hole
            )
        case "hole_taken":
            return Sentence(
                "There is already a marble on {hole}. Land on an empty hole.", hole=hole
            )
        case "leaves_home":
            return Sentence(
                "In this game a marble that is home stays home, and {hole} is outside it.",
                hole=hole,
            )
        case "origin_is_empty":
            return Sentence(
                "Your marble has left {hole}, so there is nothing there to hop over.", hole=hole
            )
        case "way_blocked":
            return Sentence(
                "The marble on {hole} is in the way. A hop crosses one marble only.", hole=hole
            )
    raise LookupError(rule)


def _about_hop(rule: str, hole: str, start: str, end: str) -> Sentence:
    match rule:
        case "step_in_chain":
            return Sentence(
                "{start} to {end} is a step. A move is one step or some hops, never both.",
                start=start,
                end=end,
            )
        case "not_straight":
            return Sentence(
                "{start} and {end} are not in a straight line. Each hop must go straight.",
                start=start,
                end=end,
            )
        case "too_far":
            return Sentence(
                "{end} is too far from {start}. Step next door, or hop over one marble beside you.",
                start=start,
                end=end,
            )
        case "uneven_hop":
            return Sentence(
                "{start} to {end} has no middle hole. Land as far behind a marble as you began.",
                start=start,
                end=end,
            )
        case "nothing_to_hop":
            return Sentence(
                "There is no marble on {hole} to hop over on the way from {start} to {end}.",
                hole=hole,
                start=start,
                end=end,
            )
    raise LookupError(rule)
