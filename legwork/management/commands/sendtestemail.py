from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.management.commands import sendtestemail


class Command(sendtestemail.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.SENDS_MAIL:
            raise CommandError("No mail server is set. Name one in LEGWORK_EMAIL_URL.")
        try:
            super().handle(*args, **options)
        except (OSError, ValueError) as error:
            raise CommandError(
                f"The mail was not sent: {error}. Check the address, and the scheme, user, "
                "password, host and port in LEGWORK_EMAIL_URL."
            ) from None
