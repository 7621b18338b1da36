"""Lets requests in two at a time. Python runs one thread at once, so more only slow each other."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

AT_ONCE = 2
SECONDS_A_PLACE_IS_KEPT = 0.1  # a request that takes longer is stuck or large, and runs on without
SECONDS_OF_WAITING = 0.25  # after which a request goes in regardless
LOOKS_FOR_A_LULL, SECONDS_BETWEEN_LOOKS = 20, 0.025


class Turnstile:
    def __init__(self) -> None:
        self.places = asyncio.Semaphore(AT_ONCE)
        self.places_taken = 0

    async def lull(self) -> None:
        """Wait a little for the others to finish. This is for what nobody is waiting to see."""
        for _ in range(LOOKS_FOR_A_LULL):
            if not self.places_taken:
                return
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    @asynccontextmanager
    async def passing(self) -> AsyncIterator[None]:
        has_a_place = False
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_OF_WAITING):
                has_a_place = await self.places.acquire()
                self.places_taken += 1

        def give_it_up() -> None:
            nonlocal has_a_place
            if has_a_place:
                has_a_place = False
                self.places_taken -= 1
                self.places.release()

        timer = asyncio.get_running_loop().call_later(SECONDS_A_PLACE_IS_KEPT, give_it_up)
        try:
            yield
        finally:
            timer.cancel()
            give_it_up()
