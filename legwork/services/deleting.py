"""Deleting a campaign or an account, for good. No log is left to undo it, so it is no action."""

from django.db import transaction

from accounts.models import User
from campaigns.engine.access import Who, find_targets
from campaigns.engine.announce import announce
from campaigns.engine.locking import locked
from campaigns.models import Campaign, Invitation, Member, Receiver, Screen, Token, Webhook
from campaigns.services.membership import (
    is_the_last_dm,
    log_membership,
    refuse_to_lose_the_last_dm,
    seats_of,
)
from campaigns.services.purging import purge


def abandon(campaign: Campaign) -> None:
    """Empty a locked campaign's seats, and delete those of its guests who have no other."""
    announce(campaign.id)  # its streams find no members, and end
    elsewhere = Member.objects.filter(gone=False).exclude(campaign=campaign)
    guests = User.objects.filter(is_guest=True, memberships__campaign=campaign)
    guests.exclude(memberships__in=elsewhere).delete()
    campaign.characters.update(owner=None)
    campaign.jobs.update(dm=None)
    for model in (Member, Invitation, Token, Webhook, Receiver, Screen):
        model._default_manager.filter(campaign=campaign).delete()


def delete_campaign(member: Member) -> None:
    with locked(member.campaign_id) as campaign:
        # They may have been demoted or removed while they waited for the lock.
        find_targets(Member.find(member, member.id), {}, Who.DM)
        abandon(campaign)
    purge(campaign.id)


def delete_account(user: User) -> None:
    for campaign in leave_for_good(user):
        purge(campaign.id)


@transaction.atomic
def leave_for_good(user: User) -> list[Campaign]:
    """Leave every table, or none. Return those where nobody else sat."""
    # The user's row keeps them from taking a new seat; the order keeps two leavers from deadlock.
    User.objects.select_for_update().filter(id=user.id).first()
    tables = Campaign.objects.filter(id__in=user.memberships.values("campaign")).order_by("id")
    list(tables.select_for_update(no_key=True))
    emptied = []
    for seat in seats_of(user):
        if sits_alone(seat):
            abandon(seat.campaign)
            emptied.append(seat.campaign)
        else:
            refuse_to_lose_the_last_dm(seat)
            log_membership(seat, "remove-member", f"{seat} leaves the table.")
    user.memberships.update(gone=True, external_id="")
    user.delete()
    return emptied


def sits_alone(seat: Member) -> bool:
    return Member.visible_to(seat).count() == 1


def is_needed_as_dm(seat: Member) -> bool:
    return is_the_last_dm(seat) and not sits_alone(seat)
