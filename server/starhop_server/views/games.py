"""Games, for clients that hold no rules: what can be played now, and what was played."""

from collections.abc import Sequence
from functools import lru_cache

from starhop_engine import Game, Record, write_record
from starhop_engine.hop_map import hop_map
from starhop_protocol import events, replies, views
from starhop_server.rooms import history
from starhop_server.rooms.draft import Log
from starhop_server.rooms.events import Moved, Said
from starhop_server.rooms.room import Room
from starhop_server.views import table

CHAT_KEPT = 50


@lru_cache(maxsize=64)
def legal_moves(game: Game, turn: int) -> replies.LegalMoves:
    paths = game.legal_moves()
    origins = {path[0] for path in paths}
    marbles = [hole for colour in game.colours_to_move for hole in game.marbles(colour)]
    return replies.LegalMoves(
        turn=turn,
        paths=[list(path) for path in paths],
        hops=[views.Hop.model_validate(hop._asdict(), strict=False) for hop in hop_map(game)],
        stuck=[
            views.Stuck(hole=h, message=game.why_stuck(h) or "")
            for h in marbles
            if h not in origins
        ],
    )


def past(room: Room, log: Log) -> replies.Past:
    of_game = log.events[room.match.log_start - log.start :] if room.match else []
    moves = [step for step in history.steps(of_game) if isinstance(step, Moved)]
    chat = [(seq, e) for seq, e in enumerate(log.events, log.start + 1) if isinstance(e, Said)]
    return replies.Past(
        seq=room.seq,
        moves=[views.PastMove(seat=m.seat, path=[*m.path], captured=[*m.captured]) for m in moves],
        chat=[
            events.Said(seq=seq, player=said.player, name=said.name, text=said.text)
            for seq, said in chat[-CHAT_KEPT:]
        ],
    )


def replay(record: Record, paints: Sequence[str]) -> replies.Replay:
    played = record.replay()
    opening, last = played.opening, played.last
    return replies.Replay(
        text=write_record(record),
        names=list(record.names),
        rules=table.rule_map(record.rules),
        layout=table.layout_view(opening.layout),
        paints=table.paints_by_colour(opening.layout, tuple(paints)),
        board=list(opening.board),
        race=list(opening.race),
        moves=[
            views.ReplayMove(
                seat=turn.seat,
                path=list(turn.path),
                captured=list(turn.before.check(turn.path)),
                race=list(turn.after.race),
            )
            for turn in played.turns
        ],
        places=list(last.places),
        reason=last.ending,
    )
