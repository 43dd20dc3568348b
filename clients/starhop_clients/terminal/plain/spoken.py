"""Where things are, in words that a screen reader can say."""

from collections.abc import Iterable

from starhop_clients.terminal import wording
from starhop_engine import Game, hole_name, star
from starhop_engine.sentences import _
from starhop_protocol.events import State


def marbles(state: State, game: Game, seats: Iterable[int]) -> list[str]:
    """A line for each colour of these seats."""
    names, lines = wording.seat_names(state), []
    for seat in seats:
        for colour in game.layout.seating[seat]:
            holes = ", ".join(map(hole_name, game.marbles(colour))) or _("none")
            if seat == wording.own_seat(state):
                line = _("Your marbles: {holes}.", holes=holes)
            else:
                line = _("{name}'s marbles: {holes}.", name=names[seat], holes=holes)
            if not game.rules.capture:
                tip = hole_name(game.layout.colours[colour].tip)
                line = " ".join([line, _("They are bound for {tip}.", tip=tip)])
            lines.append(line)
    return lines


def surroundings(state: State, game: Game, hole: int) -> str:
    """What is on a hole, and on each one next to it."""
    if hole not in game.layout.holes:
        return _("{hole} is not on this board.", hole=hole_name(hole))
    near = sorted(other for other in game.layout.holes if star.distance(hole, other) == 1)
    around = "; ".join(_contents(state, game, other) for other in near)
    return _("{here}. Next to it: {around}.", here=_contents(state, game, hole), around=around)


def _contents(state: State, game: Game, hole: int) -> str:
    if (colour := game.board[hole]) is None:
        return _("{hole} is empty", hole=hole_name(hole))
    seat = game.layout.colours[colour].seat
    if seat == wording.own_seat(state):
        return _("{hole} has your marble", hole=hole_name(hole))
    name = wording.seat_names(state)[seat]
    return _("{hole} has {name}'s marble", hole=hole_name(hole), name=name)
