"""How posting to Discord is going."""

from dataclasses import dataclass
from enum import StrEnum

from campaigns.models import Campaign, Webhook


class State(StrEnum):
    OFF = "off"
    POSTING = "posting"
    RETRYING = "retrying"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Status:
    state: State
    webhook_id: str = ""
    stopped_because: str = ""


def status_of(campaign: Campaign) -> Status:
    webhook = Webhook.objects.filter(campaign=campaign).first()
    if webhook is None:
        return Status(State.OFF)
    if webhook.stopped_because:
        return Status(State.STOPPED, webhook.discord_id, webhook.stopped_because)
    return Status(State.RETRYING if webhook.failures else State.POSTING, webhook.discord_id)
