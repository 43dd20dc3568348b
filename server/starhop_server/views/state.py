"""The `state` event."""

from functools import cache

from starhop_engine import Game
from starhop_server.rooms import consent, lobby, standing
from starhop_server.rooms.room import Options, Proposal, Room
from starhop_server.views import Map, table

_opening = cache(Game.new)


def shared_state(room: Room, now: float, *, getting_ready: bool = False) -> Map:
    """All that is the same for every listener."""
    game = room.game or _opening(len(room.seats), room.rules)
    is_begun = room.game is not None
    return {
        "t": "state",
        "seq": room.seq,
        "room": room.code,
        "phase": room.phase,
        "rules": table.rule_map(room.rules),
        "options": _options(room.options),
        "suggest": lobby.suggestions(room),
        "host": room.host,
        "seats": [_seat(room, seat, colours) for seat, colours in enumerate(game.layout.seating)],
        "people": [
            person(player, member.name, member.bot, bool(member.processes), player in room.muted)
            for player, member in room.members.items()
        ],
        "proposals": [_proposal(room, proposal) for proposal in room.proposals],
        "layout": table.layout_view(game.layout),
        "paints": table.paints_by_colour(game.layout, room.paints),
        "game": room.match.key if room.match else None,
        "board": game.board,
        "turn": room.turn,
        "moves": room.moves,
        "to_move": game.to_move if is_begun else None,
        "colours": game.colours_to_move if is_begun else (),
        "chain": room.chain,
        "captured": game.check(room.chain, unfinished=True) if room.chain else (),
        "clock": standing.clock(room, now),
        "race": game.race,
        "lowest": game.lowest,
        "stalled_turns": game.stalled_turns,
        "stall": standing.stall(game),
        "can_end": standing.can_end(room),
        "places": game.places,
        "reason": game.ending,
        "getting_ready": getting_ready,
    }


def personal_state(shared: Map, room: Room, player: str, site: str) -> Map:
    yours = room.seats_of(player)
    return shared | {
        "seat": yours[0] if yours else None,
        "yours": yours,
        "member": player in room.members,
        "invite": f"{site}/r/{room.code}",
    }


def person(player: str, name: str, bot: bool, present: bool, muted: bool) -> Map:
    return {"player": player, "name": name, "bot": bot, "present": present, "muted": muted}


def _options(options: Options) -> Map:
    return {
        "first": options.first,
        "fill": options.fill,
        "pace": options.pace,
        "timer": options.timer,
        "hints": options.hints,
        "undo": options.undo,
        "listed": options.listed,
    }


def _seat(room: Room, number: int, colours: tuple[int, ...]) -> Map:
    seat = room.seats[number]
    return {
        "kind": seat.kind,
        "name": room.name_at(number),
        "colours": colours,
        "player": seat.player,
        "bot": seat.player is not None and room.members[seat.player].bot,
        "present": room.is_present(seat.player) if seat.player else not seat.is_free,
        "stand_in": seat.stand_in,
        "out": seat.out,
    }


def _proposal(room: Room, proposal: Proposal) -> Map:
    return {
        "proposal": proposal.number,
        "kind": proposal.kind,
        "player": proposal.player,
        "name": room.members[proposal.player].name,
        "seat": proposal.seat,
        "waiting": consent.waiting_for(room, proposal),
    }
