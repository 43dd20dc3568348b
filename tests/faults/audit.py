"""Compares what every client saw with the stored logs, replayed through the engine."""

from collections import Counter

from starhop_engine import Game
from starhop_server.rooms import formats
from starhop_server.rooms.events import Changed, Moved
from starhop_server.views.wire_events import on_the_wire


def problems(redis, witnesses):
    """A sentence for each broken promise."""
    rooms = {code for witness in witnesses for code, _, _ in witness.seen}
    replays = {code: Replay(redis, code) for code in rooms}
    for replay in replays.values():
        yield from replay.problems
    for witness in witnesses:
        for code, turn, path in witness.acknowledged:
            if (count := replays[code].moves[witness.client.player, turn, path]) != 1:
                yield f"{code}: the acknowledged move of turn {turn} is stored {count} times"
        for code, event, board in witness.seen:
            if not replays[code].agrees(event, board):
                yield f"{code}: a client saw a {event.t} at seq {event.seq} that the log lacks"
        if witness.played != len(witness.rooms):
            yield f"{len(witness.rooms)} games were counted as {witness.played}"


class Replay:
    def __init__(self, redis, code):
        (room_key,), (log_key,) = (redis.keys(f"*:{kind}:{code}") for kind in ("room", "log"))
        room = formats.load_room(redis.hget(room_key, "data"))
        self.events = [formats.load_entry(entry)[1] for entry in redis.lrange(log_key, 0, -1)]
        self.moves, self.boards, self.problems = Counter(), [], []
        game = Game.new(len(room.seats))
        for event in self.events:
            if isinstance(event, Moved):
                game = game.play(event.path)
                self.moves[event.player, event.turn - 1, event.path] += 1
            self.boards.append(game.board)
        if (game, len(self.events), self.moves.total()) != (room.game, room.seq, room.turn):
            self.problems.append(f"{code}: the log does not replay to the room")
        if not game.is_over:
            self.problems.append(f"{code}: the game is stuck at turn {room.turn}")

    def agrees(self, event, board):
        if event.seq > len(self.events):
            return False
        if event.t == "skipped":
            return True
        # After a `skipped`, a client's board is behind until the `state` that follows.
        if event.t != "over" and tuple(board) != self.boards[event.seq - 1]:
            return False
        stored = self.events[event.seq - 1]
        if event.t == "state" or isinstance(stored, Changed):
            return event.t == "state"
        told = on_the_wire(stored, event.seq)
        return all(_plain(told.get(name)) == value for name, value in event.model_dump().items())


def _plain(value):
    return list(value) if isinstance(value, tuple) else value
