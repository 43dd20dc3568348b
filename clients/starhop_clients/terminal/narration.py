"""What just happened in a room, as sentences."""

from collections.abc import Iterator

from starhop_clients.terminal import wording
from starhop_engine.text import inert
from starhop_protocol.events import Event, Moved, Over, State, Watcher
from starhop_protocol.views import Proposal

_WISHES = {"undo": "to take a move back", "end": "to end the game now", "rematch": "for a rematch"}
_DEPARTURES = {"forfeited": "ran out of time three times, and forfeits", "left": "left the game"}


def narrate(before: State, event: Event, after: State) -> Iterator[str]:
    """All but moves and chat, which have lists of their own."""
    names = wording.seat_names(after)
    match event:
        case Moved():
            if event.by == "timer":
                yield f"{names[event.seat]} ran out of time, so a camper moved."
            if not event.path:
                yield f"{names[event.seat]} has no move, and passes."
            for name, old, new in zip(names, before.places, after.places, strict=True):
                if new and not old and after.to_move is not None:
                    yield f"{name} takes {wording.ordinal(new)} place."
        case Over():
            yield wording.result(names, event.places, event.reason)
        case Watcher(person=person):
            yield f"{inert(person.name)} {'is' if person.present else 'stopped'} watching."
        case State():
            yield from _people(before, after)
            yield from _game(before, after)
            yield from _proposals(before, after)


def request_text(state: State, proposal: Proposal) -> str:
    wish = _WISHES.get(proposal.kind, "for your consent")
    if proposal.kind == "seat" and proposal.seat is not None:
        wish = f"to take over from {wording.seat_names(state)[proposal.seat]}"
    return f"{inert(proposal.name)} asks {wish}."


def _people(before: State, after: State) -> Iterator[str]:
    known = {person.player: person for person in before.people}
    for person in after.people:
        name, old = inert(person.name), known.pop(person.player, None)
        if old is None:
            yield f"{name} joined."
        elif old.present != person.present:
            yield f"{name} is back." if person.present else f"{name} dropped out, keeping the seat."
        elif old.muted != person.muted:
            yield f"The host {'muted' if person.muted else 'unmuted'} {name}."
    for person in known.values():
        yield f"{inert(person.name)} left."
    if after.host != before.host:
        yield f"{wording.person_name(after, after.host)} is now the host."


def _game(before: State, after: State) -> Iterator[str]:
    if after.game is None:
        if before.rules != after.rules:
            yield f"The game is now: {wording.rules_summary(after.rules)}."
    elif after.game != before.game:
        yield f"The game begins: {wording.rules_summary(after.rules)}."
    else:
        if after.moves < before.moves:
            yield f"{wording.counted(before.moves - after.moves, 'move')} taken back."
        for name, old, new in zip(
            wording.seat_names(before), before.seats, after.seats, strict=True
        ):
            if new.out and not old.out:
                yield f"{name} {_DEPARTURES.get(new.out, 'resigned')}."
            elif new.stand_in and not old.stand_in:
                yield f"A camper stands in for {name}."
            elif new.player and not old.player:
                yield f"{wording.person_name(after, new.player)} takes over from {name}."


def _proposals(before: State, after: State) -> Iterator[str]:
    known = {proposal.proposal: proposal for proposal in before.proposals}
    for proposal in after.proposals:
        if known.pop(proposal.proposal, None) is None:
            yield request_text(after, proposal)
    if (before.turn, before.phase, before.seats) == (after.turn, after.phase, after.seats):
        for proposal in known.values():
            yield f"{inert(proposal.name)}'s request is off."
