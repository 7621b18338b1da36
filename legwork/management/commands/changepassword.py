from typing import Any

from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError

from accounts.models import User
from legwork.hosting.database import refuse_if_missing
from legwork.hosting.upgrading import migrate


class Command(changepassword.Command):
    help = "Set a user's password. As at sign-in, the username may be in any letter case."
    requires_migrations_checks = False  # they connect before `handle` can say what is wrong

    def handle(self, *args: Any, username: str | None, **options: Any) -> str | None:
        refuse_if_missing()
        migrate()
        user = User.objects.filter(username__iexact=(username or "").strip()).first()
        try:
            return super().handle(*args, username=user.username if user else username, **options)
        except EOFError:
            raise CommandError("No password was typed. Run this in a terminal.") from None
