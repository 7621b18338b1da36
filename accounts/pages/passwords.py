from allauth.account.views import password_set
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.pages.forms import FullAccountForm
from accounts.services.signing_in import signed_in


@login_required
def set_first_password(request: HttpRequest) -> HttpResponse:
    """A guest needs a username as well, which allauth's page does not ask for."""
    return redirect("full-account") if signed_in(request).is_guest else password_set(request)


@login_required
def become_full_account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    if not user.is_guest:
        return redirect("account")
    form = FullAccountForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        form.save(user)
        update_session_auth_hash(request, user)
        messages.success(request, f"You can now sign in anywhere as {user.username}.")
        return redirect("account")
    status = 400 if form.errors else 200
    return render(request, "accounts/full_account.html", {"form": form}, status=status)
