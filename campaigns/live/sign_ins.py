"""When a sign-in ends, the streams that it opened look again, and find that they must close."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session

from accounts.models import User
from campaigns.engine.announce import announce
from campaigns.models import Member


def announce_to_tables_of(user_id: Any) -> None:
    for seat in Member.objects.filter(user=user_id, gone=False):
        announce(seat.campaign_id)


def on_session_deleted(instance: Session, **_: Any) -> None:
    if user_id := instance.get_decoded().get(SESSION_KEY):
        announce_to_tables_of(user_id)


def on_user_saved(instance: User, created: bool, update_fields: Any, **_: Any) -> None:
    if not created and (update_fields is None or "password" in update_fields):
        announce_to_tables_of(instance.id)
