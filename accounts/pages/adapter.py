import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from accounts.models import User

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return bool(settings.OPEN_SIGNUP)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Mail is optional, so a mail server that is down must not stop a sign-up."""
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            logger.exception("Mail could not be sent.")

    def set_password(self, user: User, password: str) -> None:
        """A link that someone else was handed must not outlive the user's own password."""
        user.sign_in_links.all().delete()
        user.is_guest = False
        super().set_password(user, password)
