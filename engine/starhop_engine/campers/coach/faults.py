"""What is wrong with a mistake: how it differs, on the board, from the better move."""

from collections.abc import Iterator
from math import inf
from operator import itemgetter

from starhop_engine.campers.coach.effects import LADDER_HOPS, Effects, rungs, victims
from starhop_engine.campers.coach.reasons import Weighed, Why, ends, marbles, steps
from starhop_engine.game import Game
from starhop_engine.notation import hole_name
from starhop_engine.sentences import Plural, Sentence
from starhop_engine.star import Path

LEAST_STEPS = 2
"""What a missed chain or a broken ladder must cost, to be called one."""
LEAST_LAG = 3
"""The steps by which a straggler trails its colour's middle marble."""
LEAST_WIDTH = 1.75
"""How many holes from the centre line is wide of it."""


def fault_of(game: Game, path: Path, better_path: Path) -> Weighed:
    """The weightiest of the ways in which one legal move falls short of another."""
    move, better = Effects(game, path), Effects(game, better_path)
    if better.finishes and not move.finishes:
        return inf, Why("missed_finish", Sentence("The better move would have finished at once."))
    racing = [_ground, _rivals_ladders, _own_ladders, _rear, _home, _width]
    kinds = [_captures] if game.rules.capture else racing
    found = (each for kind in kinds for each in kind(move, better))
    text = Sentence("The loss shows only later, when the game is played on.")
    return max(found, key=itemgetter(0), default=(0, Why("outlook", text)))


def _ground(move: Effects, better: Effects) -> Iterator[Weighed]:
    behind = better.gain - move.gain
    if behind <= 0:
        return
    if move.gain < 0:
        text = Sentence("This goes {steps} backwards.", steps=steps(-move.gain))
        yield behind - move.gain, Why("retreat", text)
    elif len(better.rungs) >= LADDER_HOPS and behind >= LEAST_STEPS:
        text = Plural(
            "This misses a chain of {count} hop, which gains {steps}.",
            "This misses a chain of {count} hops, which gains {steps}.",
            len(better.rungs),
            steps=steps(better.gain),
        )
        yield behind + 1, Why("missed_chain", text, holes=better.rungs)
    elif move.gain == 0:
        text = Sentence(
            "This gains no ground, where the better move gains {steps}.", steps=steps(better.gain)
        )
        yield behind, Why("short", text, holes=better.rungs)
    else:
        text = Sentence(
            "This gains {steps}, where the better move gains {more}.",
            steps=steps(move.gain),
            more=better.gain,
        )
        yield behind - 0.5, Why("short", text, holes=better.rungs)


def _rivals_ladders(move: Effects, better: Effects) -> Iterator[Weighed]:
    chances = zip(move.rivals_before, move.rivals_after, better.rivals_after, strict=True)
    for before, after, instead in chances:
        if not after.is_ladder or (more := after.gain - instead.gain) <= 0:
            continue
        name, worth = ends(after.path), steps(after.gain)
        if after.gain > before.gain:
            text = Sentence(
                "This gives a rival the ladder {ladder}, worth {steps}.", ladder=name, steps=worth
            )
            cause = move.end if move.end in rungs(after.path) else move.origin
            yield more + 0.5, Why("ladder_given", text, after.path, (cause,))
        else:
            text = Sentence(
                "This leaves a rival's ladder open: {ladder}, worth {steps}.",
                ladder=name,
                steps=worth,
            )
            yield more - 0.25, Why("ladder_left", text, after.path)


def _own_ladders(move: Effects, better: Effects) -> Iterator[Weighed]:
    if move.number != better.number:
        return
    before, after, instead = move.own_before, move.own_after, better.own_after
    is_kept_or_used = max(instead.gain, better.gain) >= before.gain
    if before.is_ladder and is_kept_or_used and (lost := before.gain - after.gain) >= LEAST_STEPS:
        text = Sentence(
            "This breaks its own ladder, {ladder}, worth {steps}.",
            ladder=ends(before.path),
            steps=steps(before.gain),
        )
        cause = move.origin if move.origin in rungs(before.path) else move.end
        yield lost + 1.5, Why("ladder_broken", text, before.path, (cause,))
    elif instead.is_ladder and (more := instead.gain - after.gain) > 0:
        text = Sentence(
            "The better move sets up the ladder {ladder}, worth {steps} next turn.",
            ladder=ends(instead.path),
            steps=steps(instead.gain),
        )
        if instead.gain > better.own_before.gain:
            yield more - 0.25, Why("missed_ladder", text, instead.path)


def _rear(move: Effects, better: Effects) -> Iterator[Weighed]:
    if move.origin == better.origin or better.gain < 0:
        return
    hole, width = hole_name(better.origin), better.off_centre(better.origin)
    if better.gain > 0 and better.lag >= max(LEAST_LAG, move.lag + 1):
        text = Sentence(
            "This leaves the straggler on {hole} behind. The better move brings it on.", hole=hole
        )
        yield min(better.lag / 2, 3), Why("left_behind", text, holes=(better.origin,))
    elif width >= LEAST_WIDTH and better.off_centre(better.end) < width:
        text = Sentence(
            "This leaves the marble on {hole} out on the wing. The better move brings it in.",
            hole=hole,
        )
        yield min(width / 3, 1.4), Why("left_behind", text, holes=(better.origin,))


def _home(move: Effects, better: Effects) -> Iterator[Weighed]:
    home = move.colour.home
    if move.end in home and better.end in move.deeper_holes and move.number == better.number:
        text = Sentence(
            "This fills the home from the front: it stops on {hole}, with {deeper} empty behind.",
            hole=hole_name(move.end),
            deeper=hole_name(better.end),
        )
        yield 3.25, Why("front_filled", text, holes=move.deeper_holes)
    elif move.is_within_home and better.origin not in better.colour.home and better.gain > 0:
        text = Plural(
            "This moves a marble that is already home, with {count} still out.",
            "This moves a marble that is already home, with {count} more still out.",
            len(move.still_out),
        )
        if move.still_out:
            yield 1.75, Why("idle", text, holes=tuple(move.still_out))


def _width(move: Effects, better: Effects) -> Iterator[Weighed]:
    width = move.off_centre(move.end)
    is_outward = width > move.off_centre(move.origin) or move.origin == better.origin
    if is_outward and width >= LEAST_WIDTH and width > better.off_centre(better.end):
        text = Sentence(
            "This strays to {hole}, away from the centre line and its ladders.",
            hole=hole_name(move.end),
        )
        yield 0.75, Why("wide", text, holes=(move.end,))


def _captures(move: Effects, better: Effects) -> Iterator[Weighed]:
    if (more := len(better.captured) - len(move.captured)) > 0:
        text = Sentence(
            "This misses a capture of {marbles}.", marbles=marbles(len(better.captured))
        )
        yield more, Why("missed_capture", text, holes=better.captured)
    for after, instead in zip(move.rivals_after, better.rivals_after, strict=True):
        if (more := after.gain - instead.gain) > 0:
            text = Sentence(
                "This lets a rival capture {marbles} by {threat}.",
                marbles=marbles(after.gain),
                threat=ends(after.path),
            )
            yield more + 0.5, Why("exposed", text, after.path, victims(move.after, after.path))
    if (threat := better.own_after).gain > move.own_after.gain:
        text = Sentence(
            "The better move threatens {threat}, which would capture {marbles}.",
            threat=ends(threat.path),
            marbles=marbles(threat.gain),
        )
        yield 0.5, Why("missed_threat", text, threat.path, victims(better.after, threat.path))
