from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from accounts.models import User
from campaigns.models import Token
from legwork.hosting.database import refuse_if_missing
from legwork.hosting.upgrading import migrate


class Command(BaseCommand):
    help = "Print a new API token for a user."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--create", action="store_true", help="Make the user, with no password."
        )

    def handle(self, *args: Any, username: str, create: bool, **options: Any) -> None:
        if not create:
            refuse_if_missing()
        migrate()
        username = username.strip()
        user = User.objects.filter(username__iexact=username).first()
        if user is None and not create:
            raise CommandError(f"There is no user called {username}. Add --create to make one.")
        self.stdout.write(Token.issue(user or new_user(username), "From the command line"))


def new_user(username: str) -> User:
    try:
        User._meta.get_field("username").clean(username, None)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from None
    return User.objects.create_user(username)
