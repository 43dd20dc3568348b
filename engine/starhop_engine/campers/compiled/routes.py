"""How hard it is for one marble to get somewhere while the others stand still."""

from typing import Annotated

import numpy as np

from starhop_engine.campers.compiled.jit import Array, Struct, compiled
from starhop_engine.campers.compiled.position import NOBODY, OFF, MoveList, Position
from starhop_engine.campers.compiled.turns import play, take_back

# A route costs one for each step or hop, and this for each landing that another colour holds.
_BLOCKED = 100
_NO_ROUTE = 100 * _BLOCKED


class Routes(Struct):
    """Working memory for finding a route."""

    is_goal: Annotated[Array, np.uint8, OFF]
    cost: Annotated[Array, np.int32, OFF]
    is_waiting: Annotated[Array, np.uint8, OFF]
    queue: Annotated[Array, np.uint8, 128]
    """A ring with room for every hole. A power of two wraps round fastest."""


@compiled
def _cheapest_route(position: Position, routes: Routes, marble: int) -> int:
    """The cost to any goal, never losing ground: a way round backwards is one that nobody takes."""
    colour, origin = position.colour[marble], position.hole[marble]
    to_tip, others = position.to_tip[colour], ~position.marbles[colour]
    for hole in range(OFF):
        routes.cost[hole] = _NO_ROUTE
    routes.cost[origin], routes.queue[0] = 0, origin
    cheapest, head, tail = _NO_ROUTE, 0, 1
    while head < tail:
        hole = routes.queue[head % len(routes.queue)]
        head += 1
        routes.is_waiting[hole] = False
        for direction in range(6):
            ray = position.rays[colour, hole, direction]
            for reach in range(2 if position.board[ray[0]] else 1):
                landing = ray[reach]
                if landing == OFF or to_tip[landing] > to_tip[hole]:
                    continue
                cost = routes.cost[hole] + (_BLOCKED if position.board[landing] & others else 1)
                if cost >= cheapest or cost >= routes.cost[landing]:
                    continue
                routes.cost[landing] = cost
                if routes.is_goal[landing]:
                    cheapest = cost
                elif not routes.is_waiting[landing]:
                    routes.is_waiting[landing] = True
                    routes.queue[tail % len(routes.queue)] = landing
                    tail += 1
    return cheapest


@compiled
def count_blockers(position: Position, routes: Routes, seat: int, moves: MoveList) -> None:
    """Score each move by the marbles that then bar other colours' ways out of this side's homes."""
    for index in range(moves.length):
        play(position, moves, index)
        blockers = 0
        for host in range(6):
            if position.seat[host] == NOBODY or (position.seat[host] - seat) % position.sides:
                continue
            for hole in range(OFF):
                routes.is_goal[hole] = not position.home[host, hole]
            for marble in range(position.first_marble[position.seats]):
                colour, hole = position.colour[marble], position.hole[marble]
                # Homes touch on the diamond, and a marble in its own has no reason to leave.
                if position.home[host, hole] and not position.home[colour, hole]:
                    blockers += _cheapest_route(position, routes, marble) // _BLOCKED
        moves.score[index] = blockers
        take_back(position, moves, index)


@compiled
def _way_home(position: Position, routes: Routes, colour: int) -> int:
    """The routes of a colour's marbles that are still out to a home hole that it lacks, summed."""
    own, total = position.marbles[colour], 0
    for hole in range(OFF):
        routes.is_goal[hole] = position.home[colour, hole] and not position.board[hole] & own
    for marble in range(position.first_marble[position.seats]):
        if own >> marble & 1 and not position.home[colour, position.hole[marble]]:
            total += _cheapest_route(position, routes, marble)
    return total


@compiled
def shortens_way_home(position: Position, routes: Routes, moves: MoveList, index: int) -> bool:
    colour = position.colour[moves.marble[index]]
    before = _way_home(position, routes, colour)
    play(position, moves, index)
    after = _way_home(position, routes, colour)
    take_back(position, moves, index)
    return after < before
