from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.contrib.auth.password_validation import validate_password

from accounts.models import User


class FullAccountForm(forms.Form):
    """Turns a guest into a full account."""

    username = forms.CharField(max_length=150, widget=forms.TextInput({"autocapitalize": "none"}))
    password = forms.CharField(
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_username(self) -> Any:
        return get_adapter().clean_username(self.cleaned_data["username"])

    def save(self, user: User) -> None:
        user.username = self.cleaned_data["username"]
        get_adapter().set_password(user, self.cleaned_data["password"])
