"""A stand-in for Discord. It is an httpx transport, so no test here opens a connection."""

import json
from datetime import timedelta

import httpx
import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.db.models import F

from campaigns.models import Webhook
from campaigns.outbox.discord import delivery, posts

MOST_POSTS = 50


class Discord:
    token = "s3cret-T0ken_of-the-hook"
    address = f"https://discord.com/api/webhooks/1234/{token}"

    def __init__(self):
        self.requests, self.messages = [], []
        self.answers = []  # for the next requests: replies, errors, or functions to call first
        self.transport = httpx.MockTransport(sync_to_async(self.answer))

    def answer(self, request):
        self.requests.append(request)
        answer = self.answers.pop(0) if self.answers else None
        answer = answer() if callable(answer) else answer
        if isinstance(answer, Exception):
            raise answer
        content = json.loads(request.content)["content"]
        if not 0 < len(content.encode("utf-16-le")) // 2 <= 2000:
            return httpx.Response(400, json={"code": 50035, "message": "Invalid Form Body"})
        reply = answer or httpx.Response(200, json={"id": "1"})
        self.messages += [content] * reply.is_success
        return reply

    @property
    def lines(self):
        return "\n".join(self.messages).splitlines()

    def deliver(self, after=0):
        """Let some seconds pass, and play the courier until nothing more is due."""
        client = httpx.AsyncClient(transport=self.transport)
        for seconds in [after, *[0] * MOST_POSTS]:
            passed = timedelta(seconds=seconds, milliseconds=5)  # SQLite's clock is coarse
            Webhook.objects.update(not_before=F("not_before") - passed)
            if not (due := posts.waiting()):
                return
            async_to_sync(delivery.deliver)(client, due[0])
        raise AssertionError("The courier never finishes.")


@pytest.fixture
def discord():
    return Discord()


@pytest.fixture
def channel(table, discord):
    """The stand-in, connected to the table, with the first post sent and forgotten."""
    table.dm.post("discord", url=discord.address)
    discord.deliver()
    assert discord.lines == ["**dm:** Public events of The Salt Marches are now posted to Discord."]
    discord.requests, discord.messages = [], []
    return discord
