"""Boards, tables, menus and reviews as plain text."""

from collections.abc import Iterator, Sequence

from starhop_clients import mirror
from starhop_clients.terminal import wording
from starhop_clients.terminal.menus.items import Ask, Item, Menu, Page, Pick, on_off
from starhop_clients.terminal.plain.console import without_shapes
from starhop_clients.terminal.study import Study
from starhop_engine import diagram, format_path
from starhop_engine.text import inert
from starhop_protocol.events import State


def position(state: State) -> str:
    game = mirror.game_of(state)
    if game is None:
        return lobby(state)
    race = zip(_seats(state), state.race, strict=True)
    standing = "; ".join(f"{seat} {left}" for seat, left in race)
    return f"{diagram(game)}\n{wording.race_title(game.rules)}: {standing}."


def lobby(state: State) -> str:
    options = state.options
    first = "random" if options.first == "random" else f"seat {options.first + 1}"
    timer = f"{options.timer} seconds" if options.timer else "none"
    seats = [
        f"Seat {number}: {name}, {inert(state.paints[seat.colours[0]] or '')}"
        for number, (name, seat) in enumerate(zip(_seats(state), state.seats, strict=True), 1)
    ]
    choices = (
        f"Playing {wording.rules_summary(state.rules)}. First move: {first}. Timer: {timer}. "
        f"Hints {on_off(options.hints)}. Undo {on_off(options.undo)}."
    )
    return "\n".join([*seats, choices])


def _seats(state: State) -> Iterator[str]:
    for number, name in enumerate(wording.seat_names(state)):
        colours = state.seats[number].colours
        which = f"colour{'s' * (len(colours) > 1)} {' '.join(map(str, colours))}"
        yield f"{name} ({', '.join(filter(None, [wording.seat_note(state, number), which]))})"


def commands(words: Sequence[str], items: Sequence[Item]) -> str:
    """What can be typed after these words."""
    return "\n".join(command(words, item) for item in items if item.offered)


def command(words: Sequence[str], item: Item) -> str:
    typed = " ".join([*words, item.word])
    if isinstance(item, Pick):
        typed += f" {'|'.join(item.options)}"
    elif isinstance(item, Ask | Menu):
        typed += " TEXT" if isinstance(item, Ask) else " ..."
    value = f" ({item.value})" if item.value else ""
    return "  " + inert(f"{typed}: {without_shapes(item.label)}{value}")


def pages(shown: Sequence[Page]) -> str:
    return "\n\n".join(f"{page.title}\n{page.text}".replace("\n# ", "\n") for page in shown)


def replay(study: Study) -> str:
    rules = wording.rules_summary(study.last.rules.changes())
    return f"{', '.join(study.names)}: {rules}.\n{diagram(study.last)}\n{study.outcome}"


def race(study: Study) -> str:
    title = f"{wording.race_title(study.last.rules)} after each move ({', '.join(study.names)}):"
    rows = (
        f"{study.describe(turn)} ({', '.join(map(str, study.races[turn.number]))})"
        for turn in study.turns
    )
    return "\n".join([title, *rows])


def review(study: Study) -> str:
    parts = [race(study), study.outcome]
    for seat, name in enumerate(study.names):
        slips = study.costliest(seat)
        parts.append(f"Costliest moves of {name}:" if slips else f"{name} threw nothing away.")
        for verdict in slips:
            before = verdict.turn.before
            parts.append(f"{verdict}\nAfter {format_path(verdict.better or ())}:")
            parts[-1] += f"\n{diagram(before.play(verdict.better or ()))}"
    return "\n\n".join(parts)
