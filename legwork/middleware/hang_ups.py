"""Sees a write through to its end, though its sender has hung up.

Django would cancel the request. The view's thread commits all the same, and what should follow it
would be left undone: saving the sign-in, and the form's receipt.
"""

import asyncio

from campaigns.live.stream import App, Message, Receive, Send


def finishing_writes(app: App) -> App:
    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        has_all_arrived = False

        async def receive_only_the_body() -> Message:
            nonlocal has_all_arrived
            if has_all_arrived:
                await asyncio.Future()  # Django cancels this once it has answered
            message = await receive()
            has_all_arrived = not message.get("more_body")
            return message

        is_a_write = scope["method"] not in ("GET", "HEAD")
        await app(scope, receive_only_the_body if is_a_write else receive, send)

    return wrapped
