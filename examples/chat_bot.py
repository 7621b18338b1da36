"""A chat bot that plays for a whole table, and says when someone runs dry. It needs httpx.

The terminal stands in for the chat: type `NAME: use ITEM` or `NAME: roll 2d6`. NAME is the chat
account that a DM has given that player, under Players → Change. Start it with a DM's token:

    LEGWORK_TOKEN=… python examples/chat_bot.py http://127.0.0.1:8000/api/v1/campaigns/ID
"""

import json
import os
import sys
import threading
import time
from contextlib import suppress
from typing import Any

import httpx


class Refused(Exception):
    """Its message is fit to show a player."""


def ask(api: httpx.Client, path: str, speaker: str = "", body: Any = None, **query: Any) -> Any:
    """As a speaker, a request has that player's rights, and sees only what they see."""
    headers = {b"Acting-Member": speaker.encode()}
    method = "GET" if body is None else "POST"
    reply = api.request(method, path, params=query, json=body, headers=headers)
    if reply.is_client_error:
        raise Refused(reply.json()["message"])
    return reply.raise_for_status().json()


def say(text: str) -> None:
    print(f"{text}\n", end="", flush=True)  # in one piece, since two threads speak


def obey(api: httpx.Client, line: str) -> str:
    speaker, _, command = (part.strip() for part in line.partition(":"))
    verb, _, what = command.lower().partition(" ")
    if not (speaker and what and verb in ("use", "roll")):
        raise Refused("Say `NAME: use ITEM` or `NAME: roll 2d6`.")
    if verb == "roll":
        return str(ask(api, "roll", speaker, {"formula": what})["event"]["summary"])
    me = ask(api, "members/me", speaker)["id"]
    found: list[Any] = []
    for sheet in ask(api, "characters", speaker)["results"]:
        if sheet["owner"] == me and not sheet["dead"] and not found:
            found = ask(api, f"characters/{sheet['id']}/items", speaker, name=what)["results"]
    if len(names := sorted({item["name"] for item in found})) != 1:
        raise Refused(f"Which: {' or '.join(names)}?" if names else f"{speaker} has no {what}.")
    return str(ask(api, f"items/{found[0]['id']}/use", speaker, {})["event"]["summary"])


def announce(api: httpx.Client, event: dict[str, Any]) -> None:
    """Go by what changed, and not by the action: a die can run out in many ways."""
    for change in [] if event["dm_only"] else event["changes"]:
        is_dry = (change["field"], change["to"]) in [("die", "empty"), ("quantity", 0)]
        if change["type"] == "item" and is_dry and change["from"] is not None:
            with suppress(Refused):  # it has been deleted since
                item = ask(api, f"items/{change['id']}")
                if item["character"]:
                    holder = ask(api, f"characters/{item['character']}")
                    say(f"{holder['name']} has run dry: no more {item['name']}!")


def listen(api: httpx.Client, after: str) -> None:
    """Whenever the stream breaks, carry on from the last event, so that none is missed."""
    while True:
        with suppress(httpx.HTTPError), api.stream("GET", f"events/stream?after={after}") as stream:
            for line in stream.iter_lines():
                if line.startswith("data:"):
                    event = json.loads(line.removeprefix("data:"))
                    announce(api, event)
                    after = event["id"]
        time.sleep(2)


def main() -> None:
    if len(sys.argv) != 2 or "LEGWORK_TOKEN" not in os.environ:
        sys.exit(__doc__)
    headers = {"Authorization": f"Bearer {os.environ['LEGWORK_TOKEN']}"}
    api = httpx.Client(base_url=sys.argv[1], headers=headers, timeout=60)
    try:
        (latest,) = ask(api, "events", order="newest", limit=1)["results"]
    except (Refused, httpx.HTTPError, ValueError) as problem:
        sys.exit(f"Could not start. Check the address and the token. ({problem})")
    threading.Thread(target=listen, args=(api, latest["id"]), daemon=True).start()
    for line in filter(str.strip, sys.stdin):
        try:
            say(obey(api, line))
        except Refused as refusal:
            say(str(refusal))
        except httpx.HTTPError:
            say("Legwork is not answering.")


if __name__ == "__main__":
    main()
