"""A plain form is carried out once, however often it is sent.

Each form carries a key. A repeat of a key, with the same values, is led to where the first went.
"""

import json
import time
from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.middleware.renewing import View
from accounts.models import Receipt, User
from accounts.services.database import give_back_connection
from accounts.services.signing_in import sign_in, signed_in

KEY_FIELD = "form_key"
KEPT_FOR = timedelta(days=1)
SECONDS_TO_WAIT, SECONDS_BETWEEN_LOOKS = 30, 0.1


class ShownOnce(HttpResponse):
    """A page that is the outcome of a form, and that a repeat is told about and not shown."""

    def __init__(self, page: str, instead: str) -> None:
        super().__init__(page)
        self.instead = instead


def once_only(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        is_a_form = request.method == "POST" and not request.path.startswith("/api/")
        if not (is_a_form and request.POST.get(KEY_FIELD)):
            return get_response(request)
        digest = digest_of_form(request)
        for _ in range(int(SECONDS_TO_WAIT / SECONDS_BETWEEN_LOOKS)):
            receipt, is_first = Receipt.objects.get_or_create(digest=digest)
            if is_first:
                return carry_out(request, receipt, get_response)
            if receipt.led_to:
                return repeat(request, receipt)
            give_back_connection()  # the first may need it
            time.sleep(SECONDS_BETWEEN_LOOKS)
        message = "That was sent already, and is not finished. Look again in a minute."
        return render(request, "problem.html", {"message": message}, status=409)

    return middleware


def signed(*parts: object) -> str:
    """Some forms hold a password, so a plain hash would not do."""
    return salted_hmac("receipt", json.dumps(parts), algorithm="sha256").hexdigest()


def digest_of_form(request: HttpRequest) -> str:
    values = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    files = [(each.name, each.size) for _, chosen in request.FILES.lists() for each in chosen]
    return signed(request.path, values, files)


def proof_of(request: HttpRequest, user: User) -> str:
    """Only the browser that sent a form can be signed in by its repeat, and only until it has been.

    Signing in or out changes the CSRF cookie, and being signed out everywhere changes the hash.
    """
    return signed(request.COOKIES.get(settings.CSRF_COOKIE_NAME), user.get_session_auth_hash())


@receiver(user_logged_out)
def void_this_browsers_proofs(request: HttpRequest, **_: object) -> None:
    rotate_token(request)


def carry_out(request: HttpRequest, receipt: Receipt, get_response: View) -> HttpResponse:
    session_before = request.session.session_key
    response = get_response(request)
    if isinstance(response, HttpResponseRedirect):
        receipt.led_to = response.url
    elif isinstance(response, ShownOnce):
        receipt.led_to, receipt.note = request.path, response.instead
    else:
        receipt.delete()  # a refusal spends no key
        return response
    if request.user.is_authenticated and request.session.session_key != session_before:
        receipt.signed_in_id = signed_in(request).id
        receipt.proof = proof_of(request, signed_in(request))
    receipt.save()
    Receipt.objects.filter(made__lt=timezone.now() - KEPT_FOR).delete()
    return response


def repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    """If the first reply was lost, so was the cookie that it set."""
    user = receipt.signed_in
    if user and receipt.proof == proof_of(request, user):
        sign_in(request, user)
    if receipt.note:
        messages.info(request, receipt.note)
    return redirect(receipt.led_to)
