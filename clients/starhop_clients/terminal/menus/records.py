"""The player's past: games to resume, replay, review or export, and statistics."""

import asyncio
from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from starhop_clients import Refused
from starhop_clients.terminal import wording
from starhop_clients.terminal.arrival import accept_invite
from starhop_clients.terminal.menus.items import Ask, Do, Item, Menu, Outcome, Page, refusal
from starhop_clients.terminal.study import Study
from starhop_clients.terminal.session import TerminalSession
from starhop_engine import Turn, read_record
from starhop_engine.text import inert, quoted
from starhop_protocol import replies, requests
from starhop_protocol.views import GameCard, RoomCard, Tally

_COLUMNS = ("Played", "Won", "Streak", "Best streak", "Fewest moves", "Longest chain")


def games_menu(session: TerminalSession) -> Menu:
    async def cards() -> list[Item]:
        games = await session.client.request(requests.Games(), replies.MyGames)
        unfinished = [_unfinished(session, n, card) for n, card in enumerate(games.unfinished, 1)]
        numbered = enumerate(games.finished, len(unfinished) + 1)
        return [*unfinished, *(_finished(session, number, card) for number, card in numbered)]

    return Menu("games", "My games", cards, "You have no games on this server yet.")


def card_label(card: RoomCard | GameCard) -> str:
    names = inert(", ".join(name or "free seat" for name in card.names))
    return f"{names} ({wording.rules_summary(card.rules)})" if card.rules else names


async def enter(session: TerminalSession, invite: str, watch: bool = False) -> Outcome:
    return (await accept_invite(session, invite, watch=watch)).note


def _unfinished(session: TerminalSession, number: int, card: RoomCard) -> Item:
    return Do(str(number), card_label(card), partial(enter, session, card.room), value="resume")


def _finished(session: TerminalSession, number: int, card: GameCard) -> Item:
    items = [
        Do("replay", "Replay", partial(study, session, card.game, False)),
        Do("review", "Review", partial(study, session, card.game, True)),
        export_item(session, card.game, card.game[:8]),
    ]
    when = f"{wording.ordinal(card.place)}, {date.fromtimestamp(card.ended)}"
    return Menu(str(number), card_label(card), items, value=when)


async def study(session: TerminalSession, game: str | None, is_review: bool) -> Study:
    async def judge(turn: Turn) -> tuple[float, Sequence[int] | None]:
        while True:
            try:
                request = requests.Review(game=game, move=turn.number - 1)
                verdict = await session.client.request(request, replies.Verdict)
                return verdict.cost, verdict.better
            except Refused as error:
                if error.code != "rate_limited":
                    raise
                await asyncio.sleep(1)

    # By its key, so that a rematch meanwhile does not change which game is meant.
    game = game or session.client.state.game
    replay = await session.client.request(requests.Record(game=game), replies.Replay)
    if is_review and replay.reason is None:
        raise refusal("A review comes after the game.")
    return Study(read_record(replay.text), judge if is_review else None, replay.paints)


def export_item(session: TerminalSession, game: str | None, label: str, *, offered: bool = True) -> Ask:
    async def export(name: str) -> str:
        replay = await session.client.request(requests.Record(game=game), replies.Replay)
        return f"Saved as {_save(name, replay.text)}."

    default = f"starhop-{''.join(filter(str.isalnum, label)).lower()}.txt"
    return Ask("export", "Export the record", "File name", export, default, offered=offered)


def _save(name: str, text: str) -> Path:
    try:
        path = Path(name).expanduser().absolute()
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise refusal(f"{quoted(name)} already exists. Choose another name.") from None
    except (OSError, ValueError, RuntimeError) as error:
        why = getattr(error, "strerror", None) or error
        raise refusal(f"Cannot write {quoted(name)}: {why}.") from None
    return path


async def statistics(session: TerminalSession) -> list[Page]:
    stats = await session.client.request(requests.Stats(), replies.Statistics)
    if not stats.overall.played:
        return [Page("Statistics", "Finish a game on this server, and it will be counted here.")]
    tallies = {
        "All games": stats.overall,
        **{f"v {inert(level)}": tally for level, tally in stats.levels.items()},
        **{f"{inert(size)} seats": tally for size, tally in stats.tables.items()},
    }
    rows = [_row("", _COLUMNS), *(_row(name, _cells(tally)) for name, tally in tallies.items())]
    return [Page("Statistics", "\n".join(rows))]


def _cells(tally: Tally) -> list[object]:
    counts = [tally.played, tally.won, tally.streak, tally.best_streak]
    return [*counts, tally.fewest_moves or "-", tally.longest_chain]


def _row(name: str, cells: Sequence[object]) -> str:
    padded = (f"{cell:>{len(title)}}" for cell, title in zip(cells, _COLUMNS, strict=True))
    return f"{name:9} {'  '.join(padded)}"
