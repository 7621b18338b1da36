"""Django's sessions in the database. Every request reads one, so that query is written by hand."""

from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone

UNEXPIRED = "SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):  # sessions are signed with this name
    def load(self) -> dict[str, Any]:
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(UNEXPIRED, [self.session_key, now])
            found = cursor.fetchone()
        return self.decode(found[0]) if found else super().load()
