import asyncio
from types import SimpleNamespace

from starhop_clients.load import run
from starhop_clients.load.report import Samples


async def test_heartbeats_that_get_no_answer_are_an_error(monkeypatch):
    monkeypatch.setattr(run, "_LAST_ANSWER_SECONDS", 0)
    deaf = SimpleNamespace(ask=lambda t: asyncio.get_running_loop().create_future())
    table, samples = SimpleNamespace(seats=[deaf] * 100), Samples()
    await run.play([table], run.Plan(rooms=1, rate=1e-12), 0.29, samples)
    assert samples.errors == {"unanswered": 1}
