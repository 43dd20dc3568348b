"""A room in words. Everything that came from other people is made inert here."""

from collections.abc import Mapping, Sequence

from starhop_clients.client import is_yours
from starhop_engine import Rules, format_path, hole_name
from starhop_engine.text import inert
from starhop_protocol.events import State
from starhop_protocol.replies import Advice

HUMAN = "human"
COMPILING = "The first time after installing is slow, while the campers' search compiles."
SHAPES = {"red": "★", "blue": "◆", "green": "▲", "yellow": "■", "purple": "✚", "orange": "♥"}

_STANDARD = Rules()
_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_ENDINGS = {
    "stalled": "The game stalled.",
    "resigned": "The game ended by resignation.",
    "agreed": "The game ended by agreement.",
}


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1]


def seat_names(state: State) -> list[str]:
    return [inert(seat.name or "Free seat") for seat in state.seats]


def person_name(state: State, player: str | None) -> str:
    return next((inert(p.name) for p in state.people if p.player == player), "someone")


def seat_note(state: State, number: int) -> str:
    """What is worth knowing about whoever has a seat, in a word or two."""
    seat = state.seats[number]
    notes = (
        (seat.out, seat.out or ""),
        (seat.kind != HUMAN, seat.kind),
        (seat.stand_in, "camper playing"),
        (seat.player and not seat.present, "away"),
        (seat.bot, "bot"),
        (number in state.yours, "you" if number == state.seat else "with you"),
    )
    return next((inert(note) for applies, note in notes if applies), "")


def rules_summary(options: Mapping[str, object]) -> str:
    words = [
        name.replace("_", " ") if value is True else f"{value} {name}"
        for name, value in options.items()
        if value != getattr(_STANDARD, name, None)
    ]
    return inert(", ".join(words)) or "standard rules"


def race_title(rules: Rules) -> str:
    return "Marbles left" if rules.capture else "Distance left"


def move_text(path: Sequence[int], captured: Sequence[int]) -> str:
    taken = f", capturing {' '.join(map(hole_name, captured))}" if captured else ""
    return format_path(path) + taken


def advice_text(advice: Advice) -> str:
    return f"Hint: {format_path(advice.path)}. {inert(advice.text)}"


def headline(state: State) -> str:
    """Whose turn it is, or else what the room is waiting for."""
    names = seat_names(state)
    if state.phase == "lobby":
        return f"Waiting for {person_name(state, state.host)} to start."
    if state.to_move is None:
        return winners(names, state.places, state.yours)
    if is_yours(state):
        return "Your turn." if len(state.yours) == 1 else f"Your turn, {names[state.to_move]}."
    name = names[state.to_move]
    if state.seats[state.to_move].kind != HUMAN:
        return f"{name} is getting ready." if state.getting_ready else f"{name} is thinking."
    return f"A camper is moving for {name}." if is_campers_turn(state) else f"{name} to move."


def is_campers_turn(state: State) -> bool:
    if state.to_move is None:
        return False
    seat = state.seats[state.to_move]
    return seat.kind != HUMAN or seat.stand_in or seat.out is not None


def winners(names: Sequence[str], places: Sequence[int | None], yours: Sequence[int] = ()) -> str:
    best = [seat for seat, place in enumerate(places) if place == 1]
    if len(best) == 1:
        return "You win!" if best == list(yours) else f"{names[best[0]]} wins!"
    return f"{' and '.join(names[seat] for seat in best)} share first place!"


def result(names: Sequence[str], places: Sequence[int | None], ending: str | None) -> str:
    ranked = sorted((place, seat) for seat, place in enumerate(places) if place)
    standings = ", ".join(f"{ordinal(place)} {names[seat]}" for place, seat in ranked)
    return f"{_ENDINGS.get(ending or '', 'The game is over.')} Places: {standings}."


def stall_warning(state: State) -> str:
    """Why the game may end early, or nothing."""
    if state.stall is None or state.phase != "playing":
        return ""
    lack = "captured" if state.rules.get("capture") else "got nearer home"
    rounds = state.stalled_turns // len(state.seats)
    return f"Nobody has {lack} for {rounds} rounds: it ends in {counted(state.stall, 'turn')}."
