"""A record as text."""

from starhop_engine.game import Game
from starhop_engine.notation import format_path
from starhop_engine.records.record import FORMAT, Agreement, Record, Resignation
from starhop_engine.text import inert


def write_record(record: Record) -> str:
    """Tags, then a round a line. Raises `IllegalMove` rather than write a game that never was."""
    games = record.games()
    options = record.rules.changes().items()
    tags = {
        "Format": str(FORMAT),
        "Date": record.date,
        "Players": str(record.seats),
        "First": str(record.first),
        "Rules": " ".join(name if value is True else f"{name}={value}" for name, value in options),
        **{f"Seat{seat}": name for seat, name in enumerate(record.names)},
        "Result": " ".join(map(str, games[-1].places)) if games[-1].is_over else "*",
        "Ending": games[-1].ending or "",
    }
    head = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items() if value]
    body = [
        f"{number}. {' '.join(words)}" for number, words in enumerate(_rounds(record, games), 1)
    ]
    return "\n".join([*head, "", *body, ""])


def _escaped(value: str) -> str:
    return inert(value).replace("\\", "\\\\").replace('"', '\\"')


def _rounds(record: Record, games: list[Game]) -> list[list[str]]:
    rounds: list[list[str]] = [[]]
    last = -1
    for entry, game in zip(record.entries, games, strict=False):
        match entry:
            case Resignation(seat):
                rounds[-1].append(f"resign:{seat}")
            case Agreement():
                rounds[-1].append("agreed")
            case _:
                order = ((game.to_move or 0) - record.first) % record.seats
                if order <= last:
                    rounds.append([])
                rounds[-1].append(format_path(entry))
                last = order
    return rounds if record.entries else []
