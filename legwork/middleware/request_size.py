"""Refuses a request that is too large for its limit, or for the disk that Django spools it to."""

import json
import logging

from campaigns import limits
from campaigns.engine.problems import Problem, problem_of
from campaigns.fields import TooLarge
from campaigns.live.stream import App, Message, Receive, Send
from legwork.hosting.full_disk import DISK_FULL, is_disk_full

log = logging.getLogger(__name__)
ROOM_FOR_THE_FORM = 64 * 1024


def largest_for(path: str) -> int:
    if path.endswith("/campaigns/import"):
        return limits.LARGEST_CAMPAIGN_FILE
    if path.endswith(("/jobs/import", "/do/import-job")):
        return limits.LARGEST_JOB_FILE
    if path.endswith("/picture") or "/do/set-picture/" in path:
        return limits.LARGEST_PICTURE
    return limits.LARGEST_CHARACTER_FILE if "import" in path else limits.LARGEST_REQUEST


def with_size_limits(app: App) -> App:
    async def wrapped(scope: Message, receive: Receive, send: Send) -> None:
        largest, received = largest_for(scope["path"]), 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= largest + ROOM_FOR_THE_FORM:
                return message
            await refuse(scope, send, problem_of(TooLarge(largest)))
            return {"type": "http.disconnect"}

        if int(dict(scope["headers"]).get(b"content-length", 0)) > largest + ROOM_FOR_THE_FORM:
            await refuse(scope, send, problem_of(TooLarge(largest)))
            return
        try:
            await app(scope, receive_within_limit, send)
        except OSError as error:
            if not is_disk_full(error):
                raise
            log.exception("An upload could not be stored.")
            await refuse(scope, send, NO_ROOM)

    return wrapped


async def refuse(scope: Message, send: Send, problem: Problem) -> None:
    for_api = scope["path"].startswith("/api/")
    body = json.dumps(problem.as_json()) if for_api else problem.message
    headers = [(b"content-type", b"application/json" if for_api else b"text/plain; charset=utf-8")]
    if for_api:
        headers.append((b"access-control-allow-origin", b"*"))  # or a browser hides the reason
    await send({"type": "http.response.start", "status": problem.status, "headers": headers})
    await send({"type": "http.response.body", "body": body.encode()})


NO_ROOM = Problem(507, "disk_full", DISK_FULL)
