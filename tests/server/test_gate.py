import asyncio

import pytest

from starhop_server.live.gate import Gate


@pytest.mark.parametrize("is_handed_over", [False, True])
async def test_waiters_pass_in_order_and_a_cancelled_one_blocks_nobody(is_handed_over):
    gate, passed = Gate(), []

    async def go_through(name):
        async with gate:
            passed.append(name)

    gate.is_shut = True
    first, *others = (asyncio.create_task(go_through(name)) for name in "abc")
    await asyncio.sleep(0)
    for step in (gate.open, first.cancel) if is_handed_over else (first.cancel, gate.open):
        step()
    assert gate.is_shut
    await asyncio.gather(*others)
    assert (passed, first.cancelled(), gate.is_shut) == (["b", "c"], True, False)
