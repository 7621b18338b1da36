"""Who is signed in, and signing someone in."""

from typing import cast

from django.contrib.auth import login
from django.http import HttpRequest

from accounts.models import User


def signed_in(request: HttpRequest) -> User:
    """Return the user of a view that is behind a sign-in."""
    return cast(User, request.user)


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend="allauth.account.auth_backends.AuthenticationBackend")
