"""Which party a request is about."""

from collections.abc import Iterable, Mapping
from typing import Any
from uuid import UUID

from django.http import Http404
from rest_framework import serializers

from campaigns.fields import Name, StrictSerializer
from campaigns.models import Event, Member, Party, Row
from campaigns.models.party import HOME
from rules.refusal import Refusal

WHICH_PARTY = "Which party: its job’s id, or `home`. Needed only when several are out."


class JobChoice(Name):
    def __init__(self, help_text: str = WHICH_PARTY, **options: Any) -> None:
        super().__init__(required=False, help_text=help_text, **options)

    def to_internal_value(self, data: Any) -> str:
        typed = super().to_internal_value(data).lower()
        return HOME if typed == HOME else str(serializers.UUIDField().run_validation(typed))


class PartyQuery(StrictSerializer):
    job = JobChoice()

    @classmethod
    def asked_in(cls, values: Mapping[str, Any]) -> str | None:
        if not values.get("job"):
            return None
        form = cls(data={"job": values["job"]})
        form.is_valid(raise_exception=True)
        return str(form.validated_data["job"])


def party_called(member: Member, key: str) -> Party:
    campaign, job_id = member.campaign, None if key == HOME else UUID(key)
    if party := campaign.party_on(job_id):
        if party is not campaign.party_around(job_id):
            raise Refusal("A job is under way, and only an open table plays at home meanwhile.")
        return party
    if Event.visible_to(member).filter(job_id=job_id).exists():
        raise Refusal("That job is not under way.")
    raise Http404("There is no such job here.")


def choose_party(member: Member, job: str | None, named: Iterable[Row] = ()) -> None:
    """Go by `job` or, failing that, by the first of these rows that is with a party."""
    campaign, asked_for = member.campaign, party_called(member, job) if job else None
    if not campaign.is_open:
        return
    member.chosen_party = member.chosen_party or asked_for
    for row in named:
        if member.chosen_party is None:
            member.chosen_party = row.party_in(campaign)
        elif row.belongs_to_one_party and row.party_in(campaign) not in (None, member.chosen_party):
            raise Refusal(f"{row} is with another party.")
