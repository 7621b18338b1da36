"""A webhook's address. Only its ids and token are kept, so a post can go nowhere but Discord."""

import re

from rest_framework import serializers

from campaigns.models import Webhook

# The version is named because the oldest ones give `retry_after` in milliseconds.
WEBHOOKS = "https://discord.com/api/v10/webhooks"
ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks"
    r"/(?P<discord_id>\d{1,20})/(?P<token>[\w-]{1,200})/?"
    r"(?:\?(?:wait=\w+&?)?(?:thread_id=(?P<thread_id>\d{1,20}))?(?:&wait=\w+)?)?",
    re.ASCII | re.IGNORECASE,
)


def parts_of(address: str) -> dict[str, str]:
    if found := ADDRESS.fullmatch(address):
        return found.groupdict(default="")
    raise serializers.ValidationError(
        "That is not a Discord webhook’s address, which begins https://discord.com/api/webhooks/. "
        "Copy it from the channel’s settings, under Integrations."
    )


def url_of(webhook: Webhook) -> str:
    thread = f"&thread_id={webhook.thread_id}" if webhook.thread_id else ""
    return f"{WEBHOOKS}/{webhook.discord_id}/{webhook.token}?wait=true{thread}"
