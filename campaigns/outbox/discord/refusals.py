"""What Discord means when it refuses a post, by its status and its JSON error code."""

import httpx

WEBHOOK_IS_GONE = {
    401: "Discord does not accept the webhook’s address.",
    404: "The webhook has been deleted, or never existed.",
}
BLOCKED_BY_AUTOMOD, BLOCKED_AS_A_HARMFUL_LINK = 200000, 240000
BLOCKED_BY_THE_FIREWALL = 40333
REASONS = {
    10003: "The webhook’s thread or channel is gone. Connect another.",
    50083: "The thread is archived. Reopen it in Discord, and posting carries on by itself.",
    160005: "The thread is locked. Unlock it in Discord, and posting carries on by itself.",
    220001: (
        "The webhook belongs to a forum, which takes messages only inside a post. Connect it again "
        "with ?thread_id= and that post’s ID at the end of its address, or use a text channel."
    ),
}


def code_of(reply: httpx.Response) -> int | None:
    try:
        return int(reply.json()["code"])
    except (ValueError, KeyError, TypeError):
        return None


def is_blocked(reply: httpx.Response) -> bool:
    """Say whether the fault is in the message's words, so that the next one may pass."""
    return code_of(reply) in (BLOCKED_BY_AUTOMOD, BLOCKED_AS_A_HARMFUL_LINK)


def is_from_the_firewall(reply: httpx.Response) -> bool:
    """The proxy in front of Discord turns a server away for a while, with a code or a web page."""
    code = code_of(reply)
    is_forbidden = reply.status_code == httpx.codes.FORBIDDEN
    return code == BLOCKED_BY_THE_FIREWALL or (is_forbidden and code is None)


def reason_for(reply: httpx.Response) -> str:
    code = code_of(reply)
    if code in REASONS:
        return REASONS[code]
    figures = f"status {reply.status_code}" if code is None else f"error {code}"
    return f"Discord refuses a message, with {figures}. If that lasts, connect the channel again."
