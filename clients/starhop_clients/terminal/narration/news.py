"""What people ask of each other, and what they do to each other."""

from collections.abc import Iterator, Sequence

from starhop_clients.terminal import timing, wording
from starhop_engine.sentences import _
from starhop_engine.text import inert
from starhop_protocol.events import State
from starhop_protocol.views import News, Proposal


def new_requests(before: State, after: State, me: str) -> Iterator[str]:
    known = {proposal.proposal for proposal in before.proposals}
    for proposal in (each for each in after.proposals if each.proposal not in known):
        yield request_text(after, proposal, me)
        if proposal.player == me and timing.is_slow(after):
            yield _("Your request waits for an answer, even if you go.")


def request_text(state: State, proposal: Proposal, me: str) -> str:
    name = inert(proposal.name)
    match proposal.kind:
        case "undo":
            mine = _("You ask to take a move back.")
            theirs = _("{name} asks to take a move back.", name=name)
        case "end":
            mine = _("You ask to end the game now.")
            theirs = _("{name} asks to end the game now.", name=name)
        case "rematch" if proposal.with_campers:
            mine = _("You ask for a rematch, with campers for those who are away.")
            theirs = _("{name} asks for a rematch, with campers for those who are away.", name=name)
        case "rematch":
            mine, theirs = _("You ask for a rematch."), _("{name} asks for a rematch.", name=name)
        case "seat" if proposal.seat is not None:
            other = wording.seat_names(state)[proposal.seat]
            mine = _("You ask to take over from {other}.", other=other)
            theirs = _("{name} asks to take over from {other}.", name=name, other=other)
        case _:
            mine, theirs = _("You ask for consent."), _("{name} asks for consent.", name=name)
    return mine if proposal.player == me else theirs


def told(items: Sequence[News], me: str) -> Iterator[str]:
    for item in items:
        name, by = inert(item.name), inert(item.by_name or _("someone"))
        if item.player == me:
            sentence = _to_you(item, by)
        else:
            sentence = (item.by == me and _by_you(item, name)) or _of_others(item, name, by)
        if sentence:
            yield sentence


def _to_you(item: News, by: str) -> str | None:
    """A request that was granted has no sentence: what it did is told."""
    match item.what, item.kind:
        case "removed", _:
            return _("{by} removed you from the room.", by=by)
        case "unseated", _:
            return _("{by} freed your seat, so you are watching.", by=by)
        case "muted", _:
            return _("{by} muted you, so you cannot chat.", by=by)
        case "unmuted", _:
            return _("{by} unmuted you, so you can chat again.", by=by)
        case "called_in", _:
            return _("{by} called in a camper for you.", by=by)
        case "given_time", _:
            return _("{by} gave you more time.", by=by)
        case "declined", "undo":
            return _("{by} declined your request to take a move back.", by=by)
        case "declined", "end":
            return _("{by} declined your request to end the game.", by=by)
        case "declined", "rematch":
            return _("{by} declined your request for a rematch.", by=by)
        case "declined", "seat":
            return _("{by} declined your request for a seat.", by=by)
        case "withdrawn", _:
            return _("You withdrew your request.")
        case "overtaken", "undo" | "end":
            return _("The game moved on before your request was answered.")
        case "overtaken", _:
            return _("The table changed before your request was answered.")
        case "lapsed", _:
            return _("Your request lapsed while you were away.")
    return None


def _by_you(item: News, name: str) -> str | None:
    return {
        "removed": _("You removed {name} from the room.", name=name),
        "unseated": _("You freed {name}'s seat.", name=name),
        "muted": _("You muted {name}.", name=name),
        "unmuted": _("You unmuted {name}.", name=name),
        "called_in": _("You called in a camper for {name}.", name=name),
        "given_time": _("You gave {name} more time.", name=name),
        "declined": _("You declined {name}'s request.", name=name),
    }.get(item.what)


def _of_others(item: News, name: str, by: str) -> str | None:
    if item.what == "overtaken" and item.kind in ("undo", "end"):
        return _("The game moved on before {name}'s request was answered.", name=name)
    return {
        "removed": _("{by} removed {name} from the room.", by=by, name=name),
        "unseated": _("{by} freed {name}'s seat.", by=by, name=name),
        "muted": _("{by} muted {name}.", by=by, name=name),
        "unmuted": _("{by} unmuted {name}.", by=by, name=name),
        "called_in": _("{by} called in a camper for {name}.", by=by, name=name),
        "given_time": _("{by} gave {name} more time.", by=by, name=name),
        "declined": _("{by} declined {name}'s request.", by=by, name=name),
        "withdrawn": _("{name} withdrew their request.", name=name),
        "overtaken": _("The table changed before {name}'s request was answered.", name=name),
        "lapsed": _("{name} is away, so their request lapsed.", name=name),
    }.get(item.what)
