import asyncio

import pytest

from legwork.middleware import turnstile


def most_inside_at_once(requests, stay):
    gate, inside, counts = turnstile.Turnstile(), set(), []

    async def request(number):
        async with gate.passing():
            inside.add(number)
            counts.append(len(inside))
            await stay(counts)
            inside.remove(number)

    async def crowd():
        await asyncio.wait_for(asyncio.gather(*map(request, range(requests))), timeout=60)

    asyncio.run(crowd())
    return max(counts)


@pytest.fixture(autouse=True)
def endless_patience(monkeypatch):
    monkeypatch.setattr(turnstile, "SECONDS_A_PLACE_IS_KEPT", 3600)
    monkeypatch.setattr(turnstile, "SECONDS_OF_WAITING", 3600)


def test_quick_requests_go_two_at_a_time():
    assert most_inside_at_once(9, lambda _: asyncio.sleep(0)) == 2


@pytest.mark.parametrize("limit", ["SECONDS_A_PLACE_IS_KEPT", "SECONDS_OF_WAITING"])
def test_stuck_requests_keep_nobody_out(monkeypatch, limit):
    async def until_all_are_in(counts):
        while len(counts) < 9:
            await asyncio.sleep(0)

    monkeypatch.setattr(turnstile, limit, 0.001)
    assert most_inside_at_once(9, until_all_are_in) == 9


@pytest.mark.parametrize(
    ("looks", "order"), [(10**6, ["tap", "spares"]), (2, ["spares", "tap"])], ids=["quick", "stuck"]
)
def test_what_is_unhurried_waits_for_a_lull_but_not_for_ever(monkeypatch, looks, order):
    monkeypatch.setattr(turnstile, "LOOKS_FOR_A_LULL", looks)
    monkeypatch.setattr(turnstile, "SECONDS_BETWEEN_LOOKS", 0)
    gate, finished = turnstile.Turnstile(), []

    async def tap():
        async with gate.passing():
            for _ in range(10):
                await asyncio.sleep(0)
        finished.append("tap")

    async def spares():
        await gate.lull()
        finished.append("spares")

    async def both():
        await asyncio.gather(tap(), spares())

    asyncio.run(both())
    assert finished == order
    assert gate.places_taken == 0
