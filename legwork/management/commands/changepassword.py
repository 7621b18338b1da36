from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.db import connection

from accounts.models import User


class Command(changepassword.Command):
    help = "Set a user's password. As at sign-in, the username may be in any letter case."

    def handle(self, *args: Any, username: str | None, **options: Any) -> str | None:
        try:
            user = User.objects.filter(username__iexact=(username or "").strip()).first()
            return super().handle(*args, username=user.username if user else username, **options)
        finally:
            if connection.vendor == "postgresql":
                # Left open, the pool holds up Python 3.13's exit for 20 seconds, with warnings.
                connection.close()
                connection.close_pool()  # type: ignore[attr-defined]
