"""`starhop review`."""

import asyncio
import json
from typing import Any

from starhop_cli.flags import AsJson
from starhop_cli.record_file import RecordFile, load_study
from starhop_cli.terminal import has_screen, show_study
from starhop_clients.terminal.plain import sheets
from starhop_clients.terminal.plain.console import say
from starhop_clients.terminal.study import Study, Verdict
from starhop_engine import Path, Turn, campers
from starhop_engine.sentences import _


def review(file: RecordFile, as_json: AsJson = False) -> None:
    """Go over a game record, and find everyone's costliest moves."""
    study = load_study(file, _judge)
    if has_screen() and not as_json:
        show_study(study)
    _review_with_progress(study)
    say(json.dumps(_summary(study)) if as_json else sheets.review(study))


async def _judge(turn: Turn) -> tuple[float, Path | None]:
    assessment = await asyncio.to_thread(campers.assess, turn.before, turn.path)
    return assessment.cost, assessment.better


def _review_with_progress(study: Study) -> None:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task(_("Reviewing"), total=len(study.turns))
        asyncio.run(study.review(lambda: progress.advance(task)))


def _summary(study: Study) -> dict[str, Any]:
    seats = range(study.last.seats)
    return {
        "moves": len(study.turns),
        "race": study.races,
        "costs": [verdict.cost for verdict in study.verdicts],
        "costliest": [[_entry(verdict) for verdict in study.costliest(seat)] for seat in seats],
    }


def _entry(verdict: Verdict) -> dict[str, Any]:
    """`move` counts from 0, as it does on the wire."""
    turn, cost, better = verdict
    return {"move": turn.number - 1, "path": turn.path, "cost": cost, "better": better}
