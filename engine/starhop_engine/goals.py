"""What a side plays for: the race home or, under `capture`, the hunt."""

from typing import Protocol

from starhop_engine import places as placing
from starhop_engine.layout import Layout
from starhop_engine.places import Places
from starhop_engine.star import Board

STALL_ROUNDS = 50


class Goal(Protocol):
    def is_idle(self, layout: Layout, board: Board, seat: int) -> bool:
        """Whether a seat has nothing more to do with its own marbles."""

    def score(self, layout: Layout, board: Board, seat: int) -> int:
        """How this seat's side is placed if the game ends now. Lower is better."""

    def settle(
        self, layout: Layout, board: Board, places: Places, mover: int, victims: list[int]
    ) -> tuple[Places, bool]:
        """The places after a move that captured these colours, and whether it ends the game."""

    def stall_limit(self, layout: Layout, board: Board) -> int:
        """How many turns in a row without progress end the game."""


def distance_left(layout: Layout, board: Board, number: int) -> int:
    colour = layout.colours[number]
    to_tip = colour.to_tip
    return sum([to_tip[hole] for hole, c in enumerate(board) if c == number]) - colour.full_home


class Race:
    def is_idle(self, layout: Layout, board: Board, seat: int) -> bool:
        return all(self._is_home(layout, board, number) for number in layout.seating[seat])

    def score(self, layout: Layout, board: Board, seat: int) -> int:
        return sum(distance_left(layout, board, number) for number in layout.side_colours(seat))

    def settle(
        self, layout: Layout, board: Board, places: Places, mover: int, victims: list[int]
    ) -> tuple[Places, bool]:
        # Only under `anti_blocking` can one seat's move finish another.
        candidates = layout.seats if layout.rules.anti_blocking else 1
        is_done = self._is_filled if layout.rules.anti_blocking else self._is_home
        for offset in range(candidates):
            seat = (mover + offset) % layout.seats
            colours = layout.side_colours(seat)
            if places[seat] is None and all(is_done(layout, board, n) for n in colours):
                return placing.give_best(layout, places, seat), not layout.rules.play_on
        return places, False

    def stall_limit(self, layout: Layout, board: Board) -> int:
        return STALL_ROUNDS * layout.seats

    @staticmethod
    def _is_home(layout: Layout, board: Board, number: int) -> bool:
        colour = layout.colours[number]
        return board[colour.tip] == number and all(board[hole] == number for hole in colour.home)

    @staticmethod
    def _is_filled(layout: Layout, board: Board, number: int) -> bool:
        colour = layout.colours[number]
        in_home = {board[hole] for hole in colour.home}
        in_start = {board[hole] for hole in colour.start}
        return None not in in_home and number in in_home and number not in in_start


class Hunt:
    def is_idle(self, layout: Layout, board: Board, seat: int) -> bool:
        return not any(number in board for number in layout.seating[seat])

    def score(self, layout: Layout, board: Board, seat: int) -> int:
        return -sum(map(board.count, layout.side_colours(seat)))

    def settle(
        self, layout: Layout, board: Board, places: Places, mover: int, victims: list[int]
    ) -> tuple[Places, bool]:
        sides = [layout.colours[number].seat % layout.sides for number in victims]
        # One chain can wipe out several sides. Whoever lost a marble last held out longest.
        for index, side in enumerate(sides):
            is_out = side not in sides[index + 1 :] and self.score(layout, board, side) == 0
            if is_out and places[side] is None and len(placing.unplaced(layout, places)) > 1:
                places = placing.give_worst(layout, places, side)
        return places, False

    def stall_limit(self, layout: Layout, board: Board) -> int:
        in_play = sum(self.score(layout, board, seat) < 0 for seat in range(layout.seats))
        return STALL_ROUNDS * in_play


_RACE, _HUNT = Race(), Hunt()


def goal_of(layout: Layout) -> Goal:
    return _HUNT if layout.rules.capture else _RACE
