"""The `state` event."""

from typing import Any

from msgspec.structs import asdict

from starhop_engine import Game
from starhop_protocol import events, views
from starhop_server.rooms import consent, lobby, standing
from starhop_server.rooms.room import Room
from starhop_server.views import table


def shared_state(room: Room, now: float) -> dict[str, Any]:
    """All that is the same for every listener."""
    game = room.game or Game.new(len(room.seats), room.rules)
    is_begun = room.game is not None
    return events.State(
        seq=room.seq,
        room=room.code,
        phase=room.phase,
        rules=table.rule_map(room.rules),
        options=views.Options(**asdict(room.options)),
        suggest=lobby.suggestions(room),
        host=room.host,
        seats=[_seat(room, number, colours) for number, colours in enumerate(game.layout.seating)],
        people=[],
        proposals=[
            views.Proposal(
                proposal=proposal.number,
                kind=proposal.kind,
                player=proposal.player,
                name=room.members[proposal.player].name,
                seat=proposal.seat,
                waiting=consent.waiting_for(room, proposal),
            )
            for proposal in room.proposals
        ],
        layout=table.layout_view(game.layout),
        paints=table.paints_by_colour(game.layout, room.paints),
        game=room.match.key if room.match else None,
        board=list(game.board),
        turn=room.turn,
        moves=room.moves,
        to_move=game.to_move if is_begun else None,
        colours=list(game.colours_to_move) if is_begun else [],
        chain=list(room.chain),
        captured=list(game.check(room.chain, unfinished=True)) if room.chain else [],
        clock=standing.clock(room, now),
        race=list(game.race),
        lowest=list(game.lowest),
        stalled_turns=game.stalled_turns,
        stall=standing.stall(game),
        can_end=standing.can_end(room),
        places=list(game.places),
        reason=game.ending,
    ).model_dump() | {"people": _people(room)}


def personal_state(shared: dict[str, Any], room: Room, player: str, site: str) -> dict[str, Any]:
    yours = room.seats_of(player)
    return shared | {
        "seat": yours[0] if yours else None,
        "yours": yours,
        "member": player in room.members,
        "invite": f"{site}/r/{room.code}",
    }


def _people(room: Room) -> list[dict[str, Any]]:
    """As `views.Person`. With many watchers, a model for each would cost more than all the rest."""
    return [
        {
            "player": player,
            "name": member.name,
            "bot": member.bot,
            "present": bool(member.processes),
            "muted": player in room.muted,
        }
        for player, member in room.members.items()
    ]


def _seat(room: Room, number: int, colours: tuple[int, ...]) -> views.Seat:
    seat = room.seats[number]
    return views.Seat(
        kind=seat.kind,
        name=room.name_at(number),
        colours=list(colours),
        player=seat.player,
        bot=seat.player is not None and room.members[seat.player].bot,
        present=room.is_present(seat.player) if seat.player else not seat.is_free,
        stand_in=seat.stand_in,
        out=seat.out,
    )
