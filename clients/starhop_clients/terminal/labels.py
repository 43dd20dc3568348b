"""What the player reads for the words of the wire and of the settings."""

import re
from collections.abc import Mapping, Sequence

from starhop_engine import Rules
from starhop_engine.sentences import Sentence, _, ngettext, translated
from starhop_engine.text import inert

_WORDS = {
    "on": Sentence("on"),
    "off": Sentence("off"),
    "random": Sentence("random"),
    "gentle": Sentence("gentle"),
    "steady": Sentence("steady"),
    "sharp": Sentence("sharp"),
    "ranger": Sentence("ranger"),
    "match": Sentence("match me"),
    "people": Sentence("people"),
    "red": Sentence("red"),
    "blue": Sentence("blue"),
    "green": Sentence("green"),
    "yellow": Sentence("yellow"),
    "purple": Sentence("purple"),
    "orange": Sentence("orange"),
    "star": Sentence("star"),
    "rhombus": Sentence("rhombus"),
    "diamond": Sentence("diamond"),
    "resigned": Sentence("resigned"),
    "forfeited": Sentence("forfeited"),
    "left": Sentence("left"),
    "fast": Sentence("fast"),
    "normal": Sentence("normal"),
    "slow": Sentence("slow"),
    "auto": Sentence("auto"),
    "words": Sentence("words"),
    "diagram": Sentence("diagram"),
    "play_on": Sentence("play on"),
    "super_hops": Sentence("super hops"),
    "anti_blocking": Sentence("anti-blocking"),
    "teams": Sentence("teams"),
    "capture": Sentence("capture"),
}
_STANDARD = Rules()
_LEVEL_STEP = re.compile(r"([a-z]+)([0-9])")


def label(word: object) -> str:
    """A word that a newer server added is shown as it came."""
    if (step := _LEVEL_STEP.fullmatch(str(word))) and step[1] in _WORDS:
        return f"{label(step[1])} {step[2]}"
    return translated(_WORDS.get(str(word)) or inert(str(word)))


def ordinal(place: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"))[place - 1]


def listed(names: Sequence[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("{most} and {last}", most=", ".join(names[:-1]), last=names[-1])


def rules_summary(options: Mapping[str, object]) -> str:
    unusual = {name: v for name, v in options.items() if v != getattr(_STANDARD, name, None)}
    return ", ".join(_rule(name, value) for name, value in unusual.items()) or _("standard rules")


def _rule(name: str, value: object) -> str:
    match name, value:
        case "marbles", int(count):
            return ngettext("{count} marble", "{count} marbles", count)
        case "sets", int(count):
            return ngettext("{count} set", "{count} sets", count)
        case "board", board:
            return _("{board} board", board=label(board))
    return label(name)
